import type { Scenario } from "../../sim/scenario/scenario.js";
import { solve } from "../exact/solve.js";
import type { Limit } from "../metrics/limit.js";
import { jobWithPolicies, unlessRefused, withPolicies } from "../policy/best.js";
import { solveDuel, solveHabit, type Wanted } from "../policy/duel.js";
import type { Question } from "../policy/question.js";
import type { Choice } from "../policy/recast.js";
import { searchRules } from "../policy/search.js";
import { countCauses, type Inquest } from "../trials/causes.js";
import {
  findInRange,
  playOnward,
  playOutcomes,
  playSparse,
  type Job,
  type Midway,
  type Range,
} from "../trials/play.js";
import { countOrders, type TurnOrderJob } from "./order-counts.js";

/**
 * The work that may be sent to another thread. What goes in and what comes out is plain data.
 * Whatever plays a scenario here passes it through `withPolicies`, so that `defend: best` works in every command.
 */
const TASKS = {
  play: ({ job, range }: { job: Job; range: Range }) => playSparse(jobWithPolicies(job), range),
  find: ({ job, limit, range }: { job: Job; limit: Limit; range: Range }) =>
    findInRange(jobWithPolicies(job), limit, range),
  onward: (from: { job: Job; midway?: Midway; metrics: readonly string[]; trials: number }) =>
    playOnward(jobWithPolicies(from.job), from.midway, from.metrics, from.trials),
  outcomes: ({ job, metrics, range }: { job: Job; metrics: readonly string[]; range: Range }) =>
    playOutcomes(jobWithPolicies(job), metrics, range),
  solve: ({ scenario }: { scenario: Scenario }) => solve(withPolicies(scenario)),
  policies: ({ scenario }: { scenario: Scenario }) => withPolicies(scenario),
  duel: ({ question, wanted }: { question: Question; wanted: Wanted }) =>
    unlessRefused(() => solveDuel(question, wanted)),
  habit: ({ question, defence }: { question: Question; defence: Choice }) => solveHabit(question, defence),
  search: ({ question }: { question: Question }) => searchRules(question),
  causes: ({ inquest, range }: { inquest: Inquest; range: Range }) =>
    countCauses({ ...inquest, scenario: withPolicies(inquest.scenario) }, range),
  order: ({ job, range }: { job: TurnOrderJob; range: Range }) => countOrders(job, range),
};

type Tasks = typeof TASKS;
export type Task = { [Name in keyof Tasks]: { readonly name: Name } & Parameters<Tasks[Name]>[0] }[keyof Tasks];
export type TaskOutput<T extends Task> = ReturnType<Tasks[T["name"]]>;

export function perform<T extends Task>(task: T): TaskOutput<T> {
  return (TASKS[task.name] as (task: Task) => unknown)(task) as TaskOutput<T>;
}
