import { SceneEffects, type SceneRules } from "../effects/attach.js";
import type { Part } from "../effects/start.js";
import type { Character } from "../rules/character.js";
import { buysConsciousness } from "../rules/damage.js";
import { faint } from "../rules/exit.js";
import { clingToLife, playAftermath, tendTheDying } from "../rules/healing.js";
import { NO_SLOT } from "../rules/hooks.js";
import { endBout } from "../rules/madness.js";
import { Melees } from "../rules/melees.js";
import { Scene, type SideSetting } from "../rules/scene.js";
import type { Sheet } from "../rules/sheet.js";
import type { Trial } from "../rules/trial.js";
import type { Weapon } from "../rules/weapon.js";
import type { Combatant } from "../scenario/combatant.js";
import { FOREVER } from "../scenario/effect-words.js";
import type { Ruleset } from "../scenario/switches.js";
import {
  ACTIONS,
  ACTOR,
  AMBUSH,
  BOUT_ROUNDS,
  CURSOR,
  DEFENCES,
  DIVED,
  LUCK_TO_STAY_UP,
  MADNESS,
  NOBODY,
  PHASE,
  PRONE,
  REFLEX,
  ROUND,
  STILL_TO_COME,
  TARGETS,
  type SceneSlot,
} from "../state/slots.js";
import { Lifetime } from "../state/state.js";
import { Madness, Phase, Reflex, Targets } from "../state/values.js";
import { lastRoundAskedOf } from "../tactics/plan.js";
import { chooseTarget, targetsWithin } from "../tactics/target.js";
import { idle, loseTurnIfUnable } from "./action.js";
import { standUp } from "./exchange.js";
import { goalsOf, ordersOf } from "./features.js";
import { meleeAttack } from "./melee.js";
import { isFiring, shoot } from "./shooting.js";
import { TurnOrder } from "./turn-order.js";

/** A scene's `round` once the rounds are no longer counted. */
export const AFTER_THE_ROUNDS = 1_000_000;

/** How a scene comes by its characters and its rules. A story has a say in each. */
export interface Surroundings extends Omit<SceneRules, "maddens"> {
  readonly sheetOf: (spec: Combatant) => Sheet;
  /** Whether this is the first scene that it is in. */
  readonly isNew: (who: Character) => boolean;
  /** Whether earlier scenes can have changed the numbers on a sheet. */
  readonly sheetsVary: boolean;
}

/** Told as a fight or chase goes on. */
export interface Scorer {
  /** It is decided, or has run out of rounds. */
  recordEnd(round: number): void;
  /** The dying have died or been saved. */
  recordFates(): void;
}

/**
 * A scene that is played in rounds and turns, from its opening to the last of the dying. A fight and a chase differ only
 * in what an action is and in when they are decided.
 */
export abstract class Encounter extends Scene {
  readonly effects: SceneEffects;
  readonly turnOrder: TurnOrder;
  scorer: Scorer | undefined = undefined;
  /** The round after which it stops, whoever is still in it. */
  abstract readonly lastRound: number;

  protected opening: readonly Part[] = [];
  protected roundStart: readonly Part[];
  private readonly roundEnd: readonly Part[];
  /** For each condition, whether the actor had it as its turn began. */
  private readonly hadAtFirst: SceneSlot;
  /** The places in the trial's state of all that lasts a round. */
  private roundly = new Int32Array(0);

  constructor(
    trial: Trial,
    rules: Ruleset,
    sides: readonly SideSetting[],
    around: Surroundings,
    maddens: boolean,
    earlyCasters: readonly string[] = [],
  ) {
    super(trial, rules, sides, around.sheetOf, earlyCasters);
    const specs = this.characters.map(({ spec }) => spec);
    const casts = specs.some((spec) => ordersOf(spec).includes("cast"));
    this.effects = new SceneEffects(this, {
      ...around,
      maddens: maddens || casts || specs.some(({ now }) => now?.bout),
    });
    const { usage, afflictions } = this.effects;
    const { uses } = this;
    uses.ranged = specs.some(({ weapons }) => weapons.some(({ ranged }) => ranged));
    uses.disarms = specs.some((spec) => goalsOf(spec).includes("disarm"));
    uses.shocks = casts || usage.steps.has("shock");
    if (uses.ranged || usage.hears("disengage")) this.melees = new Melees(this);
    this.turnOrder = new TurnOrder(this, { numbers: around.sheetsVary, effects: usage.changes.has("initiative") });
    this.hadAtFirst = this.region.layout.slot("had the condition", Lifetime.Turn, afflictions.length);
    this.roundStart = [
      ...this.partsAt("round start"),
      ...(this.turnOrder.changes ? [() => this.turnOrder.sortAgain()] : []),
    ];
    const ends = this.partsAt("round end");
    this.roundEnd = ends.length > 0 ? [...ends, () => undefined] : [];
    trial.state.setUp(() => this.findRoundly());
  }

