import type { Figures, Metrics, ResultHeading } from "../metrics/result.js";
import type { Executor } from "../sampling/executor.js";
import { headlineOf } from "../sampling/headline.js";
import { inLanes } from "../sampling/lanes.js";
import { EFFORT_OF_SOLVING, headingOf, measure } from "../sampling/measure.js";
import { effortOfTrial, type Sampling } from "../sampling/sampling.js";
import { survey, type Axis, type Cell } from "./grid.js";

export interface SweepCell {
  /** Its value on each axis. */
  readonly at: readonly unknown[];
  readonly trials: number;
  /** Those of `headline` that it has. */
  readonly metrics: Metrics;
}

export interface SweepResult extends ResultHeading, Pick<Figures, "method"> {
  /** The most that any cell played. */
  readonly trials: number;
  readonly axes: readonly Axis[];
  readonly headline: readonly string[];
  /** The last axis changes fastest. */
  readonly cells: readonly SweepCell[];
}

export interface Sweep {
  readonly axes: readonly Axis[];
  readonly cells: readonly Cell[];
  /** As typed. With none, the kind of scenario decides. */
  readonly metrics?: readonly string[];
}

const CELLS_TO_GO_BY = 9;

/** Tells the executor of the whole sweep at once, so that progress is that of the sweep and not of a cell. */
function foreseeing(
  executor: Executor,
  cells: readonly Cell[],
  { exact, precision, trials, seed }: Sampling,
): Executor {
  if (!exact && precision !== undefined) return executor;
  const few = cells.filter((_, at) => at % Math.ceil(cells.length / CELLS_TO_GO_BY) === 0);
  const effortOf = (cell: Cell): number =>
    exact ? EFFORT_OF_SOLVING : trials * effortOfTrial({ scenarios: [cell.scenario()], seed });
  executor.expect((cells.length * few.reduce((sum, cell) => sum + effortOf(cell), 0)) / few.length);
  return { width: executor.width, expect: () => {}, run: (task, effort) => executor.run(task, effort) };
}

/** How do the odds move along one or two numbers? Each cell is the very run that `--set` would give. */
export async function sweepCells(sweep: Sweep, sampling: Sampling, executor: Executor): Promise<SweepResult> {
  const first = sweep.cells[0]!.scenario();
  const headline = headlineOf(first, [...survey(sweep.cells, sampling).keys()], sweep.metrics);
  const told = foreseeing(executor, sweep.cells, sampling);
  const cells = await inLanes(sweep.cells, executor, async (cell): Promise<SweepCell> => {
    const { trials, metrics } = await measure(cell.scenario(), sampling, told);
    const kept = headline.flatMap((name) => (metrics[name] ? [[name, metrics[name]] as const] : []));
    return { at: cell.at, trials, metrics: Object.fromEntries(kept) };
  });
  return {
    ...headingOf(first, sampling.seed),
    method: sampling.exact ? "exact" : "sampled",
    trials: Math.max(...cells.map(({ trials }) => trials)),
    axes: sweep.axes,
    headline,
    cells,
  };
}
