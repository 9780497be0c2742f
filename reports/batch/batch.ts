import type { Change, Changes } from "../../analysis/batch/changes.js";
import {
  OUTCOMES,
  worstOf,
  type BatchResult,
  type Check,
  type Entry,
  type Outcome,
} from "../../analysis/batch/result.js";
import { figure, shortFigure } from "../figures.js";
import { ESTIMATE_COLUMNS, estimateCells } from "../metric-rows.js";
import type { Block, Cell, Report, Section } from "../report.js";
import { counted, listed, present, whole } from "../words.js";
import { changesAnswer, changesByEntry, changesSection, isHeadline, pastWords } from "./changes.js";
import { editsSection } from "./edits.js";
import { shortWarnings } from "./warnings.js";
import { checkName, checkWords, firstOf, OUTCOME_WORDS, replayCommand, type Naming } from "./words.js";

export interface Layout {
  /** Where left out, files go by their paths from the folder that holds them all. */
  readonly named?: Naming;
  /** The most rows in any one table or list. */
  readonly most?: number;
}

/** A page lists every scenario, but one edit to a shared sheet can move thousands of metrics. */
const MOST_CHANGES = 200;
const MOST_FIGURES = 4;

function answerOf({ scenarios, baseline }: BatchResult): string {
  const checks = scenarios.flatMap(({ expectations }) => expectations);
  const count = (outcome: Check["outcome"], words: string): string | false => {
    const found = checks.filter((check) => check.outcome === outcome).length;
    return found > 0 && `${whole(found)} ${words}`;
  };
  const lost = scenarios.filter(({ problem }) => problem !== undefined).length;
  const ran = counted(scenarios.length - lost, "scenario");
  const counts = present([
    count("fail", "failed"),
    count("undecided", "could not be decided"),
    count("pass", "passed"),
  ]);
  return present([
    lost > 0 && `${counted(lost, "file")} could not be run.`,
    checks.length > 0
      ? `Of ${counted(checks.length, "expectation")} in ${ran}, ${listed(counts)}.`
      : (lost === 0 || lost < scenarios.length) && `${ran} ran, with no expectations to meet.`,
    baseline && changesAnswer(baseline),
  ]).join(" ");
}

/** A scenario, and what has moved in it since the baseline. */
interface Standing {
  readonly entry: Entry;
  readonly changes: readonly Change[];
  /** Its own, or that of its changes where that is worse. */
  readonly outcome: Outcome;
}

function problemBlocks({ entry, changes }: Standing, named: Naming, failOnChange?: number): Block[][] {
  const file = named(entry.file);
  if (entry.problem !== undefined)
    return [[{ paragraph: `${OUTCOME_WORDS[entry.outcome]}: ${file}` }, { code: entry.problem }]];
  const said = (outcome: Outcome, words: string): Block => ({
    paragraph: `${OUTCOME_WORDS[outcome]}: ${file}: ${words}`,
  });
  const unmet = entry.expectations
    .filter(({ outcome }) => outcome !== "pass")
    .map((check) => {
      const command = replayCommand(file, check);
      return present<Block>([said(check.outcome, checkWords(check)), command !== undefined && { code: command }]);
    });
  const past = failOnChange !== undefined && pastWords(changes, failOnChange);
  return past ? [...unmet, [said(...past)]] : unmet;
}

function problemSection(
  standings: readonly Standing[],
  { named, most = Infinity }: Layout,
  failOnChange?: number,
): Section | false {
  const [shown, rest] = firstOf(
    standings.flatMap((standing) => problemBlocks(standing, named ?? String, failOnChange)),
    most,
  );
  const replays = standings.some(({ entry }) => entry.expectations.some(({ replay }) => replay));
  const note = {
    paragraph: "Each command tells a trial that breaks the limit. Run it in the folder that was given to batch.",
  };
  return (
    shown.length > 0 && {
      heading: "What needs a look",
      blocks: [...shown.flat(), ...rest, ...(replays && !named ? [note] : [])],
    }
  );
}

function standingWords({ entry, outcome }: Standing): string {
  if (outcome !== entry.outcome) return `${OUTCOME_WORDS[outcome]} (moved)`;
  return entry.problem === undefined && entry.expectations.length === 0 ? "ran" : OUTCOME_WORDS[outcome];
}

/** "win.party 76.5% → 41.2%; rounds 2.5". A study has too many figures for that, and gives its answer unless some moved. */
function figuresWords({ entry, changes }: Standing): string {
  const { headline = [], metrics, summary = "" } = entry;
  const moved = new Map(changes.map((change) => [change.metric, change]));
  const steady = entry.kind === "study" ? [] : headline;
  const names = new Set([...steady, ...[...moved.keys()].filter((metric) => isHeadline(entry, metric))]);
  // Where the headline stands still, something else must show that the scenario has moved.
  if (changes[0]) names.add(changes[0].metric);
  const words = [...names].slice(0, Math.max(MOST_FIGURES, steady.length + 1)).map((name) => {
    const before = moved.get(name)?.before;
    return `${name} ${before ? `${shortFigure(before)} → ` : ""}${shortFigure(metrics[name]!)}`;
  });
  return words.length > 0 ? words.join("; ") : summary;
}

