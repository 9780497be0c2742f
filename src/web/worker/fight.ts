import { findTrial, replayTrial, type ReplayResult } from "../../../analysis/replay/replay.js";
import type { RunResult } from "../../../analysis/run/run.js";
import { runScenario } from "../../../analysis/run/run.js";
import { ourSide } from "../../../analysis/sampling/headline.js";
import type { Group } from "../../../reports/groups.js";
import { narrate, type Passage } from "../../../reports/narration/passages.js";
import { rowGroups } from "../../../reports/rows.js";
import type { CombatScenario } from "../../../sim/scenario/combat.js";
import { samplingOf } from "../../api/settings.js";
import type { Encounter } from "../saved.js";
import { narrateInRussian } from "../words/russian-replay.js";
import type { Language } from "../words/words.js";
import { growing, type Engines } from "./pool.js";
import { draftFrom } from "./source.js";

export interface FightAnswer {
  readonly result: RunResult;
  /** The reader's own side is first. */
  readonly sides: readonly { readonly name: string; readonly groups: readonly Group[] }[];
  readonly warnings: readonly string[];
}

export async function* fight(encounter: Encounter, lent: Engines): AsyncGenerator<FightAnswer> {
  const draft = draftFrom({ encounter });
  const { scenario, warnings } = draft.resolve();
  const ours = ourSide(scenario as CombatScenario);
  const inOrder = [ours, ...(scenario as CombatScenario).sides.filter((side) => side !== ours)];
  const groups = rowGroups(inOrder.map(({ members }) => members));
  const sides = inOrder.map(({ name }, at) => ({ name, groups: groups[at]! }));
  const sampling = samplingOf(draft, {});
  yield* growing(sampling.trials, lent, async (trials, executor) => ({
    result: await runScenario(scenario, { ...sampling, trials }, executor),
    sides,
    warnings,
  }));
}

export interface ReplayQuestion {
  readonly encounter: Encounter;
  /** The metric whose event is to happen. */
  readonly where: string;
  /** Each further fight is the first of the next seed. */
  readonly skip: number;
  readonly language: Language;
}

export interface ReplayAnswer extends Pick<ReplayResult, "seed" | "trial"> {
  readonly passages: readonly Passage[];
}

export async function* replay(question: ReplayQuestion, lent: Engines): AsyncGenerator<ReplayAnswer> {
  const draft = draftFrom(question);
  const { scenario } = draft.resolve();
  const usual = samplingOf(draft, {});
  const seed = usual.seed + question.skip;
  const trial = await lent((executor) => findTrial(scenario, question.where, { ...usual, seed }, executor), 0);
  const { events, cutShort } = replayTrial(scenario, seed, trial);
  const passages = question.language === "ru" ? narrateInRussian(events) : narrate(events);
  yield { seed, trial, passages: cutShort ? [...passages, { heading: "…", lines: [] }] : passages };
}
