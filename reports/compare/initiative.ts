import type { CompareResult } from "../../analysis/compare/compare.js";
import type { Pass, TurnOrder, TurnOrderChange } from "../../analysis/compare/initiative.js";
import type { Estimate } from "../../analysis/metrics/result.js";
import { withoutNumber } from "../../analysis/trials/causes.js";
import { barChart } from "../charts/bars.js";
import { chartNote, marginNote, shortPercent } from "../figures.js";
import type { Block, Section } from "../report.js";
import { listed, present, spans, whole } from "../words.js";
import { ABSENT, variantName } from "./words.js";

interface Row {
  readonly name: string;
  readonly change: TurnOrderChange;
}

const MOST_NAMED = 24;
const MOST_PASSERS = 6;
const MOST_BARS = 10;
const FEWEST_GROUPED = 3;

function some(names: readonly string[], most: number): string[] {
  return names.length > most ? [...names.slice(0, most), `${whole(names.length - most)} more`] : [...names];
}

/** Three or more that are alike in `likeness`, and numbered copies of one, are named together: "Ruffian 1–4". */
function inGroups(names: readonly string[], likeness: (name: string, at: number) => unknown = () => 0): string[][] {
  const keys = names.map((name, at) =>
    JSON.stringify([withoutNumber(name), name === withoutNumber(name), likeness(name, at)]),
  );
  return names.flatMap((name, at) => {
    const alike = names.filter((_, other) => keys[other] === keys[at]);
    return alike.length < FEWEST_GROUPED ? [[name]] : alike[0] === name ? [alike] : [];
  });
}

function nameOf(group: readonly string[]): string {
  if (group.length === 1) return group[0]!;
  const kind = withoutNumber(group[0]!);
  return `${kind} ${spans(group.map((name) => Number(name.slice(kind.length))).toSorted((a, b) => a - b))}`;
}

export function orderWords({ names, varying }: TurnOrder): string {
  const startOfRun = (name: string, at: number): number =>
    varying.includes(name)
      ? names.findLastIndex((other, place) => place < at && withoutNumber(other) !== withoutNumber(name))
      : names.length + at;
  const named = inGroups(names, startOfRun).map((group) => nameOf(group) + (varying.includes(group[0]!) ? "*" : ""));
  return some(named, MOST_NAMED).join(", ");
}

/** "Ada now acts before Ghoul 1 and Ghoul 2", for each who passes anyone. */
export function passWords({ passes }: TurnOrderChange): string {
  const passedBy = (name: string): string[] => passes.filter(({ who }) => who === name).map((pass) => pass.passes);
  const passers = inGroups([...new Set(passes.map(({ who }) => who))], (name) => passedBy(name).toSorted());
  const clauses = passers.map((group) => {
    const own = passes.filter(({ who }) => group.includes(who));
    const often = own.every(({ chance }) => chance.value === 1)
      ? ""
      : ` (in up to ${shortPercent(own[0]!.chance)} of fights)`;
    const passed = listed(some(inGroups(passedBy(group[0]!)).map(nameOf), MOST_PASSERS));
    return `${nameOf(group)} ${group.length > 1 ? "each get" : "gets"} ahead of ${passed}${often}`;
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
