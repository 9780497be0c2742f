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
}

/** All that a duel can come to from some states of its first round: under either defence at each attack, or one habit. */
export class DecisionGraph {
  /** One more than the highest state. */
  readonly size: number;
  private readonly layers = new Map<number, Layer>();
  /** The states in which a later round can begin. */
  private readonly roots = new Set<number>();

  constructor(
    readonly steps: DuelSteps,
    entries: readonly number[] = [],
    private readonly habit?: Habit,
  ) {
    const { firstRound, lastRound } = steps;
    for (let round = lastRound; round >= firstRound; round--)
      if (!this.layers.has(this.likeness(round)))
        this.layers.set(this.likeness(round), { round, nodes: [], byState: [] });
    for (const entry of [steps.start, ...entries]) this.visit(entry, this.layerOf(firstRound));
    const later = [...this.layers.values()].filter(({ round }) => round > firstRound);
    // A set's iterator reaches what is added on the way.
    for (const root of this.roots) for (const layer of later) this.visit(root, layer);
    this.size = steps.graph.size;
  }

  /** Rounds that play alike share one list. */
  nodesIn(round: number): readonly Node[] {
    return this.layerOf(round).nodes;
  }

  nodeAt(state: number, round: number): Node {
    return this.layerOf(round).byState[state]!;
  }

  private layerOf(round: number): Layer {
    return this.layers.get(this.likeness(round))!;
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

  private follow({ sameRound, nextRound }: Outcome, layer: Layer): void {
    for (let at = 0; at < sameRound.length; at += 3) this.visit(sameRound[at]!, layer);
    for (let at = 0; at < nextRound.length; at += 3) this.roots.add(nextRound[at]!);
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
