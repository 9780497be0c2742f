import { d, fixed, type Dice } from "../dice/dice.js";

export function hitPoints(con: number, siz: number, pulpHero = false): number {
  return Math.max(1, Math.floor((con + siz) / (pulpHero ? 5 : 10)));
}

export function magicPoints(pow: number): number {
  return Math.floor(pow / 5);
}

export function maximumSanity(mythos: number): number {
  return Math.max(0, 99 - mythos);
}

export function movement(str: number, dex: number, siz: number, age = 0): number {
  const young = str < siz && dex < siz ? 7 : str > siz && dex > siz ? 9 : 8;
  return Math.max(0, young - Math.max(0, Math.floor(age / 10) - 3));
}

export function build(str: number, siz: number): number {
  const bulk = str + siz;
  if (bulk <= 64) return -2;
  if (bulk <= 84) return -1;
  if (bulk <= 124) return 0;
  if (bulk <= 164) return 1;
  return bulk <= 204 ? 2 : 3 + Math.floor((bulk - 205) / 80);
}

/** From Build -2. */
const bonusByBuild: Dice[] = [];

/** Equal bonuses are the same object, so that a trial with rolled STR and SIZ builds no dice. */
export function damageBonus(str: number, siz: number): Dice {
  const step = build(str, siz);
  return (bonusByBuild[step + 2] ??= step <= 0 ? fixed(step) : step === 1 ? d(1, 4) : d(step - 1, 6));
}

/** The loss in one day that brings indefinite insanity. */
export function dayMargin(san: number, exactFifth: boolean): number {
  return Math.max(1, ((exactFifth ? san + 4 : san) / 5) | 0);
}
