import type { Stream } from "../dice/chance.js";
import type { Flag } from "../flag.js";
import { grouped, LIMITS } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { Occurrences } from "../state/scoresheet.js";
import type { CharacterSlot } from "../state/slots.js";
import type { Character } from "./character.js";
import { EVERYTHING, type Cause } from "./cause.js";

/** What a rule tells the effects at one trigger, and what they hand back. Each trigger fills only its own words. */
export class Pending {
  /** The effect that is running, with its owner. Each has a first value, so that V8 reads every `Pending` in one way. */
  effect: OwnedEffect = undefined!;
  self: Character = undefined!;
  other: Character = undefined!;
  source: Character = undefined!;
  cause: Cause = undefined!;
  facts = 0;

  check = 0;
  purpose = 0;
  skill = 0;
  dice = 0;
  roll = 0;
  level = 0;
  misfires = 0;
  needed = 0;
  push = 0;
  pushed = 0;
  luckBuys = 0;
  defence = 0;
  defenceLevel = 0;
  defenceSkill = 0;
  defenceRoll = 0;
  lands = 0;
  repelled = 0;
  damage = 0;
  armor = 0;
  majorAt = 0;
  survives = 0;
  leaves = 0;
  loss = 0;
  passed = 0;
  failed = 0;
  lostBefore = 0;
  metBefore = 0;
  mundane = 0;
  amount = 0;
  how = 0;
  hours = 0;
  targets = 0;

  private deeper: Pending | undefined = undefined;

  constructor(private readonly depth: number) {}

  about(cause: Cause, facts: number): this {
    this.cause = cause;
    this.facts = cause.facts | facts;
    return this;
  }

  /** For whatever the effect that is running sets off. */
  get next(): Pending {
    if (this.depth === LIMITS.effectDepth) this.refuse(`sets off effects more than ${LIMITS.effectDepth} deep`);
    return (this.deeper ??= new Pending(this.depth + 1));
  }

  get isOutermost(): boolean {
    return this.depth === 0;
  }

  refuse(what: string): never {
    throw new Refusal(`The effect "${this.effect.name}" ${what}, which is past the limit.`);
  }
}

export const NO_SLOT = -1;

/** What a side of a `Threshold` can read that is no slot of the owner's. */
export const enum Count {
  None = -1,
  Damage = -2,
  Round = -3,
  Allies = -4,
  Foes = -5,
}

/** A comparison that is made without a call: `up * high + margin >= down * low`. Both weights are over 0. */
export class Threshold {
  constructor(
    private readonly high: CharacterSlot | Count,
    private readonly up: number,
    private readonly low: CharacterSlot | Count,
    private readonly down: number,
    private readonly margin: number,
  ) {}

  isMet(owner: Character, damage: number): boolean {
    return this.up * valueOf(this.high, owner, damage) + this.margin >= this.down * valueOf(this.low, owner, damage);
  }
}

function valueOf(term: number, who: Character, damage: number): number {
  if (term >= 0) return who.state[term]!;
  if (term >= Count.Damage) return term === Count.None ? 0 : damage | 0;
  return term === Count.Round ? who.scene.roundTold : term === Count.Allies ? who.allies : who.foes.size;
}

/** What an effect does, or one branch of it. */
export class Steps {
  constructor(
    private readonly all: readonly ((pending: Pending) => void)[],
    private readonly trial: Character["trial"],
    /** They only set numbers of which nothing more comes, and so set off no effect. */
    readonly areInert: Flag,
  ) {}

  run(pending: Pending): void {
    const { all, trial } = this;
    trial.effectSteps += 1 + all.length;
    if (trial.effectSteps > LIMITS.effectSteps)
      pending.refuse(`sets off more than ${grouped(LIMITS.effectSteps)} steps at once`);
    if (all.length === 1) all[0]!(pending);
    else for (let at = 0; at < all.length; at++) all[at]!(pending);
  }
}

/** One effect, compiled. All who have it share this. */
export interface CompiledEffect {
  readonly name: string;
  /** It holds only while this slot of the owner's is not 0; or for a condition's effect, is above 0. */
  readonly guard: CharacterSlot | typeof NO_SLOT;
  readonly isBorne: boolean;
  /** It holds only where all of these do. */
  readonly facts: number;
  readonly threshold: Threshold | undefined;
  /** For a condition's effect, where its source is kept. */
  readonly source: CharacterSlot | typeof NO_SLOT;
  readonly test: { at(pending: Pending): number } | undefined;
  readonly steps: Steps;
  /** Where its firings are counted against its limit. */
  readonly fired: CharacterSlot | typeof NO_SLOT;
  readonly limit: number;
  readonly firings: Occurrences | undefined;
}

function countAfresh(trial: Character["trial"], pending: Pending): void {
  trial.earlierSteps += trial.effectSteps;
  trial.effectSteps = 0;
  if (trial.earlierSteps > LIMITS.stepsInTrial)
    pending.refuse(`brings one trial's effects to more than ${grouped(LIMITS.stepsInTrial)} steps`);
}

/** One effect as one owner has it. */
export class OwnedEffect {
  readonly name: string;
  private running: Flag = 0;
  // Copies, which spare the commonest test a step.
  private readonly facts: number;
  private readonly guard: CompiledEffect["guard"];
  private readonly threshold: Threshold | undefined;

