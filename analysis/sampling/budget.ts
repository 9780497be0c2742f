import type { Executor } from "./executor.js";

/** For a search, which learns of its tasks as it goes: announces all the effort at once, so that progress can be shown. */
export function onBudget(executor: Executor, effort: number): Executor {
  executor.expect(effort);
  return { width: executor.width, expect: () => undefined, run: (task, own) => executor.run(task, own) };
}
