import { AFTER_THE_ROUNDS } from "../../sim/state/values.js";
import { STORIES_ARE_UNSOLVABLE } from "../../sim/story/story-game.js";
import type { Game } from "../../sim/rules/game.js";
import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { refuseMaddened } from "./maddened.js";
import { refuseWideSteps } from "./scout.js";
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

/** Carries probability through the graph, in order of time. Gives the chance of each value of each reading. */
export function flow(graph: StateGraph, from: Branching = graph.opening()): Float64Array {
  const { stride, game } = graph;
  const recorded = new Float64Array(game.scoresheet.size);
  const { offset: roundsAt = 0, size: rounds = 0 } = game.roundsReading ?? {};
  const frontiers = new Map<number, Frontier>();
  const spare: Frontier[] = [];
  const frontierOf = (time: number): Frontier =>
    frontiers.get(time) ?? frontiers.set(time, spare.pop() ?? new Frontier()).get(time)!;
  /** A step that was worked out in an earlier round leads, and records, so many rounds later. */
  const spread = ({ moves, records }: Branching, chance: number, now: Frontier, later: number): void => {
    for (let at = 0; at < moves.length; at += 3) {
      const time = moves[at + 1]!;
      const frontier =
        time === SAME_ROUND ? now : frontierOf(time === AFTER_THE_ROUNDS * stride ? time : time + later * stride);
      frontier.add(moves[at]!, chance * moves[at + 2]!);
    }
    for (let at = 0; at < records.length; at += 2) {
      const place = records[at]!;
      recorded[place >= roundsAt && place < roundsAt + rounds ? place + later : place]! += chance * records[at + 1]!;
    }
  };

  spread(from, 1, frontierOf(0), 0);
  while (frontiers.size > 0) {
    const time = [...frontiers.keys()].reduce((first, other) => Math.min(first, other));
    const round = Math.floor(time / stride);
    const now = frontierOf(time);
    for (let steps = 0; !now.isEmpty; steps++) {
      if (steps > LONGEST_ROUND) throw unsolvable("an effect keeps one round going without end");
      now.drain((state, chance) => {
        const branching = graph.after(state, time);
        spread(branching, chance, now, round - branching.round!);
      });
    }
    frontiers.delete(time);
    spare.push(now);
  }
  return recorded;
}

export function solve(scenario: Scenario): Float64Array {
  if (scenario.kind === "sanity") return solveTimeline(scenario);
  if (scenario.kind === "story") throw unsolvable(STORIES_ARE_UNSOLVABLE);
  const graph = new StateGraph(scenario, MOST_STATES, true);
  refuseUnsolvable(graph.game);
  if (graph.game.hasEffects) refuseWideSteps(scenario);
  // With its one timer kept apart, a duel is small whatever the sight of the foe does.
  const isSmall =
    graph.stride > 1 && scenario.kind === "combat" && scenario.sides.flatMap(({ members }) => members).length === 2;
  if (scenario.kind === "combat" && !isSmall)
    refuseMaddened(scenario, MOST_STATES, (calm, most) => flow(new StateGraph(calm, most)));
  return flow(graph);
}
