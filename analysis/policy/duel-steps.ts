import type { CombatGame } from "../../sim/combat/combat-game.js";
import { AFTER_THE_ROUNDS } from "../../sim/state/values.js";
import { ordersOf } from "../../sim/combat/features.js";
import { LIMITS } from "../../sim/limits.js";
import type { Character } from "../../sim/rules/character.js";
import type { Action } from "../../sim/scenario/tactics.js";
import { HP, MAJOR_WOUND } from "../../sim/state/slots.js";
import { refuseUnsolvable } from "../exact/solve.js";
import { MOST_STATES, SAME_ROUND, StateGraph, tooManyWays, type Branching } from "../exact/state-graph.js";
import { tidierOf } from "./like-states.js";
import { rewardsOf, type Question } from "./question.js";
import { defending, everyoneIn, withTactics } from "./recast.js";
import type { SkillTerms } from "./skill-terms.js";

/** An empty list that V8 already holds as fractions. One that turns into such a list undoes the code compiled to read it. */
function fractions(): number[] {
  const list = [0.5];
  list.pop();
  return list;
}

/** What follows one step. A term is one of `SkillTerms`. */
export class Outcome {
  /** The worth of all that is settled by this step, weighted by its chance; and the same in twos, after each term. */
  reward = 0;
  readonly rewards: number[] = fractions();
  /** In threes: a state, the chance of reaching it in this round or the next, and a term. */
  readonly sameRound: number[] = fractions();
  readonly nextRound: number[] = fractions();
  /** In twos: a state after the fight, and its chance. */
  readonly aftermath: number[] = fractions();
  /** In twos: a place in the scoresheet's counts, and its chance. */
  readonly records: number[] = fractions();
  /** In twos: how many rounds after this one the fight is recorded as ending, and the chance. */
  readonly endings: number[] = fractions();

  constructor(readonly id: number) {}
}

/** An attack on the one advised. */
export interface Attack {
  /** The whole state, as `defend: best` will know it. It is 0 once like states are merged. */
  readonly situation: number;
  readonly cell: number;
}

/** One step from one state. What it is under the other choices is worked out when that is first asked. */
export interface Step {
  /** Of fighting back, where there is an attack to meet. */
  readonly usual: Outcome;
  readonly attack: Attack | undefined;
  dodging: Outcome | undefined;
  /** Where the one advised chooses an action in it: the step under each of the trial orders. */
  readonly ordered: (Step | undefined)[] | undefined;
}

export const AS_WRITTEN = -1;
/** A few seconds' work. */
export const MOST_STEPS = 250_000;

/** A cell of the card, as one number. */
export function cellOf(hp: number, foeHp: number, majorWound: boolean, outnumbered: boolean): number {
  return 4 * (hp * (LIMITS.rating + 1) + foeHp) + 2 * Number(majorWound) + Number(outnumbered);
}

export function cellNow(defender: Character, attacker: Character): number {
  const { state } = defender;
  return cellOf(state[HP], attacker.state[HP], state[MAJOR_WOUND] !== 0, defender.isOutnumbered);
}

/**
 * The steps of a duel, under each defence of the one advised and under each of some orders for its own turn. Every way
 * of playing it shares them, so each is played out once.
 */
export class DuelSteps {
  readonly graph: StateGraph;
  readonly game: CombatGame;
  readonly self: Character;
  readonly start: number;
  readonly firstRound: number;
  readonly lastRound: number;
  readonly outcomes: Outcome[] = [];
  /** How many have been worked out, and how many may be. */
  count = 0;
  most = MOST_STEPS;
  private readonly rewards: Float64Array;
  /** By `likeness`, then by state. */
  private readonly known = new Map<number, Map<number, Step>>();
  /** Steps that are the same in every ordinary round, the last one too. */
  private readonly timeless: (Step | undefined)[] = [];
  private readonly aftermaths = new Map<number, number>();
  private readonly termOf: (() => number) | undefined;
  private dodges = false;
  private order = AS_WRITTEN;
  private attack: Attack | undefined = undefined;
  private acts = false;

