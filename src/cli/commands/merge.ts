import { conclude, reportOptions } from "./shared/batch.js";
import { defineCommand } from "./shared/command.js";
import { withContext } from "./shared/deliver.js";
import { anyText, repeated } from "./shared/option.js";
import { samplingOptions } from "./shared/options.js";

export const merge = defineCommand({
  usage: "merge <dirs..>",
  about: "Join the shards of a batch or a run into the whole report",
  options: {
    dirs: repeated("The --out folders of the shards, or a folder that holds them", anyText),
    ...reportOptions,
    workers: samplingOptions.workers,
  },
  examples: [["merge part-1 part-2 part-3 part-4 --out report", "Write what the unsharded command would have"]],
  async run({ "fail-on-change": failOnChange, ...values }, command) {
    const { mergeShards } = await import("../batch/merge.js");
    const request = { ...values, failOnChange };
    return conclude(
      await withContext(values, command, (context) => mergeShards(values.dirs, request, context)),
      values.format,
    );
  },
});
