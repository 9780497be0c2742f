import { BATCH_OPTIONS } from "../../api/batch.js";
import { conclude } from "./shared/batch.js";
import { defineCommand } from "./shared/command.js";
import { OUTPUT_OPTIONS } from "./shared/options.js";
import { tell } from "./shared/terminal.js";

export const batch = defineCommand({
  usage: "batch <files..>",
  about: "Run many scenarios, and hold each to its expect lines",
  options: {
    files: { type: "texts", required: true, about: "Scenario files, folders and globs" },
    ...BATCH_OPTIONS,
    format: OUTPUT_OPTIONS.format,
  },
  examples: [
    ["batch campaign --out report", "Do all of these still meet their expectations?"],
    [
      'batch "acts/*.yaml" --out report --baseline old/results.json --fail-on-change 2%',
      "Fail if any chance has moved by over 2 points",
    ],
    ["batch campaign --shard 2/4 --out part-2", "Do a quarter of the work, for cocsim merge"],
  ],
  async run(values) {
    const { runBatch } = await import("../batch/batch.js");
    const progress = (await import("../threads/progress.js")).progressOn(process.stderr);
    const request = { ...values, onProgress: progress.update };
    const note = (message: string): void => {
      progress.end();
      tell(message);
    };
    return conclude(await runBatch(request, note).finally(progress.end), values.format, values.shard && "shard");
  },
});