function scenarioSection(heading: string, standings: readonly Standing[], layout: Layout): Section | false {
  const { named = String, most = Infinity } = layout;
  const [shown, rest] = firstOf(standings, most);
  const rows = shown.map((standing) => [named(standing.entry.file), standingWords(standing), figuresWords(standing)]);
  const links = shown.map(({ entry }) => entry.report);
  const table = { head: ["File", "Result", "Figures"], rows, wordColumns: 3, links };
  return standings.length > 0 && { heading, blocks: [{ table }, ...rest] };
}

/** Against a baseline, those that passed and did not move are folded away. */
function scenarioSections(standings: readonly Standing[], layout: Layout, baseline?: Changes): (Section | false)[] {
  const touched = new Set([...(baseline?.added ?? []), ...(baseline?.inputs ?? []).map(({ file }) => file)]);
  const isQuiet = ({ entry, changes, outcome }: Standing): boolean =>
    baseline !== undefined && outcome === "pass" && changes.length === 0 && !touched.has(entry.file);
  const quiet = standings.filter(isQuiet);
  const folded = scenarioSection(`Scenarios that did not change (${whole(quiet.length)})`, quiet, layout);
  const others = standings.filter((standing) => !isQuiet(standing));
  return [scenarioSection("Scenarios", others, layout), folded && { ...folded, folded: true }];
}

function checkSection(scenarios: readonly Entry[], errorRate: number, most = Infinity): Section | false {
  const checks = scenarios.flatMap((entry) => entry.expectations.map((check) => ({ entry, check })));
  const [shown, rest] = firstOf(checks, most);
  const rows = shown.map(({ entry, check }) => [
    entry.file,
    checkName(check),
    OUTCOME_WORDS[check.outcome],
    figure(check.figure),
    check.figure.exact ? "exact" : whole(check.trials),
  ]);
  const head = ["File", "Expectation", "Result", "Figure", "Trials"];
  const table = { head, rows, wordColumns: 3, links: shown.map(({ entry }) => entry.report) };
  const paragraph = `Margins are 95% intervals. An expectation passes or fails wrongly at most 1 time in ${whole(1 / errorRate)}.`;
  const heading = `All expectations (${whole(checks.length)})`;
  return rows.length > 0 && { heading, blocks: [{ table }, { paragraph }, ...rest], folded: true };
}

function warningSection(scenarios: readonly Entry[], most = Infinity): Section | false {
  const warnings = shortWarnings(scenarios);
  const [list, rest] = firstOf(warnings, most);
  return (
    list.length > 0 && { heading: `Warnings (${whole(warnings.length)})`, blocks: [{ list }, ...rest], folded: true }
  );
}

/** A row for each metric, for each expectation, and for each file that has no result. */
function rowsOf(scenarios: readonly Entry[]): Cell[][] {
  const rows = scenarios.flatMap(({ file, title, metrics, expectations, problem, outcome }): Cell[][] => [
    ...Object.entries(metrics).map(([name, metric]) => [
      file,
      title,
      name,
      ...estimateCells(metric),
      metric.kind,
      null,
      null,
    ]),
    ...expectations.map((check) => [
      file,
      title,
      check.metric,
      ...estimateCells(check.figure),
      check.kind,
      checkName(check),
      check.outcome,
    ]),
    ...(problem === undefined ? [] : [[file, title, null, ...ESTIMATE_COLUMNS.map(() => null), null, null, outcome]]),
  ]);
  return [["file", "title", "metric", ...ESTIMATE_COLUMNS, "kind", "expectation", "outcome"], ...rows];
}

/** Do all our scenarios still meet their expectations? */
export function batchReport(result: BatchResult, layout: Layout = {}): Report {
  const { baseline, errorRate, outcome } = result;
  const { named = String, most } = layout;
  const rank = (standing: Standing): number => 2 * OUTCOMES.indexOf(standing.outcome) + Number(!standing.changes[0]);
  const standings = [...changesByEntry(result)]
    .map(([entry, changes]) => ({ entry, changes, outcome: worstOf([entry, ...changes].map((one) => one.outcome)) }))
    .sort((one, other) => rank(one) - rank(other));
  const worstFirst = standings.map(({ entry }) => entry);
  const changes = standings.flatMap((standing) => standing.changes);
  return {
    title: `cocsim batch: ${OUTCOME_WORDS[outcome].toLowerCase()}`,
    answer: answerOf(result),
    sections: present([
      baseline && editsSection(baseline, result.engineVersion, named, most),
      problemSection(standings, layout, baseline?.failOnChange),
      ...scenarioSections(standings, layout, baseline),
      checkSection(worstFirst, errorRate, most),
      baseline && changesSection(changes, baseline, named, most ?? MOST_CHANGES),
      warningSection(worstFirst, most),
    ]),
    rows: rowsOf(result.scenarios),
    result,
  };
}