  get phase(): Phase {
    return this.state[PHASE];
  }

  /** The last round that may play otherwise than those after it. */
  get lastOddRound(): number {
    return Math.max(lastRoundAskedOf(this), this.effects.usage.lastRoundAsked);
  }

  /** Plays one small part: an attack, an action, one owner's trigger, or the end of a round. */
  step(): void {
    const phase: Phase = this.state[PHASE];
    if (phase === Phase.Turns) this.playTurn();
    else if (phase === Phase.Decided) this.finishRound();
    else if (phase === Phase.Aftermath) this.tendTheRest();
    else this.playPart(phase);
  }

  /** Ruling: it reaches only those at hand, or in range, and moves nobody. */
  override attack(attacker: Character, weapon: Weapon, given: Character | undefined): void {
    const reach = weapon.ranged ? weapon.furthestShot : 0;
    const among = targetsWithin(attacker, reach);
    if (this.isDecided || weapon.isLost || (given ? attacker.yardsTo(given) > reach : among.size === 0)) return;
    if (!weapon.ranged) meleeAttack(attacker, weapon, given ?? chooseTarget(attacker, among));
    else if (weapon.canFire) shoot(attacker, weapon, given ?? chooseTarget(attacker, among));
  }

  /** The next whose turn it is, if any is left in this round. */
  protected abstract nextActor(): Character | undefined;
  /** Gives it the actions of a turn. */
  protected abstract readyActions(actor: Character): void;
  /** Spends one of them, or all. */
  protected abstract act(actor: Character): void;
  /** Decides the scene, where who is left now says so. */
  protected abstract judge(): void;
  /** Decides it once its last round is over. */
  protected abstract callTime(): void;
  /** After the opening. */
  protected abstract beginPlay(): void;

  /** Whether one whose place in the order is yet to come, or any other, still has its turn. */
  protected stillHasTurn(_who: Character, isAhead: boolean): boolean {
    return isAhead;
  }

  /** After the last turn in the order. False where nothing more happens in the round. */
  protected playLate(): boolean {
    return false;
  }

  /** A round has ended, and another may follow. */
  protected passTime(): void {
    this.melees?.age();
    if (this.state[AMBUSH] !== 0) return;
    for (const one of this.characters) {
      const { state } = one;
      if (state[BOUT_ROUNDS] > 0 && --state[BOUT_ROUNDS] === 0) endBout(one);
      if (state[LUCK_TO_STAY_UP] > 0 && one.isUp && !buysConsciousness(one)) faint(one);
    }
  }

  protected nextRound(): void {
    const { state } = this;
    state[ROUND]++;
    state[AMBUSH] = 0;
    this.beginRound();
  }

  protected beginRound(): void {
    const { state } = this;
    this.witness?.({ type: "round", round: state[ROUND] });
    state[CURSOR] = 0;
    if (this.roundStart.length === 0 || state[AMBUSH] !== 0) this.beginTurns();
    else state[PHASE] = this.isDecided ? Phase.Decided : Phase.RoundStart;
  }

  protected beginTurns(): void {
    this.state[PHASE] = this.isDecided ? Phase.Decided : Phase.Turns;
  }

  /** Nobody attacks any more. Those whose turn has not come give First Aid, and the CON rolls that are due are made. */
  protected finishRound(): void {
    const { order, characters } = this;
    const cursor = this.state[CURSOR];
    for (let at = this.uses.delays ? 0 : cursor; at < order.size; at++) {
      const one = order.at(at);
      if (one.isUp && order.placeAt(at) < characters.length && this.stillHasTurn(one, at >= cursor)) tendTheDying(one);
    }
    this.conclude(clingToLife(this));
  }

  protected conclude(anyDying: boolean): void {
    const { state } = this;
    this.scorer?.recordEnd(state[ROUND]);
    state[ROUND] = AFTER_THE_ROUNDS;
    if (!anyDying) return this.close();
    state[PHASE] = Phase.Aftermath;
    state[CURSOR] = 0;
    if (this.uses.choices) for (const side of this.sides) side.state[STILL_TO_COME] = 0;
  }

  /** The one turn. Each call plays one of its attacks or other actions. */
  private playTurn(): void {
    const { state } = this;
    const goesOn = state[ACTOR] !== NOBODY;
    const actor = goesOn ? this.characterIn(state[ACTOR]) : this.nextActor();
    if (actor === undefined) return this.endTurns();
    if (!goesOn) this.beginTurn(actor);
    if (this.canAct(actor)) this.act(actor);
    this.judge();
    if (!this.canAct(actor)) this.endTurn(actor);
  }

  private canAct(actor: Character): boolean {
    return (actor.state[ACTIONS] > 0 || isFiring(this)) && actor.isUp && !this.isDecided;
  }

