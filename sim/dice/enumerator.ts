import { LIMITS } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { Chance, Check, ContestGrain, Grain, Stream } from "./chance.js";
import { formatDice, maximum, minimum } from "./dice.js";
import { oddsOfCheck, oddsOfContest, oddsOfDice, type Odds } from "./odds.js";
import { netDice } from "./percentile.js";
import type { Rollable } from "./rollable.js";

export interface Fork {
  readonly outcomes: Int32Array;
  readonly chances: Float64Array;
}

const WIDEST_ROLL = 2_000;

function forkOf(odds: Odds): Fork {
  return { outcomes: Int32Array.from(odds.keys()), chances: Float64Array.from(odds.values()) };
}

function forkOfDice(dice: Rollable): Fork {
  if (maximum(dice) - minimum(dice) <= WIDEST_ROLL) return forkOf(oddsOfDice(dice));
  throw new Refusal(
    `Cannot solve this exactly: ${formatDice(dice)} has too many outcomes. Leave out --exact to sample it.`,
  );
}

const CHECK_KEYS = 15 * (LIMITS.rating + 1);

function keyOf({ skill, difficulty, dice }: Check): number {
  return 15 * skill + 5 * difficulty + netDice(dice) + 2;
}

function within<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = make()));
  return value;
}

/**
 * Answers the rules with every outcome in turn. The same step is played again and again, like an odometer: each time
 * it gets the same answers as before, up to the last question that has an answer left to try.
 */
export class Enumerator implements Chance {
  protected readonly forks: Fork[] = [];
  protected readonly taken: number[] = [];
  protected known = 0;
  protected asked = 0;
  /** By grain, then by `keyOf`. */
  private readonly checks = new Map<Grain | ContestGrain, Map<number, Fork>>();
  private readonly rolls = new Map<Rollable, Fork>();
  private readonly lots: Fork[] = [];

  /** The chance of the answers given in this playing. */
  weight(): number {
    let weight = 1;
    for (let at = 0; at < this.known; at++) weight *= this.forks[at]!.chances[this.taken[at]!]!;
    return weight;
  }

  /** Moves on to the next set of answers. False when all have been given, and a new step may begin. */
  advance(): boolean {
    this.asked = 0;
    while (this.known > 0 && ++this.taken[this.known - 1]! === this.forks[this.known - 1]!.outcomes.length)
      this.known--;
    return this.known > 0;
  }

  check(check: Check, grain: Grain): number {
    if (this.asked < this.known) return this.answer();
    return this.open(within(this.forksOf(grain), keyOf(check), () => forkOf(oddsOfCheck(check, grain))));
  }

  contest(first: Check, second: Check, grain: ContestGrain): number {
    if (this.asked < this.known) return this.answer();
    const key = keyOf(first) * CHECK_KEYS + keyOf(second);
    return this.open(within(this.forksOf(grain), key, () => forkOf(oddsOfContest(first, second, grain))));
  }

  roll(_stream: Stream, dice: Rollable): number {
    if (this.asked < this.known) return this.answer();
    return this.open(within(this.rolls, dice, () => forkOfDice(dice)));
  }

  lot(_stream: Stream, choices: number): number {
    if (this.asked < this.known) return this.answer();
    return this.open(
      (this.lots[choices] ??= forkOf(new Map(Array.from({ length: choices }, (_, at) => [at, 1 / choices])))),
    );
  }

  protected firstTaken(_fork: Fork): number {
    return 0;
  }

  private forksOf(grain: Grain | ContestGrain): Map<number, Fork> {
    return within(this.checks, grain, () => new Map<number, Fork>());
  }

  private open(fork: Fork): number {
    this.forks[this.known] = fork;
    this.taken[this.known++] = this.firstTaken(fork);
    return this.answer();
  }

  private answer(): number {
    const at = this.asked++;
    return this.forks[at]!.outcomes[this.taken[at]!]!;
  }
}
