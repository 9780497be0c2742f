import type { Scenario } from "../../sim/scenario/scenario.js";
import { refuseUnsolvable } from "../exact/solve.js";
import type { Metric } from "../metrics/result.js";
import { inspect } from "../policy/inspect.js";
import { metricsOf } from "../sampling/headline.js";
import type { Sampling } from "../sampling/sampling.js";

/** A path, and the values that it takes. */
export interface Axis {
  readonly path: string;
  readonly values: readonly unknown[];
}

/** One value of each axis. Its scenario is made when it is wanted, since ten thousand would crowd the memory. */
export interface Cell {
  readonly at: readonly unknown[];
  scenario(): Scenario;
}

/** Makes every cell once, so that a bad one is refused before any is played. Gives the metrics that any has. */
export function survey(cells: readonly Cell[], { exact }: Sampling): Map<string, Metric["kind"]> {
  const known = new Map<string, Metric["kind"]>();
  for (const cell of cells) {
    const scenario = cell.scenario();
    if (exact) refuseUnsolvable(inspect(scenario));
    for (const [name, kind] of metricsOf(scenario)) known.set(name, kind);
  }
  return known;
}
