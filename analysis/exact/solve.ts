import { STORIES_ARE_UNSOLVABLE } from "../../sim/story/story-game.js";
import type { Game } from "../../sim/rules/game.js";
import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { refuseMaddened } from "./maddened.js";
import { solveTimeline } from "./solve-timeline.js";
import { MOST_STATES, SAME_ROUND, StateGraph, type Branching } from "./state-graph.js";

/** The dying may cling on for any number of rounds. Paths less likely than this are let go, far below the digits kept. */
export const NEGLIGIBLE = 1e-21;

/** In steps. Those who pass 99 CON rolls in a hundred are negligible after 5,000. */
const LONGEST_ROUND = 50_000;

/** States waiting to be played, each with the chance of being in it. */
class Frontier {
  private states: number[] = [];
  private chances = new Float64Array(1024);

  get isEmpty(): boolean {
    return this.states.length === 0;
  }

  add(state: number, chance: number): void {
    if (state >= this.chances.length) {
      const larger = new Float64Array(2 * state);
      larger.set(this.chances);
      this.chances = larger;
    }
    if (this.chances[state] === 0) this.states.push(state);
    this.chances[state]! += chance;
  }

  /** Visits those now waiting. Any that are added meanwhile wait for the next call. */
  drain(visit: (state: number, chance: number) => void): void {
    const { states } = this;
    this.states = [];
    for (const state of states) {
      const chance = this.chances[state]!;
      this.chances[state] = 0;
      if (chance > NEGLIGIBLE) visit(state, chance);
    }
  }
}

function unsolvable(reason: string): Refusal {
  return new Refusal(`Cannot solve this exactly: ${reason}. Leave out --exact to sample it.`);
}

export function refuseUnsolvable(game: Game): void {
  const reason = game.whyUnsolvable();
  if (reason) throw unsolvable(reason);
}

/** Carries probability through the graph, round by round. Gives the chance of each value of each reading. */
export function flow(graph: StateGraph, from: Branching = graph.opening()): Float64Array {
  const recorded = new Float64Array(graph.game.scoresheet.size);
  const frontiers = new Map<number, Frontier>();
  const frontierOf = (round: number): Frontier =>
    frontiers.get(round) ?? frontiers.set(round, new Frontier()).get(round)!;
  const spread = ({ moves, records }: Branching, chance: number, now: Frontier): void => {
    for (let at = 0; at < moves.length; at += 3)
      (moves[at + 1] === SAME_ROUND ? now : frontierOf(moves[at + 1]!)).add(moves[at]!, chance * moves[at + 2]!);
    for (let at = 0; at < records.length; at += 2) recorded[records[at]!]! += chance * records[at + 1]!;
  };
  spread(from, 1, frontierOf(0));
  while (frontiers.size > 0) {
    const round = Math.min(...frontiers.keys());
    const now = frontierOf(round);
    for (let steps = 0; !now.isEmpty; steps++) {
      if (steps > LONGEST_ROUND) throw unsolvable("an effect keeps one round going without end");
      now.drain((state, chance) => spread(graph.after(state, round), chance, now));
    }
    frontiers.delete(round);
  }
  return recorded;
}

export function solve(scenario: Scenario): Float64Array {
  if (scenario.kind === "sanity") return solveTimeline(scenario);
  if (scenario.kind === "story") throw unsolvable(STORIES_ARE_UNSOLVABLE);
  const graph = new StateGraph(scenario);
  refuseUnsolvable(graph.game);
  if (scenario.kind === "combat")
    refuseMaddened(scenario, MOST_STATES, (calm, most) => flow(new StateGraph(calm, most)));
  return flow(graph);
}
