import { AFTER_THE_ROUNDS } from "../../sim/combat/encounter.js";
import { flow, NEGLIGIBLE } from "../exact/solve.js";
import type { Branching } from "../exact/state-graph.js";
import type { DecisionGraph, Node } from "./decision-graph.js";

/** True to dodge. */
export type Chooser = (node: Node, round: number) => boolean;

/** Where the chance lies, for one way of choosing. */
class Course {
  private readonly recorded: Float64Array;
  private readonly ended: Float64Array;
  now: Float64Array;
  private next: Float64Array;

  constructor(
    private readonly duel: DecisionGraph,
    readonly dodges: Chooser,
  ) {
    this.recorded = new Float64Array(duel.graph.game.scoresheet.size);
    this.ended = new Float64Array(duel.graph.size);
    this.now = new Float64Array(duel.size);
    this.next = new Float64Array(duel.size);
    this.now[duel.start] = 1;
  }

  move({ sameRound, nextRound }: Node["usual"], chance: number): void {
    for (let at = 0; at < sameRound.length; at += 2) this.now[sameRound[at]!]! += chance * sameRound[at + 1]!;
    for (let at = 0; at < nextRound.length; at += 2) this.next[nextRound[at]!]! += chance * nextRound[at + 1]!;
  }

  record({ moves, records }: Branching, chance: number): void {
    for (let at = 0; at < records.length; at += 2) this.recorded[records[at]!]! += chance * records[at + 1]!;
    for (let at = 0; at < moves.length; at += 3)
      if (moves[at + 1] === AFTER_THE_ROUNDS) this.ended[moves[at]!]! += chance * moves[at + 2]!;
  }

  /** False once nothing is left to play. */
  turnRound(): boolean {
    [this.now, this.next] = [this.next, this.now.fill(0)];
    return this.now.some((chance) => chance > NEGLIGIBLE);
  }

  withAftermath(): Float64Array {
    const moves: number[] = [];
    for (const [state, chance] of this.ended.entries()) if (chance > 0) moves.push(state, AFTER_THE_ROUNDS, chance);
    return flow(this.duel.graph, { moves, records: [] }).map((chance, at) => chance + this.recorded[at]!);
  }
}

function playNode(duel: DecisionGraph, courses: readonly Course[], node: Node, round: number): void {
  let usual: Branching | undefined;
  for (const course of courses) {
    const chance = course.now[node.state]!;
    if (chance <= NEGLIGIBLE) continue;
    const dodges = node.choice !== undefined && course.dodges(node, round);
    const outcome = dodges ? node.choice.dodge : node.usual;
    course.move(outcome, chance);
    if (outcome.records)
      course.record(
        dodges ? duel.step(node.state, round, true) : (usual ??= duel.step(node.state, round, false)),
        chance,
      );
  }
}

/** What `solve` would give for each way of choosing, from the states that are already worked out. */
export function playOut(duel: DecisionGraph, choosers: readonly Chooser[]): Float64Array[] {
  const courses = choosers.map((dodges) => new Course(duel, dodges));
  for (let round = duel.firstRound, going = courses; going.length > 0; round++) {
    const nodes = duel.nodesIn(round);
    for (let at = nodes.length - 1; at >= 0; at--) playNode(duel, going, nodes[at]!, round);
    going = going.filter((course) => course.turnRound());
  }
  return courses.map((course) => course.withAftermath());
}
