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

/** Bonus dice keep the lowest reading, penalty dice the highest. */
function keep(a: number, b: number, net: number): number {
  return net > 0 ? Math.min(a, b) : Math.max(a, b);
}

/** By net dice, and then by draw. */
function tabulate(): Int8Array {
  const rolls = new Int8Array(5 * PERCENTILE_DRAWS);
  for (let net = -2, at = 0; net <= 2; net++)
    for (let first = 0; first < 10; first++)
      for (let units = 0; units < 10; units++)
        for (let second = 0; second < 10; second++) {
          const kept = net === 0 ? reading(first, units) : keep(reading(first, units), reading(second, units), net);
          if (Math.abs(net) < 2) rolls.fill(kept, at, (at += 10));
          else for (let third = 0; third < 10; third++) rolls[at++] = keep(kept, reading(third, units), net);
        }
  return rolls;
}

const ROLLS = tabulate();

/** The roll, 1 to 100, that a draw gives with this many bonus (+) or penalty (-) dice. */
export function rollOfDraw(draw: number, dice: number): number {
  return ROLLS[(Math.imul(netDice(dice) + 2, PERCENTILE_DRAWS) + draw) | 0]!;
}

/** The same with no such dice, which spares the cache that table. */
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
