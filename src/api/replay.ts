import { findParting, replayVariants } from "../../analysis/compare/parting.js";
import { oddsAlong } from "../../analysis/replay/odds.js";
import { findTrial, replayTrial } from "../../analysis/replay/replay.js";
import { partingReport } from "../../reports/compare/parting.js";
import { replayReport } from "../../reports/replay/replay.js";
import type { Report } from "../../reports/report.js";
import type { Draft } from "../scenario/load/draft.js";
import { VARIANT_OPTIONS, variantsOf } from "./compare.js";
import type { Options, Values } from "./option.js";
import { PLAY_OPTIONS, TRIALS } from "./options.js";
import type { Question } from "./question.js";
import { samplingOf, settle, type Context } from "./settings.js";
import { Variants } from "./vary.js";

const OPTIONS = {
  trial: { ...TRIALS, about: "Which trial, counting from 1 (1)" },
  where: { type: "text", about: "The first trial in which this happened, such as dead.Ada", excludes: "trial" },
  odds: { type: "flag", about: "Also give the chance of winning after each turn" },
  vary: {
    ...VARIANT_OPTIONS.vary,
    about: "Tell a trial of this comparison under each variant, as PATH=A,B",
    excludes: "odds",
  },
  with: { ...VARIANT_OPTIONS.with, about: "The same without and with this rule", excludes: "odds" },
  ...PLAY_OPTIONS,
} as const satisfies Options;

export type ReplaySettings = Values<typeof OPTIONS>;

/** `where` is then the first trial in which a metric differs between the variants. */
async function answerParting(draft: Draft, settings: ReplaySettings, context: Context): Promise<Report> {
  const { trial = 1, where } = settings;
  const { paths, variants: asked } = variantsOf(settings, [draft]);
  const made = new Variants(draft, settings, context);
  const variants = asked.map(({ label, edits }) => ({ label, scenario: made.with(edits) }));
  const sampling = samplingOf(draft, settings);
  const number = where === undefined ? trial : await findParting(variants, where, sampling, context.executor);
  return partingReport(replayVariants(paths, variants, sampling.seed, number), made.provenance);
}

export async function answerReplay(draft: Draft, settings: ReplaySettings, context: Context): Promise<Report> {
  if (settings.vary?.length || settings.with?.length) return answerParting(draft, settings, context);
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
    [
      "replay crypt.yaml --vary rules=house,rulebook --where win.party",
      "The first trial that the rules decide, under both",
    ],
  ],
  answer: answerReplay,
};
