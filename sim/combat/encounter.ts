import { SceneEffects, type SceneRules } from "../effects/attach.js";
import type { Part } from "../effects/start.js";
import { flag } from "../flag.js";
import { Fact } from "../rules/cause.js";
import type { Character } from "../rules/character.js";
import { clingToLife, mayAnyBeTended, playAftermath, tendTheDying } from "../rules/healing.js";
import type { Hook } from "../rules/hooks.js";
import { Melees } from "../rules/melees.js";
import { Scene, type SideSetting } from "../rules/scene.js";
import type { Sheet } from "../rules/sheet.js";
import type { Trial } from "../rules/trial.js";
import type { Weapon } from "../rules/weapon.js";
import { shoots, type Combatant } from "../scenario/combatant.js";
import type { Ruleset } from "../scenario/switches.js";
import {
  ACTIONS,
  ACTOR,
  EVENTFUL,
  RESULT,
  AMBUSH,
  ATTACKS_MADE,
  clearTurn,
  CURSOR,
  DIVED,
  DYING,
  LAST_ROUND,
  NOBODY,
  PHASE,
  PRONE,
  ROUND,
  STILL_TO_COME,
  TURN,
  type CharacterSlot,
} from "../state/slots.js";
import type { Region } from "../state/state.js";
import { AFTER_THE_ROUNDS, Phase, Result, Turn } from "../state/values.js";
import { castRoles } from "../tactics/roles.js";
import { chooseTarget, targetsWithin } from "../tactics/target.js";
import { clearRound, partsAt, roundlyRegions, runDownTimers } from "./between-rounds.js";
import { Conditions } from "./conditions.js";
import { standUp } from "./exchange.js";
import { goalsOf, mayLoseHeart, ordersOf } from "./features.js";
import { meleeAttack } from "./melee.js";
import type { Routine } from "./routine.js";
import { isFiring, shoot } from "./shooting.js";
import { TurnOrder, type Variation } from "./turn-order.js";
import { openTurn } from "./turn-start.js";

/** How a scene comes by its characters and its rules. A story has a say in each. */
export interface Surroundings extends Omit<SceneRules, "maddens">, Variation {
  readonly sheetOf: (spec: Combatant) => Sheet;
  /** Whether this is the first scene that it is in. */
  readonly isNew: (who: Character) => boolean;
}

/** Told as a fight or chase goes on. */
export interface Scorer {
  /** It is decided, or has run out of rounds. */
  recordEnd(round: number): void;
  /** The dying have died or been saved. */
  recordFates(): void;
}

function hasMoreToDo({ state, scene }: Character): boolean {
  return state[ACTIONS] > 0 || (isFiring(scene) && !scene.isDecided);
}

/**
 * A scene that is played in rounds and turns, from its opening to the last of the dying. A fight and a chase differ only
 * in what an action is and in when they are decided.
 */
export abstract class Encounter extends Scene {
  readonly effects: SceneEffects;
  readonly turnOrder: TurnOrder;
  readonly conditions: Conditions;
  scorer: Scorer | undefined = undefined;
  /** The round after which it stops, whoever is still in it. */
  abstract readonly lastRound: number;

