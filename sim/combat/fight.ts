import { counterParts, momentParts, startParts, type Part } from "../effects/start.js";
import type { Ending } from "../events/combat.js";
import { flag, type Flag } from "../flag.js";
import { Stance, type Character } from "../rules/character.js";
import type { Side } from "../rules/scene.js";
import { Sheet } from "../rules/sheet.js";
import type { Trial } from "../rules/trial.js";
import type { Combat } from "../scenario/combat.js";
import type { Combatant } from "../scenario/combatant.js";
import { DEFAULT_TACTICS } from "../scenario/tactics.js";
import {
  ACTIONS,
  ACTOR,
  ADVANCING,
  AMBUSH,
  ATTACKS,
  ATTACKS_MADE,
  LATE_ATTACKERS,
  CURSOR,
  PHASE,
  POSITION,
  PRONE,
  EVENTFUL,
  READIED,
  RESULT,
  ROUND,
  RUNNING,
  SIDES_LEFT,
  TURN,
} from "../state/slots.js";
import { Phase, Result, Turn } from "../state/values.js";
import { wantsToFlee } from "../tactics/plan.js";
import { policyOf } from "../tactics/policy.js";
import { chooseTarget } from "../tactics/target.js";
import { keepChoices } from "../tactics/weapon.js";
import { isFree } from "./action.js";
import { Arrivals } from "./arrivals.js";
import { attackLate } from "./attack.js";
import { carryOut, choose } from "./choice.js";
import { actsNow, tellOfDeadlocks, whoseWaitIsOver } from "./delays.js";
import { Encounter, type Surroundings } from "./encounter.js";
import { bringsTrouble, isUnusual, mayRetreat, onlyStrikes, picksWeapon, usuallyStrikes } from "./features.js";
import { hasEscaped, takeAlarm, type Flight } from "./leaving.js";
import { meleeAttack } from "./melee.js";
import { firstPositionOf } from "./movement.js";
import { Routine } from "./routine.js";
import { sightsIn, type Sight } from "./sights.js";
import { hasSteadyArms, sizeUp } from "./size-up.js";
import { watchParts } from "./surprise.js";
import { castsInstantly, tellOfRoster } from "./turn-order.js";

export interface FightSurroundings extends Surroundings {
  /** Its monsters were seen before, and call for no new Sanity check. */
  readonly seen?: boolean;
  /** It is only sized up. It gets no `Routine`, since V8 specialises one only while there is no other. */
  readonly isRehearsal?: boolean;
  /** The state as one number, for a defence that is chosen by it. */
  readonly situation: () => number;
  /** One for each side that can be pursued. */
  readonly flightsFrom: (fight: Fight) => readonly Flight[];
}

