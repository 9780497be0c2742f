import type { Character } from "../rules/character.js";
import { INDEFINITE, SAN, SOOTHED, TEMPORARY_HOURS } from "../state/slots.js";
import { isDead } from "../state/values.js";

export const HOURS_A_DAY = 24;

export function dayOf(time: number): number {
  return Math.floor(time / HOURS_A_DAY);
}

export function hourOf(time: number): number {
  return time % HOURS_A_DAY;
}

/** Whether so many hours, starting at the time `from`, bring a new day. */
export function passesMidnight(from: number, hours: number): boolean {
  return hourOf(from) + hours >= HOURS_A_DAY;
}

/** Ruling: a day's losses are counted from midnight. */
export function passHours(who: Character, hours: number, isNewDay: boolean): void {
  const { state } = who;
  if (isNewDay) who.sheet.beginDay();
  if (state[TEMPORARY_HOURS] === 0) return;
  state[TEMPORARY_HOURS] = Math.max(0, state[TEMPORARY_HOURS] - hours);
  if (state[TEMPORARY_HOURS] > 0) return;
  state[SOOTHED] = 0;
  if (state[SAN] > 0 && state[INDEFINITE] === 0 && !isDead(who.status))
    who.witness?.({ type: "sane again", who: who.name, by: "time" });
}
