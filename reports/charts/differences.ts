import type { Figures, Metric } from "../../analysis/metrics/result.js";
import type { Difference } from "../../analysis/statistics/difference.js";
import { difference as differenceWords, methodNote } from "../figures.js";
import type { Chart } from "../report.js";
import { BAR_OFFSET, rowsBody, rowWords, THICKNESS, type Layer } from "./bars.js";
import { framed, type Caption } from "./frame.js";
import { COLOURS, GRID, MUTED } from "./theme.js";

export interface DifferenceBar {
  readonly label: string;
  readonly difference: Difference;
}

export function differenceNote(figures: Pick<Figures, "method" | "trials">): string {
  if (figures.method === "exact") return "Exact.";
  return `${methodNote(figures, "paired trial")}. Lines mark 95% intervals; grey is too close to call.`;
}

/** The axis title for changes in a metric of this kind. */
function changeTitle(kind: Metric["kind"]): string {
  return kind === "chance" ? "Change, in percentage points" : "Change in the average";
}

export interface DifferenceLook {
  /** The way that is good, and so blue. Up where left out. */
  readonly better?: "higher" | "lower" | undefined;
  /** Those that the scale must hold too, so that several charts share one. */
  readonly beside?: readonly DifferenceBar[];
}

function colourOf({ verdict }: Difference, better: string): string {
  if (verdict !== "higher" && verdict !== "lower") return COLOURS.grey;
  return verdict === better ? COLOURS.blue : COLOURS.orange;
}

/** Bars to either side of no change, each with its figure and interval. All are differences in one metric. */
export function differenceChart(
  caption: Caption,
  bars: readonly DifferenceBar[],
  { better = "higher", beside = [] }: DifferenceLook = {},
): Chart {
  const { kind } = bars[0]!.difference;
  const unit = kind === "chance" ? 100 : 1;
  const reach =
    unit * Math.max(...[...bars, ...beside].flatMap(({ difference }) => [-difference.low, difference.high])) || 1;
  const end = 1.05 * reach;
  return framed(caption, (room) => {
    const values = bars.map(({ label, difference }, row) => ({
      row,
      words: rowWords(label, differenceWords(difference, kind), room),
      zero: 0,
      from: -end,
      to: end,
      value: unit * difference.value,
      low: unit * difference.low,
      high: unit * difference.high,
      colour: colourOf(difference, better),
    }));
    const layers: Layer[] = [
      // A faint track leads the eye from each row's words to its bar.
      {
        mark: { type: "rule", color: GRID, yOffset: BAR_OFFSET },
        encoding: { x: { field: "from" }, x2: { field: "to" } },
      },
      {
        mark: { type: "bar", size: THICKNESS, yOffset: BAR_OFFSET },
        encoding: { x: { field: "value", stack: null }, color: { field: "colour", type: "nominal", scale: null } },
      },
      {
        mark: { type: "tick", size: THICKNESS + 4, thickness: 1, yOffset: BAR_OFFSET, color: MUTED, opacity: 1 },
        encoding: { x: { field: "zero" } },
      },
      {
        mark: { type: "rule", strokeWidth: 2, yOffset: BAR_OFFSET },
        encoding: { x: { field: "low" }, x2: { field: "high" } },
      },
    ];
    const scale = { domain: [-end, end], format: "~f" } as const;
    return rowsBody(bars.length, values, layers, changeTitle(kind), room, scale);
  });
}
