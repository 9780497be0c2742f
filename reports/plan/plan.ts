import type { Metrics } from "../../analysis/metrics/result.js";
import { AIMS, type Plan, type PlanResult } from "../../analysis/plan/plan.js";
import { ourSide } from "../../analysis/sampling/headline.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { assumptionSections } from "../assumptions/sections.js";
import { pairChart } from "../charts/pairs.js";
import { chartNote, marginNote, shortPercent, wholePercent } from "../figures.js";
import { metricName, sideDoes } from "../metric-names.js";
import { ESTIMATE_COLUMNS, estimateCells } from "../metric-rows.js";
import type { Provenance, Report, Section } from "../report.js";
import { capitalised, present, SEE_ALL } from "../words.js";
import { planLines } from "./words.js";

/** One plan's fight, and its orders as YAML. */
export interface ShownPlan {
  readonly scenario: CombatScenario;
  readonly yaml: string;
}

/** The chart has no bar for escapes, and so names those that are this common. */
const OFTEN = 0.1;

const GOALS = { balanced: "wins less deaths", win: "the chance of winning", alive: "the chance that nobody dies" };

function answerOf({ plans: [best], written, headline: [win, death] }: PlanResult, side: string): string {
  const [own, usual] = [best!.metrics, written.metrics].map((metrics) =>
    [win, death].map((name) => wholePercent(metrics[name]!)),
  );
  const odds = `${capitalised(sideDoes(side, "win"))} ${own![0]} of fights and someone dies in ${own![1]}`;
  if (best!.aim === "written") return `No plan that was tried does better than the file as written. ${odds}.`;
  return `Best plan: ${best!.gist}. ${odds}, against ${usual![0]} and ${usual![1]} as written.`;
}

function oddsSection(result: PlanResult, side: string): Section {
  const {
    plans,
    written,
    goal,
    headline: [win, death],
  } = result;
  const all = [
    ...plans.map((plan, at) => ({ ...plan, label: `${at + 1}. ${plan.label}`, short: `${at + 1}. ${AIMS[plan.aim]}` })),
    ...(plans.some(({ aim }) => aim === "written") ? [] : [{ ...written, label: AIMS.written, short: AIMS.written }]),
  ];
  const escape = `escaped.${side}`;
  const escapes = all.some(({ metrics }) => (metrics[escape]?.value ?? 0) >= 0.005);
  const columns = present([win, escapes && escape, death]);
  const cells = (metrics: Metrics): string[] =>
    columns.map((name) => (metrics[name] ? wholePercent(metrics[name]) : "-"));
  const pairs = all.map(({ label, metrics }) => {
    const away = (metrics[escape]?.value ?? 0) >= OFTEN ? ` (they escape ${wholePercent(metrics[escape]!)})` : "";
    return { label: label + away, good: metrics[win]!, bad: metrics[death]! };
  });
  const [first] = pairs;
  const finding = `The best plan wins ${shortPercent(first!.good)} of fights, with a death in ${shortPercent(first!.bad)}`;
  const margin = marginNote(
    result,
    pairs.flatMap(({ good, bad }) => [good, bad]),
    "fight",
  );
  const table = {
    head: present(["Plan", "Grade", "Wins", escapes && "Escapes", "A death"]),
    rows: all.map(({ short, grade, metrics }) => [short, grade, ...cells(metrics)]),
    wordColumns: 2,
  };
  return {
    heading: `The plans, by ${GOALS[goal]}`,
    blocks: [
      {
        chart: pairChart({ name: "plans", finding, note: chartNote(result, "fight") }, pairs, [
          metricName(win),
          metricName(death),
        ]),
      },
      { table },
      { paragraph: `${margin} The search saw none of those fights. Only the party's orders change.` },
    ],
  };
}

function planSection({ label }: Plan, { scenario, yaml }: ShownPlan, place: number): Section {
  // A terminal has room for one plan's YAML.
  const brief = place === 0 ? {} : { brief: [] };
  return {
    heading: `Plan ${place + 1}. ${label}`,
    blocks: [
      { list: planLines(scenario) },
      {
        paragraph: "Paste each in place of that one's tactics:",
        ...(place > 0 && { brief: [{ paragraph: `For its YAML, ${SEE_ALL}` }] }),
      },
      { code: yaml, ...brief },
    ],
  };
}

/** What should the party do? `shown` is in the order of the plans. */
export function planReport(
  result: PlanResult,
  scenario: CombatScenario,
  shown: readonly ShownPlan[],
  provenance: Provenance,
): Report {
  const side = ourSide(scenario).name;
  const rows = [...result.plans, { ...result.written, label: "the file as written" }].flatMap(({ label, metrics }) =>
    Object.entries(metrics).map(([name, metric]) => [label, name, ...estimateCells(metric), metric.kind]),
  );
  const closing = assumptionSections(shown[0]!.scenario, result, provenance);
  return {
    title: scenario.title,
    answer: answerOf(result, side),
    sections: [
      oddsSection(result, side),
      ...result.plans.map((plan, place) => planSection(plan, shown[place]!, place)),
      // These tell the best plan's tactics over again, in full.
      ...closing.map((section) => (section === closing.at(-1) ? section : { ...section, detail: true })),
    ],
    rows: [["plan", "metric", ...ESTIMATE_COLUMNS, "kind"], ...rows],
    result,
  };
}
