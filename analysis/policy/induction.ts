import type { DefencePolicy } from "../../sim/scenario/tactics.js";
import { refuseMaddened } from "../exact/maddened.js";
import { DecisionGraph, type Node } from "./decision-graph.js";
import { DuelSteps, MOST_STEPS, type Outcome } from "./duel-steps.js";
import type { Question } from "./question.js";
import { defending } from "./recast.js";

/** Values that differ by less than this share of their size differ by rounding error alone. */
const ROUNDING = 1e-13;

function differ(a: number, b: number): boolean {
  return Math.abs(a - b) > ROUNDING * Math.abs(a);
}

function worthOf({ reward, sameRound, nextRound }: Outcome, now: Float64Array, next: Float64Array): number {
  let worth = reward;
  for (let at = 0; at < sameRound.length; at += 3) worth += now[sameRound[at]!]! * sameRound[at + 1]!;
  for (let at = 0; at < nextRound.length; at += 3) worth += next[nextRound[at]!]! * nextRound[at + 1]!;
  return worth;
}

/** One round, from its end back to its start. Fills `now` and `edges`. True where it is worth no more than the next. */
function sweep(nodes: readonly Node[], now: Float64Array, next: Float64Array, edges: Float64Array): boolean {
  let settled = true;
  for (let at = 0; at < nodes.length; at++) {
    const { state, usual, dodging } = nodes[at]!;
    const byFighting = worthOf(usual, now, next);
    const byDodging = dodging ? worthOf(dodging, now, next) : byFighting;
    const worth = (now[state] = Math.max(byFighting, byDodging));
    if (differ(byFighting, byDodging)) edges[state] = byDodging - byFighting;
    if (differ(worth, next[state]!)) settled = false;
  }
  return settled;
}

export interface Induced {
  /** By round and state: how much better dodging is. */
  readonly edges: readonly Float64Array[];
  /** By state, in the first round, under the best play. */
  readonly worths: Float64Array;
}

/** Backward induction from the last round. */
export function induce(graph: DecisionGraph): Induced {
  const { firstRound, lastRound } = graph.steps;
  const size = graph.unfold();
  const edges: Float64Array[] = [];
  let next = new Float64Array(size);
  let now = new Float64Array(size);
  let settled = false;
  for (let round = lastRound; round >= firstRound; round--) {
    // Far enough from the last round, one more round makes no difference.
    if (settled && graph.nodesIn(round) === graph.nodesIn(round + 1)) edges[round] = edges[round + 1]!;
    else {
      settled = sweep(graph.nodesIn(round), now, next, (edges[round] = new Float64Array(size))) && round < lastRound;
      [now, next] = [next, now];
    }
  }
  return { edges, worths: next };
}

function changesOfChoice(graph: DecisionGraph, { edges }: Induced): number[][] {
  const { firstRound, lastRound } = graph.steps;
  const situations = new Map<number, number[]>();
  for (let round = firstRound; round <= lastRound; round++) {
    const nodes = graph.nodesIn(round);
    const before = round > firstRound && nodes === graph.nodesIn(round - 1) ? edges[round - 1] : undefined;
    const now = edges[round]!;
    if (now === before) continue;
    for (const { state, attack } of nodes) {
      const dodges = now[state]! > 0;
      if (!attack || (before && dodges === before[state]! > 0)) continue;
      const changes = situations.get(attack.situation) ?? [attack.situation];
      if (dodges !== (changes.length % 2 === 0))
        situations.set(attack.situation, [...changes, round === firstRound ? 0 : round]);
    }
  }
  return [...situations.values()];
}

/** Refuses in a moment a duel that bouts of madness make too large. */
export function refuseMaddenedDuel(question: Question): void {
  refuseMaddened(defending(question.scenario, question.who, "fight-back"), MOST_STEPS, (calm, most) => {
    const steps = new DuelSteps({ ...question, scenario: calm });
    steps.most = most;
    return new DecisionGraph(steps).unfold();
  });
}

/** The best of all ways to choose between dodging and fighting back. Refuses a duel that cannot be solved. */
export function bestPolicy(question: Question): DefencePolicy {
  const steps = new DuelSteps(question);
  refuseMaddenedDuel(question);
  const graph = new DecisionGraph(steps);
  return { situations: changesOfChoice(graph, induce(graph)) };
}
