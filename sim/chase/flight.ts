import { wingsOf } from "../catalog/natures.js";
import { isFree } from "../combat/action.js";
import type { Fight } from "../combat/fight.js";
import type { Flight } from "../combat/leaving.js";
import type { Character } from "../rules/character.js";
import { hasVanished, rejoin } from "../rules/exit.js";
import type { Side } from "../rules/scene.js";
import { USUAL_LEAD, type Track } from "../scenario/chase.js";
import { ACTIONS, CARRIED_BY, CORNERED, LEAD, MOV, POSITION, RUNNING, SIDES_LEFT } from "../state/slots.js";
import { Layout, Lifetime, unbound, type Run } from "../state/state.js";
import { Status } from "../state/values.js";
import { Course } from "./course.js";
import { escape } from "./outcomes.js";
import { setPaces } from "./pace.js";
import { makeUp, type Race } from "./race.js";
import { CARE, isActive, OUTCOME, Outcome, PACE, Runner, SEGMENT } from "./runner.js";
import { runOn } from "./running.js";

/** Only a barrier that stops everyone can make a race so long, and the runaways are then safe behind it. */
const MOST_ROUNDS = 100;
/** Past the end of any track. */
const NOWHERE = 1_000_000_000;

const enum FlightSlot {
  Any = -7,
}

const FLIGHT = new Layout<FlightSlot>();
/** One more than the turns that the race has had. */
const TURNS = FLIGHT.slot("flightTurns", Lifetime.Scene);
/** Set once any of the side has run. */
const HAS_RUNAWAYS = FLIGHT.slot("hasRunaways", Lifetime.Scene);

/**
 * A side's flight from a fight, by the chase rules. Ruling: the foes first deal with those who stand, and each round that
 * this takes is one more segment of lead. Runners go in the fight's order, and the race takes none of its rounds.
 */
class FlightRace implements Flight, Race {
  state = unbound<FlightSlot>();
  readonly stopsAtCatch = true;
  readonly rules: Race["rules"];
  readonly witness: Race["witness"];
  readonly chance: Race["chance"];
  readonly nobody: Race["nobody"];
  readonly uses: Race["uses"];
  readonly course: Course;
  /** In the order of the characters. */
  readonly runners: readonly Runner[];
  readonly quarry: readonly Runner[];
  private readonly pursuers: readonly Runner[];
  private runnersState: Run = undefined!;

  constructor(
    private readonly fight: Fight,
    readonly side: Side,
    track: Track,
  ) {
    ({ rules: this.rules, witness: this.witness, chance: this.chance, nobody: this.nobody, uses: this.uses } = fight);
    this.course = new Course(track, USUAL_LEAD, fight.trial.state);
    this.runners = fight.characters.map((who) => new Runner(who, undefined, track, who.side === side));
    this.quarry = this.runners.filter(({ isQuarry }) => isQuarry);
    this.pursuers = this.runners.filter(({ isQuarry }) => !isQuarry);
    for (const { who } of this.pursuers) who.wings = wingsOf(who.spec);
    const { state } = fight.trial;
    state.setUp(() => (this.runnersState = state.run(this.runners[0]!.region, this.runners.at(-1)!.region)));
    state.claim(FLIGHT, this);
  }

  get isUnderWay(): boolean {
    return this.state[TURNS] !== 0;
  }

  hear(runaway: Character): void {
    // Ruling: one whom an effect takes out of the race is out of it, as from a chase.
    if (this.isUnderWay) this.runners[runaway.place]!.state[OUTCOME] = Outcome.Absent;
    if (runaway.side !== this.side || this.isUnderWay || hasVanished(runaway)) return;
    const yards = this.yardsToPursuer(runaway);
    this.state[HAS_RUNAWAYS] = 1;
    this.setLead(runaway, USUAL_LEAD + Math.floor(yards / this.course.track.yards));
  }

  passTime(): void {
    if (this.state[HAS_RUNAWAYS] === 0) return;
    const { members } = this.side;
    for (let at = 0; at < members.length; at++) {
      const one = members[at]!;
      if (one.state[LEAD] > 0) this.setLead(one, one.state[LEAD] + 1);
    }
  }

  put({ state }: Runner, segment: number): void {
    state[SEGMENT] = segment;
    state[CARE] = 0;
  }

  begin(): boolean {
    const { runners, course, quarry, pursuers } = this;
    if (!this.isDue || !quarry.some(isInSight)) return false;
    const chasing = pursuers.filter((one) => this.takesPart(one));
    if (chasing.length === 0) return false;
    for (const one of runners)
      one.state[OUTCOME] = (one.isQuarry ? isInSight(one) : chasing.includes(one)) ? Outcome.Running : Outcome.Absent;
    for (const one of quarry) {
      this.put(one, one.who.state[LEAD]);
      one.who.state[LEAD] = 0;
    }
    for (const one of quarry) if (isRunning(one)) rejoin(one.who);
    if (course.isRandom) course.draw(this.chance);
    this.witness?.({
      type: "pursuit",
      quarry: quarry.filter(isActive).map(({ name, segment }) => ({ name, segment })),
      pursuers: pursuers.filter(isActive).map(({ name }) => name),
      length: course.track.length,
    });
    this.state[TURNS] = 1;
    return true;
  }

