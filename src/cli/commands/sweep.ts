import { defineCommand } from "./shared/command.js";
import { deliverAnswer } from "./shared/deliver.js";
import { anyText, assignment, repeated } from "./shared/option.js";
import { exactOption, playOptions, scenarioFile } from "./shared/options.js";

export const sweep = defineCommand({
  usage: "sweep <file>",
  about: "Show how the odds move along one or two numbers",
  options: {
    file: scenarioFile,
    vary: repeated("The values, as PATH=1..6, PATH=20..90:10 or PATH=1,2,4; twice for a heat map", assignment),
    metric: repeated("A metric to show, such as dead.Ada; may be repeated", anyText),
    exact: exactOption,
    ...playOptions,
  },
  examples: [
    ["sweep crypt.yaml --vary Ghoul.count=1..6 --out report", "Draw a line"],
    ["sweep crypt.yaml --vary Ada.skills.dodge=20..90:10 --vary Ada.armor=0..3 --metric dead.Ada", "Map two numbers"],
  ],
  async run(values, command) {
    const { answerSweep } = await import("../../api/sweep.js");
    await deliverAnswer(answerSweep, values, command);
  },
});
