import { AFTER_THE_ROUNDS } from "../../sim/state/values.js";
import type { ChaseScenario } from "../../sim/scenario/chase.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { compile } from "../../sim/compile.js";
import { Enumerator } from "../../sim/dice/enumerator.js";
import type { GameInRounds } from "../../sim/rules/game.js";
import { Refusal } from "../../sim/refusal.js";
import { StateSet } from "./state-set.js";

/** In place of a time: whichever one the step began at. */
export const SAME_ROUND = -1;

/** All that one step can lead to. Flat lists, since there may be hundreds of thousands of these. */
export interface Branching {
  /** In threes: a state, its time or `SAME_ROUND`, and the chance of getting there. What is missing ended the trial. */
  readonly moves: readonly number[];
  /** In twos: a place in the scoresheet's counts, and the chance that it is recorded. */
  readonly records: readonly number[];
  /** The round in which it was worked out. */
  readonly round?: number;
}

interface Part extends Branching {
  readonly label: number;
}

/** A few seconds' work and a few hundred megabytes. Most scenarios past these are refused before any is done. */
export const MOST_STATES = 1_000_000;
export const MOST_PLAYINGS = 30_000_000;
/** Only a small share of a graph waits to be played at any one time, so this many waiting foretell too many in all. */
const SHARE_WAITING = 0.2;
const NONE: number[] = [];

export function tooManyWays(): Refusal {
  return new Refusal("Cannot solve this exactly: it can unfold in too many ways. Leave out --exact to sample it.");
}

/** A timer holds less than this. */
const TIMER_BASE = 11;
const MOST_TIMERS = 4;

/**
 * A game's states and the chances between them, found by playing its own steps with every outcome. The time is no part
 * of a state. It is the round; or with `timed`, the round followed by a digit for each of the game's timers, so that a
 * bout of madness is played out once for all the lengths that it may have.
 */
export class StateGraph {
  readonly game: GameInRounds;
  /** How many times there are to a round. */
  readonly stride: number;
  private readonly timers: readonly number[];
  /** Lowered by one who would rather give up early. */
  mostPlayings = MOST_PLAYINGS;
  /** Run before a state is numbered, to make equal those that play alike. */
  tidy: (() => void) | undefined = undefined;
  private readonly states: StateSet;
  private readonly remembered: (Branching | undefined)[] = [];
  /** Steps that end a round, by their timers and then their state. */
  private readonly closings: Map<number, Branching>[] = [];
  private playings = 0;
  private explored = 0;
  private turnedRound = false;

  constructor(
    scenario: CombatScenario | ChaseScenario,
    private readonly mostStates = MOST_STATES,
    timed = false,
    private readonly enumerator = new Enumerator(),
  ) {
    const game = (this.game = compile(scenario, this.enumerator));
    this.timers = timed && game.timers.length <= MOST_TIMERS ? game.timers : [];
    this.stride = TIMER_BASE ** this.timers.length;
    this.states = new StateSet(game.key.without(this.timers));
  }

  /** How many states have been found so far. */
  get size(): number {
    return this.states.size;
  }

  opening(): Branching {
    return this.explore(undefined, 0);
  }

  /** What follows a state. It is worked out once, unless the round has a say in it; so it may be of an earlier round. */
  after(state: number, time: number): Branching {
    const { game } = this;
    const round = Math.floor(time / this.stride);
    const ordinary = game.isOrdinary(round);
    const closings = (this.closings[time % this.stride] ??= new Map());
    const known = ordinary
      ? (this.remembered[state] ?? (round < game.lastRound ? closings.get(state) : undefined))
      : undefined;
    if (known) return known;
    if (this.size - ++this.explored > this.mostStates * SHARE_WAITING) throw tooManyWays();
    this.turnedRound = false;
    const branching = this.explore(state, time);
    if (ordinary && !this.turnedRound) this.remembered[state] = branching;
    else if (ordinary && round < game.lastRound && (game.roundsReading || branching.records === NONE))
      closings.set(state, branching);
    return branching;
  }

  /** Puts the game in a state, to look at it. */
  load(state: number, time: number): void {
    const { timers, game } = this;
    this.states.load(state);
    for (let at = 0; at < timers.length; at++, time = Math.floor(time / TIMER_BASE))
      game.trial.state.words[timers[at]!] = time % TIMER_BASE;
    game.round = time;
  }

  /** What follows a state, worked out afresh: for one who changes how the game is played between calls. */
  explore(state: number | undefined, time: number): Branching {
    return this.exploreInParts(state, time, undefined)[0]!;
  }

  /** The same, cut wherever one playing's label differs from that of the one before. */
  exploreInParts(state: number | undefined, time: number, labelOf: (() => number) | undefined): Part[] {
    const { game, enumerator } = this;
    const round = Math.floor(time / this.stride);
    const parts: { label: number; moves: number[]; records: number[]; round: number }[] = [];
    const { readings, lasts } = game.scoresheet;
    game.scoresheet.forgetLast();
    do {
      const goesOn = this.play(state, time);
      const chance = enumerator.weight();
      const next = this.time();
      const label = labelOf === undefined ? 0 : labelOf();
      if (parts.length === 0 || parts[parts.length - 1]!.label !== label)
        parts.push({ label, moves: [], records: NONE, round });
      const part = parts[parts.length - 1]!;
      game.trial.wrapUp();
      if (next !== time) this.turnedRound = true;
      if (goesOn) addMove(part.moves, this.number(), next === time ? SAME_ROUND : next, chance);
      for (let at = 0; at < lasts.length; at++) {
        if (lasts[at]! < 0) continue;
        if (part.records === NONE) part.records = [];
        addRecord(part.records, readings[at]!.offset + lasts[at]!, chance);
        lasts[at] = -1;
      }
    } while (enumerator.advance());
    return parts;
  }

  private time(): number {
    const { timers, game } = this;
    let time = game.round;
    for (let at = timers.length - 1; at >= 0; at--)
      time = time * TIMER_BASE + (game.round === AFTER_THE_ROUNDS ? 0 : game.trial.state.words[timers[at]!]!);
    return time;
  }

  private play(state: number | undefined, time: number): boolean {
    if (++this.playings > this.mostPlayings || this.states.size > this.mostStates) throw tooManyWays();
    if (state === undefined) {
      this.game.start();
      return true;
    }
    this.load(state, time);
    return this.game.step();
  }

  /** The number of the state that the game is in. */
  number(): number {
    this.tidy?.();
    const state = this.states.save();
    if (state === this.remembered.length) this.remembered.push(undefined);
    return state;
  }
}

/** Equal outcomes come close together, so looking back a little way merges nearly all of them. */
const LOOK_BACK = 40;

function addMove(moves: number[], state: number, round: number, chance: number): void {
  for (let at = moves.length - 3; at >= Math.max(0, moves.length - 3 * LOOK_BACK); at -= 3)
    if (moves[at] === state && moves[at + 1] === round) return void (moves[at + 2]! += chance);
  moves.push(state, round, chance);
}

function addRecord(records: number[], place: number, chance: number): void {
  for (let at = records.length - 2; at >= Math.max(0, records.length - 2 * LOOK_BACK); at -= 2)
    if (records[at] === place) return void (records[at + 1]! += chance);
  records.push(place, chance);
}
