import type { BalancePoint, BalanceResult } from "../../analysis/balance/balance.js";
import type { Expectation } from "../../analysis/metrics/expectation.js";
import { ERROR_RATE } from "../../analysis/sampling/decide.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { assumptionSections } from "../assumptions/sections.js";
import { lineChart } from "../charts/line.js";
import { COLOURS } from "../charts/theme.js";
import { figure } from "../figures.js";
import { ESTIMATE_COLUMNS, estimateCells } from "../metric-rows.js";
import type { Block, Cell, Chart, Provenance, Report, Section } from "../report.js";
import { cellOf, MOST_ROWS } from "../sweep/values.js";
import { listed, present, valueLabel, whole } from "../words.js";

const OUTCOMES = {
  pass: { label: "meets it", colour: COLOURS.blue },
  fail: { label: "misses it", colour: COLOURS.vermilion },
  undecided: { label: "too close to call", colour: COLOURS.grey },
} as const;
const MOST_LISTED = 5;

/** "anyDead.party <= 10%". */
export function expectationWords({ metric, kind, is, limit }: Expectation): string {
  return `${metric} ${is} ${kind === "chance" ? `${Number((100 * limit).toPrecision(12))}%` : limit}`;
}

function someOf(values: readonly unknown[]): string {
  const more = values.length - MOST_LISTED;
  return listed([...values.slice(0, MOST_LISTED).map(valueLabel), ...(more > 0 ? [`${whole(more)} more`] : [])]);
}

function furthestAt({ points }: BalanceResult): number {
  return points.findLastIndex(({ outcome }) => outcome === "pass");
}

function findingOf(result: BalanceResult): string {
  const { path, points, tooClose } = result;
  const target = expectationWords(result.target);
  const at = `${path}=${valueLabel(result.value)}`;
  if (furthestAt(result) < 0) return `No value of ${path} ${tooClose.length > 0 ? "clearly " : ""}meets ${target}`;
  if (points.every(({ outcome }) => outcome === "pass")) return `Every value meets ${target}, as far as ${at}`;
  return `${at} is the furthest that ${tooClose.length > 0 ? "clearly " : ""}meets ${target}`;
}

function figuresWords(result: BalanceResult): string {
  const { points, target, method } = result;
  const at = furthestAt(result);
  const said = ({ metric, value }: BalancePoint): string => `${figure(metric)} at ${valueLabel(value)}`;
  const miss = ({ metric }: BalancePoint): number => Math.abs(metric.value - target.limit);
  const nearest = points.reduce((best, point) => (miss(point) < miss(best) ? point : best));
  const words = at < 0 ? `the nearest is ${said(nearest)}` : `it is ${listed(points.slice(at, at + 2).map(said))}`;
  return method === "exact" ? `${words} (exact)` : words;
}

function caveatsOf(result: BalanceResult): string[] {
  const { points, tooClose, monotonic, target } = result;
  const at = furthestAt(result);
  const missed = points.slice(0, Math.max(0, at)).flatMap(({ outcome, value }) => (outcome === "fail" ? [value] : []));
  const gaps = missed.length > 0 ? `, and misses the target on the way, at ${someOf(missed)}` : "";
  return present([
    tooClose.length > 0 &&
      `It is too close to call at ${someOf(tooClose)}, with ${100 - 100 * ERROR_RATE}% confidence; more --trials may settle that.`,
    !monotonic && `${target.metric} is not monotonic: it both rises and falls${gaps}.`,
    at === points.length - 1 && "A wider range may go further.",
  ]);
}

function chartOf(result: BalanceResult): Chart {
  const { path, target, points, method } = result;
  const seen = (["pass", "fail", "undecided"] as const).filter((one) => points.some(({ outcome }) => outcome === one));
  const sampled = "Sampled, most near the limit; the band marks 95% intervals.";
  const note = `${method === "exact" ? "Exact." : sampled} The dashed line is the limit.`;
  return lineChart(
    { name: "balance", finding: findingOf(result), note },
    {
      points: points.map(({ value, metric, outcome }) => ({
        at: value,
        figure: metric,
        series: seen.indexOf(outcome),
      })),
      kind: target.kind,
      titles: { x: path, y: target.metric },
      series: seen.map((outcome) => OUTCOMES[outcome]),
      limit: target.limit,
    },
  );
}

function pointsSection(result: BalanceResult): Section {
  const { path, target, points, method } = result;
  const sampled = method === "sampled";
  const from = Math.max(0, Math.min(furthestAt(result) - Math.floor(MOST_ROWS / 2), points.length - MOST_ROWS));
  const rows = points
    .slice(from, from + MOST_ROWS)
    .map(({ value, outcome, metric, trials }) =>
      present([valueLabel(value), OUTCOMES[outcome].label, figure(metric), sampled && whole(trials)]),
    );
  const head = present([path, "Target", target.metric, sampled && "Trials"]);
  const stopping = `Each value is played until a verdict would be wrong at most 1 time in ${whole(1 / ERROR_RATE)}, which asks more than its 95% interval does. The answer then gets a full run.`;
  const blocks = present<Block>([
    { chart: chartOf(result) },
    { table: { head, rows, wordColumns: 2 } },
    rows.length < points.length && { paragraph: "These are the values nearest the answer; --format csv has them all." },
    sampled && { paragraph: stopping },
  ]);
  return { heading: `Value by value (${method})`, blocks };
}

function rowsOf({ path, target, points }: BalanceResult): Cell[][] {
  const rows = points.map(({ value, metric, trials, outcome }) => [
    cellOf(value),
    target.metric,
    ...estimateCells(metric),
    metric.kind,
    trials,
    outcome,
  ]);
  return [[path, "metric", ...ESTIMATE_COLUMNS, "kind", "trials", "outcome"], ...rows];
}

/** How far can this go before it is too deadly? `scenario` is the answer's, or with none the first value's. */
export function balanceReport(result: BalanceResult, scenario: Scenario, provenance: Provenance): Report {
  const trials = result.trials || Math.max(...result.points.map((point) => point.trials));
  return {
    title: result.title,
    answer: [`${findingOf(result)}: ${figuresWords(result)}.`, ...caveatsOf(result)].join(" "),
    sections: [pointsSection(result), ...assumptionSections(scenario, { ...result, trials }, provenance)],
    rows: rowsOf(result),
    result,
  };
}
