import type { Estimate, Figures } from "../../analysis/metrics/result.js";
import type { Side } from "../../sim/scenario/combat.js";
import { barChart } from "../charts/bars.js";
import { COLOURS, seriesColour } from "../charts/theme.js";
import { chartNote, percent, shortPercent } from "../figures.js";
import { metricOf } from "../lookup.js";
import { metricName, sideDoes, sideName } from "../metric-names.js";
import type { Section } from "../report.js";
import { MOST_CHART_ROWS, sidesTable } from "../rows.js";
import { capitalised, listed, present } from "../words.js";

/** Draws are in the answer from the first of these chances, and in the chart and the terminal from the second. */
const NOTABLE_DRAW = 0.005;
const VISIBLE_DRAW = 0.0001;
const MOST_NAMED_RIVALS = 3;

function winOf(figures: Figures, { name }: Side): Estimate {
  return metricOf(figures, `win.${name}`);
}

/** Only where flight is pursued. */
export function escapesOf({ metrics }: Figures, sides: readonly Side[]): { side: string; chance: Estimate }[] {
  return sides.flatMap(({ name }) => {
    const chance = metrics[`escaped.${name}`];
    return chance ? { side: name, chance } : [];
  });
}

function strongest(figures: Figures, sides: readonly Side[], count: number): Side[] {
  return sides.toSorted((a, b) => winOf(figures, b).value - winOf(figures, a).value).slice(0, count);
}

/** "The party wins 61.1% ± 0.1 of fights and the foes 38.9% ± 0.1". */
export function victoryWords(figures: Figures, sides: readonly Side[], ours: Side, worded = percent): string {
  const others = sides.filter((side) => side !== ours);
  const rivals = strongest(figures, others, others.length > MOST_NAMED_RIVALS ? 1 : MOST_NAMED_RIVALS);
  const named = ({ name }: Side): string =>
    rivals.length < others.length ? `the strongest rival, ${sideName(name)},` : sideName(name);
  const wins = [
    `${capitalised(sideDoes(ours.name, "win"))} ${worded(winOf(figures, ours))} of fights`,
    ...rivals.map((side) => `${named(side)} ${worded(winOf(figures, side))}`),
  ];
  const draw = metricOf(figures, "draw");
  const escapes = escapesOf(figures, sides).filter(({ chance }) => chance.value >= NOTABLE_DRAW);
  return present([
    listed(wins),
    ...escapes.map(({ side, chance }) => `${sideDoes(side, "escape")} from ${worded(chance)}`),
    draw.value >= NOTABLE_DRAW && `${worded(draw)} are draws`,
  ]).join("; ");
}

export function outcomeSection(figures: Figures, sides: readonly Side[], ours: Side): Section {
  const draw = metricOf(figures, "draw");
  const escapes = escapesOf(figures, sides).filter(({ chance }) => chance.value >= VISIBLE_DRAW);
  const charted = new Set([ours, ...strongest(figures, sides, MOST_CHART_ROWS)]);
  const bars = present([
    ...sides.map(
      (side, place) =>
        charted.has(side) && {
          label: metricName(`win.${side.name}`),
          chance: winOf(figures, side),
          colour: seriesColour(place),
        },
    ),
    ...escapes.map(({ side, chance }) => ({
      label: metricName(`escaped.${side}`),
      chance,
      colour: seriesColour(sides.length),
    })),
    draw.value >= VISIBLE_DRAW && { label: metricName("draw"), chance: draw, colour: COLOURS.grey },
  ]);
  const caption = {
    name: "outcomes",
    finding: victoryWords(figures, sides, ours, shortPercent),
    note: chartNote(figures, "fight") + (charted.size < sides.length ? " Only the strongest sides are shown." : ""),
  };
  const rows = sides.map(({ name }) => [
    name,
    ...["win", "anyDead", "allDown"].map((measure) => percent(metricOf(figures, `${measure}.${name}`))),
  ]);
  const head = ["Side", "Wins", "Someone dies", "All are down"];
  return {
    heading: `Outcome (${figures.method})`,
    blocks: [
      { chart: barChart(caption, bars, "Share of fights") },
      sidesTable(head, [rows]),
      ...escapes.map(({ side, chance }) => ({
        paragraph: `${metricName(`escaped.${side}`)}, with most of its number, from ${percent(chance)} of fights.`,
      })),
      { paragraph: `Draws: ${percent(draw)} of fights.`, ...(draw.value < VISIBLE_DRAW && { brief: [] }) },
    ],
  };
}
