import { difficultyNamed, type Difficulty } from "../dice/levels.js";
import { die, type Rollable } from "../dice/rollable.js";
import { Cause, Fact } from "../rules/cause.js";
import type { Character } from "../rules/character.js";
import { Purpose, type SkillCheck } from "../rules/check.js";
import type { Track, Vehicle } from "../scenario/chase.js";
import { Layout, Lifetime, unbound, type Region, type State } from "../state/state.js";

/** Only the quarry escape or are caught. A pursuer who took part stays `Running`. */
export const enum Outcome {
  Running,
  Escaped,
  Caught,
  /** Was not up when the chase began. */
  Absent,
}

export const enum RunnerSlot {
  Any = -5,
}

const RUNNER = new Layout<RunnerSlot>();
export const OUTCOME = RUNNER.slot("outcome", Lifetime.Scene);
export const SEGMENT = RUNNER.slot("segment", Lifetime.Scene);
/** Its actions in each round. */
export const PACE = RUNNER.slot("pace", Lifetime.Scene);
/** Actions that it has lost, and has yet to make up. */
export const OWED = RUNNER.slot("owed", Lifetime.Scene);
/** Bonus dice that it has bought for the next obstacle. */
export const CARE = RUNNER.slot("care", Lifetime.Scene);
/** Whether a pursuer has ever entered its segment. */
export const OVERTAKEN = RUNNER.slot("overtaken", Lifetime.Scene);

export const enum RideSlot {
  Any = -6,
}

const RIDE = new Layout<RideSlot>();
export const BUILD_LEFT = RIDE.slot("vehicleBuild", Lifetime.Scene);
/** A place in its crew. */
export const DRIVER = RIDE.slot("driver", Lifetime.Scene);

/** A vehicle, in play. */
export class Ride {
  state = unbound<RideSlot>();
  readonly crew: Runner[] = [];
  /** By the Build that it has left. */
  readonly ramDice: readonly Rollable[];
  readonly cause: Cause;

  constructor(
    readonly spec: Vehicle,
    state: State,
  ) {
    this.ramDice = Array.from({ length: spec.build + 1 }, (_, build) => die(10, build));
    this.cause = new Cause(spec.name, Fact.None);
    state.claim(RIDE, this);
  }

  get driver(): Runner {
    return this.crew[this.state[DRIVER]]!;
  }

  get build(): number {
    return this.state[BUILD_LEFT];
  }

  /** Penalty dice on driving it. */
  get penalty(): number {
    return 2 * this.build <= this.spec.build ? 1 : 0;
  }
}

/** How one runner rolls for one obstacle. */
export interface Approach {
  readonly check: SkillCheck;
  readonly difficulty: Difficulty;
  readonly isDriving: boolean;
}

/** A character in one chase. */
export class Runner {
  state = unbound<RunnerSlot>();
  readonly name: string;
  readonly region: Region<RunnerSlot>;
  /** Those who move with it, itself among them. */
  readonly crew: readonly Runner[];
  /** With CON, or its vehicle's skill. */
  readonly speedRoll: SkillCheck;
  /** For one aboard a vehicle. */
  readonly ram: SkillCheck;
  readonly swerve: SkillCheck;
  /** By obstacle; undefined for one that it breaks. */
  readonly approaches: readonly (Approach | undefined)[];

  constructor(
    readonly who: Character,
    readonly ride: Ride | undefined,
    { obstacles }: Track,
    readonly isQuarry: boolean,
  ) {
    const skill = ride?.spec.skill ?? "con";
    this.name = who.name;
    this.crew = ride?.crew ?? [this];
    this.speedRoll = who.check(skill, Purpose.Moving, "speed");
    this.ram = who.check(skill, Purpose.Fighting, "attack");
    this.swerve = ride ? who.check(skill, Purpose.Moving, "defence") : who.dodge;
    this.approaches = obstacles.map(({ skill: rolled, difficulty, hp }) =>
      rolled === undefined || (hp !== undefined && who.tactics.breakBarriers)
        ? undefined
        : {
            check: who.check(rolled, Purpose.Moving),
            difficulty: difficultyNamed(difficulty),
            isDriving: rolled === ride?.spec.skill,
          },
    );
    this.region = who.trial.state.claim(RUNNER, this);
  }

  get outcome(): Outcome {
    return this.state[OUTCOME];
  }

  get segment(): number {
    return this.state[SEGMENT];
  }

  /** Still in the chase, and able to act. */
  get isActive(): boolean {
    return this.state[OUTCOME] === Outcome.Running && this.who.isUp;
  }

  get isPassenger(): boolean {
    return this.ride !== undefined && this.ride.driver !== this;
  }
}

export function isActive(runner: Runner): boolean {
  return runner.isActive;
}
