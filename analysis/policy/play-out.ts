import { AFTER_THE_ROUNDS } from "../../sim/state/values.js";
import { flow } from "../exact/solve.js";
import type { DecisionGraph, Node } from "./decision-graph.js";
import type { DuelSteps } from "./duel-steps.js";
import { packed } from "./packed-round.js";

/** True to dodge. It is asked only where there is an attack. */
export type Chooser = (node: Node, round: number) => boolean;

/** Less than this in one state is far below the twelve digits that are kept. */
const NEGLIGIBLE = 1e-18;

function atLeast(numbers: Float64Array, length: number): Float64Array {
  if (numbers.length >= length) return numbers;
  const longer = new Float64Array(length);
  longer.set(numbers);
  return longer;
}

/** Where the chance lies, for one way of choosing. */
class Course {
  private readonly recorded: Float64Array;
  /** By outcome: how often it is played, in all rounds together. */
  private visits: Float64Array;
  private now: Float64Array;
  private next: Float64Array;

  constructor(
    private readonly steps: DuelSteps,
    private readonly dodges: Chooser,
  ) {
    this.recorded = new Float64Array(steps.game.scoresheet.size);
    this.visits = new Float64Array(steps.outcomes.length);
    this.now = new Float64Array(steps.graph.size);
    this.next = new Float64Array(steps.graph.size);
    this.now[steps.start] = 1;
  }

  /** False where nothing was left to play. */
  playRound(nodes: readonly Node[], round: number): boolean {
    const { graph, outcomes } = this.steps;
    const now = atLeast(this.now, graph.size);
    const next = atLeast(this.next, graph.size);
    const visits = (this.visits = atLeast(this.visits, outcomes.length));
    const ends = this.recorded.subarray(this.steps.game.roundsReading!.offset + round);
    const { states, dodgings, ids, sameRound, nextRound, endings } = packed(nodes);
    let played = false;
    for (let place = states.length - 1; place >= 0; place--) {
      const chance = now[states[place]!]!;
      if (chance <= NEGLIGIBLE) continue;
      played = true;
      const outcome = dodgings[place] !== 0 && this.dodges(nodes[place]!, round) ? dodgings[place]! : place;
      visits[ids[outcome]!]! += chance;
      sameRound.carry(outcome, chance, now);
      nextRound.carry(outcome, chance, next);
      endings.carry(outcome, chance, ends);
    }
    this.now = next;
    this.next = now.fill(0);
    return played;
  }

  /** Once the rounds are over. */
  chances(): Float64Array {
    const { steps, visits, recorded } = this;
    const moves: number[] = [];
    for (let id = 0; id < visits.length; id++) {
      const chance = visits[id]!;
      if (chance === 0) continue;
      const { records, aftermath } = steps.outcomes[id]!;
      for (let at = 0; at < records.length; at += 2) recorded[records[at]!]! += chance * records[at + 1]!;
      for (let at = 0; at < aftermath.length; at += 2)
        moves.push(aftermath[at]!, AFTER_THE_ROUNDS, chance * aftermath[at + 1]!);
    }
    return flow(steps.graph, { moves, records: [] }).map((chance, at) => chance + recorded[at]!);
  }
}

/** What `solve` would give for a way of choosing, from the steps that are already worked out. */
export function playOut(graph: DecisionGraph, dodges: Chooser = () => false): Float64Array {
  const { steps } = graph;
  const course = new Course(steps, dodges);
  for (
    let round = steps.firstRound;
    round <= steps.lastRound && course.playRound(graph.nodesIn(round), round);
    round++
  );
  return course.chances();
}
