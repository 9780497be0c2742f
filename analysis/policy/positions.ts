import type { Character } from "../../sim/rules/character.js";
import { ATTACKS, DEFENCES, HP, INJURIES, MAJOR_WOUND, MAX_HP, PRONE, TURN } from "../../sim/state/slots.js";
import { Phase, Turn } from "../../sim/state/values.js";
import { tooManyWays } from "../exact/state-graph.js";
import type { DecisionGraph } from "./decision-graph.js";
import { AS_WRITTEN, type DuelSteps, type Outcome } from "./duel-steps.js";
import type { Induced } from "./induction.js";

/** In twos: a state of the first round, and its chance. There are several where the opening rolls for something. */
export type Position = readonly number[];

/** What a card is looked up by. */
export interface Standing {
  readonly hp: number;
  readonly foeHp: number;
  readonly majorWound: boolean;
  readonly outnumbered: boolean;
}

const MOST_CELLS = 40_000;
/** The next attack is looked for this many rounds on. */
const ROUNDS_AHEAD = 2;

export function foeIn({ game, self }: DuelSteps): Character {
  return game.scene.characters.find((one) => one.side !== self.side && one.isUp) ?? self;
}

/** The states in which the first turn begins. */
export function afterOpening(steps: DuelSteps): Position {
  const { graph, game, firstRound } = steps;
  const begun = new Map<number, number>();
  for (let now = new Map([[steps.start, 1]]); now.size > 0;) {
    const next = new Map<number, number>();
    for (const [state, chance] of now) {
      graph.load(state, firstRound);
      const opening = game.scene.phase === Phase.Opening || game.scene.phase === Phase.RoundStart;
      const moves = opening ? steps.stepAt(state, firstRound, AS_WRITTEN).usual.sameRound : [state, 1, 0];
      const into = opening ? next : begun;
      for (let at = 0; at < moves.length; at += 3)
        into.set(moves[at]!, (into.get(moves[at]!) ?? 0) + chance * moves[at + 1]!);
    }
    now = next;
  }
  return [...begun].flat();
}

/** The same position as the foe's attack is coming, and with `standing` laid over it. */
export function underAttack(steps: DuelSteps, from: Position, standing?: Standing): Position {
  const { graph, game, self } = steps;
  return from.map((state, at) => {
    if (at % 2 === 1) return state;
    graph.load(state, steps.firstRound);
    if (game.scene.isDecided) return state;
    const foe = foeIn(steps);
    if (standing) lay(standing, self, foe);
    self.state[TURN] = foe.state[TURN] = Turn.Due;
    game.scene.takeUpAtBlowOf(foe);
    return graph.number();
  });
}

function lay(
  { hp, foeHp, majorWound, outnumbered }: Standing,
  { state: own }: Character,
  { state: foe }: Character,
): void {
  own[HP] = Math.min(hp, own[MAX_HP]);
  foe[HP] = Math.min(foeHp, foe[MAX_HP]);
  own[MAJOR_WOUND] = +majorWound;
  own[DEFENCES] = outnumbered ? own[ATTACKS] : 0;
  own[PRONE] = foe[PRONE] = foe[MAJOR_WOUND] = foe[DEFENCES] = 0;
  for (const state of [own, foe]) state[INJURIES] = +(state[HP] < state[MAX_HP]);
}

/** Every cell of the card: those with no major wound first, then by being outnumbered, from the most hit points down. */
export function standingsOf(steps: DuelSteps, begun: Position): Standing[] {
  let [most, foeMost] = [0, 0];
  for (let at = 0; at < begun.length; at += 2) {
    steps.graph.load(begun[at]!, steps.firstRound);
    most = Math.max(most, steps.self.state[MAX_HP]);
    foeMost = Math.max(foeMost, foeIn(steps).state[MAX_HP]);
  }
  if (2 * begun.length * most * foeMost > MOST_CELLS) throw tooManyWays();
  const standings: Standing[] = [];
  for (const majorWound of [false, true])
    for (const outnumbered of steps.self.spec.neverOutnumbered ? [false] : [false, true])
      for (let hp = most; hp > 0; hp--)
        for (let foeHp = 1; foeHp <= foeMost; foeHp++) standings.push({ hp, foeHp, majorWound, outnumbered });
  return standings;
}

/** The worth of a position where the next attack is met one way or the other, and every later one in the best way. */
export interface NextAttack {
  readonly dodge: number;
  readonly "fight-back": number;
  /** The first less the second, with digits that subtracting them would lose. */
  readonly edge: number;
}

export function nextAttackWorths(graph: DecisionGraph, { edges, worths }: Induced): (position: Position) => NextAttack {
  const { firstRound, lastRound } = graph.steps;
  const horizon = Math.min(lastRound, firstRound + ROUNDS_AHEAD);
  /** What is lost at the next attack by dodging (-1) or by fighting back (1). */
  const regretOf = (sign: number): ((state: number, round: number) => number) => {
    const known = new Map<number, number>();
    const across = (moves: Outcome["sameRound"], round: number): number => {
      let sum = 0;
      for (let at = 0; round <= horizon && at < moves.length; at += 3)
        sum += moves[at + 1]! * regret(moves[at]!, round);
      return sum;
    };
    const regret = (state: number, round: number): number => {
      const { attack, usual } = graph.nodeAt(state, round);
      if (attack) return Math.max(0, sign * edges[round]![state]!);
      const key = (round - firstRound) * worths.length + state;
      if (!known.has(key)) known.set(key, across(usual.sameRound, round) + across(usual.nextRound, round + 1));
      return known.get(key)!;
    };
    return regret;
  };
  const [ofDodging, ofFighting] = [regretOf(-1), regretOf(1)];
  return (position) => {
    let [best, dodging, fighting] = [0, 0, 0];
    for (let at = 0; at < position.length; at += 2) {
      const [state, chance] = [position[at]!, position[at + 1]!];
      best += chance * worths[state]!;
      dodging += chance * ofDodging(state, firstRound);
      fighting += chance * ofFighting(state, firstRound);
    }
    return { dodge: best - dodging, "fight-back": best - fighting, edge: fighting - dodging };
  };
}
