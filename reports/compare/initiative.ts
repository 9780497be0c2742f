import type { CompareResult } from "../../analysis/compare/compare.js";
import type { Pass, TurnOrder, TurnOrderChange } from "../../analysis/compare/initiative.js";
import type { Estimate } from "../../analysis/metrics/result.js";
import { barChart } from "../charts/bars.js";
import { chartNote, marginNote, shortPercent } from "../figures.js";
import type { Block, Section } from "../report.js";
import { listed, present, whole } from "../words.js";
import { ABSENT, variantName } from "./words.js";

interface Row {
  readonly name: string;
  readonly change: TurnOrderChange;
}

const MOST_NAMED = 24;
const MOST_PASSERS = 6;
const MOST_BARS = 10;

function some(names: readonly string[], most: number): string[] {
  return names.length > most ? [...names.slice(0, most), `${whole(names.length - most)} more`] : [...names];
}

export function orderWords({ names, varying }: TurnOrder): string {
  return some(
    names.map((name) => (varying.includes(name) ? `${name}*` : name)),
    MOST_NAMED,
  ).join(", ");
}

/** "Ada now acts before Ghoul 1 and Ghoul 2", for each who passes anyone. */
export function passWords({ passes }: TurnOrderChange): string {
  const clauses = [...new Set(passes.map(({ who }) => who))].map((who) => {
    const own = passes.filter((pass) => pass.who === who);
    const often = own.every(({ chance }) => chance.value === 1)
      ? ""
      : ` (in up to ${shortPercent(own[0]!.chance)} of fights)`;
    return `${who} gets ahead of ${listed(
      some(
        own.map((pass) => pass.passes),
        MOST_PASSERS,
      ),
    )}${often}`;
  });
  return clauses.length > 0 ? some(clauses, MOST_PASSERS).join("; ") : "nobody gets ahead of an opponent";
}

function passesChart(rows: readonly Row[], base: string): Block[] {
  const all = rows.flatMap(({ name, change }) =>
    change.passes.map((pass): Pass & { name: string } => ({ ...pass, name })),
  );
  const shown = all.toSorted((one, other) => other.chance.value - one.chance.value).slice(0, MOST_BARS);
  const [most] = shown;
  if (!most || shown.every(({ chance }) => chance.value === 1)) return [];
  const finding = `Against ${base}, ${most.name} puts ${most.who} ahead of ${most.passes} in ${shortPercent(most.chance)} of fights`;
  const bars = shown.map(({ name, who, passes, chance }) => ({ label: `${name}: ${who} passes ${passes}`, chance }));
  return [
    {
      chart: barChart(
        { name: "order-of-play", finding, note: chartNote(roughest(rows), "fight") },
        bars,
        "Share of fights",
      ),
    },
  ];
}

/** One rule's order may be certain and another's rolled. */
function roughest(rows: readonly Row[]): TurnOrderChange {
  return (rows.find(({ change }) => change.method === "sampled") ?? rows[0]!).change;
}

function figuresOf({ dexTie, reordered, reorderedIfTied }: TurnOrderChange): (Estimate | null)[] {
  return [dexTie, reorderedIfTied, reordered];
}

/** How often the order changes, where that is up to the dice. */
function oddsBlocks(rows: readonly Row[], base: string): Block[] {
  if (roughest(rows).method === "exact") return [];
  const table = {
    head: [`Against ${base}`, "Opponents tie on DEX", "Order differs if tied", "Order differs"],
    rows: rows.map(({ name, change }) => [name, ...figuresOf(change).map((one) => (one ? shortPercent(one) : ABSENT))]),
  };
  const shown = rows.flatMap(({ change }) => figuresOf(change).flatMap((one) => (one ? [one] : [])));
  const chances = shown.map((one) => ({ ...one, kind: "chance" as const }));
  const mixed = new Set(shown.map(({ exact }) => exact)).size > 1;
  return [
    { table },
    { paragraph: marginNote(roughest(rows), chances, "fight") + (mixed ? " Figures of 0% and 100% are exact." : "") },
  ];
}

/** Why initiative rules differ: who acts when under each, and who gets ahead of whom. */
export function initiativeSection(result: CompareResult): Section | undefined {
  const rows = result.variants.flatMap((variant) =>
    variant.initiative ? [{ name: variantName(result, variant), change: variant.initiative }] : [],
  );
  if (rows.length === 0) return undefined;
  const base = variantName(result, result.variants[0]!);
  const orders: [string, TurnOrder][] = [
    [base, rows[0]!.change.before],
    ...rows.map(({ name, change }): [string, TurnOrder] => [name, change.after]),
  ];
  const table = {
    head: ["Under", "They act in this order"],
    rows: orders.map(([name, order]) => [name, orderWords(order)]),
    wordColumns: 2,
  };
  return {
    heading: "Why: the order of play",
    blocks: present<Block>([
      { table },
      orders.some(([, { varying }]) => varying.length > 0) && {
        paragraph: "* Its place is up to dice or lots, and is shown by its average.",
      },
      { list: rows.map(({ name, change }) => `Under ${name}, ${passWords(change)}.`) },
      ...passesChart(rows, base),
      ...oddsBlocks(rows, base),
    ]),
  };
}
