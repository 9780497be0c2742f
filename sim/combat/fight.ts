import { Routine } from "./routine.js";
import { counterParts, startParts, type Part } from "../effects/start.js";
import type { Ending } from "../events/combat.js";
import type { Character } from "../rules/character.js";
import { purposeOf } from "../rules/check.js";
import { bringBack, depart, keepAway } from "../rules/exit.js";
import { tendTheDying } from "../rules/healing.js";
import type { Side } from "../rules/scene.js";
import type { Trial } from "../rules/trial.js";
import type { Combat } from "../scenario/combat.js";
import {
  ACTIONS,
  AMBUSH,
  ATTACKS,
  ATTACKS_MADE,
  CURSOR,
  DEX,
  HP,
  INTENT,
  PHASE,
  POSITION,
  EVENTFUL,
  ROUND,
  RUNNING,
  SIDES_LEFT,
  STILL_TO_COME,
  TURN,
  type CharacterSlot,
} from "../state/slots.js";
import { Lifetime } from "../state/state.js";
import { Phase, Result, Status, Turn } from "../state/values.js";
import { canFlee, chooseOrder, wantsToFlee } from "../tactics/plan.js";
import { policyOf } from "../tactics/policy.js";
import { chooseTarget, isWild } from "../tactics/target.js";
import { carryOn, flee, follow, isBusy, isFree, panics, tryCheck, wouldCastInstantly } from "./action.js";
import { endCharge, pressAttack } from "./attack.js";
import { Encounter, type Surroundings } from "./encounter.js";
import { isUnusual, onlyStrikes } from "./features.js";
import { meleeAttack } from "./melee.js";
import { sightsIn, type Sight } from "./sights.js";
import { watchParts } from "./surprise.js";
import { castsInstantly } from "./turn-order.js";

export interface FightSurroundings extends Surroundings {
  /** Its monsters were seen before, and call for no new Sanity check. */
  readonly seen?: boolean;
  /** The state as one number, for a defence that is chosen by it. */
  readonly situation: () => number;
}

function holdsOutUntil({ goal }: Side): number | undefined {
  return goal && "holdOut" in goal ? goal.holdOut : undefined;
}

/** One fight. It takes its characters as it finds them. */
export class Fight extends Encounter {
  readonly lastRound: number;
  readonly sights: readonly Sight[];
  /** Played once all have seen what there is to see, if it is set before the state is laid out. */
  afterSights: Part | undefined = undefined;
  /** How many parts of the opening are played once all have seen what there is to see. */
  private sightsEnd = 0;
  private readonly ambushers: Side | undefined;
  /** Those who arrive later, and the slot that says that one is on its way. */
  private readonly latecomers: readonly Character[];
  private readonly coming: CharacterSlot | undefined;

  constructor(
    readonly combat: Combat,
    trial: Trial,
    around: FightSurroundings,
  ) {
    const specs = combat.sides.flatMap(({ members }) => members);
    const horrors = trial.rules.sanityInCombat && !around.seen && specs.some(({ sanityLoss }) => sanityLoss);
    super(
      trial,
      trial.rules,
      combat.sides,
      around,
      horrors,
      specs.filter(castsInstantly).map(({ name }) => name),
    );
    const { uses, characters, effects } = this;
    const { surprise, now, maxRounds, distance } = combat;
    this.lastRound = Math.min(maxRounds, ...this.sides.map((side) => holdsOutUntil(side) ?? Infinity));
    this.sights = sightsIn(this);
    this.ambushers = now ? undefined : this.sides.find(({ name }) => name === surprise?.by);
    this.latecomers = characters.filter(({ spec }) => (spec.arrives ?? 0) > (now?.round ?? 0));
    this.coming = this.latecomers.length > 0 ? trial.slot("on its way", Lifetime.Scene) : undefined;
    uses.distance = distance > 0 || effects.usage.changes.has("distance") || effects.usage.changes.has("position");
    uses.surprise = this.ambushers !== undefined;
    uses.delays =
      this.turnTakers.length > characters.length || specs.some(({ tactics }) => tactics.waitFor !== undefined);
    uses.shocks ||= horrors && this.latecomers.length > 0;
    const hasEffects = effects.any || effects.usage.hears("turn", "disengage");
    const setting = [uses.distance, uses.ranged, horrors, surprise, trial.rules.luck !== "none", hasEffects];
    uses.choices = setting.some(Boolean) || specs.some(isUnusual);
    this.timePasses = uses.choices;
    for (const one of characters) {
      one.onlyStrikes = !uses.disarms && this.latecomers.length === 0 && onlyStrikes(one.spec);
      one.takesPlainTurns = one.onlyStrikes && one.on.turn === undefined && effects.afflictions.length === 0;
      one.policy = policyOf(one, around.situation);
      if (one.side.goal && "check" in one.side.goal) trial.rating(one.side.goal.check);
    }
    this.roundStart = [...this.arrivalParts(around, horrors), ...this.roundStart];
    this.planOpening(around, horrors);
    trial.state.setUp(() => (this.routine = Routine.of(this, this)));
  }

