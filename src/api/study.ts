import type { Report } from "../../reports/report.js";
import type { Draft } from "../scenario/load/draft.js";
import type { Study } from "../scenario/load/study.js";
import { answerAdvise } from "./advise.js";
import { answerBalance } from "./balance.js";
import { answerCompare } from "./compare.js";
import type { Context, Settings } from "./settings.js";
import { answerSweep } from "./sweep.js";

const ANSWERS = { compare: answerCompare, sweep: answerSweep, advise: answerAdvise, balance: answerBalance };

/** Runs the command that a study saved. `settings` win over the study's own. */
export function answerStudy(draft: Draft, study: Study, settings: Settings, context: Context): Promise<Report> {
  // The draft already holds the study's rules, edits, seed and trials.
  const { command, rules: _rules, set: _set, seed: _seed, trials: _trials, ...saved } = study;
  const sampled = settings.trials !== undefined || settings.precision !== undefined;
  const { trials, seed, rules, set } = settings;
  const exact = settings.exact || (!sampled && saved.exact);
  const precision = sampled ? settings.precision : saved.precision;
  return ANSWERS[command](draft, { ...saved, trials, seed, rules, set, exact, precision }, context);
}
