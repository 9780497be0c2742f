import type { Estimate } from "../../analysis/metrics/result.js";
import { wholePercent } from "../figures.js";
import type { Chart } from "../report.js";
import { BAR_OFFSET, rowsBody, rowWords, type Layer } from "./bars.js";
import { colourByPlace, framed, type Caption } from "./frame.js";
import { COLOURS } from "./theme.js";

const THICKNESS = 8;

export interface Pair {
  readonly label: string;
  readonly good: Estimate;
  readonly bad: Estimate;
}

/** Two bars a row: the chance of what the party wants, and of what it fears. */
export function pairChart(caption: Caption, pairs: readonly Pair[], names: readonly [string, string]): Chart {
  const series = [COLOURS.blue, COLOURS.vermilion].map((colour, part) => ({ label: names[part]!, colour }));
  return framed(caption, (room) => {
    const values = pairs.flatMap(({ label, good, bad }, row) => [
      { row, part: 0, words: rowWords(label, `${wholePercent(good)} and ${wholePercent(bad)}`, room), ...good },
      { row, part: 1, words: "", ...bad },
    ]);
    const yOffset = { expr: `${BAR_OFFSET - THICKNESS / 2} + datum.part * ${THICKNESS + 1}` };
    const layers: Layer[] = [
      {
        mark: { type: "bar", size: THICKNESS, yOffset },
        encoding: { x: { field: "value", stack: null }, color: colourByPlace("part", series, room) },
      },
      { mark: { type: "rule", strokeWidth: 1.5, yOffset }, encoding: { x: { field: "low" }, x2: { field: "high" } } },
    ];
    return rowsBody(pairs.length, values, layers, "Chance", room);
  });
}
