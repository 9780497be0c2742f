import type { BalanceResult } from "../../analysis/balance/balance.js";
import type { CompareResult } from "../../analysis/compare/compare.js";
import type { SweepResult } from "../../analysis/sweep/sweep.js";
import { Refusal } from "../../sim/refusal.js";
import { answerBalance } from "../api/balance.js";
import { answerCompare } from "../api/compare.js";
import { answerSweep } from "../api/sweep.js";
import type { Edit } from "../scenario/load/draft.js";
import type { Answer } from "./answer.js";
import { play, PLAY_OPTIONS, type PlayOptions, type Question } from "./play.js";
import type { Scenario } from "./scenario.js";

export interface VaryOptions extends PlayOptions {
  /** The values for each path, as a list or as on the command line: `{ "Ghoul.count": "1..6" }`. */
  readonly vary: Readonly<Record<string, string | readonly unknown[]>>;
  /** Solve for the odds instead of playing trials. */
  readonly exact?: boolean;
}

export interface CompareOptions extends VaryOptions {
  /** The metric, or metrics, to lead with. */
  readonly metric?: string | readonly string[];
}

const VARY_OPTIONS = { ...PLAY_OPTIONS, vary: null, exact: null };

function varied({ vary = {} }: Partial<Pick<VaryOptions, "vary">>): Edit[] {
  if (typeof vary !== "object" || vary === null || Array.isArray(vary))
    throw new Refusal('vary takes the values for each path, such as { "Ghoul.count": [1, 2] }.');
  return Object.entries(vary).map(([path, value]) => ({ path, value }));
}

export function metricList({ metric }: Pick<CompareOptions, "metric">): string[] {
  return [metric ?? []].flat().map(String);
}

function overVariants(name: string, answer: typeof answerCompare): Question<CompareOptions> {
  return {
    name,
    known: { ...VARY_OPTIONS, metric: null },
    answer: (draft, given, context) =>
      answer(draft, { ...given, vary: varied(given), metric: metricList(given) }, context),
  };
}

/** What does this rule or change do, against the first value? */
export function compare(scenario: Scenario, options: CompareOptions): Promise<Answer<CompareResult>> {
  return play(overVariants("compare", answerCompare), scenario, { ...options });
}

/** How do the odds move along one or two numbers? */
export function sweep(scenario: Scenario, options: CompareOptions): Promise<Answer<SweepResult>> {
  return play(overVariants("sweep", answerSweep), scenario, { ...options });
}

export interface BalanceOptions extends VaryOptions {
  /** Such as `anyDead.party <= 10%`. */
  readonly target: string;
}

/** How far can this go before it is too deadly? */
export function balance(scenario: Scenario, options: BalanceOptions): Promise<Answer<BalanceResult>> {
  const question: Question<BalanceOptions> = {
    name: "balance",
    known: { ...VARY_OPTIONS, target: null },
    answer: (draft, given, context) => answerBalance(draft, { ...given, vary: varied(given) }, context),
  };
  return play(question, scenario, { ...options });
}
