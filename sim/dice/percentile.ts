import { byteTable } from "./tables.js";

/** One draw below this holds all the dice of a check as its digits: tens, units, and two spare tens dice. */
export const PERCENTILE_DRAWS = 10_000;

export interface PercentileDice {
  readonly units: number;
  readonly tens: readonly number[];
}

/** Bonus dice count up and penalty dice down. They cancel one for one, and the rest is held to two. */
export function netDice(dice: number): number {
  return dice > 2 ? 2 : dice < -2 ? -2 : dice;
}

export function diceOfDraw(draw: number, net: number): PercentileDice {
  const digit = (place: number): number => Math.floor(draw / place) % 10;
  return { units: digit(100), tens: [digit(1000), digit(10), digit(1)].slice(0, 1 + Math.abs(net)) };
}

/** 00 with 0 reads 100. */
export function reading(tens: number, units: number): number {
  return 10 * tens + units || 100;
}

/** Stands for a spare tens die that is not rolled. */
const NO_DIE = 15;

/** What a roll becomes beside one more tens die: the lower reading for a bonus die, and then the higher for a penalty die. */
const KEPT = byteTable(2 << 11, (at) => {
  const [roll, tens] = [(at >> 4) & 127, at & 15];
  return tens === NO_DIE ? roll || 100 : (at >> 11 ? Math.max : Math.min)(roll || 100, reading(tens, roll % 10));
});

/** The roll, 1 to 100, that a draw gives with this many bonus (+) or penalty (-) dice. It has no branch on a die. */
export function rollOfDraw(draw: number, dice: number): number {
  const own = ((draw >>> 0) / 100) | 0;
  const upper = ((draw >>> 0) / 10) | 0;
  const table = +(dice < 0) << 11;
  const spare = Math.abs(dice);
  const second = (upper - Math.imul(own, 10)) | (((spare - 1) >> 31) & NO_DIE);
  const third = (draw - Math.imul(upper, 10)) | (((spare - 2) >> 31) & NO_DIE);
  return KEPT[table | (KEPT[table | (own << 4) | second]! << 4) | third]!;
}

/** The same with no such dice. */
export function plainRoll(draw: number): number {
  return (draw / 100) | 0 || 100;
}

const waysByNet: Uint16Array[] = [];

/** How many of the draws give each roll. */
export function waysToRoll(dice: number): Uint16Array {
  return (waysByNet[netDice(dice) + 2] ??= countWays(dice));
}

function countWays(dice: number): Uint16Array {
  const ways = new Uint16Array(101);
  for (let draw = 0; draw < PERCENTILE_DRAWS; draw++) ways[rollOfDraw(draw, dice)]!++;
  return ways;
}
