import type { Metric } from "../../analysis/metrics/result.js";
import type { Temperaments, Variant } from "../../analysis/run/temperaments.js";
import { INSANITIES, type Insanity } from "../../sim/sanity/timeline-score.js";
import { cell, cellNote } from "../cells.js";
import { colourByPlace, framed, percentAxis, type Caption } from "../charts/frame.js";
import { shortPercent } from "../figures.js";
import { metricOf } from "../lookup.js";
import type { Block, Chart, Section } from "../report.js";
import { counted } from "../words.js";
import { STATE_SERIES, Y_AXIS } from "./course-charts.js";
import { MIND_COLUMNS } from "./outcomes.js";

const HEIGHT = 180;
const COLUMNS = MIND_COLUMNS.filter(([measure]) => measure !== "mythos");
const SERIES = INSANITIES.map((kind) => STATE_SERIES[kind]);

type Read = (variant: Variant, measure: string) => Metric;

function linesChart(caption: Caption, variants: readonly Variant[], read: Read, title: string): Chart {
  const values = variants.flatMap((variant) =>
    INSANITIES.map((kind, part) => ({ at: variant.value, part, ...read(variant, kind) })),
  );
  const y = { type: "quantitative", axis: percentAxis("Chance at any time", HEIGHT) } as const;
  const axis = { title, values: variants.map(({ value }) => value), grid: false };
  return framed(caption, (room) => ({
    height: HEIGHT,
    data: { values },
    encoding: {
      x: { field: "at", type: "quantitative", scale: { zero: false, nice: false, padding: 10 }, axis },
      color: colourByPlace("part", SERIES, room - Y_AXIS),
    },
    layer: [
      { mark: { type: "line", point: true }, encoding: { y: { ...y, field: "value" } } },
      { mark: { type: "rule", strokeWidth: 2 }, encoding: { y: { ...y, field: "low" }, y2: { field: "high" } } },
    ],
  }));
}

/**
 * Tells of the lasting kind of insanity that moves most from one end to the other. The temporary kind is told of only
 * where neither moves, since it rises wherever they give way to it.
 */
function trendWords(name: string, title: string, variants: readonly Variant[], read: Read): string {
  const [low, high] = [variants[0]!, variants.at(-1)!];
  const gap = (kind: Insanity): number => {
    const [a, b] = [read(low, kind), read(high, kind)];
    return Math.max(a.low - b.high, b.low - a.high);
  };
  const lasting = gap("permanent") > gap("indefinite") ? "permanent" : "indefinite";
  const kind = gap(lasting) > 0 ? lasting : "temporary";
  if (gap(kind) <= 0) return `${name}: ${title} from ${low.value} to ${high.value} makes no clear difference`;
  const at = (variant: Variant): string => `${shortPercent(read(variant, kind))} at ${title} ${variant.value}`;
  return `${name}: ${kind} insanity goes from ${at(low)} to ${at(high)}`;
}

export function temperamentSection(temperaments: Temperaments): Section {
  const { name, trials } = temperaments;
  const read: Read = (variant, measure) => metricOf(variant, `${measure}.${name}`);
  const note = `Sampled from ${counted(trials, "trial")} at each point; upright lines mark 95% intervals.`;
  const blocks = (["pow", "int"] as const).flatMap((trait): Block[] => {
    const [variants, title] = [temperaments[trait], trait.toUpperCase()];
    const finding = trendWords(name, title, variants, read);
    const rows = variants.map((variant) => [
      `${title} ${variant.value}`,
      ...COLUMNS.map(([measure]) => cell(read(variant, measure))),
    ]);
    const table = { head: ["With", ...COLUMNS.map(([, head]) => head)], rows };
    const few = rows.filter((_, at) => at === 0 || at === rows.length - 1 || variants[at]!.value === 60);
    return [
      { chart: linesChart({ name: `by-${trait}`, finding, note }, variants, read, title) },
      { table, brief: [{ table: { ...table, rows: few } }] },
    ];
  });
  const shown = [...temperaments.pow, ...temperaments.int].flatMap((variant) =>
    COLUMNS.map(([measure]) => read(variant, measure)),
  );
  const key = `Each row is a run of its own, in which only that number of ${name}'s is changed; starting SAN follows POW.`;
  return {
    heading: `${name} with another POW or INT (sampled)`,
    blocks: [...blocks, { paragraph: `${key} ${cellNote(temperaments, shown)}` }],
  };
}