  private beginTurn(actor: Character): void {
    this.state[ACTOR] = actor.place + 1;
    if (actor.state[PRONE] !== 0 && !actor.isHelpless) standUp(actor);
    this.readyActions(actor);
    if (this.uses.choices) this.takeStock(actor);
  }

  /** What madness, spells and effects make of the turn that is beginning. */
  private takeStock(actor: Character): void {
    const { state, on } = actor;
    const { afflictions } = this.effects;
    for (let at = 0; at < afflictions.length; at++)
      this.state[this.hadAtFirst + at] = +(state[afflictions[at]!.slot] > 0);
    let targets =
      state[MADNESS] === Madness.Violent || state[REFLEX] === Reflex.LashOut ? Targets.Anyone : Targets.Foes;
    if (on.turn !== undefined) {
      const { pending } = this.trial;
      const had = state[ACTIONS];
      pending.targets = targets;
      on.turn.fire(this.nobody, pending);
      targets =
        pending.targets === Targets.Allies || pending.targets === Targets.Anyone ? pending.targets : Targets.Foes;
      this.judge();
      if (!actor.isUp || this.isDecided) return;
      if (had > 0 && state[ACTIONS] === 0 && this.witness !== undefined) idle(actor, "no action");
    }
    this.state[TARGETS] = targets;
    loseTurnIfUnable(actor);
  }

  private endTurn(actor: Character): void {
    actor.state[ACTIONS] = 0;
    this.state[ACTOR] = NOBODY;
    if (this.uses.choices) this.wearOff(actor);
    if (this.isDecided) this.state[PHASE] = Phase.Decided;
  }

  /** A condition falls by one, if its bearer had it as the turn began. */
  private wearOff({ state }: Character): void {
    const { afflictions } = this.effects;
    for (let at = 0; at < afflictions.length; at++) {
      const { slot, source } = afflictions[at]!;
      if (this.state[this.hadAtFirst + at] === 0 || state[slot] <= 0 || state[slot] === FOREVER) continue;
      if (--state[slot] === 0 && source !== NO_SLOT) state[source] = NOBODY;
    }
    state[DIVED] = 0;
    this.region.reset(Lifetime.Turn);
  }

  private endTurns(): void {
    const { state } = this;
    if (this.uses.distance && this.playLate()) {
      this.judge();
      return this.beginTurns();
    }
    if (this.roundEnd.length === 0 || state[AMBUSH] !== 0) return this.closeRound();
    state[PHASE] = Phase.RoundEnd;
    state[CURSOR] = 0;
  }

  private closeRound(): void {
    const anyDying = clingToLife(this);
    if (this.uses.choices) {
      this.passTime();
      this.judge();
    }
    const { roundly } = this;
    const { words } = this.trial.state;
    for (let at = 0; at < roundly.length; at++) words[roundly[at]!] = 0;
    if (this.state[ROUND] >= this.lastRound && !this.isDecided) this.callTime();
    if (this.isDecided) this.conclude(anyDying);
    else this.nextRound();
  }

  private playPart(phase: Phase): void {
    const { state } = this;
    const parts = phase === Phase.Opening ? this.opening : phase === Phase.RoundStart ? this.roundStart : this.roundEnd;
    const at = state[CURSOR]++;
    const isLast = at === parts.length - 1;
    // The round's last part is its close, so that no step both turns the round and may fail to.
    if (phase === Phase.RoundEnd && isLast) return this.closeRound();
    parts[at]!();
    if (phase === Phase.Opening) return isLast ? this.beginPlay() : undefined;
    this.judge();
    if (!isLast && !this.isDecided) return;
    state[CURSOR] = phase === Phase.RoundStart ? 0 : this.order.size;
    this.beginTurns();
  }

  /** One for the scene's rules, then one for each owner in the order of the file. */
  private partsAt(trigger: "round start" | "round end"): Part[] {
    const owners = [this.keeper, ...this.characters].filter(({ on }) => on[trigger]);
    return owners.map((who) => () => (who.isUp || who === this.keeper ? who.hear(who.on[trigger]) : undefined));
  }

  private tendTheRest(): void {
    if (!playAftermath(this)) this.close();
  }

  private close(): void {
    this.state[PHASE] = Phase.Done;
    this.scorer?.recordFates();
  }

  /** A plain melee changes only `defences`, and is spared the rest. */
  private findRoundly(): void {
    const regions = [...this.characters.map(({ sheet }) => sheet.region), this.trial.sceneCounters ?? []].flat();
    const slots = this.uses.choices ? regions[0]!.slotsEnding(Lifetime.Round) : [DEFENCES];
    this.roundly = Int32Array.from(regions.flatMap(({ start }) => slots.map((slot) => start + slot)));
  }
}
