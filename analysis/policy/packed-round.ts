import type { Node } from "./decision-graph.js";
import type { Outcome } from "./duel-steps.js";

/** One kind of move of some outcomes, end to end. */
class Moves {
  private readonly starts: Int32Array;
  private readonly targets: Int32Array;
  private readonly chances: Float64Array;

  /** Each list has a target and its chance, every `stride` numbers. */
  constructor(lists: readonly (readonly number[])[], stride: number) {
    const starts = (this.starts = new Int32Array(lists.length + 1));
    for (let at = 0; at < lists.length; at++) starts[at + 1] = starts[at]! + lists[at]!.length / stride;
    const targets = (this.targets = new Int32Array(starts[lists.length]!));
    const chances = (this.chances = new Float64Array(targets.length));
    for (let at = 0, move = 0; at < lists.length; at++)
      for (let list = lists[at]!, from = 0; from < list.length; from += stride, move++) {
        targets[move] = list[from]!;
        chances[move] = list[from + 1]!;
      }
  }

  carry(outcome: number, chance: number, into: Float64Array): void {
    const { starts, targets, chances } = this;
    for (let at = starts[outcome]!; at < starts[outcome + 1]!; at++) into[targets[at]!]! += chance * chances[at]!;
  }
}

/** A round's nodes in flat arrays. It is played dozens of times, and as objects they lie all over memory. */
export class PackedRound {
  /** By a node's place: its state, and the place of its outcome by dodging, or 0. Its usual outcome has its own place. */
  readonly states: Int32Array;
  readonly dodgings: Int32Array;
  /** By an outcome's place. */
  readonly ids: Int32Array;
  readonly sameRound: Moves;
  readonly nextRound: Moves;
  readonly endings: Moves;

  constructor(nodes: readonly Node[]) {
    const outcomes: Outcome[] = nodes.map(({ usual }) => usual);
    this.states = new Int32Array(nodes.map(({ state }) => state));
    this.dodgings = new Int32Array(nodes.map(({ dodging }) => (dodging ? outcomes.push(dodging) - 1 : 0)));
    this.ids = new Int32Array(outcomes.map(({ id }) => id));
    const moves = (kind: "sameRound" | "nextRound" | "endings", stride: number): Moves =>
      new Moves(
        outcomes.map((outcome) => outcome[kind]),
        stride,
      );
    this.sameRound = moves("sameRound", 3);
    this.nextRound = moves("nextRound", 3);
    this.endings = moves("endings", 2);
  }
}

const PACKED = new WeakMap<readonly Node[], PackedRound>();

export function packed(nodes: readonly Node[]): PackedRound {
  return PACKED.get(nodes) ?? PACKED.set(nodes, new PackedRound(nodes)).get(nodes)!;
}
