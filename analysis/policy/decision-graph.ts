import { HP } from "../../sim/state/slots.js";
import type { CombatGame } from "../../sim/combat/combat-game.js";
import { AFTER_THE_ROUNDS } from "../../sim/combat/encounter.js";
import { cellOf } from "../../sim/tactics/policy.js";
import { refuseMaddened } from "../exact/maddened.js";
import { refuseUnsolvable } from "../exact/solve.js";
import { SAME_ROUND, StateGraph, tooManyWays, type Branching } from "../exact/state-graph.js";
import { rewardsOf, type Question } from "./question.js";
import { defending } from "./recast.js";

/** What follows one step. The lists are in twos: a state, and the chance of reaching it in this round or the next. */
export interface Outcome {
  /** The worth of all that is settled by this step, weighted by its chance. */
  readonly reward: number;
  readonly sameRound: readonly number[];
  readonly nextRound: readonly number[];
  /** Whether the step may record anything, as one that ends the fight does. */
  readonly records: boolean;
}

export interface Node {
  readonly state: number;
  /** Where there is a choice, the outcome of fighting back. */
  readonly usual: Outcome;
  readonly choice: { readonly situation: number; readonly cell: number; readonly dodge: Outcome } | undefined;
}

/** The states of one kind of round, each after all that it can lead to within that round. */
interface Layer {
  readonly round: number;
  readonly nodes: Node[];
  readonly seen: Set<number>;
}

/** A few seconds' work. */
const MOST_NODES = 250_000;

/** A duel's states, with each attack on the one advised played out under both defences. */
export class DecisionGraph {
  readonly start: number;
  readonly firstRound: number;
  readonly lastRound: number;
  /** One more than the highest state. */
  size = 0;
  readonly graph: StateGraph;
  private readonly rewards: Float64Array;
  private readonly layers = new Map<number, Layer>();
  /** The states in which a round can begin. */
  private readonly roots = new Set<number>();
  /** Nodes that are the same in every ordinary round, the last one too. */
  private readonly timeless: (Node | undefined)[] = [];
  private readonly aftermaths = new Map<number, number>();
  private explored = 0;
  private dodges = false;
  private met: { situation: number; cell: number } | undefined;

  constructor(
    question: Question,
    private readonly mostNodes = MOST_NODES,
  ) {
    const scenario = defending(question.scenario, question.who, "fight-back");
    this.graph = new StateGraph(scenario);
    const game = this.graph.game as CombatGame;
    refuseUnsolvable(game);
    refuseMaddened(scenario, mostNodes, (calm, most) => new DecisionGraph({ ...question, scenario: calm }, most));
    this.rewards = rewardsOf(question, game.scoresheet);
    game.scene.characterNamed(question.who).policy = (defender, attacker) => {
      if (!this.dodges)
        this.met ??= {
          situation: game.key.hash(),
          cell: cellOf(defender.state[HP], attacker.state[HP], defender.isOutnumbered),
        };
      return this.dodges;
    };
    this.start = this.graph.opening().moves[0]!;
    this.firstRound = game.round;
    this.lastRound = game.scene.lastRound;
    for (let round = this.firstRound; round <= this.lastRound; round++)
      this.layers.set(this.likeness(round), { round, nodes: [], seen: new Set() });
    this.roots.add(this.start);
    // A set's iterator reaches what is added on the way.
    for (const root of this.roots) for (const layer of this.layers.values()) this.visit(root, layer);
  }

  /** Rounds that play alike share one list. */
  nodesIn(round: number): readonly Node[] {
    return this.layers.get(this.likeness(round))!.nodes;
  }

  /** One step played afresh, since what it records may tell apart rounds that play alike. */
  step(state: number, round: number, dodges: boolean): Branching {
    this.dodges = dodges;
    return this.graph.explore(state, round);
  }

  private likeness(round: number): number {
    return round < this.lastRound && this.graph.game.isOrdinary(round) ? this.lastRound - 1 : round;
  }

  private visit(state: number, layer: Layer): void {
    if (layer.seen.has(state)) return;
    layer.seen.add(state);
    const node = this.nodeOf(state, layer.round);
    this.follow(node.usual, layer);
    if (node.choice) this.follow(node.choice.dodge, layer);
    layer.nodes.push(node);
  }

  private follow({ sameRound, nextRound }: Outcome, layer: Layer): void {
    for (let at = 0; at < sameRound.length; at += 2) this.visit(sameRound[at]!, layer);
    for (let at = 0; at < nextRound.length; at += 2) this.roots.add(nextRound[at]!);
  }

  private nodeOf(state: number, round: number): Node {
    const ordinary = this.graph.game.isOrdinary(round);
    const known = ordinary ? this.timeless[state] : undefined;
    if (known) return known;
    if (++this.explored > this.mostNodes) throw tooManyWays();
    this.forgetChoice();
    const usual = this.outcomeOf(state, round, false);
    const { met } = this;
    const node = { state, usual, choice: met && { ...met, dodge: this.outcomeOf(state, round, true) } };
    while (this.size <= state) this.timeless[this.size++] = undefined;
    if (ordinary && usual.sameRound.length > 0) this.timeless[state] = node;
    return node;
  }

  private forgetChoice(): void {
    this.met = undefined;
  }

  private outcomeOf(state: number, round: number, dodges: boolean): Outcome {
    const branching = this.step(state, round, dodges);
    const { moves } = branching;
    const [sameRound, nextRound]: [number[], number[]] = [[], []];
    let reward = this.rewardOf(branching);
    for (let at = 0; at < moves.length; at += 3) {
      const when = moves[at + 1];
      if (when === AFTER_THE_ROUNDS) reward += moves[at + 2]! * this.aftermath(moves[at]!);
      else (when === SAME_ROUND ? sameRound : nextRound).push(moves[at]!, moves[at + 2]!);
    }
    return { reward, sameRound, nextRound, records: branching.records.length > 0 };
  }

  private rewardOf({ records }: Branching): number {
    let reward = 0;
    for (let at = 0; at < records.length; at += 2) reward += this.rewards[records[at]!]! * records[at + 1]!;
    return reward;
  }

  /** The worth of a state after the fight. The only way back to it is for the dying to cling on, unchanged. */
  private aftermath(state: number): number {
    const known = this.aftermaths.get(state);
    if (known !== undefined) return known;
    const branching = this.graph.after(state, AFTER_THE_ROUNDS);
    const { moves } = branching;
    let worth = this.rewardOf(branching);
    let stays = 0;
    for (let at = 0; at < moves.length; at += 3)
      if (moves[at] === state) stays += moves[at + 2]!;
      else worth += moves[at + 2]! * this.aftermath(moves[at]!);
    this.aftermaths.set(state, worth / (1 - stays));
    return worth / (1 - stays);
  }
}
