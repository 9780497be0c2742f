import type { Character } from "../rules/character.js";
import { TURN } from "../state/slots.js";
import { Turn } from "../state/values.js";
import { wouldCastInstantly } from "./action.js";
import type { Fight } from "./fight.js";

// Acting out of the order: later by `waitFor`, and earlier for an instant spell.

function isWaiting(fight: Fight, { tactics: { waitFor } }: Character): boolean {
  const other = waitFor === undefined ? undefined : fight.characterNamed(waitFor);
  return other !== undefined && fight.hasTurn(other) && other.state[TURN] < Turn.Taken;
}

export function actsNow(fight: Fight, who: Character, early: boolean): boolean {
  const { state } = who;
  if (!fight.hasTurn(who)) return false;
  if (!fight.uses.delays) return true;
  if (state[TURN] !== Turn.Due || (early && !wouldCastInstantly(who))) return false;
  state[TURN] = isWaiting(fight, who) ? Turn.Delayed : Turn.Taken;
  if (state[TURN] === Turn.Delayed) fight.witness?.({ type: "delays", who: who.name, until: who.tactics.waitFor! });
  return state[TURN] === Turn.Taken;
}

/** Two who wait for each other are never found here, and so both lose the turn. */
export function whoseWaitIsOver(fight: Fight): Character | undefined {
  const { order } = fight;
  for (let at = 0; at < order.size; at++) {
    const one = order.at(at);
    if (one.state[TURN] !== Turn.Delayed || !one.isUp || isWaiting(fight, one)) continue;
    one.state[TURN] = Turn.Taken;
    return one;
  }
  return undefined;
}

export function tellOfDeadlocks(fight: Fight): void {
  for (const { state, name, isUp } of fight.characters)
    if (state[TURN] === Turn.Delayed && isUp) fight.witness!({ type: "idle", who: name, why: "deadlock" });
}
