import type { Editor } from "../../analysis/sampling/editor.js";
import type { Executor } from "../../analysis/sampling/executor.js";
import type { Sampling } from "../../analysis/sampling/sampling.js";
import type { Provenance } from "../../reports/report.js";
import { LIMITS } from "../../sim/limits.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Draft, Edit } from "../scenario/load/draft.js";
import type { Values } from "./option.js";
import type { SOLVE_OPTIONS } from "./options.js";

/** What a flag or a library option may lay over a scenario file. */
export type Settings = Values<typeof SOLVE_OPTIONS>;

/** What the command line and the library each supply to get a question answered. */
export interface Context {
  readonly executor: Executor;
  /** The command that asks the question again. */
  readonly command: string;
  /** Hears of each warning before the trials start. */
  warn(warning: string): void;
}

export function samplingOf(draft: Draft, { seed, trials, precision, exact }: Settings): Sampling {
  return {
    seed: seed ?? draft.seed ?? 1,
    trials: trials ?? (precision === undefined ? (draft.trials ?? 1_000_000) : LIMITS.trials),
    precision,
    exact,
  };
}

/** The preset comes first, so that a switch set beside it wins. */
export function editsOf({ rules, set = [] }: Settings): Edit[] {
  return rules === undefined ? [...set] : [{ path: "rules", value: rules }, ...set];
}

/** Lays further changes over those of the settings. */
export function editorOf(draft: Draft, settings: Settings): Editor {
  return (more) => draft.resolve([...editsOf(settings), ...more]).scenario;
}

/** The scenario as the settings leave it, and how to sample it. */
export function settle(
  draft: Draft,
  settings: Settings,
  context: Context,
): { scenario: Scenario; sampling: Sampling; provenance: Provenance } {
  const { scenario, warnings } = draft.resolve(editsOf(settings));
  for (const warning of warnings) context.warn(warning);
  return { scenario, sampling: samplingOf(draft, settings), provenance: { command: context.command, warnings } };
}
