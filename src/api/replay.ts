import { oddsAlong } from "../../analysis/replay/odds.js";
import { findTrial, replayTrial } from "../../analysis/replay/replay.js";
import { replayReport } from "../../reports/replay/replay.js";
import type { Report } from "../../reports/report.js";
import type { Draft } from "../scenario/load/draft.js";
import type { Options, Values } from "./option.js";
import { PLAY_OPTIONS, TRIALS } from "./options.js";
import type { Question } from "./question.js";
import { settle, type Context } from "./settings.js";

const OPTIONS = {
  trial: { ...TRIALS, about: "Which trial, counting from 1 (1)" },
  where: { type: "text", about: "The first trial in which this happened, such as dead.Ada", excludes: "trial" },
  odds: { type: "flag", about: "Also give the chance of winning after each turn" },
  ...PLAY_OPTIONS,
} as const satisfies Options;

export type ReplaySettings = Values<typeof OPTIONS>;

export async function answerReplay(draft: Draft, settings: ReplaySettings, context: Context): Promise<Report> {
  const { trial, where } = settings;
  const { scenario, sampling, provenance } = settle(draft, settings, context);
  const number = where === undefined ? (trial ?? 1) : await findTrial(scenario, where, sampling, context.executor);
  const told = replayTrial(scenario, sampling.seed, number);
  const odds = settings.odds && (await oddsAlong(scenario, told, context.executor));
  return replayReport({ ...told, ...(odds && { odds }) }, scenario, provenance);
}

export const REPLAY: Question<typeof OPTIONS> = {
  name: "replay",
  about: "Tell one trial roll by roll",
  options: OPTIONS,
  examples: [
    ["replay crypt.yaml --trial 17", "Tell the 17th trial of the run with the same seed"],
    ["replay crypt.yaml --where dead.Ada", "Tell the first trial in which Ada died"],
    ["replay crypt.yaml --where win.foes --odds --out report", "Where did a lost fight turn?"],
  ],
  answer: answerReplay,
};
