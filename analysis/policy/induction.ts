import type { DefencePolicy } from "../../sim/scenario/tactics.js";
import { DecisionGraph, type Node, type Outcome } from "./decision-graph.js";
import { playOut } from "./play-out.js";
import type { Question } from "./question.js";
import type { Choice } from "./recast.js";

/** Values that differ by less than this share of their size differ by rounding error alone. */
const ROUNDING = 1e-13;
/** The card looks no further into a fight that has this little chance of lasting. */
const NEGLIGIBLE = 1e-12;

function differ(a: number, b: number): boolean {
  return Math.abs(a - b) > ROUNDING * Math.abs(a);
}

function worthOf({ reward, sameRound, nextRound }: Outcome, now: Float64Array, next: Float64Array): number {
  let worth = reward;
  for (let at = 0; at < sameRound.length; at += 2) worth += now[sameRound[at]!]! * sameRound[at + 1]!;
  for (let at = 0; at < nextRound.length; at += 2) worth += next[nextRound[at]!]! * nextRound[at + 1]!;
  return worth;
}

/** One round, from its end back to its start. Fills `now`, and gives how much better dodging is in each state. */
function sweep(nodes: readonly Node[], now: Float64Array, next: Float64Array): Float32Array {
  const edges = new Float32Array(now.length);
  for (const { state, usual, choice } of nodes) {
    const fightingBack = worthOf(usual, now, next);
    const dodging = choice ? worthOf(choice.dodge, now, next) : fightingBack;
    now[state] = Math.max(fightingBack, dodging);
    if (differ(fightingBack, dodging)) edges[state] = dodging - fightingBack;
  }
  return edges;
}

/** Backward induction from the last round. Gives each round's `sweep`. */
function induce(graph: DecisionGraph): Float32Array[] {
  const edges: Float32Array[] = [];
  let next = new Float64Array(graph.size);
  let now = new Float64Array(graph.size);
  let settled = false;
  for (let round = graph.lastRound; round >= graph.firstRound; round--) {
    // Far enough from the last round, one more round makes no difference.
    if (settled && graph.nodesIn(round) === graph.nodesIn(round + 1)) edges[round] = edges[round + 1]!;
    else {
      edges[round] = sweep(graph.nodesIn(round), now, next);
      settled = round < graph.lastRound && !now.some((worth, state) => differ(worth, next[state]!));
      [now, next] = [next, now];
    }
  }
  return edges;
}

function changesOfChoice(graph: DecisionGraph, edges: readonly Float32Array[]): number[][] {
  const situations = new Map<number, number[]>();
  for (let round = graph.firstRound; round <= graph.lastRound; round++) {
    const nodes = graph.nodesIn(round);
    const before = round > graph.firstRound && nodes === graph.nodesIn(round - 1) ? edges[round - 1] : undefined;
    const now = edges[round]!;
    if (now === before) continue;
    for (const { state, choice } of nodes) {
      const dodges = now[state]! > 0;
      if (!choice || (before && dodges === before[state]! > 0)) continue;
      const changes = situations.get(choice.situation) ?? [choice.situation];
      if (dodges !== (changes.length % 2 === 0))
        situations.set(choice.situation, [...changes, round === graph.firstRound ? 0 : round]);
    }
  }
  return [...situations.values()];
}

/** For each cell, the edge of dodging in its situations, each weighted by how often it arises under the best play. */
function edgesByCell(graph: DecisionGraph, edges: readonly Float32Array[]): Map<number, number> {
  const cells = new Map<number, number>();
  let now = new Float64Array(graph.size);
  now[graph.start] = 1;
  for (let round = graph.firstRound; round <= graph.lastRound && now.some((chance) => chance > NEGLIGIBLE); round++) {
    const next = new Float64Array(graph.size);
    for (const { state, usual, choice } of graph.nodesIn(round).toReversed()) {
      const chance = now[state]!;
      const edge = edges[round]![state]!;
      // A cell that the best play never reaches still needs an answer, for one who has strayed into it.
      if (choice) cells.set(choice.cell, (cells.get(choice.cell) ?? 0) + (chance + NEGLIGIBLE ** 2) * edge);
      const { sameRound, nextRound } = edge > 0 ? choice!.dodge : usual;
      for (let at = 0; at < sameRound.length; at += 2) now[sameRound[at]!]! += chance * sameRound[at + 1]!;
      for (let at = 0; at < nextRound.length; at += 2) next[nextRound[at]!]! += chance * nextRound[at + 1]!;
    }
    now = next;
  }
  return cells;
}

export interface SolvedDuel {
  /** Every cell that can arise, and whether to dodge there. */
  readonly card: ReadonlyMap<number, boolean>;
  /** How many states the duel has: what solving one like it costs. */
  readonly states: number;
  /** The chance of each value of each reading, under each way of choosing. */
  readonly chances: Readonly<Record<Choice | "optimal" | "card", Float64Array>>;
}

/** The best of all ways to choose between dodging and fighting back. Refuses a duel that cannot be solved. */
export function bestPolicy(question: Question): DefencePolicy {
  const graph = new DecisionGraph(question);
  return { situations: changesOfChoice(graph, induce(graph)) };
}

/** What `bestPolicy` comes to, beside the fixed choices and the card. */
export function solveDuel(question: Question): SolvedDuel {
  const graph = new DecisionGraph(question);
  const edges = induce(graph);
  const card = new Map(Array.from(edgesByCell(graph, edges), ([cell, edge]) => [cell, edge > 0]));
  const [dodging, fighting, optimal, byCard] = playOut(graph, [
    () => true,
    () => false,
    ({ state }, round) => edges[round]![state]! > 0,
    ({ choice }) => card.get(choice!.cell) ?? false,
  ]);
  const chances = { dodge: dodging!, "fight-back": fighting!, optimal: optimal!, card: byCard! };
  return { card, states: graph.size, chances };
}
