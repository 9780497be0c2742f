// The thread that draws charts. It is apart from those that play trials, which never load Vega.
import { parentPort } from "node:worker_threads";
import type { TopLevelSpec } from "vega-lite";
import { toSvg } from "../../../reports/format/svg.js";
import type { Reply } from "../../api/pool/messages.js";

let last = Promise.resolve();

// Replies go in the order of the specs. A chart that cannot be drawn is answered with its error, and costs no other.
parentPort?.on("message", (spec: TopLevelSpec) => {
  last = last.then(async () => {
    const reply: Reply = { output: await toSvg(spec).catch((error: unknown) => new Error(String(error))) };
    parentPort?.postMessage(reply);
  });
});
