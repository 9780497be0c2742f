import { HP, MP } from "../state/slots.js";
import type { Character } from "./character.js";

/** Ruling: nobody casts a spell that would take their last hit point. */
export function canPay({ state }: Character, magicPoints: number): boolean {
  return magicPoints - state[MP] < state[HP];
}

/** Any shortfall comes off hit points. */
export function pay({ state, witness, name }: Character, magicPoints: number): void {
  const mp = Math.min(state[MP], magicPoints);
  state[MP] -= mp;
  state[HP] -= magicPoints - mp;
  witness?.({ type: "pays", who: name, mp, hp: magicPoints - mp });
}

/** Ruling: a magic point returns each hour. */
export function regainMagic({ state, sheet }: Character, hours: number): void {
  state[MP] = Math.max(state[MP], Math.min(sheet.region.first[MP], state[MP] + hours));
}
