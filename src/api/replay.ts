import { findTrial, replayTrial } from "../../analysis/replay/replay.js";
import { replayReport } from "../../reports/replay/replay.js";
import type { Report } from "../../reports/report.js";
import { Refusal } from "../../sim/refusal.js";
import type { Draft } from "../scenario/load/draft.js";
import { settle, type Context, type Settings } from "./settings.js";

export interface ReplaySettings extends Settings {
  readonly trial?: number;
  readonly where?: string;
}

export async function answerReplay(draft: Draft, settings: ReplaySettings, context: Context): Promise<Report> {
  const { trial, where } = settings;
  if (trial !== undefined && where !== undefined) throw new Refusal("Give either a trial or a metric, not both.");
  const { scenario, sampling, provenance } = settle(draft, settings, context);
  const number = where === undefined ? (trial ?? 1) : await findTrial(scenario, where, sampling, context.executor);
  return replayReport(replayTrial(scenario, sampling.seed, number), scenario, provenance);
}
