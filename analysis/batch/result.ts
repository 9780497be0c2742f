import type { Expectation } from "../metrics/expectation.js";
import type { Metrics } from "../metrics/result.js";
import type { Decision } from "../sampling/decide.js";
import type { Changes } from "./changes.js";
import type { Inputs } from "./inputs.js";

/** From the worst down. `error` is a bug or a fault of the machine, and `refused` is bad input. */
export const OUTCOMES = ["error", "refused", "fail", "undecided", "pass"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function worstOf(outcomes: readonly Outcome[]): Outcome {
  return OUTCOMES.find((outcome) => outcomes.includes(outcome)) ?? "pass";
}

/** One `expect` line, and what came of it. */
export interface Check extends Expectation {
  /** The line as it was written, and its `file:line:col`. */
  readonly text: string;
  readonly where: string;
  /** Which of a study's variants it was held to. */
  readonly variant?: string;
  readonly outcome: Decision["outcome"];
  readonly figure: Decision["metric"];
  /** 0 where the figure is exact. */
  readonly trials: number;
  /** Of a failure: a trial that shows it, and the options of `replay` that tell that trial. */
  readonly replay?: { readonly trial: number; readonly options: readonly string[] };
}

/** One file of a batch. */
export interface Entry {
  /** From the folder that holds all of the batch's files. */
  readonly file: string;
  readonly title: string;
  readonly outcome: Outcome;
  /** Why it has no result. */
  readonly problem?: string;
  readonly kind?: string;
  readonly seed?: number;
  readonly trials?: number;
  /** The sentence that leads its report. */
  readonly summary?: string;
  /** The path of that report, in the output folder. */
  readonly report?: string;
  /** Those of a study have their variant after them, in brackets. */
  readonly metrics: Metrics;
  /** The few that lead its report, less any variant. */
  readonly headline?: readonly string[];
  readonly expectations: readonly Check[];
  readonly warnings: readonly string[];
  /** What was written for it, in its file, its sheets and the batch's options. */
  readonly inputs?: Inputs;
  /** What importing each of its sheets warned of, by the sheet's path. `warnings` has these too, each with its place. */
  readonly sheetWarnings?: Readonly<Record<string, readonly string[]>>;
}

export interface BatchResult {
  readonly schemaVersion: number;
  readonly engineVersion: number;
  readonly kind: "batch";
  readonly outcome: Outcome;
  /** The most often that any one expectation passes or fails wrongly. */
  readonly errorRate: number;
  readonly scenarios: readonly Entry[];
  readonly baseline?: Changes;
}
