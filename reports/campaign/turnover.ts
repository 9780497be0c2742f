import type { Figures, Metric } from "../../analysis/metrics/result.js";
import { chanceBetween } from "../../analysis/statistics/distribution.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { cellNote, chanceCell } from "../cells.js";
import { stackedChart } from "../charts/bars.js";
import { COLOURS } from "../charts/theme.js";
import { mean, methodNote } from "../figures.js";
import { distributionOf, metricOf } from "../lookup.js";
import type { Section } from "../report.js";
import { MOST_CHART_ROWS, sidesTable } from "../rows.js";
import { present } from "../words.js";

const COUNT_COLOURS = [COLOURS.blue, COLOURS.sky, COLOURS.orange, COLOURS.vermilion, COLOURS.wine];

function lostBy(figures: Figures, name: string): Metric {
  return metricOf(figures, `lost.${name}`);
}

/** A tenth of a character matters here, so two decimals at any size. */
function lostWords({ value }: Metric): string {
  return value.toFixed(2);
}

/** Counts the character with which a player ends. Names who loses most only where the intervals set that one apart. */
export function turnoverWords(figures: Figures, players: readonly Combatant[]): string {
  const all = metricOf(figures, "lost");
  if (all.value === 0) return `No character is lost${figures.method === "exact" ? "" : " in any campaign sampled"}`;
  const ranked = players
    .flatMap(({ name, replace }) => (replace ? { name, lost: lostBy(figures, name) } : []))
    .toSorted((a, b) => b.lost.value - a.lost.value);
  const [most, next] = [ranked[0]!, ranked[1]];
  const [low, high] = [ranked.at(-1)!, most].map(({ lost }) => (1 + lost.value).toFixed(2));
  const each = ranked.length === players.length ? "Each player" : "Each player who is given replacements";
  const worst = next && most.lost.low > next.lost.high + 1e-9 ? ` (${most.name}'s the most)` : "";
  const through = `goes through ${low === high ? low : `${low} to ${high}`} characters on average${worst}`;
  return `${next ? each : `The player of ${most.name}`} ${through}, ${players.length > 1 ? "and the table loses" : "and loses"} ${mean(all)}`;
}

/** Five columns of counts, as wide as it takes to leave few in the last, which has no end. */
function countsOf(shares: readonly (readonly number[])[]): { label: string; from: number; to: number }[] {
  const reach = Math.max(...shares.map((own) => own.findLastIndex((share) => share >= 0.01)));
  const width = Math.max(1, Math.ceil((reach - 1) / (COUNT_COLOURS.length - 1)));
  return COUNT_COLOURS.map((_, at) => {
    const from = at === 0 ? 0 : 1 + (at - 1) * width;
    const to = at === 0 ? 0 : at === COUNT_COLOURS.length - 1 ? Infinity : from + width - 1;
    const label = at === 0 ? "None" : to === Infinity ? `${from}+` : from === to ? `${from}` : `${from}-${to}`;
    return { label, from, to };
  }).filter(({ from }) => shares.some((own) => own.length > from));
}

export function turnoverSection(figures: Figures, players: readonly Combatant[]): Section {
  const shares = players.map(({ name }) => distributionOf(figures, `lost.${name}`));
  const counts = countsOf(shares);
  const chances = shares.map((own) => counts.map(({ from, to }) => chanceBetween(own, from, to, figures)));
  const means = players.map(({ name }) => lostBy(figures, name));
  const rows = players.map(({ name }, at) => [name, lostWords(means[at]!), ...chances[at]!.map(chanceCell)]);
  const stacks = players.slice(0, MOST_CHART_ROWS).map(({ name }, at) => ({
    label: name,
    figure: `${lostWords(means[at]!)} lost`,
    shares: chances[at]!.map(({ value }) => value),
  }));
  const cut = players.length > stacks.length && `Only the first ${stacks.length} are shown.`;
  const note = present(["Characters that each player loses.", `${methodNote(figures)}.`, cut]).join(" ");
  const series = counts.map(({ label }, at) => ({ label: `${label} lost`, colour: COUNT_COLOURS[at]! }));
  const shown = [...means, ...chances.flat().map((chance): Metric => ({ ...chance, kind: "chance" }))];
  const key =
    "To go through a character is to play it, so a player who is given replacements goes through one more than are lost.";
  return {
    heading: `How many characters each player loses (${figures.method})`,
    blocks: [
      {
        chart: stackedChart(
          { name: "turnover", finding: turnoverWords(figures, players), note },
          series,
          stacks,
          "Share of campaigns",
        ),
      },
      sidesTable(["Player of", "On average", ...counts.map(({ label }) => label)], [rows]),
      { paragraph: `${key} ${cellNote(figures, shown)}` },
    ],
  };
}
