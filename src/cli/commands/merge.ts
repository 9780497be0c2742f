import { MERGE_OPTIONS } from "../../api/batch.js";
import { conclude } from "./shared/batch.js";
import { defineCommand } from "./shared/command.js";
import { withContext } from "./shared/deliver.js";
import { OUTPUT_OPTIONS } from "./shared/options.js";

export const merge = defineCommand({
  usage: "merge <dirs..>",
  about: "Join the shards of a batch or a run into the whole report",
  options: {
    dirs: { type: "texts", required: true, about: "The --out folders of the shards, or a folder that holds them" },
    ...MERGE_OPTIONS,
    format: OUTPUT_OPTIONS.format,
  },
  examples: [["merge part-1 part-2 part-3 part-4 --out report", "Write what the unsharded command would have"]],
  async run(values, command) {
    const { mergeShards } = await import("../batch/merge.js");
    return conclude(
      await withContext(values, command, (context) => mergeShards(values.dirs, values, context)),
      values.format,
    );
  },
});
