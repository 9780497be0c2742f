import { BOUNDS } from "../../scenario/schema/bounds.js";
import { conclude, reportOptions } from "./shared/batch.js";
import { defineCommand } from "./shared/command.js";
import { anyText, optional, repeated, wholeNumber } from "./shared/option.js";
import { editOptions, exactOption, samplingOptions, shardOption } from "./shared/options.js";
import { tell } from "./shared/terminal.js";

export const batch = defineCommand({
  usage: "batch <files..>",
  about: "Run many scenarios, and hold each to its expect lines",
  options: {
    files: repeated("Scenario files, folders and globs", anyText),
    ...reportOptions,
    shard: shardOption,
    exact: exactOption,
    trials: samplingOptions.trials,
    "max-trials": optional("The most trials for a close expectation (16 times --trials)", wholeNumber(BOUNDS.trials)),
    seed: samplingOptions.seed,
    workers: samplingOptions.workers,
    ...editOptions,
  },
  examples: [
    ["batch campaign --out report", "Do all of these still meet their expectations?"],
    [
      'batch "acts/*.yaml" --out report --baseline old/results.json --fail-on-change 2%',
      "Fail if any chance has moved by over 2 points",
    ],
    ["batch campaign --shard 2/4 --out part-2", "Do a quarter of the work, for cocsim merge"],
  ],
  async run({ "max-trials": maxTrials, "fail-on-change": failOnChange, ...values }) {
    const { runBatch } = await import("../batch/batch.js");
    const progress = (await import("../threads/progress.js")).progressOn(process.stderr);
    const request = { ...values, maxTrials, failOnChange, onProgress: progress.update };
    const note = (message: string): void => {
      progress.end();
      tell(message);
    };
    return conclude(await runBatch(request, note).finally(progress.end), values.format, values.shard && "shard");
  },
});
