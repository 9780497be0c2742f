import { isDuel, NO_DUEL, type Unsolved } from "../policy/best.js";
import type { SolvedDuel, Wanted } from "../policy/duel.js";
import { inspect } from "../policy/inspect.js";
import type { Question } from "../policy/question.js";
import type { Executor } from "../sampling/executor.js";
import { EFFORT_OF_SOLVING } from "../sampling/measure.js";

/** Less than it takes to start a thread. */
export const EFFORT_OF_A_MOMENT = 20_000;

/** Most duels are solved before a thread could start, so only one that proves large is sent to one. */
export async function solved(question: Question, wanted: Wanted, executor: Executor): Promise<SolvedDuel | Unsolved> {
  if (!isDuel(question)) return NO_DUEL;
  const quick = await executor.run(
    { name: "duel", question, wanted: { ...wanted, quickly: true } },
    EFFORT_OF_A_MOMENT,
  );
  if (!("because" in quick) || inspect(question.scenario).whyUnsolvable() !== undefined) return quick;
  executor.expect(EFFORT_OF_SOLVING);
  return executor.run({ name: "duel", question, wanted }, EFFORT_OF_SOLVING);
}