  override get kind(): "fight" {
    return "fight";
  }

  override get lastOddRound(): number {
    return Math.max(super.lastOddRound, ...this.latecomers.map(({ spec }) => spec.arrives!));
  }

  /** Whether every Sanity check for what is first in sight has been made. */
  get hasSeenAll(): boolean {
    return this.state[PHASE] !== Phase.Opening || this.state[CURSOR] >= this.sightsEnd;
  }

  /** Sets the fight up around its characters as they now are. It rolls nothing. */
  begin(): void {
    const { state, combat } = this;
    for (const one of this.characters) one.state[POSITION] = one.side.place * combat.distance;
    for (const one of this.latecomers.filter(({ isUp }) => isUp)) {
      keepAway(one);
      one.state[this.coming!] = 1;
      one.side.state[STILL_TO_COME]++;
    }
    this.muster();
    state[AMBUSH] = +(this.ambushers !== undefined);
    state[ROUND] = combat.now?.round ?? 1 - state[AMBUSH];
    state[PHASE] = Phase.Opening;
    if (this.opening.length === 0) this.beginPlay();
  }

  override win(side: Side, rule: string): boolean {
    if (this.isDecided) return false;
    this.decide(side, "rule", rule);
    return true;
  }

  protected beginPlay(): void {
    const { now } = this.combat;
    this.judge();
    if (!now) return this.beginRound();
    this.witness?.({ type: "round", round: now.round });
    this.takeUpAt(now.turn);
  }

  /** Goes on from this one's turn, or from the round's first, as if those before had had theirs. */
  takeUpAt(turn: string | undefined): void {
    const { order, state, characters } = this;
    let at = 0;
    for (; turn !== undefined && (order.at(at).name !== turn || order.placeAt(at) >= characters.length); at++)
      if (this.uses.delays && order.placeAt(at) < characters.length) order.at(at).state[TURN] = Turn.Taken;
    state[CURSOR] = at;
    this.beginTurns();
  }

  protected nextActor(): Character | undefined {
    const { order, state, uses } = this;
    const waited = uses.delays ? this.whoseWaitIsOver() : undefined;
    if (waited !== undefined) return waited;
    const sifts = uses.delays || uses.surprise;
    for (let at = state[CURSOR], { size } = order; at < size; at++) {
      const one = order.at(at);
      if (!one.isUp || (sifts && !this.actsNow(one, order.placeAt(at) >= this.characters.length))) continue;
      state[CURSOR] = at + 1;
      return one;
    }
    state[CURSOR] = order.size;
    return undefined;
  }

  protected readyActions({ state }: Character): void {
    state[ACTIONS] = state[ATTACKS];
    if (this.uses.ranged) state[RUNNING] = 0;
  }

  protected act(actor: Character): void {
    if (this.isSpread) this.state[EVENTFUL] = 1;
    if (this.state[EVENTFUL] !== 0) return this.choose(actor);
    actor.state[ACTIONS]--;
    meleeAttack(actor, actor.usualBlade, chooseTarget(actor, actor.foes));
  }

