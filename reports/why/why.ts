import { withoutNumber, type Manner, type When } from "../../analysis/trials/causes.js";
import type { Cause, WhyResult } from "../../analysis/why/why.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { assumptionSections } from "../assumptions/sections.js";
import { partsChart } from "../charts/bars.js";
import type { Series } from "../charts/frame.js";
import { COLOURS, STATE_COLOURS } from "../charts/theme.js";
import { gradeWords } from "../combat/grade.js";
import { methodNote, percent, shortPercent } from "../figures.js";
import { metricOf } from "../lookup.js";
import { ESTIMATE_COLUMNS, estimateCells } from "../metric-rows.js";
import type { Provenance, Report, Section } from "../report.js";
import { MOST_CHART_ROWS, sidesTable } from "../rows.js";
import { capitalised, listed, present } from "../words.js";
import { earlySection, turningPointWords } from "./early.js";

const MANNERS: readonly (Series & { readonly how: Manner })[] = [
  { how: "outright", label: "At once", colour: STATE_COLOURS.dead },
  { how: "untended", label: "Untended", colour: COLOURS.vermilion },
  { how: "despite first aid", label: "In spite of First Aid", colour: COLOURS.sky },
  { how: "beforehand", label: "Dead already", colour: COLOURS.grey },
];

const MOST_SOURCES = 8;
/** Later rounds, which together have less than this share of the deaths, are shown as one. */
const LATE_SHARE = 0.02;
const SHARE_AXIS = "Share of the party's deaths";

const total = (causes: readonly { readonly value: number }[]): number =>
  causes.reduce((sum, { value }) => sum + value, 0);

/** A share of deaths, which is not quoted more finely than it is known. */
function share(part: number): string {
  return part > 0 && part < 0.005 ? "under 1%" : `${Math.round(100 * part)}%`;
}

function byManner(causes: readonly Cause[], outOf: number): number[] {
  return MANNERS.map(({ how }) => total(causes.filter((cause) => cause.how === how)) / outOf);
}

/** The causes under each name, the likeliest first. */
function grouped(causes: readonly Cause[], nameOf: (cause: Cause) => string): [string, Cause[]][] {
  const groups = new Map<string, Cause[]>();
  for (const cause of causes)
    (groups.get(nameOf(cause)) ?? groups.set(nameOf(cause), []).get(nameOf(cause))!).push(cause);
  return [...groups].toSorted(([, one], [, other]) => total(other) - total(one));
}

/** "Ghoul (claws)". Numbered foes are one source, and a friend keeps its own name. */
function sourcesOf(causes: readonly Cause[], party: readonly string[]): [string, Cause[]][] {
  return grouped(causes, ({ by, with: weapon }) =>
    by ? `${party.includes(by) ? by : withoutNumber(by)} (${weapon})` : weapon || "an earlier wound",
  );
}

function sourceWords(ours: readonly Cause[], { party }: WhyResult): string {
  const [name, causes] = sourcesOf(ours, party)[0]!;
  return `The deadliest is ${name}, with ${share(total(causes) / total(ours))} of the party's deaths`;
}

function mannerWords(ours: readonly Cause[]): string {
  const parts = grouped(ours, ({ how }) => how).map(([how, causes]) => {
    const words = how === "despite first aid" ? "in spite of First Aid" : how;
    return `${words} (${share(total(causes) / total(ours))})`;
  });
  return `They die ${listed(parts)}`;
}

function sourceSection(ours: readonly Cause[], result: WhyResult): Section {
  const all = sourcesOf(ours, result.party);
  const rest = all.slice(MOST_SOURCES).flatMap(([, causes]) => causes);
  const shown = rest.length > 0 ? [...all.slice(0, MOST_SOURCES), ["All others", rest] as const] : all;
  const stacks = shown.map(([name, causes]) => ({
    label: capitalised(name),
    figure: share(total(causes) / total(ours)),
    shares: byManner(causes, total(ours)),
  }));
  const victims = shown.map(([, causes]) => grouped(causes, ({ who }) => who)[0]![0]);
  const caption = { name: "causes", finding: sourceWords(ours, result), note: `${methodNote(result)}.` };
  const rows = stacks.map(({ label, figure }, at) => [label, victims[at]!, figure]);
  return {
    heading: "Who fells them, and with what",
    blocks: [
      { chart: partsChart(caption, MANNERS, stacks, SHARE_AXIS) },
      { table: { head: ["Source", "Most often kills", "Share of deaths"], rows, wordColumns: 2 } },
    ],
  };
}

