import { ROLL_BITS, type Check, type ContestGrain, type Grain } from "./chance.js";
import type { Dice } from "./dice.js";
import { levelOf, type Level } from "./levels.js";
import { PERCENTILE_DRAWS, waysToRoll } from "./percentile.js";

/** Every outcome that can happen, with its chance. */
export type Odds = ReadonlyMap<number, number>;

type Rated = Omit<Check, "stream">;

/** Adds up the ways of outcomes that are alike, under the first of them. */
class Grouping {
  private readonly groups = new Map<number | string, { outcome: number; ways: number }>();

  add(likeness: number | string, outcome: number, ways: number): void {
    const group = this.groups.get(likeness);
    if (group) group.ways += ways;
    else this.groups.set(likeness, { outcome, ways });
  }

  outOf(all: number): Odds {
    return new Map(Array.from(this.groups.values(), ({ outcome, ways }) => [outcome, ways / all]));
  }
}

function waysOfCheck(check: Rated, grain: Grain): Grouping {
  const grouping = new Grouping();
  waysToRoll(check.dice).forEach((ways, roll) => {
    if (ways > 0) grouping.add(grain(levelOf(roll, check.skill, check.difficulty), roll, check as Check), roll, ways);
  });
  return grouping;
}

/** By one roll of each kind that the grain tells apart. */
export function oddsOfCheck(check: Rated, grain: Grain): Odds {
  return waysOfCheck(check, grain).outOf(PERCENTILE_DRAWS);
}

/** By one pair of rolls of each kind, as `Chance.contest` gives them. */
export function oddsOfContest(first: Rated, second: Rated, grain: ContestGrain): Odds {
  const [firsts, seconds] = [first, second].map((check) => waysOfCheck(check, (level) => level).outOf(1));
  const grouping = new Grouping();
  for (const [a, waysOfA] of firsts!)
    for (const [b, waysOfB] of seconds!) {
      const verdict = grain(levelOf(a, first.skill, first.difficulty), levelOf(b, second.skill, second.difficulty));
      grouping.add(verdict, (a << ROLL_BITS) | b, waysOfA * waysOfB);
    }
  return grouping.outOf(PERCENTILE_DRAWS ** 2);
}

/** The chance that a check's level passes a test. */
export function chanceOfCheck(check: Rated, test: (level: Level) => boolean): number {
  const passes = (roll: number): boolean => test(levelOf(roll, check.skill, check.difficulty));
  return waysToRoll(check.dice).reduce((sum, ways, roll) => sum + (passes(roll) ? ways : 0), 0) / PERCENTILE_DRAWS;
}

/** The chance that the levels of two checks pass a test. */
export function chanceOfContest(first: Rated, second: Rated, test: (first: Level, second: Level) => boolean): number {
  const passing = [...oddsOfContest(first, second, (a, b) => Number(test(a, b)))].find(([rolls]) =>
    test(
      levelOf(rolls >> ROLL_BITS, first.skill, first.difficulty),
      levelOf(rolls % (1 << ROLL_BITS), second.skill, second.difficulty),
    ),
  );
  return passing?.[1] ?? 0;
}

/** In rising order. */
export function oddsOfDice(dice: Dice): Odds {
  let totals: Odds = new Map([[dice.flat, 1]]);
  for (const { count, faces, weight } of dice.terms)
    for (let die = 0; die < count; die++) {
      const next = new Map<number, number>();
      for (const [total, chance] of totals)
        for (let face = 1; face <= faces; face++)
          next.set(total + weight * face, (next.get(total + weight * face) ?? 0) + chance / faces);
      totals = next;
    }
  return new Map([...totals].toSorted(([a], [b]) => a - b));
}
