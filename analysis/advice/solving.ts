import { MOST_PLAYINGS } from "../exact/state-graph.js";
import { isDuel, NO_DUEL, type Unsolved } from "../policy/best.js";
import type { SolvedDuel, Wanted } from "../policy/duel.js";
import { inspect } from "../policy/inspect.js";
import type { Question } from "../policy/question.js";
import type { Executor } from "../sampling/executor.js";
import { EFFORT_OF_SOLVING } from "../sampling/measure.js";

/** Less than it takes to start a thread. */
export const EFFORT_OF_A_MOMENT = 20_000;

/** How long a duel may take to solve, in playings of a step: a moment, some seconds, or as long as the solver allows. */
export const PATIENCE = { little: 300_000, some: 4_000_000, all: MOST_PLAYINGS };

/** Most duels are solved before a thread could start, so only one that proves large is sent to one. */
export async function solved(
  question: Question,
  wanted: Wanted,
  executor: Executor,
  playings: number,
): Promise<SolvedDuel | Unsolved> {
  if (!isDuel(question)) return NO_DUEL;
  const quick = await executor.run(
    { name: "duel", question, wanted: { ...wanted, playings: PATIENCE.little } },
    EFFORT_OF_A_MOMENT,
  );
  if (!("because" in quick) || playings === PATIENCE.little || inspect(question.scenario).whyUnsolvable() !== undefined)
    return quick;
  executor.expect(EFFORT_OF_SOLVING);
  return executor.run({ name: "duel", question, wanted: { ...wanted, playings } }, EFFORT_OF_SOLVING);
}
