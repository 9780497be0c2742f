import type { Figures } from "../../analysis/metrics/result.js";
import { runScenario } from "../../analysis/run/run.js";
import { runSpiral } from "../../analysis/run/spiral.js";
import { varyStyle } from "../../analysis/run/styles.js";
import { headlineOf, metricsOf } from "../../analysis/sampling/headline.js";
import { weighChanges } from "../../analysis/sensitivity/sensitivity.js";
import { idleWarnings } from "../../reports/effects/in-play.js";
import type { Report } from "../../reports/report.js";
import { runReport } from "../../reports/run/run.js";
import { withStyles } from "../../reports/run/styles.js";
import { withSensitivity } from "../../reports/sensitivity/sensitivity.js";
import { Refusal } from "../../sim/refusal.js";
import type { Draft } from "../scenario/load/draft.js";
import type { Options, Values } from "./option.js";
import { PLAY_OPTIONS, SOLVE_OPTIONS } from "./options.js";
import type { Question } from "./question.js";
import { editorOf, samplingOf, settle, type Context, type Settings } from "./settings.js";
import { answerStudy } from "./study.js";

const OPTIONS = {
  exact: SOLVE_OPTIONS.exact,
  sensitivity: { type: "flag", about: "Also rank the changes that would matter most" },
  metric: { type: "texts", about: "With --sensitivity, a metric to rank by, such as dead.Ada" },
  ...PLAY_OPTIONS,
} as const satisfies Options;

export type RunSettings = Values<typeof OPTIONS>;

export async function answerRun(draft: Draft, settings: Settings, context: Context): Promise<Report> {
  if (draft.study) return answerStudy(draft, draft.study, settings, context);
  const { scenario, sampling, provenance } = settle(draft, settings, context);
  const { executor } = context;
  const result = await (scenario.kind === "sanity"
    ? runSpiral(scenario, sampling, executor)
    : runScenario(scenario, sampling, executor));
  const idle = idleWarnings(scenario, result.metrics, result.trials);
  for (const warning of idle) context.warn(warning);
  return runReport(result, scenario, { ...provenance, warnings: [...provenance.warnings, ...idle] });
}

/** Some forty changes are played in every trial, and this many rank them to about half a point. */
const USUAL_TRIALS = 40_000;

/** A run with the odds under each style, and under `sensitivity` what would change it most. */
export async function answerRunAsAsked(draft: Draft, settings: RunSettings, context: Context): Promise<Report> {
  const { sensitivity, metric } = settings;
  if (!sensitivity && metric?.length) throw new Refusal("run reports every metric. --metric is for --sensitivity.");
  if (draft.study && !sensitivity) return answerRun(draft, settings, context);
  if (draft.study) throw new Refusal(`--sensitivity is for a scenario, such as this study's ${draft.study.scenario}.`);
  const edit = editorOf(draft, settings);
  const scenario = edit([]);
  const headline = sensitivity && headlineOf(scenario, [...metricsOf(scenario).keys()], metric);
  const plain = await answerRun(draft, settings, context);
  const styles = await varyStyle(scenario, edit, samplingOf(draft, settings), context.executor);
  const report = styles ? withStyles(plain, styles) : plain;
  if (!headline) return report;
  const sampling = samplingOf({ ...draft, trials: Math.min(draft.trials ?? Infinity, USUAL_TRIALS) }, settings);
  const question = { scenario, edit, figures: report.result as Figures, headline };
  return withSensitivity(report, await weighChanges(question, sampling, context.executor));
}

export const RUN: Question<typeof OPTIONS> = {
  name: "run",
  about: "Play a scenario many times and report the odds",
  options: OPTIONS,
  examples: [
    ["run crypt.yaml --out report", "Print the odds, and write a page with charts"],
    ["run crypt.yaml --set Ghoul.count=3 --set Ada.skills.dodge=60", "Try a change without editing the file"],
    ["run crypt.yaml --precision 0.05% --format json", "Play until every chance is within 0.05 points"],
    ["run crypt.yaml --sensitivity", "Would Dodge, armor, an ally or a rule help most?"],
    ["run study.yaml", "Run the command that a study saved"],
    ["run crypt.yaml --trials 1e9 --shard 2/4 --out part-2", "Play a quarter of the trials, for cocsim merge"],
  ],
  answer: answerRunAsAsked,
};
