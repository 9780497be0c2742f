import type { Job, Range } from "../trials/play.js";
import type { Tally } from "../trials/tally.js";
import type { Task, TaskOutput } from "./tasks.js";

/**
 * A way to get tasks done. Analysis knows nothing of threads: it hands over tasks, several at once where it can.
 * `effort` is a rough cost, in which 1 is about one melee exchange and 10,000 about a millisecond.
 */
export interface Executor {
  /** How many tasks can run at once. */
  readonly width: number;
  /** Says that this much more effort is on its way, for showing progress and for deciding whether threads will pay. */
  expect(effort: number): void;
  run<T extends Task>(task: T, effort: number): Promise<TaskOutput<T>>;
  /** Where a run is spread over machines: what stands in for playing this range here, if anything does. */
  standIn?(job: Job, range: Range): Promise<Tally> | undefined;
}
