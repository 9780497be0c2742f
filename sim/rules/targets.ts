import { ACTOR, TARGETS } from "../state/slots.js";
import { Targets } from "../state/values.js";
import type { Character } from "./character.js";

/** Its foes, unless madness or an effect has turned it on others for the turn that it is taking. */
export function targetsOf({ scene: { state }, place }: Character): Targets {
  return state[ACTOR] === place + 1 ? state[TARGETS] : Targets.Foes;
}

export function isTarget(one: Character, of: Character, targets: Targets): boolean {
  return one !== of && (targets === Targets.Anyone || (one.side === of.side) === (targets === Targets.Allies));
}
