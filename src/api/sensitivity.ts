import type { Figures } from "../../analysis/metrics/result.js";
import { headlineOf, metricsOf } from "../../analysis/sampling/headline.js";
import { weighChanges } from "../../analysis/sensitivity/sensitivity.js";
import type { Report } from "../../reports/report.js";
import { withSensitivity } from "../../reports/sensitivity/sensitivity.js";
import { Refusal } from "../../sim/refusal.js";
import type { Draft } from "../scenario/load/draft.js";
import { answerRun } from "./run.js";
import { editsOf, samplingOf, type Context, type Settings } from "./settings.js";

export interface RunSettings extends Settings {
  readonly sensitivity?: boolean;
  /** The metrics to weigh each change by. */
  readonly metric?: readonly string[];
}

/** Twenty changes are played in every trial, and this many rank them to a third of a point. */
const USUAL_TRIALS = 100_000;

/** A run, and under `sensitivity` what would change it most. */
export async function answerRunAsAsked(draft: Draft, settings: RunSettings, context: Context): Promise<Report> {
  if (!settings.sensitivity) {
    if (settings.metric?.length) throw new Refusal("run reports every metric. --metric is for --sensitivity.");
    return answerRun(draft, settings, context);
  }
  if (draft.study) throw new Refusal(`--sensitivity is for a scenario, such as this study's ${draft.study.scenario}.`);
  const { scenario } = draft.resolve(editsOf(settings));
  const headline = headlineOf(scenario, [...metricsOf(scenario).keys()], settings.metric);
  const report = await answerRun(draft, settings, context);
  const sampling = samplingOf({ ...draft, trials: Math.min(draft.trials ?? Infinity, USUAL_TRIALS) }, settings);
  const question = { scenario, figures: report.result as Figures, headline };
  return withSensitivity(report, await weighChanges(question, sampling, context.executor));
}
