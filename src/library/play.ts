import type { Report } from "../../reports/report.js";
import { Refusal } from "../../sim/refusal.js";
import type { PresetName } from "../../sim/scenario/switches.js";
import type { Context, Settings } from "../api/settings.js";
import { withPool } from "../cli/threads/pool.js";
import type { Draft } from "../scenario/load/draft.js";
import { BOUNDS, checkWhole, FINEST_PRECISION, isPrecision, type Bounds } from "../scenario/schema/bounds.js";
import { didYouMean, quote } from "../text/suggest.js";
import { answerOf, type Answer } from "./answer.js";
import { unseal, type Scenario } from "./scenario.js";

/** What every function that plays a scenario takes. Each wins over the scenario's own value. */
export interface PlayOptions {
  /** 1,000,000 where left out. */
  readonly trials?: number;
  /** Instead of `trials`: play until every chance is this close, as a fraction. */
  readonly precision?: number;
  /** 1 where left out. */
  readonly seed?: number;
  /** The most threads to use: one for each core where left out. It never changes the result. */
  readonly workers?: number;
  readonly rules?: PresetName;
  /** Values to change, by path: `{ "Ghoul.count": 3 }`. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** Stops the work, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** The options that a function takes. Whole numbers have their bounds; the rest are checked where they are used. */
export type Known<Options> = { readonly [Name in keyof Options]-?: Bounds | null };

export const PLAY_OPTIONS: Known<PlayOptions> = {
  trials: BOUNDS.trials,
  precision: null,
  seed: BOUNDS.seed,
  workers: BOUNDS.workers,
  rules: null,
  set: null,
  signal: null,
};

/** Types do not reach callers in plain JavaScript, whose misspelt option would be ignored. */
export function checkOptions<Options extends object>(options: Options, known: Known<Options>): void {
  const names = Object.keys(known);
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) throw new Refusal(`There is no option ${quote(name)}. ${didYouMean(name, names)}`);
    const bounds = known[name as keyof Options];
    if (bounds && value !== undefined) checkWhole(name, value as number, bounds);
  }
}

function checkPrecision({ precision, trials }: PlayOptions): void {
  if (precision === undefined) return;
  if (trials !== undefined) throw new Refusal("Give either trials or precision, not both.");
  if (isPrecision(precision)) return;
  throw new Refusal(`precision must be a fraction from ${FINEST_PRECISION} to 0.5, not ${precision}.`);
}

/** A command's work, as the library offers it. */
export interface Question<Options> {
  /** The function's name, for the end of its report. */
  readonly name: string;
  readonly known: Known<Options>;
  answer(draft: Draft, settings: Omit<Options, keyof PlayOptions> & Settings, context: Context): Promise<Report>;
}

export async function play<Options extends PlayOptions, Result>(
  question: Question<Options>,
  scenario: Scenario,
  options: Options,
): Promise<Answer<Result>> {
  checkOptions(options, question.known);
  checkPrecision(options);
  const { workers, signal } = options;
  const set = Object.entries(options.set ?? {}).map(([path, value]) => ({ path, value }));
  const command = `${question.name}(scenario, ${JSON.stringify({ ...options, workers: undefined, signal: undefined })})`;
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const report = await withPool({ workers, signal }, (executor) =>
    question.answer(unseal(scenario), { ...options, set }, { executor, command, warn }),
  );
  return answerOf(report, warnings);
}
