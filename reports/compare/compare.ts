import type { ComparedVariant, CompareResult } from "../../analysis/compare/compare.js";
import type { Difference } from "../../analysis/statistics/difference.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { assumptionSections } from "../assumptions/sections.js";
import { differenceChart, differenceNote } from "../charts/differences.js";
import { difference, figure, methodNote } from "../figures.js";
import { metricName } from "../metric-names.js";
import { ESTIMATE_COLUMNS, estimateCells } from "../metric-rows.js";
import type { Block, Cell, Provenance, Report, Section } from "../report.js";
import { hardlyAnyGetThrough } from "../story/progress.js";
import { counted, listed, present, SEE_ALL } from "../words.js";
import { initiativeSection } from "./initiative.js";
import { ABSENT, effectWords, variantName } from "./words.js";

interface Effect {
  readonly label: string;
  readonly difference: Difference;
  readonly unseen: boolean;
}

/** More variants than this are summed up by the one that does most. */
const MOST_IN_A_SENTENCE = 3;
const MOST_OTHER_CHANGES = 5;

/** No trial showed a change, which is short of proof that there is none. */
function isUnseen({ differs, difference: changes = {} }: ComparedVariant): boolean {
  return differs === false && Object.values(changes).some(({ exact }) => !exact);
}

function doingWords({ trials }: CompareResult, metric: string, effect: Effect): string {
  const doing = effect.unseen ? `changed none of ${counted(trials, "trial")}` : effectWords(metric, effect.difference);
  return `${effect.label} ${doing}`;
}

function effectsOn(result: CompareResult, metric: string): Effect[] {
  return result.variants.flatMap((variant) => {
    const change = variant.difference?.[metric];
    return change ? [{ label: variantName(result, variant), difference: change, unseen: isUnseen(variant) }] : [];
  });
}

function isCalled({ verdict }: Difference): boolean {
  return verdict === "higher" || verdict === "lower";
}

/** The clear changes first, and among them the largest. */
function byWeight(one: Pick<Effect, "difference">, other: Pick<Effect, "difference">): number {
  const called = Number(isCalled(other.difference)) - Number(isCalled(one.difference));
  return called || Math.abs(other.difference.value) - Math.abs(one.difference.value);
}

function baseName(result: CompareResult): string {
  return variantName(result, result.variants[0]!);
}

/** Where the headline gives one measure for several people, the answer is about the one whom the variants move most. */
function leadOf(result: CompareResult): string {
  const first = result.headline[0]!;
  const isHopeless = first === "allThrough" && result.variants.every(({ metrics }) => hardlyAnyGetThrough(metrics));
  if (isHopeless && result.headline.includes("lost")) return "lost";
  const alike = result.headline.filter((metric) => metric.split(".")[0] === first.split(".")[0]);
  const effects = alike.flatMap((metric) => effectsOn(result, metric).map((effect) => ({ ...effect, metric })));
  return effects.toSorted(byWeight)[0]?.metric ?? first;
}

function answerOf(result: CompareResult): string {
  const metric = leadOf(result);
  const effects = effectsOn(result, metric);
  if (effects.length === 0)
    return `${metric} is not in both ${baseName(result)} and another variant, so it has no difference.`;
  const told = effects.length > MOST_IN_A_SENTENCE ? effects.toSorted(byWeight).slice(0, 1) : effects;
  const [seen, unseen] = [told.filter((one) => !one.unseen), told.filter((one) => one.unseen)];
  const clauses = present([
    ...seen.map((effect, at) => doingWords(result, at === 0 ? metric : "it", effect)),
    unseen[0] && doingWords(result, metric, { ...unseen[0], label: listed(unseen.map(({ label }) => label)) }),
  ]);
  const most = told.length < effects.length ? `, the most of ${effects.length} variants` : "";
  return `Against ${baseName(result)}, ${clauses.join("; ")}${most}${result.method === "exact" ? " (exact)" : ""}.`;
}

