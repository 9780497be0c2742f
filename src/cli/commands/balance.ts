import { defineCommand } from "./shared/command.js";
import { deliverAnswer } from "./shared/deliver.js";
import { anyText, assignment, optional, repeated } from "./shared/option.js";
import { exactOption, playOptions, scenarioFile } from "./shared/options.js";

export const balance = defineCommand({
  usage: "balance <file>",
  about: "Find the furthest value that still meets a target",
  options: {
    file: scenarioFile,
    vary: repeated("The values to try, as PATH=1..12 or PATH=20..90:5", assignment),
    target: optional('What must hold, in quotes: "anyDead.party<=10%"', anyText),
    exact: exactOption,
    ...playOptions,
  },
  examples: [
    ['balance crypt.yaml --vary Ghoul.count=1..12 --target "anyDead.party<=35%"', "How many ghouls can there be?"],
    ['balance crypt.yaml --vary party.armor=0..6 --target "win.party>=90%"', "How little armor will do?"],
  ],
  async run(values, command) {
    const { answerBalance } = await import("../../api/balance.js");
    await deliverAnswer(answerBalance, values, command);
  },
});