function victimSection(ours: readonly Cause[], result: WhyResult): Section {
  const used = MANNERS.filter(({ how }) => ours.some((cause) => cause.how === how));
  const victims = grouped(ours, ({ who }) => who).map(([who, causes]) => ({
    causes,
    label: who,
    figure: shortPercent(metricOf(result, `dead.${who}`)),
    shares: byManner(causes, 1),
  }));
  const rows = victims.map(({ causes, label, figure }) => [
    label,
    sourcesOf(causes, result.party)[0]![0],
    figure,
    ...used.map(({ how }) => share(total(causes.filter((cause) => cause.how === how)) / total(causes))),
  ]);
  const caption = { name: "manners", finding: mannerWords(ours), note: `${methodNote(result)}.` };
  return {
    heading: "How each dies",
    blocks: [
      { chart: partsChart(caption, MANNERS, victims.slice(0, MOST_CHART_ROWS), "Chance of dying") },
      sidesTable(["Who", "Most often by", "Dies", ...used.map(({ label }) => label)], [rows], 2),
      { paragraph: "The last columns are shares of that one's deaths. Nobody tried First Aid on the untended." },
    ],
  };
}

function whenWords({ scene, round }: When, scenario: Scenario): string {
  if (round === null && scenario.kind === "combat" && scenario.now) return "what went before";
  if (scenario.kind !== "story") return round === null ? "the opening" : round === 0 ? "the ambush" : `round ${round}`;
  const title = scenario.scenes[scene - 1]?.title;
  return scene === 0 ? "the opening" : `scene ${scene}${title ? `, ${title}` : ""}`;
}

/** By round; in a story, by scene. */
function timesOf({ rounds }: WhyResult, scenario: Scenario): [string, number][] {
  const all = rounds.reduce((sum, { deaths }) => sum + deaths, 0);
  const times = new Map<string, number>();
  let [left, late] = [1, ""];
  for (const when of rounds) {
    if (scenario.kind !== "story" && (left < LATE_SHARE || times.size === MOST_CHART_ROWS - 1))
      late ||= whenWords(when, scenario) + (when === rounds.at(-1) ? "" : " or later");
    const name = late || whenWords(when, scenario);
    times.set(name, (times.get(name) ?? 0) + when.deaths / all);
    left -= when.deaths / all;
  }
  return [...times];
}

function timeSection(result: WhyResult, scenario: Scenario): Section {
  const times = timesOf(result, scenario);
  const [worst, part] = times.toSorted(([, one], [, other]) => other - one)[0]!;
  const stacks = times.map(([name, own]) => ({ label: capitalised(name), figure: share(own), shares: [own] }));
  const finding = `${capitalised(share(part))} of fatal blows are struck in ${worst}`;
  const series = [{ label: "Fatal blows", colour: COLOURS.vermilion }];
  return {
    heading: "When the fatal blow is struck",
    blocks: [
      { chart: partsChart({ name: "when", finding, note: `${methodNote(result)}.` }, series, stacks, SHARE_AXIS) },
      { table: { head: ["When", "Share of deaths"], rows: stacks.map(({ label, figure }) => [label, figure]) } },
    ],
  };
}

/** Why is it deadly? */
export function whyReport(result: WhyResult, scenario: Scenario, provenance: Provenance): Report {
  const { anyDead, deaths, party } = result;
  const ours = deaths.filter(({ who, how }) => party.includes(who) && how !== "beforehand");
  const trials = scenario.kind === "combat" ? "fights" : "trials";
  const [isFatal, grade] = [ours.length > 0, result.grade && gradeWords(anyDead)];
  const sentences = isFatal
    ? [
        `One of the party dies in ${percent(anyDead)} of ${trials}`,
        grade,
        sourceWords(ours, result),
        mannerWords(ours),
        turningPointWords(result, scenario),
      ]
    : [`None of the party died in any of these ${trials}, so the chance is ${percent(anyDead)}`, grade];
  const sections = isFatal
    ? [
        sourceSection(ours, result),
        victimSection(ours, result),
        timeSection(result, scenario),
        earlySection(result, scenario),
      ]
    : [];
  return {
    title: scenario.title,
    answer: `${present(sentences).join(". ")}.`,
    sections: [...present(sections), ...assumptionSections(scenario, result, provenance)],
    rows: [
      ["who", "by", "with", "how", ...ESTIMATE_COLUMNS],
      ...deaths.map((cause) => [cause.who, cause.by, cause.with, cause.how, ...estimateCells(cause)]),
    ],
    result,
  };
}
