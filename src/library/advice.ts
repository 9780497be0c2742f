import type { AdviceResult as FightResult } from "../../analysis/advice/advise.js";
import type { CautionResult } from "../../analysis/advice/caution.js";
import type { ManeuversResult } from "../../analysis/maneuvers/maneuvers.js";
import { Refusal } from "../../sim/refusal.js";
import { answerAdvise, type AdviseSettings } from "../api/advise.js";
import { answerManeuvers, type ManeuversOptions } from "../api/maneuvers.js";
import { quickDraft, type QuickDuel } from "../api/quick-duel.js";
import { BOUNDS } from "../scenario/schema/bounds.js";
import { answerOf, type Answer } from "./answer.js";
import { checkOptions, play, PLAY_OPTIONS, type PlayOptions } from "./play.js";
import { seal, type Scenario } from "./scenario.js";

/** Its `kind` tells advice on a fight from advice on a chase. */
export type AdviceResult = (FightResult & { readonly kind: "combat" }) | (CautionResult & { readonly kind: "chase" });

export interface AdviseOptions extends PlayOptions, Pick<AdviseSettings, "for" | "goal" | "rounds" | "extras"> {
  /** Refuse a fight that cannot be solved, instead of playing trials. */
  readonly exact?: boolean;
}

/** Dodge or fight back, and what to do on one's own turn? */
export function advise(scenario: Scenario, options: AdviseOptions = {}): Promise<Answer<AdviceResult>> {
  const known = { ...PLAY_OPTIONS, for: null, goal: null, rounds: BOUNDS.rounds, extras: null, exact: null };
  return play({ name: "advise", known, answer: answerAdvise }, scenario, options);
}

/** The melee that `advise` sets up from flags, as a scenario. */
export function quickDuel(duel: QuickDuel): Scenario {
  checkOptions(duel, { brawl: BOUNDS.skill, dodge: BOUNDS.skill, hp: BOUNDS.hp, weapon: null, against: null });
  if (!duel.against && duel.against !== 0) throw new Refusal('Give a foe, such as against: "ghoul".');
  return seal(quickDraft(duel));
}

/** A maneuver's exact odds, by the difference in Build. */
export function maneuvers(options: ManeuversOptions = {}): Answer<ManeuversResult> {
  checkOptions(options, { brawl: BOUNDS.skill, against: BOUNDS.skill });
  return answerOf(answerManeuvers(options));
}