  step(): void {
    const { order } = this.fight;
    let turns = this.state[TURNS] - 1;
    if (turns === 0) setPaces(this);
    if (this.isOpen) while (turns < MOST_ROUNDS * order.size && !this.runnerOf(turns)?.isActive) turns++;
    this.state[TURNS] = turns + 2;
    const runner = this.runnerOf(turns);
    if (runner?.isActive) this.takeTurn(runner);
    // The round is played out, so that those behind the one who makes the catch come up too.
    const isOver = !this.isOpen && (this.hindmost === NOWHERE || (turns + 1) % order.size === 0);
    if (isOver || turns >= MOST_ROUNDS * order.size) this.finish();
  }

  /** Nobody of the side is left in the fight, though more may be to come, and the other sides have settled theirs. */
  private get isDue(): boolean {
    const { side, fight } = this;
    return side.standing === 0 && fight.state[SIDES_LEFT] - +!side.isBeaten < 2;
  }

  /** Where none is in the fight yet, to the nearest foe. */
  private yardsToPursuer(runaway: Character): number {
    const keen = this.pursuers.filter(({ who }) => who.isUp && who.tactics.pursues);
    return keen.length === 0 ? runaway.yardsToNearestFoe : Math.min(...keen.map(({ who }) => who.yardsTo(runaway)));
  }

  /** Ruling: the pursuers set off together, but for any who is the track's length from where all the runaways left. */
  private takesPart(pursuer: Runner): boolean {
    const { length, yards } = this.course.track;
    return (
      givesChase(pursuer) && this.quarry.some((one) => isInSight(one) && pursuer.who.yardsTo(one.who) < length * yards)
    );
  }

  /** A place past the characters' is a caster's early turn. */
  private runnerOf(turn: number): Runner | undefined {
    const { order } = this.fight;
    return this.runners[order.placeAt(turn % order.size)];
  }

  private get isOpen(): boolean {
    return this.quarry.some(isActive) && this.pursuers.some(isActive);
  }

  /** The segment of the first who was caught; `NOWHERE` where nobody has been. */
  private get hindmost(): number {
    let least = NOWHERE;
    for (const one of this.quarry) if (isCaught(one)) least = Math.min(least, one.segment);
    return least;
  }

  private takeTurn(runner: Runner): void {
    const { state } = runner.who;
    const { length } = this.course.track;
    state[ACTIONS] = runner.state[PACE];
    makeUp(runner);
    while (
      state[ACTIONS] > 0 &&
      runner.isActive &&
      runner.segment < length &&
      (this.isOpen || runner.segment < this.hindmost)
    ) {
      state[ACTIONS]--;
      runOn(this, runner);
    }
    state[ACTIONS] = 0;
  }

  /** One who is past the end of the track is clear. */
  private setLead({ state }: Character, segments: number): void {
    state[LEAD] = segments < this.course.track.length ? segments : 0;
  }

  /** Ruling: the caught stand together, where the hindmost was, with the pursuers who got that far. */
  private finish(): void {
    const { quarry, pursuers, fight } = this;
    for (const one of quarry.filter(isActive)) escape(one, "got away");
    const caught = quarry.filter(isCaught);
    const at = this.hindmost;
    const origin = (pursuers.find(isRunning) ?? pursuers[0]!).who.state[POSITION];
    for (const { who, segment, isQuarry } of [...caught, ...pursuers.filter(isRunning)]) {
      if (who.status === Status.Fled || who.status === Status.Subdued) rejoin(who);
      if (caught.length > 0) who.state[POSITION] = origin + Math.min(at, segment) * this.course.track.yards;
      if (isQuarry) corner(who);
    }
    for (const { who } of this.runners) who.state[RUNNING] = 0;
    this.runnersState.restore();
    this.state[TURNS] = 0;
    fight.survey();
    if (this.side.standing > 0) this.witness?.({ type: "cornered" });
  }
}

function isInSight({ who }: Runner): boolean {
  return who.state[LEAD] > 0 && who.status === Status.Fled;
}

function givesChase({ who }: Runner): boolean {
  return who.isUp && who.tactics.pursues === true && who.state[MOV] > 0 && isFree(who);
}

function isRunning({ outcome }: Runner): boolean {
  return outcome === Outcome.Running;
}

/** Or felled on the way. */
function isCaught({ outcome, who }: Runner): boolean {
  return outcome === Outcome.Caught || (outcome === Outcome.Running && !who.isUp);
}

/** Whoever it was bringing along is caught with it. */
function corner(who: Character): void {
  who.state[CORNERED] = 1;
  for (const friend of who.side.members.filter(({ state }) => state[CARRIED_BY] === who.place + 1)) {
    friend.state[CARRIED_BY] = 0;
    friend.state[CORNERED] = 1;
    friend.state[POSITION] = who.state[POSITION];
    if (friend.status === Status.Fled) rejoin(friend);
  }
}

export function flightsFrom(fight: Fight): Flight[] {
  const { escape: track } = fight.combat;
  const isPursued = (side: Side): boolean => fight.characters.some((one) => one.side !== side && one.tactics.pursues);
  return track ? fight.sides.filter(isPursued).map((side) => new FlightRace(fight, side, track)) : [];
}
