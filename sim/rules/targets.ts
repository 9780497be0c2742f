import { ACTOR, TARGETS } from "../state/slots.js";
import { Targets } from "../state/values.js";
import type { Character } from "./character.js";

export const ANY_DISTANCE = 1_000_000_000;

/** Its foes, unless madness or an effect has turned it on others for the turn that it is taking. */
export function targetsOf({ scene: { state }, place }: Character): Targets {
  return state[ACTOR] === place + 1 ? state[TARGETS] : Targets.Foes;
}

export function isTarget(one: Character, of: Character, targets: Targets): boolean {
  return one !== of && (targets === Targets.Anyone || (one.side === of.side) === (targets === Targets.Allies));
}

/** Past any reach where it has been turned on others, and there are none. */
export function yardsToTarget(who: Character): number {
  const targets = targetsOf(who);
  if (targets === Targets.Foes) return who.yardsToNearestFoe;
  const open = who.scene.characters.filter((one) => one.isUp && isTarget(one, who, targets));
  return Math.min(ANY_DISTANCE, ...open.map((one) => who.yardsTo(one)));
}