  judge(): void {
    if (this.state[SIDES_LEFT] < 2 && !this.isDecided) this.decide(this.lastStanding(), "standing");
  }

  protected callTime(): void {
    const survivors = this.sides.filter((side) => side.standing > 0 && holdsOutUntil(side) === this.round);
    if (survivors.length === 1) this.decide(survivors[0], "holding out");
    else this.decide(undefined, "time");
  }

  protected override stillHasTurn(who: Character, isAhead: boolean): boolean {
    const { state } = who;
    if (!this.uses.choices) return isAhead;
    return this.hasTurn(who) && (state[TURN] === Turn.Delayed || (isAhead && state[TURN] === Turn.Due));
  }

  protected override playLate(): boolean {
    const { order } = this;
    for (let at = 0; at < order.size; at++) {
      const one = order.at(at);
      if (one.state[TURN] !== Turn.Charging) continue;
      one.state[TURN] = Turn.Taken;
      if (one.isUp && isFree(one)) endCharge(one);
      return true;
    }
    return false;
  }

  protected override passTime(): void {
    if (this.witness !== undefined) this.tellOfDeadlocks();
    super.passTime();
  }

  /** A turn is one action. Where that is to attack, it goes on for as many attacks as it has. */
  private choose(actor: Character): void {
    const { state } = this;
    if (state[ATTACKS_MADE] !== 0) return pressAttack(actor);
    const wild = isWild(actor);
    const isOwn = !isBusy(actor) && actor.foes.size > 0 && (wild || !(panics(actor) || wantsToFlee(actor)));
    if (isOwn && wild) actor.witness?.({ type: "lashes out", who: actor.name });
    state[INTENT] = isOwn && !wild ? chooseOrder(actor) + 1 : 0;
    const action = state[INTENT] === 0 ? undefined : actor.tactics.plan[state[INTENT] - 1]!.action;
    if (isOwn && (action === undefined || action.do === "attack" || action.do === "maneuver"))
      return pressAttack(actor);
    if (action === undefined) this.doUnbidden(actor);
    else if (action.do === "flee") flee(actor);
    else if (action.do === "check") this.work(actor);
    else follow(actor, action);
    actor.state[ACTIONS] = 0;
  }

  private doUnbidden(actor: Character): void {
    if (isBusy(actor) && !panics(actor)) carryOn(actor);
    else if (actor.foes.size === 0 && !panics(actor)) tendTheDying(actor);
    else flee(actor);
  }

  /** One try at the side's check. If it passes the side has won, and all of it who can get away. */
  private work(worker: Character): void {
    const { side } = worker;
    const { goal } = side;
    if (!goal || !("check" in goal) || !tryCheck(worker, worker.check(goal.check, purposeOf(goal.check)), goal)) return;
    for (const member of side.members) if (member.isUp && canFlee(member)) depart(member, Status.Fled);
    if (!this.isDecided) this.decide(side, "check");
  }

  private lastStanding(): Side | undefined {
    const { sides } = this;
    for (let at = 0; at < sides.length; at++) if (!sides[at]!.isBeaten) return sides[at];
    return undefined;
  }

  private decide(winner: Side | undefined, by: Ending, rule?: string): void {
    this.settle(winner === undefined ? Result.Draw : Result.FirstSideWins + winner.place);
    this.witness?.({ type: "fight ends", round: this.round, winner: winner?.name ?? null, by, ...(rule && { rule }) });
  }

  private hasTurn(who: Character): boolean {
    return who.isUp && (this.state[AMBUSH] === 0 || who.side === this.ambushers);
  }

  private isWaiting({ tactics: { waitFor } }: Character): boolean {
    const other = waitFor === undefined ? undefined : this.characterNamed(waitFor);
    return other !== undefined && this.hasTurn(other) && other.state[TURN] < Turn.Taken;
  }