  constructor(
    readonly compiled: CompiledEffect,
    private readonly owner: Character,
    readonly stream: Stream,
  ) {
    ({ name: this.name, facts: this.facts, guard: this.guard, threshold: this.threshold } = compiled);
  }

  /** A quick test, that needs nothing pending. */
  mayHold(facts: number, damage = 0): boolean {
    if ((facts & this.facts) !== this.facts || (this.guard !== NO_SLOT && !this.isFlagged)) return false;
    return this.threshold === undefined || this.threshold.isMet(this.owner, damage);
  }

  private get isFlagged(): boolean {
    const flag = this.owner.state[this.guard]!;
    return flag > 0 || (flag < 0 && !this.compiled.isBorne);
  }

  holds(other: Character, pending: Pending): boolean {
    const { compiled, owner } = this;
    if (this.running === 1 || (compiled.fired !== NO_SLOT && owner.state[compiled.fired]! >= compiled.limit))
      return false;
    pending.effect = this;
    pending.self = owner;
    pending.other = other;
    if (compiled.source !== NO_SLOT) pending.source = owner.scene.characterIn(owner.state[compiled.source]!);
    return compiled.test === undefined || compiled.test.at(pending) !== 0;
  }

  fire(other: Character, pending: Pending): void {
    if (this.mayHold(pending.facts, pending.damage) && this.holds(other, pending)) this.run(pending);
  }

  /** For the test of an order, which has nothing pending and is never run. */
  applies(): boolean {
    const { owner } = this;
    return this.mayHold(0) && (this.compiled.test === undefined || this.holds(owner.scene.nobody, owner.trial.pending));
  }

  /** Once it is known to hold. */
  run(pending: Pending): void {
    const { compiled, owner } = this;
    const { trial } = owner;
    if (compiled.fired !== NO_SLOT) owner.state[compiled.fired]!++;
    if (compiled.firings !== undefined) compiled.firings.count++;
    if (pending.isOutermost) countAfresh(trial, pending);
    owner.witness?.({ type: "effect", who: owner.name, name: compiled.name });
    const { steps } = compiled;
    if (steps.areInert === 1) return steps.run(pending);
    this.running = 1;
    trial.pending = pending.next;
    steps.run(pending);
    trial.pending = pending;
    this.running = 0;
  }
}

/** One owner's effects at one trigger, in order. Most have one, which is reached without a loop. */
export class Hook {
  private readonly first: OwnedEffect;
  private readonly rest: readonly OwnedEffect[] | undefined;

  constructor(
    readonly effects: readonly OwnedEffect[],
    /** At `opposed`: makes of what is pending what its effects would, and changes nothing else. */
    readonly forecast?: (other: Character, pending: Pending) => void,
  ) {
    this.first = effects[0]!;
    this.rest = effects.length > 1 ? effects.slice(1) : undefined;
  }

  /** With none of these facts, no effect can hold: there is one that each needs, or all for one that needs none. */
  get heeds(): number {
    const lowest = (facts: number): number => facts & -facts;
    return this.effects.reduce((any, { compiled: { facts } }) => any | (facts === 0 ? EVERYTHING : lowest(facts)), 0);
  }

  /** Whether it is worth telling them anything. */
  mayHold(facts: number, damage = 0): boolean {
    return this.first.mayHold(facts, damage) || (this.rest !== undefined && anyMayHold(this.rest, facts, damage));
  }

  fire(other: Character, pending: Pending): void {
    const { rest } = this;
    this.first.fire(other, pending);
    if (rest !== undefined) for (let at = 0; at < rest.length; at++) rest[at]!.fire(other, pending);
  }
}

function anyMayHold(effects: readonly OwnedEffect[], facts: number, damage: number): boolean {
  for (let at = 0; at < effects.length; at++) if (effects[at]!.mayHold(facts, damage)) return true;
  return false;
}

/** A character has a hook only where it has an effect, so an effect costs only its owner, and only there. */
export class Hooks {
  start: Hook | undefined = undefined;
  now: Hook | undefined = undefined;
  "round start": Hook | undefined = undefined;
  "round end": Hook | undefined = undefined;
  turn: Hook | undefined = undefined;
  act: Hook | undefined = undefined;
  action: Hook | undefined = undefined;
  targeted: Hook | undefined = undefined;
  roll: Hook | undefined = undefined;
  rolled: Hook | undefined = undefined;
  opposed: Hook | undefined = undefined;
  struck: Hook | undefined = undefined;
  "deal damage": Hook | undefined = undefined;
  "take damage": Hook | undefined = undefined;
  wound: Hook | undefined = undefined;
  hurt: Hook | undefined = undefined;
  death: Hook | undefined = undefined;
  down: Hook | undefined = undefined;
  "ally down": Hook | undefined = undefined;
  "foe down": Hook | undefined = undefined;
  "ally dies": Hook | undefined = undefined;
  hit: Hook | undefined = undefined;
  disengage: Hook | undefined = undefined;
  shock: Hook | undefined = undefined;
  recover: Hook | undefined = undefined;
  heal: Hook | undefined = undefined;
  rest: Hook | undefined = undefined;
}
