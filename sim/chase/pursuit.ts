import { isFree, mayUsePowers } from "../combat/action.js";
import { Encounter, type Scorer, type Surroundings } from "../combat/encounter.js";
import { counterParts, startParts } from "../effects/start.js";
import type { Character } from "../rules/character.js";
import { rejoin } from "../rules/exit.js";
import type { Side } from "../rules/scene.js";
import type { Trial } from "../rules/trial.js";
import type { Chase } from "../scenario/chase.js";
import {
  ACTIONS,
  ACTIONS_GRANTED,
  ARMOR,
  ATTACKS_MADE,
  CURSOR,
  EVENTFUL,
  HP,
  PHASE,
  POSITION,
  SPREAD,
  RUNNING,
  type CharacterSlot,
} from "../state/slots.js";
import { Lifetime } from "../state/state.js";
import { isDown, isDying, Phase, Result } from "../state/values.js";
import { CLEAR, Course } from "./course.js";
import { spendAction } from "./deeds.js";
import { capture, escape, keepOut, takeStock } from "./outcomes.js";
import { setPaces } from "./pace.js";
import { delay, makeUp, type Race } from "./race.js";
import { BUILD_LEFT, CARE, DRIVER, isActive, OUTCOME, Outcome, PACE, Ride, Runner, SEGMENT } from "./runner.js";
import { changeDriver } from "./vehicles.js";

export interface ChaseScorer extends Scorer {
  /** A round has ended, and the chase goes on. */
  recordGap(round: number): void;
}

/**
 * One chase. It takes its characters as it finds them, and leaves out those who are not up. Once it is over, the
 * `outcome` of each of its `quarry` says how it fared: one who is still `Running` was at large when the rounds ran out.
 * Of those still conscious, the caught and the wrecked are left subdued, and those who left the track fled.
 */
export class Pursuit extends Encounter implements Race {
  declare scorer: ChaseScorer | undefined;
  readonly lastRound: number;
  readonly course: Course;
  readonly rides: readonly Ride[];
  /** In the order of the characters. */
  readonly runners: readonly Runner[];
  readonly quarry: readonly Runner[];
  readonly pursuers: readonly Runner[];
  /** Whether `act` has fired in the turn being taken. */
  private readonly hasActed: CharacterSlot | undefined;

  /** Turns go by DEX alone, so a readied gun adds nothing, and `initiative` only says how ties are broken. */
  constructor(
    readonly chase: Chase,
    trial: Trial,
    around: Surroundings,
  ) {
    const sides = Object.entries({ quarry: chase.quarry, pursuers: chase.pursuers }).map(([name, members]) => ({
      name,
      members: members.map((spec) => (spec.readied ? { ...spec, readied: false } : spec)),
    }));
    super(
      trial,
      { ...trial.rules, initiative: trial.rules.initiative === "dex-int" ? "dex-int" : "dex-skill" },
      sides,
      around,
      false,
    );
    this.lastRound = chase.maxRounds;
    this.uses.distance = true;
    trial.scoresheet.occasions += this.characters.length * this.lastRound;
    this.course = new Course(chase.track, chase.lead, trial.state);
    this.rides = chase.vehicles.map((vehicle) => new Ride(vehicle, trial.state));
    this.runners = this.characters.map(
      (who) =>
        new Runner(
          who,
          this.rides.find(({ spec }) => spec.crew.includes(who.name)),
          chase.track,
          who.side.place === 0,
        ),
    );
    for (const ride of this.rides)
      ride.crew.push(...ride.spec.crew.map((name) => this.runners.find((one) => one.name === name)!));
    this.quarry = this.runners.filter(({ isQuarry }) => isQuarry);
    this.pursuers = this.runners.filter(({ isQuarry }) => !isQuarry);
    this.hasActed = this.effects.usage.hears("act") ? trial.slot("has acted", Lifetime.Scene) : undefined;
    if (chase.getaway) trial.rating(chase.getaway.check);
    const { effects, turnOrder, course, witness } = this;
    this.opening = [
      ...(course.isRandom ? [() => course.draw(this.chance)] : []),
      ...(turnOrder.isRolled ? [() => turnOrder.takeNumbers()] : []),
      ...(witness ? [() => this.tellOfStart()] : []),
      ...counterParts(effects),
      ...startParts(this, effects, [this.keeper, ...this.characters], ({ isUp }) => isUp, around.isNew),
      () => this.setOff(),
    ];
  }

  get stopsAtCatch(): boolean {
    return this.chase.onCatch === "stop";
  }

  override get kind(): "chase" {
    return "chase";
  }

  /** Segments from the foremost pursuer to the hindmost quarry, while the chase lasts. */
  get gap(): number {
    let hindmost = this.chase.track.length;
    let foremost = 0;
    for (const one of this.quarry) if (one.isActive) hindmost = Math.min(hindmost, one.segment);
    for (const one of this.pursuers) if (one.isActive) foremost = Math.max(foremost, one.segment);
    return Math.max(0, hindmost - foremost);
  }

  /** Sets the chase up around its characters as they now are. It rolls nothing. */
  begin(): void {
    this.muster();
    this.state[PHASE] = Phase.Opening;
    for (const runner of this.runners) {
      runner.state[OUTCOME] = runner.who.isUp ? Outcome.Running : Outcome.Absent;
      runner.state[PACE] = 1;
      runner.who.state[ARMOR] += runner.ride?.spec.armor ?? 0;
      this.put(runner, runner.isQuarry ? this.chase.lead : 0);
    }
    for (const { state, spec } of this.rides) state[BUILD_LEFT] = spec.build;
    this.takeWheels();
  }

