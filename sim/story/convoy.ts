import { Source } from "../dice/source.js";
import type { Sampler } from "../dice/sampler.js";
import type { Trial } from "../rules/trial.js";
import type { Region } from "../state/state.js";

/** Enough for the processor to learn a leg, and few enough that all their luggage stays in its cache. */
const TRIALS = 128;

/** A fight or chase with the scenes that follow from it, and the parts of the state that no other scene has. */
export interface Leg {
  scenes: number;
  readonly regions: Region[];
}

/** What a convoy asks of its story. */
export interface Route {
  readonly trial: Trial;
  start(): void;
  /** After another trial's party has been put in the state. */
  resume(): void;
  step(): boolean;
}

/** The words of regions that were claimed one after another. */
function spanOf(words: Int32Array, regions: readonly Region[]): Int32Array {
  const last = regions.at(-1)!;
  return words.subarray(regions[0]!.start, last.start + last.layout.slots.length);
}

/** All that one trial takes from one leg to the next. */
class Luggage {
  private readonly parts: readonly Int32Array[];
  private readonly dice = new Int32Array(Source.WORDS);
  private readonly firings: Int32Array;
  private dyingRounds = 0;
  private steps = 0;

  constructor(
    private readonly trial: Trial,
    private readonly carried: readonly Int32Array[],
  ) {
    this.parts = carried.map((words) => words.slice());
    this.firings = new Int32Array(trial.scoresheet.counted.length);
  }

  pack(sampler: Sampler): void {
    const { parts, carried, trial, firings } = this;
    const { counted } = trial.scoresheet;
    for (let at = 0; at < parts.length; at++) parts[at]!.set(carried[at]!);
    for (let at = 0; at < counted.length; at++) {
      firings[at] = counted[at]!.count;
      counted[at]!.count = 0;
    }
    this.dyingRounds = trial.dyingRounds;
    this.steps = trial.earlierSteps + trial.effectSteps;
    trial.dyingRounds = trial.earlierSteps = trial.effectSteps = 0;
    sampler.source.save(this.dice);
  }

  unpack(sampler: Sampler): void {
    const { parts, carried, trial, firings } = this;
    const { counted } = trial.scoresheet;
    for (let at = 0; at < parts.length; at++) carried[at]!.set(parts[at]!);
    for (let at = 0; at < counted.length; at++) counted[at]!.count = firings[at]!;
    trial.dyingRounds = this.dyingRounds;
    trial.earlierSteps = this.steps;
    sampler.source.restore(this.dice);
  }
}

/**
 * Takes many trials through a story together, a leg at a time. Each rolls the dice that it would alone, so the tally is
 * the same. But a long story does not fit the processor's caches, and one trial after another takes half as long again.
 */
export class Convoy {
  private readonly legs: readonly { scenes: number; words: Int32Array; first: Int32Array }[];
  private readonly luggage: readonly Luggage[];

  /** Once the state is laid out. `carried` are the runs of regions that go from leg to leg. */
  constructor(
    private readonly route: Route,
    legs: readonly Leg[],
    carried: readonly (readonly Region[])[],
  ) {
    const { trial } = route;
    const { words, first } = trial.state;
    const spans = carried.map((regions) => spanOf(words, regions));
    this.legs = legs.map(({ scenes, regions }) => ({
      scenes,
      words: spanOf(words, regions),
      first: spanOf(first, regions),
    }));
    this.luggage = Array.from({ length: TRIALS }, () => new Luggage(trial, spans));
  }

  /** Both ends are played. */
  play(sampler: Sampler, first: number, last: number): void {
    for (let from = first; from <= last; from += TRIALS)
      for (let leg = 0; leg < this.legs.length; leg++)
        this.playLeg(leg, sampler, from, Math.min(TRIALS, last - from + 1));
  }

  private playLeg(place: number, sampler: Sampler, from: number, trials: number): void {
    const { route, legs, luggage } = this;
    const { scenes, words, first } = legs[place]!;
    for (let at = 0; at < trials; at++) {
      if (place === 0) {
        sampler.begin(from + at);
        route.start();
      } else {
        words.set(first);
        luggage[at]!.unpack(sampler);
        route.resume();
      }
      for (let scene = 0; scene < scenes; scene++) route.step();
      if (place + 1 < legs.length) luggage[at]!.pack(sampler);
      else route.trial.wrapUp();
    }
  }
}
