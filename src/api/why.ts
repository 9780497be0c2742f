import { findCauses } from "../../analysis/why/why.js";
import type { Report } from "../../reports/report.js";
import { whyReport } from "../../reports/why/why.js";
import type { Draft } from "../scenario/load/draft.js";
import type { Values } from "./option.js";
import { PLAY_OPTIONS } from "./options.js";
import type { Question } from "./question.js";
import { settle, type Context } from "./settings.js";

export async function answerWhy(
  draft: Draft,
  settings: Values<typeof PLAY_OPTIONS>,
  context: Context,
): Promise<Report> {
  const { scenario, sampling, provenance } = settle(draft, settings, context);
  return whyReport(await findCauses(scenario, sampling, context.executor), scenario, provenance);
}

export const WHY: Question<typeof PLAY_OPTIONS> = {
  name: "why",
  about: "Say who kills whom, with what, when, and what tips the odds",
  options: PLAY_OPTIONS,
  examples: [
    ["why crypt.yaml --out report", "Why is this fight deadly?"],
    ["why story.yaml --trials 100000", "Which scene and which foe kill most in a story?"],
  ],
  answer: answerWhy,
};
