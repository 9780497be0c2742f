import { checkOptions, type Given, type Options, type Values } from "../api/option.js";
import type { Lookup, Question } from "../api/question.js";
import { withPool } from "../cli/threads/pool.js";
import { answerOf, type Answer } from "./answer.js";
import { unseal, type Scenario } from "./scenario.js";

export interface Stoppable {
  /** Stops the work, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** What the library's function for a question takes. */
export type OptionsOf<Asked extends { readonly options: Options }> = Given<Asked["options"]> & Stoppable;

/** Checks the options, and answers on a pool of the call's own. */
export async function play<All extends Options, Result>(
  question: Pick<Question<All>, "name" | "options" | "answer">,
  scenario: Scenario,
  options: Given<All> & Stoppable,
): Promise<Answer<Result>> {
  const settings: Values<All> & { readonly workers?: number } = checkOptions(question.options, options, ["signal"]);
  const command = `${question.name}(scenario, ${JSON.stringify({ ...options, workers: undefined, signal: undefined })})`;
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const report = await withPool({ workers: settings.workers, signal: options.signal }, (executor) =>
    question.answer(unseal(scenario), settings, { executor, command, warn }),
  );
  return answerOf(report, warnings);
}

export function lookUp<All extends Options, Result>(lookup: Lookup<All>, options: Given<All>): Answer<Result> {
  return answerOf(lookup.answer(checkOptions(lookup.options, options)));
}
