import type { Figures } from "../../analysis/metrics/result.js";
import { chanceBetween } from "../../analysis/statistics/distribution.js";
import { deathMetricOf } from "../../analysis/sampling/headline.js";
import type { Side } from "../../sim/scenario/combat.js";
import { barChart } from "../charts/bars.js";
import { binsOf } from "../charts/bins.js";
import type { Bin } from "../charts/histogram.js";
import { COLOURS } from "../charts/theme.js";
import { chartNote, oneIn, percent, shortPercent } from "../figures.js";
import { distributionOf, metricOf } from "../lookup.js";
import { metricName, withinSide } from "../metric-names.js";
import type { Section, Table } from "../report.js";

const MOST_BINS = 10;
/** A terminal shows this many bins on one line. */
const MOST_ACROSS = 6;
/** The outcome's table has the chance of a death for every side. */
const MOST_SIDES = 4;

/** "The party suffers a death in about 1 fight in 4 (25.3% ± 0.1)". */
export function deathWords(figures: Figures, side: Side, worded = percent): string {
  const { name, members } = side;
  const alone = members.length === 1;
  const metric = alone ? `anyDead.${name}` : deathMetricOf(side);
  const chance = metricOf(figures, metric);
  const event = alone ? `${members[0]!.name} dies` : metricName(metric);
  if (chance.exact && chance.value === 0) return alone ? `${event} in no fight` : `Nobody ${withinSide(name)} dies`;
  // Rounder words would claim too much of a figure that is loosely known, and say little of a near certainty.
  const round = chance.high < 1.5 * chance.value && chance.high < 0.96;
  return round ? `${event} in about ${oneIn(chance)} (${worded(chance)})` : `${event} in ${worded(chance)} of fights`;
}

/** A small side gets a bin for each number, however rare. In a large one, "none" still keeps a bin to itself. */
function deathBins(figures: Figures, { name }: Side): Bin[] {
  const shares = distributionOf(figures, `deaths.${name}`);
  const single = (deaths: number): Bin => ({
    label: `${deaths}`,
    chance: chanceBetween(shares, deaths, deaths, figures),
  });
  if (shares.length <= MOST_BINS + 1) return [...shares.keys()].map(single);
  return [single(0), ...binsOf(shares, 1, MOST_BINS, figures)];
}

function deathTable(figures: Figures, side: Side): Table {
  const rows = deathBins(figures, side).map(({ label, chance }) => [label, percent(chance)]);
  return { head: [`Deaths ${withinSide(side.name)}`, "Share of fights"], rows };
}

export function deathsSection(figures: Figures, sides: readonly Side[], ours: Side): Section {
  const bins = deathBins(figures, ours);
  const bars = bins.map(({ label, chance }) => ({
    label: label === "0" ? "No deaths" : label === "1" ? "1 death" : `${label} deaths`,
    chance,
    colour: label === "0" ? COLOURS.blue : COLOURS.vermilion,
  }));
  const caption = {
    name: "deaths",
    finding: deathWords(figures, ours, shortPercent),
    note: chartNote(figures, "fight"),
  };
  const across = {
    head: [`Deaths ${withinSide(ours.name)}`, ...bins.map(({ label }) => label)],
    rows: [["Share of fights", ...bins.map(({ chance }) => shortPercent(chance))]],
  };
  const others = sides.length > MOST_SIDES ? [] : sides.filter((side) => side !== ours && side.members.length > 1);
  // With one on the side, the fates have said it all.
  const brief =
    ours.members.length === 1 ? [] : [{ table: bins.length <= MOST_ACROSS ? across : deathTable(figures, ours) }];
  return {
    heading: `Number of deaths (${figures.method})`,
    blocks: [
      { chart: barChart(caption, bars, "Share of fights") },
      { table: deathTable(figures, ours), brief },
      ...others.map((side) => ({ table: deathTable(figures, side), brief: [] })),
    ],
  };
}
