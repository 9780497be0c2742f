import type { Metric } from "../../analysis/metrics/result.js";
import type { SweepCell, SweepResult } from "../../analysis/sweep/sweep.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { assumptionSections } from "../assumptions/sections.js";
import { heatMap } from "../charts/heat-map.js";
import { lineChart } from "../charts/line.js";
import { ABSENT } from "../compare/words.js";
import { figure, marginNote, shortFigure } from "../figures.js";
import { metricName, metricPhrase } from "../metric-names.js";
import { ESTIMATE_COLUMNS, estimateCells } from "../metric-rows.js";
import type { Block, Cell, Chart, Provenance, Report, Section, Table } from "../report.js";
import { capitalised, listed, present, valueLabel } from "../words.js";
import { cellOf, MOST_ROWS, spread } from "./values.js";

const MOST_COLUMNS = 11;
const THINNED = "Only some values are shown; --format csv has them all.";

interface Found {
  readonly cell: SweepCell;
  readonly metric: Metric;
}

function cellsWith({ cells }: SweepResult, name: string): Found[] {
  return cells.flatMap((cell) => (cell.metrics[name] ? [{ cell, metric: cell.metrics[name] }] : []));
}

function placeWords({ axes }: SweepResult, { at }: SweepCell): string {
  return listed(axes.map(({ path }, axis) => `${path}=${valueLabel(at[axis])}`));
}

/** "The chance that the party wins runs from 12% at Ghoul.count=6 to 99% at Ghoul.count=1". */
function rangeWords(result: SweepResult, name: string, shown: (metric: Metric) => string): string {
  const found = cellsWith(result, name);
  const least = found.reduce((best, one) => (one.metric.value < best.metric.value ? one : best));
  const most = found.reduce((best, one) => (one.metric.value > best.metric.value ? one : best));
  const subject = capitalised(metricPhrase(name, least.metric.kind));
  if (least === most) return `${subject}: ${shown(least.metric)} throughout`;
  const ends = [least, most].toSorted((one, other) => found.indexOf(one) - found.indexOf(other));
  const [from, to] = ends.map(({ cell, metric }) => `${shown(metric)} at ${placeWords(result, cell)}`);
  return `${subject}: from ${from} to ${to}`;
}

function noteOf(result: SweepResult, name: string): string {
  const metrics = cellsWith(result, name).map(({ metric }) => metric);
  const varies = result.cells.some(({ trials }) => trials !== result.trials);
  return marginNote(result, metrics).replace(/from (\S+ trials?)/, `from ${varies ? "up to " : ""}$1 each`);
}

function chartOf(result: SweepResult, name: string, place: number): Chart {
  const [across, up] = result.axes;
  const found = cellsWith(result, name);
  const { kind } = found[0]!.metric;
  const caption = {
    name: `sweep-${place + 1}`,
    finding: rangeWords(result, name, shortFigure),
    note: noteOf(result, name),
  };
  const title = kind === "chance" ? `${name} (%)` : name;
  if (up)
    return heatMap(caption, { across: across!, up, figures: result.cells.map(({ metrics }) => metrics[name]), title });
  const note = result.method === "exact" ? caption.note : `${caption.note} The band marks 95% intervals.`;
  const points = found.map(({ cell, metric }) => ({ at: cell.at[0], figure: metric }));
  return lineChart({ ...caption, note }, { points, kind, titles: { x: across!.path, y: name } });
}

function lineSections(result: SweepResult): Section[] {
  const { axes, headline, cells } = result;
  const rows = spread(cells, MOST_ROWS).map(({ at, metrics }) => [
    valueLabel(at[0]),
    ...headline.map((name) => (metrics[name] ? figure(metrics[name]) : ABSENT)),
  ]);
  const blocks = present<Block>([
    ...headline.map((name, place) => ({ chart: chartOf(result, name, place) })),
    { table: { head: [axes[0]!.path, ...headline], rows } },
    rows.length < cells.length && { paragraph: THINNED },
  ]);
  return [{ heading: `Along ${axes[0]!.path} (${result.method})`, blocks }];
}

/** Laid out as the heat map is, but for the order of its rows. */
function gridOf({ axes, cells }: SweepResult, name: string): Table {
  const [across, up] = [axes[0]!, axes[1]!];
  const columns = spread([...across.values.keys()], MOST_COLUMNS);
  const rows = spread([...up.values.keys()], MOST_ROWS).map((row) => [
    valueLabel(up.values[row]),
    ...columns.map((column) => {
      const metric = cells[column * up.values.length + row]!.metrics[name];
      return metric ? shortFigure(metric) : ABSENT;
    }),
  ]);
  return { head: [up.path, ...columns.map((column) => valueLabel(across.values[column]))], rows, grid: true };
}

function gridSection(result: SweepResult, name: string, place: number): Section {
  const table = gridOf(result, name);
  const thinned = table.rows.length * (table.head.length - 1) < result.cells.length;
  const notes = present([`Columns are ${result.axes[0]!.path}.`, noteOf(result, name), thinned && THINNED]);
  const grid = [{ table }, { paragraph: notes.join(" ") }];
  return { heading: metricName(name), blocks: [{ chart: chartOf(result, name, place) }, ...grid] };
}

function rowsOf({ axes, cells }: SweepResult): Cell[][] {
  const rows = cells.flatMap(({ at, trials, metrics }) =>
    Object.entries(metrics).map(([name, one]) => [...at.map(cellOf), name, ...estimateCells(one), one.kind, trials]),
  );
  return [[...axes.map(({ path }) => path), "metric", ...ESTIMATE_COLUMNS, "kind", "trials"], ...rows];
}

/** How do the odds move along one or two numbers? `shown` is the place of the cell that is described, and its scenario. */
export function sweepReport(
  result: SweepResult,
  shown: { readonly at: number; readonly scenario: Scenario },
  provenance: Provenance,
): Report {
  const { axes, headline, cells, method } = result;
  const sections = axes.length === 1 ? lineSections(result) : headline.map((name, at) => gridSection(result, name, at));
  const described = `Each value is a run of its own, on the same seed. What follows describes ${placeWords(result, cells[shown.at]!)}.`;
  return {
    title: result.title,
    answer: `${rangeWords(result, headline[0]!, figure)}${method === "exact" ? " (exact)" : ""}.`,
    sections: [
      ...sections,
      { heading: "How to read this", blocks: [{ paragraph: described }] },
      ...assumptionSections(shown.scenario, result, provenance),
    ],
    rows: rowsOf(result),
    result,
  };
}
