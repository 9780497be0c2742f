import type { Changes } from "../../analysis/batch/changes.js";
import type { BatchResult, Entry, Outcome } from "../../analysis/batch/result.js";
import { escapeHtml as escaped } from "../lines.js";
import { present } from "../words.js";
import { changesAnswer } from "./changes.js";
import { changeWords, checkName, checkWords, replayCommand } from "./words.js";

interface Case {
  readonly name: string;
  readonly outcome: Outcome;
  /** The first is its message. */
  readonly lines: readonly string[];
}

interface Suite {
  readonly name: string;
  readonly file?: string;
  readonly cases: readonly Case[];
}

/** What was not decided is an error, not a skip: it ends the batch with a status that CI takes for a failure. */
const TAGS = { pass: "system-out", fail: "failure", undecided: "error", refused: "error", error: "error" };

function suiteOf({ file, title, outcome, problem, summary, expectations }: Entry): Suite {
  const cases = expectations.map((check) => ({
    name: checkName(check),
    outcome: check.outcome,
    lines: present([checkWords(check), replayCommand(file, check)]),
  }));
  const runs = { name: "runs", outcome, lines: (problem ?? summary ?? "").split("\n") };
  return { name: title, file, cases: cases.length > 0 ? cases : [runs] };
}

function baselineSuite(baseline: Changes): Suite {
  const past = baseline.changes.filter(({ outcome }) => outcome !== "pass");
  const lines = [changesAnswer(baseline), ...past.map((change) => `${change.file}: ${changeWords(change)}`)];
  return { name: "baseline", cases: [{ name: "no chance moved past the limit", outcome: baseline.outcome, lines }] };
}

function countsOf(cases: readonly Case[]): string {
  const tagged = (tag: string): number => cases.filter(({ outcome }) => TAGS[outcome] === tag).length;
  return `tests="${cases.length}" failures="${tagged("failure")}" errors="${tagged("error")}" skipped="0"`;
}

function caseXml({ name, outcome, lines }: Case, suite: Suite): string {
  const tag = TAGS[outcome];
  const file = suite.file === undefined ? "" : ` file="${escaped(suite.file)}"`;
  const why = outcome === "pass" ? "" : ` type="${outcome}" message="${escaped(lines[0]!)}"`;
  return `    <testcase classname="${escaped(suite.file ?? suite.name)}" name="${escaped(name)}"${file}>
      <${tag}${why}>${lines.map(escaped).join("\n")}</${tag}>
    </testcase>`;
}

/** A suite for each scenario and a case for each expectation. It has no timings, so that it is the same every time. */
export function toJunit({ scenarios, baseline }: BatchResult): string {
  const suites = [
    ...scenarios.map(suiteOf),
    ...(baseline?.failOnChange === undefined ? [] : [baselineSuite(baseline)]),
  ];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="cocsim" ${countsOf(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap((suite) => [
      `  <testsuite name="${escaped(suite.name)}" ${countsOf(suite.cases)}>`,
      ...suite.cases.map((one) => caseXml(one, suite)),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}
