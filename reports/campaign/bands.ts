import type { Figures } from "../../analysis/metrics/result.js";
import { shareInterval } from "../../analysis/statistics/intervals.js";
import { SAN_BANDS } from "../../sim/sanity/bands.js";
import { chanceCell } from "../cells.js";
import { stackedChart } from "../charts/bars.js";
import type { Caption } from "../charts/frame.js";
import { COLOURS } from "../charts/theme.js";
import { shortPercent } from "../figures.js";
import type { Chart } from "../report.js";

// Shares in each of `SAN_BANDS`. Reports give the highest first, and call the band of SAN 0 the lost.

const BAND_COLOURS = [COLOURS.wine, COLOURS.vermilion, COLOURS.orange, COLOURS.sky, COLOURS.blue];
const FRAIL_BANDS = [1, 2];

const RANGES = SAN_BANDS.map((least, band) => {
  const next: number | undefined = SAN_BANDS[band + 1];
  return next === undefined ? `${least}+` : `${least}-${next - 1}`;
});

/** The heads of the columns of `bandCells`. */
export const BAND_HEADS = RANGES.slice(1)
  .toReversed()
  .map((range, at) => (at === 0 ? `SAN ${range}` : range));

export function bandCells(bands: readonly number[], figures: Figures): string[] {
  return RANGES.map((_, band) => chanceCell(shareInterval(bands[band] ?? 0, figures)))
    .slice(1)
    .toReversed();
}

/** "31.0% play on with SAN under 20"; or under 40, where hardly any are so low. Undefined where hardly any are that. */
export function frailWords(bands: readonly number[], figures: Figures): string | undefined {
  let share = 0;
  const band = FRAIL_BANDS.find((one) => (share += bands[one] ?? 0) >= 0.01);
  if (band === undefined) return undefined;
  return `${shortPercent(shareInterval(share, figures))} play on with SAN under ${SAN_BANDS[band + 1]}`;
}

export function bandsChart(
  caption: Caption,
  rows: readonly { readonly label: string; readonly figure: string; readonly bands: readonly number[] }[],
): Chart {
  const series = RANGES.map((range, band) => ({
    label: band === 0 ? "Lost" : `SAN ${range}`,
    colour: BAND_COLOURS[band]!,
  }));
  const stacks = rows.map(({ bands, ...words }) => ({
    ...words,
    shares: RANGES.map((_, band) => bands[band] ?? 0).toReversed(),
  }));
  return stackedChart(caption, series.toReversed(), stacks, "Share of investigators");
}