  private actsNow(who: Character, early: boolean): boolean {
    const { state } = who;
    if (!this.hasTurn(who)) return false;
    if (!this.uses.delays) return true;
    if (state[TURN] !== Turn.Due || (early && !wouldCastInstantly(who))) return false;
    state[TURN] = this.isWaiting(who) ? Turn.Delayed : Turn.Taken;
    if (state[TURN] === Turn.Delayed) this.witness?.({ type: "delays", who: who.name, until: who.tactics.waitFor! });
    return state[TURN] === Turn.Taken;
  }

  /** Two who wait for each other are never found here, and so both lose the turn. */
  private whoseWaitIsOver(): Character | undefined {
    const { order } = this;
    for (let at = 0; at < order.size; at++) {
      const one = order.at(at);
      if (one.state[TURN] !== Turn.Delayed || !one.isUp || this.isWaiting(one)) continue;
      one.state[TURN] = Turn.Taken;
      return one;
    }
    return undefined;
  }

  /** Counters, `start` and `now`; then the sight of the foe, the order of play, and who notices the ambush. */
  private planOpening({ isNew }: FightSurroundings, horrors: boolean): void {
    const { effects, turnOrder, witness, combat } = this;
    const present = [this.keeper, ...this.characters.filter((one) => !this.latecomers.includes(one))];
    const numbers = turnOrder.isRolled ? [() => turnOrder.takeNumbers()] : [];
    const laysPositions = present.some(({ spec }) => spec.now) || effects.usage.changes.has("maxHp");
    const early = effects.any && effects.usage.hears("start");
    const first = [
      ...(witness && !laysPositions ? [() => this.tellOfRoster()] : []),
      ...counterParts(effects),
      ...(early ? numbers : []),
      ...startParts(this, effects, present, ({ isUp }) => isUp, isNew),
      ...(witness && laysPositions ? [() => this.tellOfRoster()] : []),
      ...(horrors ? this.sights.map((sight) => () => sight.behold(combat.now !== undefined)) : []),
    ];
    const watch = combat.surprise && this.ambushers ? watchParts(this, combat.surprise) : [];
    const settle = (): void => {
      if (turnOrder.isRolled && !early) turnOrder.takeNumbers();
      turnOrder.settle(effects.usage.mentions("initiative"));
    };
    this.sightsEnd = first.length + 1;
    this.trial.state.setUp(() => {
      const parts = [...first, this.afterSights, turnOrder.varies || witness ? settle : undefined, ...watch];
      this.opening = parts.filter((part) => part !== undefined);
    });
  }

  /** Those who are due come in together, then each has its `start`, and then all look about them. */
  private arrivalParts({ isNew }: FightSurroundings, horrors: boolean): Part[] {
    const rounds = [...new Set(this.latecomers.map(({ spec }) => spec.arrives!))];
    return rounds.flatMap((round) => {
      const due = this.latecomers.filter(({ spec }) => spec.arrives === round);
      const parts = [
        () => this.admit(due),
        ...startParts(this, this.effects, due, ({ isUp }) => isUp, isNew),
        ...(horrors ? this.sights.map((sight) => () => sight.behold()) : []),
      ];
      return parts.map((part) => () => (this.round === round ? part() : undefined));
    });
  }

  private admit(due: readonly Character[]): void {
    for (const one of due.filter(({ state }) => state[this.coming!] !== 0)) {
      one.state[this.coming!] = 0;
      one.side.state[STILL_TO_COME]--;
      bringBack(one);
      this.witness?.({ type: "arrives", who: one.name });
    }
    this.muster();
  }

  private tellOfDeadlocks(): void {
    for (const { state, name, isUp } of this.characters)
      if (state[TURN] === Turn.Delayed && isUp) this.witness!({ type: "idle", who: name, why: "deadlock" });
  }

  private tellOfRoster(): void {
    const fighters = this.characters
      .filter(({ isUp }) => isUp)
      .map(({ name, side, state }) => ({ name, side: side.name, hp: state[HP], dex: state[DEX] }));
    this.witness!({ type: "roster", fighters });
  }
}