/** Enough for a monster to seize someone and do its worst. */
const REHEARSED_ROUNDS = 3;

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
  private readonly arrivals: Arrivals;
  private readonly flights: readonly Flight[];
  /** Whether a race can be run while the fight is still open: pursuers do not wait for those who are still to come. */
  private readonly racesEarly: Flag;
  /** The sides in which anyone may retreat. */
  private readonly wary: readonly Side[];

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
    trial.scoresheet.occasions += characters.length * this.lastRound;
    this.sights = sightsIn(this);
    this.ambushers = now ? undefined : this.sides.find(({ name }) => name === surprise?.by);
    const { latecomers } = (this.arrivals = new Arrivals(this, now?.round ?? 0));
    this.flights = around.flightsFrom(this);
    this.racesEarly = flag(this.flights.length > 0 && latecomers.length > 0);
    this.wary = this.sides.filter(({ members }) => members.some(({ spec }) => mayRetreat(spec)));
    const isMoved = effects.usage.changes.has("distance") || effects.usage.changes.has("position");
    uses.distance = distance > 0 || isMoved || this.flights.length > 0 || specs.some(({ tactics }) => tactics.distance);
    uses.stances = uses.distance && characters.some(({ stance, picksShots }) => stance !== Stance.Charge || picksShots);
    uses.surprise = this.ambushers !== undefined;
    uses.delays =
      this.turnTakers.length > characters.length || specs.some(({ tactics }) => tactics.waitFor !== undefined);
    uses.shocks ||= horrors && latecomers.length > 0;
    const hasEffects = effects.any || effects.usage.hears("turn", "disengage");
    const hazards = [uses.ranged, horrors, surprise, hasEffects];
    uses.troubles = hazards.some(Boolean) || specs.some(bringsTrouble);
    uses.choices = uses.troubles || uses.distance || trial.rules.luck !== "none" || specs.some(isUnusual);
    this.timePasses = uses.choices;
    const isSimple = !uses.disarms && latecomers.length === 0;
    for (const one of characters) {
      one.picksWeapon = picksWeapon(one.spec);
      const isPlain = isSimple && one.on.act === undefined;
      one.onlyStrikes = isPlain && onlyStrikes(one.spec);
      one.usuallyStrikes = isPlain && usuallyStrikes(one.spec);
      one.takesPlainTurns = one.usuallyStrikes && !one.on.turn && effects.afflictions.length === 0;
      one.policy = policyOf(one, around.situation);
      if (one.side.goal && "check" in one.side.goal) trial.rating(one.side.goal.check);
    }
    this.roundStart = [...this.arrivals.parts(around.isNew, horrors ? this.sights : []), ...this.roundStart];
    this.planOpening(around, horrors);
    if (this.wary.length > 0 || characters.some((one) => one.picksWeapon || one.stance === Stance.KeepBack))
      sizeUp(this, (spare) => this.rehearsal(spare, around));
    trial.state.setUp(() => {
      this.routine = around.isRehearsal ? undefined : Routine.of(this, this);
      // Replays and the solver reckon each choice afresh, and so are a test of those that are kept.
      if (this.routine && !around.sharesSheets && hasSteadyArms(this)) characters.forEach(keepChoices);
    });
  }

  override get kind(): "fight" {
    return "fight";
  }

  override get lastOddRound(): number {
    return Math.max(super.lastOddRound, ...this.arrivals.rounds);
  }

  /** Whether every Sanity check for what is first in sight has been made. */
  get hasSeenAll(): boolean {
    return this.state[PHASE] !== Phase.Opening || this.state[CURSOR] >= this.sightsEnd;
  }

  override get isRacing(): boolean {
    return this.flights.length > 0 && this.flights.some(({ isUnderWay }) => isUnderWay);
  }

  /** Sets the fight up around its characters as they now are. It rolls nothing. */
  begin(): void {
    const { state, combat } = this;
    for (const one of this.characters) {
      one.state[POSITION] = firstPositionOf(one, combat);
      one.state[READIED] = +one.spec.readied;
    }
    if (this.uses.stances) for (const side of this.sides) side.state[ADVANCING] = 1;
    this.arrivals.holdBack();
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

  override hearOfFlight(runaway: Character): void {
    for (const flight of this.flights) flight.hear(runaway);
  }

  override isPursued({ side }: Character): boolean {
    return this.flights.some((flight) => flight.side === side && flight.isUnderWay);
  }

  protected beginPlay(): void {
    const { now } = this.combat;
    this.judge();
    if (this.isRacing) return;
    if (this.state[AMBUSH] === 0) takeAlarm(this, this.wary);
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

  /** The same, except that one who would now run strikes first. */
  takeUpAtBlowOf(attacker: Character): void {
    const { state } = this;
    this.takeUpAt(attacker.name);
    if (this.uses.delays || !attacker.isUp || attacker.isTroubled || !wantsToFlee(attacker)) return;
    state[CURSOR]++;
    state[ACTOR] = attacker.place + 1;
    state[EVENTFUL] = state[ATTACKS_MADE] = 1;
    attacker.state[PRONE] = 0;
    this.readyActions(attacker);
  }

  protected nextActor(): Character | undefined {
    const { order, state, uses } = this;
    const waited = uses.delays ? whoseWaitIsOver(this) : undefined;
    if (waited !== undefined) return waited;
    const sifts = uses.delays || uses.surprise;
    for (let at = state[CURSOR], { size } = order; at < size; at++) {
      const one = order.at(at);
      if (!one.isUp || (sifts && !actsNow(this, one, order.placeAt(at) >= this.characters.length))) continue;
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
    if (this.isSpread || !actor.onlyStrikes) this.state[EVENTFUL] = 1;
    if (this.state[EVENTFUL] !== 0) return choose(this, actor);
    this.state[ATTACKS_MADE] = 1;
    actor.state[ACTIONS]--;
    meleeAttack(actor, actor.usualBlade, chooseTarget(actor, actor.foes));
  }

  /** The first action of a turn whose intent is known. */
  actOn(actor: Character, intent: number): void {
    this.state[EVENTFUL] = 1;
    carryOut(this, actor, intent);
    this.judge();
  }

  judge(): void {
    const goesOn = this.state[SIDES_LEFT] >= 2;
    if ((goesOn && this.racesEarly === 0) || this.isDecided) return;
    if (this.combat.escape === undefined) return this.decide(this.lastStanding(), "standing");
    // No turn is taken while the race is run, so it stands as a draw until then.
    if (this.flights.some((flight) => flight.begin())) return this.settle(Result.Draw);
    if (goesOn) return;
    const away = this.sides.find((side) => side.isBeaten && hasEscaped(side));
    if (!away) return this.decide(this.lastStanding(), "standing");
    this.settle(Result.FirstSideWins + this.sides.length + away.place);
    this.witness?.({ type: "side escapes", round: this.round, side: away.name });
  }

  protected override runRace(): boolean {
    const { state, flights } = this;
    const flight = flights.length === 0 ? undefined : flights.find(({ isUnderWay }) => isUnderWay);
    if (flight === undefined) return false;
    flight.step();
    if (flight.isUnderWay) return true;
    state[RESULT] = Result.Undecided;
    this.judge();
    return true;
  }

  protected override finishRound(): void {
    if (this.runRace()) this.beginTurns();
    else super.finishRound();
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
    const { order, state, uses } = this;
    for (let at = 0; state[LATE_ATTACKERS] > 0 && at < order.size; at++) {
      const one = order.at(at);
      const turn: Turn = one.state[TURN];
      if (turn < Turn.Covering) continue;
      state[LATE_ATTACKERS]--;
      one.state[TURN] = uses.delays ? Turn.Taken : Turn.Due;
      if (one.isUp && isFree(one)) attackLate(one, turn);
      if (one.state[ACTIONS] === 0) this.endTurn(one);
      return true;
    }
    return false;
  }

  protected override passTime(): void {
    if (this.witness !== undefined) tellOfDeadlocks(this);
    super.passTime();
    const { flights, sides } = this;
    for (let at = 0; at < flights.length; at++) flights[at]!.passTime();
    if (this.uses.stances && this.state[AMBUSH] === 0)
      for (let at = 0; at < sides.length; at++) if (sides[at]!.state[ADVANCING] > 0) sides[at]!.state[ADVANCING]--;
    if (this.wary.length > 0) takeAlarm(this, this.wary);
  }

  private lastStanding(): Side | undefined {
    const { sides } = this;
    for (let at = 0; at < sides.length; at++) if (!sides[at]!.isBeaten) return sides[at];
    return undefined;
  }

  decide(winner: Side | undefined, by: Ending, rule?: string): void {
    this.settle(winner === undefined ? Result.Draw : Result.FirstSideWins + winner.place);
    this.witness?.({ type: "fight ends", round: this.round, winner: winner?.name ?? null, by, ...(rule && { rule }) });
  }

  /** The same beings on another trial's dice, with no tactics, all present and unhurt. */
  private rehearsal(trial: Trial, around: FightSurroundings): Fight {
    const bare = { tactics: DEFAULT_TACTICS, arrives: undefined, now: undefined };
    const sides = this.sides.map(({ name, members }) => ({
      name,
      members: members.map(({ sheet }) => ({ ...sheet.spec, ...bare })),
    }));
    const alone = {
      ...around,
      sheetOf: (spec: Combatant) => new Sheet(spec, trial),
      isNew: () => true,
      seen: true,
      isRehearsal: true,
    };
    return new Fight({ sides, distance: 0, maxRounds: REHEARSED_ROUNDS }, trial, alone);
  }

  hasTurn(who: Character): boolean {
    return who.isUp && (this.state[AMBUSH] === 0 || who.side === this.ambushers);
  }

  /** Counters, `start` and `now`; then the sight of the foe, the order of play, and who notices the ambush. */
  private planOpening({ isNew }: FightSurroundings, horrors: boolean): void {
    const { effects, turnOrder, witness, combat } = this;
    const present = [this.keeper, ...this.characters.filter((one) => !this.arrivals.latecomers.includes(one))];
    const numbers = turnOrder.isRolled ? [() => turnOrder.takeNumbers()] : [];
    const laysPositions =
      present.some(({ spec }) => spec.now) || effects.usage.changes.has("maxHp") || this.trial.lentHp !== undefined;
    const early = effects.any && effects.usage.hears("start");
    const first = [
      ...(witness && !laysPositions ? [() => tellOfRoster(this)] : []),
      ...counterParts(effects),
      ...(early ? numbers : []),
      ...startParts(this, effects, present, ({ isUp }) => isUp, isNew),
      ...momentParts(this, combat.now),
      ...(witness && laysPositions ? [() => tellOfRoster(this)] : []),
      ...(horrors ? this.sights.map((sight) => () => sight.behold(combat.now !== undefined)) : []),
    ];
    const watch = combat.surprise && this.ambushers ? watchParts(this, combat.surprise) : [];
    const keepsNumbers = effects.usage.mentions("initiative");
    const settle = (): void => {
      if (turnOrder.isRolled && !early) turnOrder.takeNumbers();
      turnOrder.settle(keepsNumbers);
    };
    this.sightsEnd = first.length + 1;
    this.trial.state.setUp(() => {
      const parts = [...first, this.afterSights, turnOrder.varies || witness ? settle : undefined, ...watch];
      this.opening = parts.filter((part) => part !== undefined);
    });
  }
}
