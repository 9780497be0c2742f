import type { ChaseScenario } from "../../sim/scenario/chase.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { compile } from "../../sim/compile.js";
import { Enumerator } from "../../sim/dice/enumerator.js";
import type { GameInRounds } from "../../sim/rules/game.js";
import { Refusal } from "../../sim/refusal.js";
import { StateSet } from "./state-set.js";

/** In place of a round: whichever one the step began in. */
export const SAME_ROUND = -1;

/** All that one step can lead to. Flat lists, since there may be hundreds of thousands of these. */
export interface Branching {
  /** In threes: a state, its round or `SAME_ROUND`, and the chance of getting there. What is missing ended the trial. */
  readonly moves: readonly number[];
  /** In twos: a place in the scoresheet's counts, and the chance that it is recorded. */
  readonly records: readonly number[];
}

/** A few seconds' work and a few hundred megabytes. Most scenarios past these are refused before any is done. */
export const MOST_STATES = 1_000_000;
const MOST_PLAYINGS = 30_000_000;
const NONE: readonly number[] = [];

export function tooManyWays(): Refusal {
  return new Refusal("Cannot solve this exactly: it can unfold in too many ways. Leave out --exact to sample it.");
}

/** A game's states and the chances between them, found by playing its own steps with every outcome. */
export class StateGraph {
  readonly game: GameInRounds;
  private readonly enumerator = new Enumerator();
  private readonly states: StateSet;
  private readonly remembered: (Branching | undefined)[] = [];
  private playings = 0;

  constructor(
    scenario: CombatScenario | ChaseScenario,
    private readonly mostStates = MOST_STATES,
  ) {
    this.game = compile(scenario, this.enumerator);
    this.states = new StateSet(this.game.key);
  }

  /** How many states have been found so far. */
  get size(): number {
    return this.states.size;
  }

  opening(): Branching {
    return this.explore(undefined, 0);
  }

  /** What follows a state. It is worked out once, unless the round has a say in it. */
  after(state: number, round: number): Branching {
    const ordinary = this.game.isOrdinary(round);
    const known = ordinary ? this.remembered[state] : undefined;
    if (known) return known;
    this.turnedRound = false;
    const branching = this.explore(state, round);
    if (ordinary && !this.turnedRound) this.remembered[state] = branching;
    return branching;
  }

  /** Puts the game in a state, to look at it. */
  load(state: number, round: number): void {
    this.states.load(state);
    this.game.round = round;
  }

  private turnedRound = false;

  /** What follows a state, worked out afresh: for one who changes how the game is played between calls. */
  explore(state: number | undefined, round: number): Branching {
    const { game, enumerator } = this;
    const moves: number[] = [];
    const records: number[] = [];
    do {
      game.scoresheet.forgetLast();
      const goesOn = this.play(state, round);
      const chance = enumerator.weight();
      game.trial.wrapUp();
      if (game.round !== round) this.turnedRound = true;
      if (goesOn) addMove(moves, this.number(), game.round === round ? SAME_ROUND : game.round, chance);
      for (const { last, offset } of game.scoresheet.readings) if (last >= 0) addRecord(records, offset + last, chance);
    } while (enumerator.advance());
    return { moves, records: records.length > 0 ? records : NONE };
  }

  private play(state: number | undefined, round: number): boolean {
    if (++this.playings > MOST_PLAYINGS || this.states.size > this.mostStates) throw tooManyWays();
    if (state === undefined) {
      this.game.start();
      return true;
    }
    this.load(state, round);
    return this.game.step();
  }

  private number(): number {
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
