import { defineCommand } from "./shared/command.js";
import { deliverAnswer } from "./shared/deliver.js";
import { anyText, assignment, repeated } from "./shared/option.js";
import { exactOption, playOptions, scenarioFile } from "./shared/options.js";

export const compare = defineCommand({
  usage: "compare <file>",
  about: "Play variants on the same dice, and say what each changes",
  options: {
    file: scenarioFile,
    vary: repeated("The values to compare, as PATH=A,B; repeat it for every combination", assignment),
    metric: repeated("A metric to lead with, such as dead.Ada; may be repeated", anyText),
    exact: exactOption,
    ...playOptions,
  },
  examples: [
    ["compare crypt.yaml --vary rules.initiative=dex-int,dex-skill,rolled", "Weigh a house rule against the first"],
    ["compare crypt.yaml --vary rules=house,rulebook --out report", "Compare whole presets, with charts"],
    ['compare crypt.yaml --vary "Ada.weapons=[rapier],[hatchet, small knife]"', "Brackets keep a value's own commas"],
  ],
  async run(values, command) {
    const { answerCompare } = await import("../../api/compare.js");
    await deliverAnswer(answerCompare, values, command);
  },
});
