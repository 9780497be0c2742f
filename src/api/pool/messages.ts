import { perform, type Task } from "../../../analysis/sampling/tasks.js";
import { Refusal } from "../../../sim/refusal.js";

/** A worker answers each task with one of these, in the order that the tasks came. */
export type Reply = { readonly output: unknown } | { readonly refusal: string };

export function replyTo(task: Task): Reply {
  try {
    return { output: perform(task) };
  } catch (error) {
    // An error loses its class between threads. Any but a refusal ends this worker, and the run with it.
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
