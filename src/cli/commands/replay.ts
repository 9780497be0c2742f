import { BOUNDS } from "../../scenario/schema/bounds.js";
import { defineCommand } from "./shared/command.js";
import { deliverAnswer } from "./shared/deliver.js";
import { anyText, optional, wholeNumber } from "./shared/option.js";
import { playOptions, scenarioFile } from "./shared/options.js";

export const replay = defineCommand({
  usage: "replay <file>",
  about: "Tell one trial roll by roll",
  options: {
    file: scenarioFile,
    trial: optional("Which trial, counting from 1 (1)", wholeNumber(BOUNDS.trials)),
    where: { ...optional("The first trial in which this happened, such as dead.Ada", anyText), excludes: "trial" },
    ...playOptions,
  },
  examples: [
    ["replay crypt.yaml --trial 17", "Tell the 17th trial of the run with the same seed"],
    ["replay crypt.yaml --where dead.Ada", "Tell the first trial in which Ada died"],
  ],
  async run(values, command) {
    const { answerReplay } = await import("../../api/replay.js");
    await deliverAnswer(answerReplay, values, command);
  },
});