  constructor(
    readonly question: Question,
    orders: readonly Action[] = [],
    /** Only for a map of other skills: they keep apart moves that would otherwise be one. */
    readonly terms?: SkillTerms,
  ) {
    const { scenario, who } = question;
    const { plan } = everyoneIn(scenario).find(({ name }) => name === who)!.tactics;
    const open = withTactics(scenario, who, { plan: [...orders.map((action) => ({ when: [], action })), ...plan] });
    this.graph = new StateGraph(defending(open, who, "fight-back"), MOST_STATES, false, terms);
    this.termOf = terms && ((): number => terms.term());
    const game = (this.game = this.graph.game as CombatGame);
    refuseUnsolvable(game);
    this.rewards = rewardsOf(question, game.scoresheet);
    const self = (this.self = game.scene.characterNamed(who));
    terms?.watch(self);
    self.policy = (defender, attacker) => {
      if (!this.dodges)
        this.attack ??= { situation: this.graph.tidy ? 0 : game.key.hash(), cell: cellNow(defender, attacker) };
      return this.dodges;
    };
    orders.forEach((_, at) => (self.orders[at]!.test = { applies: () => this.follows(at) }));
    this.start = this.graph.opening().moves[0]! | 0;
    this.firstRound = game.round;
    this.lastRound = game.scene.lastRound;
  }

  /** From here on. A policy's situations are then not those that the engine meets. */
  mergeLikeStates(): void {
    const treats = everyoneIn(this.question.scenario).some((one) => ordersOf(one).includes("first aid"));
    this.graph.tidy = tidierOf(this.game.scene, treats);
  }

  /** Whether a major wound can bear on more than the fate of one who falls. */
  get heedsWounds(): boolean {
    const { effects, uses, characters } = this.game.scene;
    const mayBeTended = characters.some((one) => one.side === this.self.side && one !== this.self);
    return (
      uses.falls || mayBeTended || effects.usage.mentions("majorWound", "dying") || this.game.scene.sides.length > 2
    );
  }

  /** Rounds that play alike have the same. */
  likeness(round: number): number {
    return round < this.lastRound && this.game.isOrdinary(round) ? this.lastRound - 1 : round;
  }

  stepAt(state: number, round: number, order: number): Step {
    const step = this.asWritten(state, round);
    if (order === AS_WRITTEN || step.ordered === undefined) return step;
    return (step.ordered[order] ??= this.play(state, round, order));
  }

  /** For a step that has an attack in it. */
  dodging(step: Step, state: number, round: number, order: number): Outcome {
    return (step.dodging ??= this.outcomeOf(state, round, order, true));
  }

  /** Asked of each trial order, whenever the one advised chooses an action. */
  private follows(order: number): boolean {
    this.acts = true;
    return this.order === order;
  }

  private asWritten(state: number, round: number): Step {
    const ordinary = this.game.isOrdinary(round);
    const timeless = ordinary ? this.timeless[state] : undefined;
    if (timeless) return timeless;
    const likeness = this.likeness(round);
    const known = this.known.get(likeness) ?? this.known.set(likeness, new Map()).get(likeness)!;
    const step = known.get(state) ?? this.play(state, round, AS_WRITTEN);
    while (this.timeless.length <= state) this.timeless.push(undefined);
    if (ordinary && step.usual.sameRound.length > 0) this.timeless[state] = step;
    else known.set(state, step);
    return step;
  }

  private play(state: number, round: number, order: number): Step {
    if (++this.count > this.most) throw tooManyWays();
    const usual = this.outcomeOf(state, round, order, false);
    return { usual, attack: this.attack, dodging: undefined, ordered: this.acts ? [] : undefined };
  }

  private outcomeOf(state: number, round: number, order: number, dodges: boolean): Outcome {
    this.dodges = dodges;
    this.order = order;
    this.attack = undefined;
    this.acts = false;
    const outcome = new Outcome(this.outcomes.length);
    this.outcomes.push(outcome);
    const parts = this.graph.exploreInParts(state, round, this.termOf);
    for (let at = 0; at < parts.length; at++) this.addPart(outcome, parts[at]!, parts[at]!.label, round);
    return outcome;
  }

  private addPart(outcome: Outcome, part: Branching, term: number, round: number): void {
    const { moves, records } = part;
    let reward = this.rewardOf(part);
    for (let at = 0; at < moves.length; at += 3) {
      const when = moves[at + 1];
      if (when !== AFTER_THE_ROUNDS)
        (when === SAME_ROUND ? outcome.sameRound : outcome.nextRound).push(moves[at]!, moves[at + 2]!, term);
      else {
        outcome.aftermath.push(moves[at]!, moves[at + 2]!);
        reward += moves[at + 2]! * this.aftermath(moves[at]!);
      }
    }
    const { offset, size } = this.game.roundsReading!;
    for (let at = 0; at < records.length; at += 2) {
      const place = records[at]!;
      if (place >= offset && place < offset + size) outcome.endings.push(place - offset - round, records[at + 1]!);
      else outcome.records.push(place, records[at + 1]!);
    }
    outcome.reward += reward;
    if (reward !== 0) outcome.rewards.push(term, reward);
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