  protected routine: Routine | undefined = undefined;
  protected opening: readonly Part[] = [];
  protected roundStart: readonly Part[];
  /** The hooks among its parts. */
  private readonly starters: readonly Hook[];
  private readonly roundEnd: readonly Part[];
  /** Those in which more than `defences` can change that lasts a round. */
  private roundly: readonly Region<CharacterSlot>[] = [];
  /** Whether anything can wear off or fall due between rounds. */
  protected timePasses = true;
  /** Whether a bout can run out, or Luck be paid to stay conscious. */
  private readonly hasTimers: boolean;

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
    castRoles(this);
    for (const one of this.characters) one.mayLoseHeart = flag(mayLoseHeart(one.spec));
    uses.ranged = specs.some(shoots);
    uses.disarms = specs.some((spec) => goalsOf(spec).includes("disarm"));
    uses.captives =
      usage.changes.has("helpless") || this.captivities.length > 0 || specs.some(({ helpless }) => helpless);
    uses.shocks = casts || usage.steps.has("shock");
    this.hasTimers = maddens || uses.shocks || this.characters.some(({ spec, spendsLuck }) => spendsLuck || spec.now);
    if (uses.ranged || usage.hears("disengage")) this.melees = new Melees(this);
    this.turnOrder = new TurnOrder(this, around, usage);
    this.conditions = new Conditions(trial, afflictions);
    this.roundStart = [
      ...partsAt(this, "round start"),
      ...(this.turnOrder.changes ? [() => this.turnOrder.sortAgain()] : []),
    ];
    this.starters = [this.keeper, ...this.characters].flatMap(({ on }) => on["round start"] ?? []);
    const ends = partsAt(this, "round end");
    this.roundEnd = ends.length > 0 ? [...ends, () => undefined] : [];
    trial.state.setUp(() => (this.roundly = roundlyRegions(this, usage)));
  }

  get phase(): Phase {
    return this.state[PHASE];
  }

  /** Whether anything but the first sight of the foe can change SAN or Cthulhu Mythos. */
  get changesMinds(): boolean {
    const { usage } = this.effects;
    return this.uses.shocks || usage.steps.has("recover") || usage.changes.has("mythos");
  }

  /** The last round that may play otherwise than those after it. */
  get lastOddRound(): number {
    return this.effects.usage.lastRoundAsked;
  }

  /** To its end; or stepwise, only one small part: an attack, an action, one owner's trigger, or the end of a round. */
  play(stepwise: boolean): void {
    do this.playPhase(stepwise);
    while (!stepwise && this.state[PHASE] !== Phase.Done);
  }

  private readonly playPhase = (stepwise: boolean): void => {
    const phase: Phase = this.state[PHASE];
    if (phase === Phase.Turns) this.playTurns(stepwise);
    else if (phase === Phase.Decided) this.finishRound();
    else if (phase === Phase.Aftermath) this.tendTheRest();
    else if (phase === Phase.Opening) this.open(stepwise);
    else if (phase !== Phase.Between) this.playPart(phase);
    else if (!this.runRace()) this.turnRound(this.state[DYING] !== 0);
  };

  override strike(attacker: Character, weapon: Weapon, target: Character): void {
    if (this.routine === undefined) meleeAttack(attacker, weapon, target);
    else this.routine.strike(attacker, weapon, target);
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
  abstract judge(): void;
  /** Decides it once its last round is over. */
  protected abstract callTime(): void;
  /** After the opening. */
  protected abstract beginPlay(): void;

  /** Nobody acts any more, not even the one whose turn it is. */
  protected settle(result: number): void {
    const { state } = this;
    state[RESULT] = result;
    if (state[ACTOR] !== NOBODY) this.characterIn(state[ACTOR]).state[ACTIONS] = 0;
  }

  /** Whether one whose place in the order is yet to come, or any other, still has its turn. */
  protected stillHasTurn(_who: Character, isAhead: boolean): boolean {
    return isAhead;
  }

  /** Whether a race for those who fled is under way. All else waits for it. */
  get isRacing(): boolean {
    return false;
  }

  /** One step of that race. False where there is none. */
  protected runRace(): boolean {
    return false;
  }

  /** After the last turn in the order. False where nothing more happens in the round. */
  protected playLate(): boolean {
    return false;
  }

  /** A round has ended, and another may follow. */
  protected passTime(): void {
    this.melees?.age();
    if (this.state[AMBUSH] === 0 && this.hasTimers) runDownTimers(this);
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
    if (state[AMBUSH] !== 0 || this.startsQuietly()) this.beginTurns();
    else state[PHASE] = this.isDecided ? Phase.Decided : Phase.RoundStart;
  }

  /** Whether nothing can happen as this round starts. */
  private startsQuietly(): boolean {
    const { starters } = this;
    if (this.roundStart.length > starters.length) return false;
    for (let at = 0; at < starters.length; at++) if (starters[at]!.mayHold(Fact.None)) return false;
    return true;
  }

  protected beginTurns(): void {
    this.state[PHASE] = this.isDecided ? Phase.Decided : Phase.Turns;
  }

  /** Nobody attacks any more. Those whose turn has not come give First Aid, and the CON rolls that are due are made. */
  protected finishRound(): void {
    const { order, characters, state } = this;
    const cursor = state[CURSOR];
    const end = mayAnyBeTended(this) ? order.size : 0;
    for (let at = this.uses.delays ? 0 : cursor; at < end; at++) {
      const one = order.at(at);
      if (one.isUp && order.placeAt(at) < characters.length && this.stillHasTurn(one, at >= cursor)) tendTheDying(one);
    }
    this.conclude(clingToLife(this));
  }

  protected conclude(anyDying: boolean): void {
    const { state } = this;
    this.scorer?.recordEnd(state[ROUND]);
    state[LAST_ROUND] = anyDying ? Math.min(state[ROUND], this.effects.usage.lastRoundAskedLate + 1) : 0;
    state[ROUND] = AFTER_THE_ROUNDS;
    if (!anyDying) return this.close();
    state[PHASE] = Phase.Aftermath;
    state[CURSOR] = 0;
    for (let at = 0; at < this.sides.length; at++) this.sides[at]!.state[STILL_TO_COME] = 0;
  }

  /** The one turn, for each in the order. */
  private playTurns(stepwise: boolean): void {
    const { state, routine } = this;
    if (!stepwise && routine !== undefined && (state[ACTOR] | state[AMBUSH]) === 0 && routine.play())
      return this.endTurns();
    while (state[RESULT] === Result.Undecided || state[ACTOR] !== NOBODY) {
      const goesOn = state[ACTOR] !== NOBODY;
      const actor = goesOn ? this.characterIn(state[ACTOR]) : this.nextActor();
      if (actor === undefined) return this.endTurns();
      if (!goesOn) this.beginTurn(actor);
      this.goOnWithTurn(actor, stepwise);
      if (stepwise) break;
    }
    if (state[ACTOR] === NOBODY) this.beginTurns();
  }

  beginTurn(actor: Character): void {
    this.state[ACTOR] = actor.place + 1;
    if (actor.state[PRONE] !== 0 && !actor.isHelpless) standUp(actor);
    this.readyActions(actor);
    if (!actor.takesPlainTurns || (this.uses.troubles && actor.isTroubled)) openTurn(this, actor);
  }

  /** To the turn's end. A step may stop between two of its attacks. */
  goOnWithTurn(actor: Character, stepwise: boolean): void {
    while (hasMoreToDo(actor)) {
      this.act(actor);
      this.judge();
      if (stepwise && hasMoreToDo(actor)) return;
    }
    this.state[ACTOR] = NOBODY;
    this.state[ATTACKS_MADE] = 0;
    if (this.state[EVENTFUL] === 0) return;
    actor.state[DIVED] = 0;
    this.endTurn(actor);
  }

  /** Ruling: for its conditions, a charger's turn lasts until its attack. */
  protected endTurn(actor: Character): void {
    if (actor.state[TURN] < Turn.Covering) this.conditions.wearOff(actor);
    clearTurn(this.state);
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

  private readonly closeRound = (): void => {
    const anyDying = clingToLife(this);
    if (this.timePasses) {
      this.passTime();
      this.judge();
    }
    clearRound(this, this.roundly);
    if (this.isDecided && this.isRacing) this.state[PHASE] = Phase.Between;
    else this.turnRound(anyDying);
  };

  private turnRound(anyDying: boolean): void {
    if (this.state[ROUND] >= this.lastRound && !this.isDecided) this.callTime();
    if (this.isDecided) this.conclude(anyDying);
    else this.nextRound();
  }

  private open(stepwise: boolean): void {
    const { state, opening } = this;
    if (state[CURSOR] === opening.length) this.runRace();
    else
      do opening[state[CURSOR]++]!();
      while (!stepwise && state[CURSOR] < opening.length);
    if (state[CURSOR] === opening.length) this.beginPlay();
  }

  private playPart(phase: Phase): void {
    const { state } = this;
    const parts = phase === Phase.RoundStart ? this.roundStart : this.roundEnd;
    if (!this.runRace()) {
      const at = state[CURSOR]++;
      // The round's last part is its close, so that no step both turns the round and may fail to.
      if (phase === Phase.RoundEnd && at === parts.length - 1) return this.closeRound();
      parts[at]!();
      this.judge();
    }
    if (this.isRacing || (state[CURSOR] < parts.length && !this.isDecided)) return;
    state[CURSOR] = phase === Phase.RoundStart ? 0 : this.order.size;
    this.beginTurns();
  }

  private tendTheRest(): void {
    if (!playAftermath(this)) this.close();
  }

  private close(): void {
    this.state[PHASE] = Phase.Done;
    this.scorer?.recordFates();
  }
}
