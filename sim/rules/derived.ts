import { d, fixed, type Dice } from "../dice/dice.js";

export function hitPoints(con: number, siz: number, pulpHero = false): number {
  return Math.max(1, (pulpHero ? (con + siz) / 5 : (con + siz) / 10) | 0);
}

export function magicPoints(pow: number): number {
  return (pow / 5) | 0;
}

export function maximumSanity(mythos: number): number {
  return Math.max(0, 99 - mythos);
}

export function movement(str: number, dex: number, siz: number, age = 0): number {
  const young = 8 - (+(str < siz) & +(dex < siz)) + (+(str > siz) & +(dex > siz));
  return Math.max(0, young - Math.max(0, ((age / 10) | 0) - 3));
}

export function build(str: number, siz: number): number {
  const bulk = str + siz;
  if (bulk > 204) return 3 + Math.floor((bulk - 205) / 80);
  return +(bulk > 64) + +(bulk > 84) + +(bulk > 124) + +(bulk > 164) - 2;
}

export const LEAST_BUILD = -2;

const bonusByBuild: Dice[] = [];

/** Equal bonuses are the same object, so that a trial with rolled STR and SIZ builds no dice. */
export function bonusOfBuild(step: number): Dice {
  return (bonusByBuild[step - LEAST_BUILD] ??= step <= 0 ? fixed(step) : step === 1 ? d(1, 4) : d(step - 1, 6));
}

export function damageBonus(str: number, siz: number): Dice {
  return bonusOfBuild(build(str, siz));
}

/** The loss in one day that brings indefinite insanity. */
export function dayMargin(san: number, exactFifth: boolean): number {
  return Math.max(1, ((exactFifth ? san + 4 : san) / 5) | 0);
}
