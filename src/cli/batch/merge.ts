import { Refusal } from "../../../sim/refusal.js";
import type { Context } from "../../api/settings.js";
import { saveReport } from "../files/report.js";
import { checkWritable } from "../files/write.js";
import { mergeBatch, type BatchPart, type ReportRequest, type Written } from "./batch.js";
import { readShards, type Shard } from "./shards.js";
import { mergeRun, type RunPart } from "./split-run.js";

/** Writes what the batch or the run would have written, had it not been split. */
export async function mergeShards(
  places: readonly string[],
  request: ReportRequest,
  context: Context,
): Promise<Written<object>> {
  const shards = readShards(places);
  checkWritable(request.out);
  if (shards[0]!.command === "batch")
    return mergeBatch(shards as Shard<BatchPart>[], request, (warning) => context.warn(warning));
  if (request.baseline !== undefined || request.failOnChange !== undefined || request.png)
    throw new Refusal("These are shards of a run. --baseline, --fail-on-change and --png are for those of a batch.");
  const report = await mergeRun(shards as Shard<RunPart>[], context);
  return { report, path: await saveReport(report, request.out) };
}
