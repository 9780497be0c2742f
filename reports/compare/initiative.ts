import type { CompareResult } from "../../analysis/compare/compare.js";
import type { TurnOrderChange } from "../../analysis/compare/initiative.js";
import type { Estimate } from "../../analysis/metrics/result.js";
import { barChart } from "../charts/bars.js";
import { seriesColour } from "../charts/theme.js";
import { chartNote, marginNote, percent, shortPercent } from "../figures.js";
import { sideDoes, sideName } from "../metric-names.js";
import type { Block, Section } from "../report.js";
import { ABSENT, variantName } from "./words.js";

interface Row {
  readonly name: string;
  readonly change: TurnOrderChange;
}

function figuresOf({ dexTie, reordered, reorderedIfTied, gains }: TurnOrderChange): (Estimate | null)[] {
  return [dexTie, reorderedIfTied, reordered, ...Object.values(gains)];
}

function gainsChart(rows: readonly Row[], base: string): Block[] {
  const bars = rows.flatMap(({ name, change }) =>
    Object.entries(change.gains).map(([side, chance], place) => ({
      label: `${name}, ${sideDoes(side, "move")} up`,
      chance,
      colour: seriesColour(place),
      finding: `Against ${base}, ${name} moves ${sideName(side)} up the order in ${shortPercent(chance)} of fights`,
    })),
  );
  const most = bars.reduce((best, bar) => (bar.chance.value > best.chance.value ? bar : best));
  if (most.chance.value === 0) return [];
  const caption = { name: "order-of-play", finding: most.finding, note: chartNote(roughest(rows), "fight") };
  const drawn = bars.filter(({ chance }) => chance.value > 0);
  return [{ chart: barChart(caption, drawn, "Share of fights") }];
}

/** One rule's order may be certain and another's rolled. */
function roughest(rows: readonly Row[]): TurnOrderChange {
  return (rows.find(({ change }) => change.method === "sampled") ?? rows[0]!).change;
}

/** Why initiative rules differ: how often DEX ties, how often the order changes, and in whose favour. */
export function initiativeSection(result: CompareResult): Section | undefined {
  const rows = result.variants.flatMap((variant) =>
    variant.initiative ? [{ name: variantName(result, variant), change: variant.initiative }] : [],
  );
  if (rows.length === 0) return undefined;
  const base = variantName(result, result.variants[0]!);
  const { dexTie, gains } = rows[0]!.change;
  const movers = Object.keys(gains).map((side) => `Up: ${side}`);
  const table = {
    head: [`Against ${base}`, "DEX ties", "Differs if tied", "Order differs", ...movers],
    rows: rows.map(({ name, change }) => [name, ...figuresOf(change).map((one) => (one ? shortPercent(one) : ABSENT))]),
  };
  const shown = rows.flatMap(({ change }) => figuresOf(change).flatMap((one) => (one ? [one] : [])));
  const chances = shown.map((one) => ({ ...one, kind: "chance" as const }));
  const mixed = new Set(shown.map(({ exact }) => exact)).size > 1;
  const meaning = "A side is up when it gets ahead of more opponents than it falls behind.";
  return {
    heading: "Why: the order of play",
    blocks: [
      { paragraph: `Two opponents have the same DEX in ${percent(dexTie)} of fights. ${meaning}` },
      ...gainsChart(rows, base),
      { table },
      { paragraph: marginNote(roughest(rows), chances, "fight") + (mixed ? " Figures of 0% and 100% are exact." : "") },
    ],
  };
}
