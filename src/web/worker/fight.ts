import type { RunResult } from "../../../analysis/run/run.js";
import { runScenario } from "../../../analysis/run/run.js";
import { ourSide } from "../../../analysis/sampling/headline.js";
import { findCauses, type WhyResult } from "../../../analysis/why/why.js";
import type { Group } from "../../../reports/groups.js";
import { rowGroups } from "../../../reports/rows.js";
import type { CombatScenario } from "../../../sim/scenario/combat.js";
import { samplingOf } from "../../api/settings.js";
import type { Finding } from "../../scenario/source/place.js";
import type { Encounter } from "../saved.js";
import { growing, type Engines } from "./pool.js";
import { draftFrom } from "./source.js";

export interface FightAnswer {
  /** Empty where it has none of its own. */
  readonly title: string;
  readonly result: RunResult;
  /** The reader's own side is first. */
  readonly sides: readonly { readonly name: string; readonly groups: readonly Group[] }[];
  readonly warnings: readonly Finding[];
}

export async function* fight(encounter: Encounter, lent: Engines): AsyncGenerator<FightAnswer> {
  const draft = draftFrom({ encounter });
  const { scenario, findings: warnings = [] } = draft.resolve();
  const ours = ourSide(scenario as CombatScenario);
  const inOrder = [ours, ...(scenario as CombatScenario).sides.filter((side) => side !== ours)];
  const groups = rowGroups(inOrder.map(({ members }) => members));
  const sides = inOrder.map(({ name }, at) => ({ name, groups: groups[at]! }));
  const sampling = samplingOf(draft, {});
  yield* growing(sampling.trials, lent, async (trials, executor) => ({
    title: String(encounter.title ?? ""),
    result: await runScenario(scenario, { ...sampling, trials }, executor),
    sides,
    warnings,
  }));
}

/** Listening for causes is several times as slow as playing, and shares need no more than this. */
const WHY_TRIALS = 100_000;

export async function* why(encounter: Encounter, lent: Engines): AsyncGenerator<WhyResult> {
  const draft = draftFrom({ encounter });
  const { scenario } = draft.resolve();
  const sampling = samplingOf(draft, {});
  yield* growing(Math.min(sampling.trials, WHY_TRIALS), lent, (trials, executor) =>
    findCauses(scenario, { ...sampling, trials }, executor),
  );
}
