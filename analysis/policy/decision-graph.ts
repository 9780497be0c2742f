import { AS_WRITTEN, type Attack, type DuelSteps, type Outcome } from "./duel-steps.js";
import type { Choice } from "./recast.js";

export interface Node {
  readonly state: number;
  /** Where there is a choice, the outcome of fighting back. */
  readonly usual: Outcome;
  readonly attack: Attack | undefined;
  readonly dodging: Outcome | undefined;
}

/** A way of fighting that leaves nothing to choose. */
export interface Habit {
  readonly defence: Choice;
  /** The place of a trial order, and the last round in which it is followed. */
  readonly order: number;
  readonly until?: number;
}

/** The states of one kind of round, each after all that it can lead to within that round. */
interface Layer {
  readonly round: number;
  readonly nodes: Node[];
  readonly byState: (Node | undefined)[];
  /** The states in which the round after can begin. */
  readonly exits: Set<number>;
}

/** All that a duel can come to from some states of its first round: under either defence at each attack, or one habit. */
export class DecisionGraph {
  private readonly layers = new Map<number, Layer>();

  constructor(
    readonly steps: DuelSteps,
    private readonly entries: readonly number[] = [],
    private readonly habit?: Habit,
  ) {}

  /** Works out every round, and gives one more than the highest state. Otherwise each waits until it is asked for. */
  unfold(): number {
    for (let round = this.steps.firstRound; round <= this.steps.lastRound; round++) this.layerOf(round);
    return this.steps.graph.size;
  }

  /** Rounds that play alike share one list. */
  nodesIn(round: number): readonly Node[] {
    return this.layerOf(round).nodes;
  }

  nodeAt(state: number, round: number): Node {
    return this.layerOf(round).byState[state]!;
  }

  /** Rounds are first asked for in their order. */
  private layerOf(round: number): Layer {
    const { steps } = this;
    const likeness = this.likeness(round);
    const known = this.layers.get(likeness);
    if (known) return known;
    const roots = round === steps.firstRound ? [steps.start, ...this.entries] : this.layerOf(round - 1).exits;
    const layer = { round, nodes: [], byState: [], exits: new Set<number>() };
    for (const root of roots) this.visit(root | 0, layer);
    // A set's iterator reaches what is added on the way.
    if (round < steps.lastRound && this.likeness(round + 1) === likeness)
      for (const root of layer.exits) this.visit(root, layer);
    this.layers.set(likeness, layer);
    return layer;
  }

  private likeness(round: number): number {
    return round <= (this.habit?.until ?? -1) ? -1 - round : this.steps.likeness(round);
  }

  private visit(state: number, layer: Layer): void {
    const { byState } = layer;
    while (byState.length <= state) byState.push(undefined);
    if (byState[state] !== undefined) return;
    const node = (byState[state] = this.nodeOf(state, layer.round));
    this.follow(node.usual, layer);
    if (node.dodging) this.follow(node.dodging, layer);
    layer.nodes.push(node);
  }

  /** The lists hold states as fractions, which V8 would box wherever they went. */
  private follow({ sameRound, nextRound }: Outcome, layer: Layer): void {
    for (let at = 0; at < sameRound.length; at += 3) this.visit(sameRound[at]! | 0, layer);
    for (let at = 0; at < nextRound.length; at += 3) layer.exits.add(nextRound[at]! | 0);
  }

  private nodeOf(state: number, round: number): Node {
    const { steps, habit } = this;
    const order = habit && round <= (habit.until ?? round) ? habit.order : AS_WRITTEN;
    const step = steps.stepAt(state, round, order);
    const { usual, attack } = step;
    const dodging = attack && habit?.defence !== "fight-back" ? steps.dodging(step, state, round, order) : undefined;
    if (habit) return { state, usual: dodging ?? usual, attack: undefined, dodging: undefined };
    return { state, usual, attack, dodging };
  }
}
