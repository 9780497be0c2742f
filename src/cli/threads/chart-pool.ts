import { toSvg, type Draw } from "../../../reports/format/svg.js";
import type { Failure } from "../../api/failure.js";
import { Thread } from "../../api/pool/thread.js";
import { nodeThread } from "./pool.js";

/** Loading and warming up Vega costs a thread about as much as drawing this many reports. */
const REPORTS_A_THREAD = 25;

/** Lends `work` a way to draw the charts of this many reports: on threads of their own, where those will pay. */
export async function withChartPool<Result>(
  reports: number,
  width: number,
  work: (draw: Draw) => Promise<Result>,
): Promise<Result> {
  // The other half of the cores play trials.
  const count = Math.min(Math.floor(width / 2), Math.floor(reports / REPORTS_A_THREAD));
  if (count === 0) return work(toSvg);
  let failure: Failure | undefined;
  const stop = (reason: unknown): Promise<unknown> => Promise.all(threads.map((thread) => thread.stop(reason)));
  const events = { replied: () => {}, died: (why: Failure) => void stop((failure ??= why)) };
  const threads = Array.from(
    { length: count },
    () => new Thread(nodeThread(new URL("chart-worker.js", import.meta.url), {}), events),
  );
  const draw: Draw = (task) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      const freest = threads.reduce((best, thread) => (thread.backlog < best.backlog ? thread : best));
      const settle = (drawn: unknown): void => (typeof drawn === "string" ? resolve(drawn) : reject(drawn));
      freest.send({ task, effort: 1, resolve: settle, reject });
    });
  try {
    return await work(draw);
  } finally {
    await stop(new Error("The work that this chart belongs to is over."));
  }
}
