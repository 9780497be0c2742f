import { Stream, type Chance } from "../dice/chance.js";
import { Rollable } from "../dice/rollable.js";
import { Cause, Fact } from "../rules/cause.js";
import type { Track } from "../scenario/chase.js";
import { Layout, Lifetime, unbound, type State } from "../state/state.js";

export const CLEAR = -1;

/** The track as it lies in one trial. Obstacles go by their place in the track's list. */
export class Course {
  /** By segment, what guards the way into it; then what is left of each barrier that has hit points. */
  state = unbound<0>();
  /** By obstacle. Armor does not help against a hazard. */
  readonly harms: readonly ({ readonly dice: Rollable; readonly cause: Cause } | undefined)[];

  /** For each face of a d100 from 0, the obstacle that it draws; empty where the track is fixed. */
  private readonly draws: readonly number[];
  private readonly stream = new Stream("", "track");

  constructor(
    readonly track: Track,
    private readonly lead: number,
    state: State,
  ) {
    const { length, obstacles } = track;
    this.draws = obstacles.flatMap(({ chance = 0 }, place) => Array.from({ length: chance }, () => place));
    this.harms = obstacles.map(
      ({ damage, name }) =>
        damage && { dice: new Rollable(damage), cause: new Cause(name ?? "hazard", Fact.PastArmor) },
    );
    const layout = new Layout<0>();
    layout.slot("obstacle", Lifetime.Scene, length + 1);
    layout.slot("barrierHp", Lifetime.Scene, length + 1);
    // A track that cannot change is no part of the state.
    if (this.isRandom || obstacles.some(({ hp }) => hp !== undefined)) state.claim(layout, this);
    else this.state = new Int32Array(layout.slots.length) as typeof this.state;
    state.setUp(() => {
      this.state.fill(CLEAR, 0, length + 1);
      obstacles.forEach(({ at }, place) => at !== undefined && this.put(at, place));
    });
  }

  get isRandom(): boolean {
    return this.draws.length > 0;
  }

  guardOf(segment: number): number {
    return this.state[segment]!;
  }

  hpAt(segment: number): number {
    return this.state[this.track.length + 1 + segment]!;
  }

  /** Ruling: obstacles are drawn only ahead of the quarry, so that both sides meet the same ones. */
  draw(chance: Chance): void {
    for (let segment = this.lead + 1; segment <= this.track.length; segment++) {
      const face = this.guardOf(segment) === CLEAR ? chance.lot(this.stream, 100) : 100;
      if (face < this.draws.length) this.put(segment, this.draws[face]!);
    }
  }

  /** A broken barrier is gone, for everyone. Gives the hit points that it lost. */
  damage(segment: number, points: number): number {
    const lost = Math.min(this.hpAt(segment), Math.max(0, points));
    this.state[this.track.length + 1 + segment]! -= lost;
    if (this.hpAt(segment) === 0) this.state[segment] = CLEAR;
    return lost;
  }

  private put(segment: number, place: number): void {
    this.state[segment] = place;
    this.state[this.track.length + 1 + segment] = this.track.obstacles[place]!.hp ?? 0;
  }
}
