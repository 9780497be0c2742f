import type { BalanceResult } from "../../analysis/balance/balance.js";
import type { CompareResult } from "../../analysis/compare/compare.js";
import type { SweepResult } from "../../analysis/sweep/sweep.js";
import { Refusal } from "../../sim/refusal.js";
import { answerStudy } from "../api/study.js";
import type { AdviceResult } from "./advice.js";
import type { Answer } from "./answer.js";
import { play, PLAY_OPTIONS, type PlayOptions, type Question } from "./play.js";
import type { Scenario } from "./scenario.js";

/** Each has a key of its own to tell it by: `variants`, `cells`, `points` and `best`. */
export type StudyResult = CompareResult | SweepResult | BalanceResult | AdviceResult;

export interface StudyOptions extends PlayOptions {
  /** Solve for the odds instead of playing trials. */
  readonly exact?: boolean;
}

/** Runs the command that a file of `kind: study` saved. */
export function runStudy(study: Scenario, options: StudyOptions = {}): Promise<Answer<StudyResult>> {
  const question: Question<StudyOptions> = {
    name: "runStudy",
    known: { ...PLAY_OPTIONS, exact: null },
    answer(draft, given, context) {
      if (!draft.study) throw new Refusal("This is a scenario, and no study. Give it to run.");
      return answerStudy(draft, draft.study, given, context);
    },
  };
  return play(question, study, options);
}
