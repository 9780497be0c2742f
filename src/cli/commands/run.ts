import { defineCommand } from "./shared/command.js";
import { deliverAnswer, withContext } from "./shared/deliver.js";
import { anyText, repeated, toggle } from "./shared/option.js";
import { exactOption, playOptions, scenarioFile, shardOption } from "./shared/options.js";
import { tell } from "./shared/terminal.js";

export const run = defineCommand({
  usage: "run <file>",
  about: "Play a scenario many times and report the odds",
  options: {
    file: scenarioFile,
    exact: exactOption,
    sensitivity: toggle("Also rank the changes that would matter most"),
    metric: repeated("With --sensitivity, a metric to rank by, such as dead.Ada", anyText),
    ...playOptions,
    shard: shardOption,
  },
  examples: [
    ["run crypt.yaml --out report", "Print the odds, and write a page with charts"],
    ["run crypt.yaml --set Ghoul.count=3 --set Ada.skills.dodge=60", "Try a change without editing the file"],
    ["run crypt.yaml --precision 0.05% --format json", "Play until every chance is within 0.05 points"],
    ["run crypt.yaml --sensitivity", "Would Dodge, armor, an ally or a rule help most?"],
    ["run study.yaml", "Run the command that a study saved"],
    ["run crypt.yaml --trials 1e9 --shard 2/4 --out part-2", "Play a quarter of the trials, for cocsim merge"],
  ],
  async run(values, command) {
    const { shard } = values;
    if (shard) {
      const { shardRun } = await import("../batch/split-run.js");
      return tell(
        `The shard is in ${await withContext(values, command, (context) => shardRun(values, shard, context))}`,
      );
    }
    const { answerRunAsAsked } = await import("../../api/sensitivity.js");
    await deliverAnswer(answerRunAsAsked, values, command);
  },
});
