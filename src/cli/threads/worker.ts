import { parentPort } from "node:worker_threads";
import type { TopLevelSpec } from "vega-lite";
import type { Task } from "../../../analysis/sampling/tasks.js";
import { replyTo, type Reply } from "../../api/pool/messages.js";
import { tune } from "./tuning.js";

export interface ChartTask {
  readonly name: "chart";
  readonly spec: TopLevelSpec;
}

/** Only a thread that is sent a chart loads Vega. One that cannot be drawn is answered with its error, and costs no other. */
async function draw({ spec }: ChartTask): Promise<Reply> {
  const { toSvg } = await import("../../../reports/format/svg.js");
  return { output: await toSvg(spec).catch((error: unknown) => new Error(String(error))) };
}

let last = Promise.resolve();

tune();
// Replies go in the order of the tasks, though drawing waits and playing does not.
parentPort?.on("message", (task: Task | ChartTask) => {
  last = last.then(async () => parentPort?.postMessage(task.name === "chart" ? await draw(task) : replyTo(task)));
});