  /** The first aboard who can drive does. */
  private takeWheels(): void {
    for (const { state, crew } of this.rides) state[DRIVER] = Math.max(0, crew.findIndex(isActive));
  }

  /** Runners are for ever moving apart. */
  override survey(): void {
    this.state[SPREAD] = 1;
  }

  put({ state, who }: Runner, segment: number): void {
    state[SEGMENT] = segment;
    state[CARE] = 0;
    who.state[POSITION] = segment * this.chase.track.yards;
  }

  override isPursued({ side }: Character): boolean {
    return side.place === 0;
  }

  override maneuverLands(target: Character): void {
    delay(this.runners[target.place]!);
  }

  /** The quarry win by escaping, and the pursuers by catching them all. */
  override win(side: Side): boolean {
    if (this.isDecided) return false;
    for (const one of this.quarry.filter(({ outcome }) => outcome === Outcome.Running))
      if (side.place === 0) escape(one, "got away");
      else capture(one, "overtaken");
    this.callTime();
    return true;
  }

  protected beginPlay(): void {
    if (this.isDecided) this.conclude(this.characters.some(({ status }) => isDying(status)));
    else this.nextRound();
  }

  protected nextActor(): Character | undefined {
    const { order, state, runners } = this;
    while (state[CURSOR] < order.size) {
      const runner = runners[order.placeAt(state[CURSOR]++)]!;
      if (runner.isActive) return runner.who;
    }
    return undefined;
  }

  protected readyActions(actor: Character): void {
    const runner = this.runners[actor.place]!;
    actor.state[ACTIONS] = runner.state[PACE];
    if (this.uses.ranged && !runner.isPassenger) for (const { who } of runner.crew) who.state[RUNNING] = 0;
    makeUp(runner);
  }

  /** What `turn` adds is movement: it can be lost as any other, and brings no more attacks. */
  override beginTurn(actor: Character): void {
    super.beginTurn(actor);
    makeUp(this.runners[actor.place]!);
    this.state[ACTIONS_GRANTED] = 0;
  }

  /**
   * Fires `act` ahead of the turn's first attack, for which an action has been taken. Those that its effects take count
   * as attacks. False where that attack is then not to be made, and its action is given back.
   */
  attacksAfterPowers(actor: Character, canStillAttack: () => boolean): boolean {
    const { state } = actor;
    if (!mayUsePowers(actor) || state[this.hasActed!] !== 0) return true;
    state[this.hasActed!] = this.state[EVENTFUL] = 1;
    const had = ++state[ACTIONS] - this.state[ACTIONS_GRANTED];
    actor.hear(actor.on.act);
    this.state[ATTACKS_MADE] += Math.max(0, had + this.state[ACTIONS_GRANTED] - state[ACTIONS]);
    this.judge();
    if (state[ACTIONS] === 0 || !isFree(actor) || !canStillAttack()) return false;
    state[ACTIONS]--;
    return true;
  }

  protected override endTurn(actor: Character): void {
    if (this.hasActed !== undefined) actor.state[this.hasActed] = 0;
    super.endTurn(actor);
  }

  protected act(actor: Character): void {
    const runner = this.runners[actor.place]!;
    spendAction(this, runner);
    if (!runner.isActive) actor.state[ACTIONS] = 0;
  }

  judge(): void {
    if (!this.isDecided && !takeStock(this)) this.callTime();
  }

  protected callTime(): void {
    this.settle(Result.Draw);
    this.witness?.({
      type: "chase ends",
      round: this.round,
      stillRunning: this.quarry.filter(({ outcome }) => outcome === Outcome.Running).map(({ name }) => name),
    });
  }

  protected override passTime(): void {
    super.passTime();
    if (this.uses.shocks) keepOut(this);
    this.judge();
    if (!this.isDecided) this.rides.forEach(changeDriver);
  }

  protected override nextRound(): void {
    if (this.round > 0) {
      this.witness?.({ type: "gap", segments: this.gap });
      this.scorer?.recordGap(this.round);
    }
    super.nextRound();
  }

  /** Ruling: whoever shares a vehicle with one who is dying gives First Aid, escaped, caught or wrecked. */
  protected override conclude(anyDying: boolean): void {
    for (const { outcome, crew, who } of anyDying ? this.runners : [])
      if (outcome !== Outcome.Absent && !isDown(who.status) && crew.some(isDyingAboard)) rejoin(who);
    super.conclude(anyDying);
  }

  private setOff(): void {
    this.judge();
    if (this.isDecided) return;
    // `start` or `now` may have put a driver out.
    this.takeWheels();
    setPaces(this);
    this.judge();
    if (!this.isDecided && (this.turnOrder.varies || this.witness)) this.turnOrder.settle(true);
  }

  private tellOfStart(): void {
    const { runners, chase, course } = this;
    const segments = Array.from({ length: chase.track.length + 1 }, (_, at) => at);
    this.witness!({
      type: "chase begins",
      runners: runners.filter(isActive).map(({ name, isQuarry, who, ride, isPassenger }) => ({
        name,
        quarry: isQuarry,
        hp: who.state[HP],
        ...(ride && { vehicle: ride.spec.name }),
        passenger: isPassenger,
      })),
      lead: chase.lead,
      length: chase.track.length,
      obstacles: segments.flatMap((at) =>
        course.guardOf(at) === CLEAR ? [] : { at, obstacle: chase.track.obstacles[course.guardOf(at)]! },
      ),
    });
  }
}

function isDyingAboard({ outcome, who }: Runner): boolean {
  return outcome !== Outcome.Absent && isDying(who.status);
}
