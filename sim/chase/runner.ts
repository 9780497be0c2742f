import type { Rating } from "../character/sheet.js";
import type { Fighter } from "../combat/fighter.js";
import type { Stream } from "../dice/chance.js";
import { d, type Dice } from "../dice/dice.js";
import { difficultyNamed, type Difficulty } from "../dice/levels.js";
import type { Track, Vehicle } from "../scenario/chase.js";
import type { Tape } from "../tape.js";

/** Only the quarry escape or are caught. A pursuer who took part stays `Running`. */
export const enum Outcome {
  Running,
  Escaped,
  Caught,
  /** Was not up when the chase began. */
  Absent,
}

/** A vehicle, in play. */
export class Ride {
  readonly crew: Runner[] = [];
  /** By the Build that it has left. */
  readonly ramDice: readonly Dice[];
  driver!: Runner;
  build: number;

  constructor(readonly spec: Vehicle) {
    this.build = spec.build;
    this.ramDice = Array.from({ length: spec.build + 1 }, (_, build) => d(build, 10));
  }

  /** Penalty dice on driving it. */
  get penalty(): number {
    return 2 * this.build <= this.spec.build ? 1 : 0;
  }

  sync(tape: Tape): void {
    this.build = tape.number(this.build);
    this.driver = tape.oneOf(this.crew, this.driver)!;
  }
}

/** How one runner rolls for one obstacle. */
export interface Approach {
  readonly skill: Rating;
  readonly difficulty: Difficulty;
  readonly stream: Stream;
  readonly isDriving: boolean;
}

/** A character in one chase. */
export class Runner {
  readonly name: string;
  /** Those who move with it, itself among them. */
  readonly crew: readonly Runner[];
  /** What it makes the speed roll with: CON, or its vehicle's skill. */
  readonly speedSkill: Rating;
  /** By obstacle; undefined for one that it breaks. */
  readonly approaches: readonly (Approach | undefined)[];
  readonly speedStream: Stream;
  readonly delayStream: Stream;
  outcome = Outcome.Running;
  segment = 0;
  /** Its actions in each round. */
  pace = 1;
  /** Actions that it has lost, and has yet to make up. */
  owed = 0;
  /** Bonus dice that it has bought for the next obstacle. */
  care = 0;
  /** Whether a pursuer has ever entered its segment. */
  overtaken = false;

  constructor(
    readonly fighter: Fighter,
    readonly isQuarry: boolean,
    readonly ride: Ride | undefined,
    { obstacles }: Track,
  ) {
    const { sheet, streams, tactics } = fighter;
    this.name = fighter.name;
    this.crew = ride?.crew ?? [this];
    this.speedSkill = ride ? sheet.rating(ride.spec.skill) : sheet.con;
    this.speedStream = streams.for("speed");
    this.delayStream = streams.for("lost actions");
    this.approaches = obstacles.map(({ skill, difficulty, hp }) =>
      skill === undefined || (hp !== undefined && tactics.breakBarriers)
        ? undefined
        : {
            skill: sheet.rating(skill),
            difficulty: difficultyNamed(difficulty),
            stream: streams.for(skill),
            isDriving: skill === ride?.spec.skill,
          },
    );
  }

  /** Still in the chase, and able to act. */
  get isActive(): boolean {
    return this.outcome === Outcome.Running && this.fighter.isUp;
  }

  get isPassenger(): boolean {
    return this.ride !== undefined && this.ride.driver !== this;
  }

  reset(): void {
    this.outcome = this.fighter.isUp ? Outcome.Running : Outcome.Absent;
    this.pace = 1;
    this.owed = this.care = 0;
    this.overtaken = false;
  }

  sync(tape: Tape): void {
    this.outcome = tape.number(this.outcome);
    this.segment = tape.number(this.segment);
    this.pace = tape.number(this.pace);
    this.owed = tape.number(this.owed);
    this.care = tape.number(this.care);
    this.overtaken = tape.flag(this.overtaken);
  }
}
