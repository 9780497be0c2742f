import type { ReplayWithOdds } from "../../analysis/replay/odds.js";
import type { ReplayResult } from "../../analysis/replay/replay.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { rulesWords } from "../assumptions/sections.js";
import { metricName } from "../metric-names.js";
import { narrate, type Passage } from "../narration/passages.js";
import type { Provenance, Report, Section } from "../report.js";
import { listed, present, whole } from "../words.js";
import { oddsRows, oddsSection, turningWords } from "./odds.js";

/** The outcomes that a reader looks for first. */
const HEADLINES =
  /^(win\.|escaped\.|draw$|dead\.|permanent\.|indefinite\.|temporary\.|escape\.|caught\.|taken\.|allThrough$)/;

/** A sentence for each, but one for all who die. */
export function outcomeWords(outcome: ReplayResult["outcome"]): string[] {
  const happened = Object.keys(outcome).filter((metric) => HEADLINES.test(metric) && outcome[metric] === 1);
  const deaths = happened.filter((metric) => metric.startsWith("dead."));
  const dead = listed(deaths.map((metric) => metric.slice("dead.".length)));
  return happened
    .filter((metric) => deaths.indexOf(metric) <= 0)
    .map((metric) => (metric === deaths[0] && deaths.length > 1 ? `${dead} die.` : `${metricName(metric)}.`));
}

/** Those whom `now` has dead already do not die in it. */
function summary({ trial, seed, outcome }: ReplayResult, scenario: Scenario): string {
  const cast = scenario.kind === "combat" ? scenario.sides.flatMap(({ members }) => members) : [];
  const past = cast.filter(({ now }) => now?.status === "dead").map(({ name }) => [`dead.${name}`, 0] as const);
  return [`Trial ${whole(trial)} of seed ${seed}.`, ...outcomeWords({ ...outcome, ...Object.fromEntries(past) })].join(
    " ",
  );
}

/** Each passage has a heading, and its details are indented. */
export function printed(passages: readonly Passage[]): { heading: string; lines: string[] }[] {
  return passages.map(({ heading, lines }) => ({
    heading: heading || "Before it begins",
    lines: lines.map(({ text, detail }) => (detail ? `    ${text}` : text)),
  }));
}

/** What happened in that trial, roll by roll? */
export function replayReport(result: ReplayWithOdds, scenario: Scenario, { command }: Provenance): Report {
  const { odds } = result;
  const passages = narrate(result.events);
  const story = printed(passages).map(({ heading, lines }): Section => ({
    heading,
    blocks: [{ code: lines.join("\n") }],
  }));
  const cut =
    result.cutShort &&
    `Only its first ${whole(result.events.length)} events are told, which come to the limit of 10 MB. The outcome is that of the whole trial.`;
  const ending = cut ? [{ heading: "Cut short", blocks: [{ paragraph: cut }] }] : [];
  return {
    title: scenario.title,
    answer: present([summary(result, scenario), odds && `${turningWords(odds)}.`, cut]).join(" "),
    sections: [
      ...(odds ? [oddsSection(odds)] : []),
      ...story,
      ...ending,
      { heading: "How this was made", blocks: [{ paragraph: `Rules: ${rulesWords(scenario)}.` }, { code: command }] },
    ],
    rows: odds
      ? oddsRows(odds)
      : [
          ["passage", "line"],
          ...passages.flatMap(({ heading, lines }) => lines.map(({ text }) => [heading, text])),
          ...(cut ? [["Cut short", cut]] : []),
        ],
    result,
  };
}