function cellsOf(variant: ComparedVariant, metric: string): string[] {
  const { metrics, difference: changes } = variant;
  const [own, change] = [metrics[metric], changes?.[metric]];
  const verdict = isUnseen(variant) ? "no trial differed" : change?.verdict;
  const against = change ? [difference(change, change.kind), verdict!] : changes ? [ABSENT, ABSENT] : ["", ""];
  return [own ? figure(own) : ABSENT, ...against];
}

function metricSection(result: CompareResult, metric: string, place: number): Section {
  const effects = effectsOn(result, metric);
  const rows = result.variants.map((variant) => [variant.label, ...cellsOf(variant, metric)]);
  const head = [result.vary.length > 1 ? "Variant" : result.vary[0]!, metric, "Difference", "Verdict"];
  const [most] = effects.toSorted(byWeight);
  const caption = most && {
    name: `difference-${place + 1}`,
    finding: `Against ${baseName(result)}, ${doingWords(result, metric, most)}`,
    note: differenceNote(result),
  };
  const blocks = present<Block>([
    caption && { chart: differenceChart(caption, effects, { better: result.better[metric] }) },
    { table: { head, rows } },
  ]);
  return { heading: `${metricName(metric)} (${result.method})`, blocks };
}

/** Every metric for a page, and the chances that moved most for a terminal. */
function otherSection(result: CompareResult, variant: ComparedVariant): Section {
  const base = result.variants[0]!;
  const names = [...new Set([base, variant].flatMap(({ metrics }) => Object.keys(metrics)))];
  const head = ["Metric", baseName(result), variantName(result, variant), "Difference", "Verdict"];
  const tableOf = (shown: readonly string[]): Block => ({
    table: { head, rows: shown.map((name) => [name, cellsOf(base, name)[0]!, ...cellsOf(variant, name)]) },
  });
  const moved = Object.entries(variant.difference ?? {})
    .filter(([name, change]) => change.kind === "chance" && isCalled(change) && !result.headline.includes(name))
    .map(([label, change]) => ({ label, difference: change }))
    .toSorted(byWeight)
    .map(({ label }) => label);
  const brief = [{ paragraph: `The other chances that moved most. For all, ${SEE_ALL}` }];
  const inBrief = result.variants.length === 2 && moved.length > 0;
  return {
    heading: `${variantName(result, variant)}, metric by metric (${result.method})`,
    blocks: [{ ...tableOf(names), brief: inBrief ? [...brief, tableOf(moved.slice(0, MOST_OTHER_CHANGES))] : [] }],
  };
}

function readingSection(result: CompareResult): Section {
  const paired = `${methodNote(result)}, each played by every variant on the same dice. A difference is too close to call where its 95% interval holds 0. To see a trial under each, give replay the same options and --trial N or --where METRIC.`;
  const varied = `Only ${listed(result.vary)} changed; what follows describes ${baseName(result)}.`;
  return {
    heading: "How to read this",
    blocks: [{ paragraph: result.method === "exact" ? varied : `${paired} ${varied}` }],
  };
}

export function compareRows({ variants }: CompareResult): Cell[][] {
  const rows = variants.flatMap(({ label, metrics, difference: changes }) =>
    Object.entries(metrics).map(([name, metric]) => {
      const change = changes?.[name];
      const against = change ? [change.value, change.low, change.high, change.verdict] : [null, null, null, null];
      return [label, name, ...estimateCells(metric), metric.kind, ...against];
    }),
  );
  const against = ["difference", "differenceLow", "differenceHigh", "verdict"];
  return [["variant", "metric", ...ESTIMATE_COLUMNS, "kind", ...against], ...rows];
}

/** What does this rule or change do, against the first value? `scenarios` are the variants'. */
export function compareReport(result: CompareResult, scenarios: readonly Scenario[], provenance: Provenance): Report {
  const plays = scenarios.map((scenario, at) => ({ scenario, metrics: result.variants[at]!.metrics }));
  return {
    title: result.title,
    answer: answerOf(result),
    sections: present([
      ...result.headline.map((metric, place) => metricSection(result, metric, place)),
      initiativeSection(result),
      ...result.variants.filter(({ differs }) => differs).map((variant) => otherSection(result, variant)),
      readingSection(result),
      ...assumptionSections(scenarios[0]!, result, provenance, plays),
    ]),
    rows: compareRows(result),
    result,
  };
}
