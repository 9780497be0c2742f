import { compile } from "../../sim/compile.js";
import { TRIALS_KEPT } from "../../sim/dice/kept-rolls.js";
import { PairedSampler, Sampler } from "../../sim/dice/sampler.js";
import { playTrial, type Game } from "../../sim/rules/game.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Measure } from "../../sim/state/scoresheet.js";
import { StoryGame } from "../../sim/story/story-game.js";
import { meets, type Limit } from "../metrics/limit.js";
import { keepingLatest } from "./latest.js";
import { addSparse, type SparseCounts, type SparseTally, type Tally } from "./tally.js";

/** One scenario to sample, or several to pair: they then play the same trials on the same dice. */
export interface Job {
  readonly scenarios: readonly Scenario[];
  readonly seed: number;
}

/** Trials count from 1, and both ends are played. */
export interface Range {
  readonly first: number;
  readonly last: number;
}

const withCompiled = keepingLatest(({ scenarios, seed }: Job) => {
  const sampler = scenarios.length > 1 ? new PairedSampler(seed) : new Sampler(seed);
  return { sampler, games: scenarios.map((scenario): Game => compile(scenario, sampler)) };
});

/** The counts so far. Counting then starts afresh. */
export function takeSparse({ scoresheet: { readings, size } }: Game): SparseCounts {
  const taken = { size, places: [] as number[], counts: [] as number[] };
  const keep = (place: number, count: number): void => {
    taken.places.push(place);
    taken.counts.push(count);
  };
  for (const reading of readings) reading.take(keep);
  return taken;
}

export function playSparse(job: Job, range: Range): SparseTally {
  return withCompiled(job, ({ sampler, games }) => {
    const squares = games.length > 1 ? playPaired(games, sampler, range) : playAlone(games[0]!, sampler, range);
    return { trials: range.last - range.first + 1, counts: games.map(takeSparse), squares };
  });
}

export function playRange(job: Job, range: Range): Tally {
  return addSparse(undefined, playSparse(job, range));
}

function playAlone(game: Game, sampler: Sampler, { first, last }: Range): Float64Array[] {
  const convoy = game instanceof StoryGame ? game.inConvoy() : undefined;
  if (convoy) convoy.play(sampler, first, last);
  else
    for (let trial = first; trial <= last; trial++) {
      sampler.begin(trial);
      playTrial(game);
    }
  return [];
}

/** The measure of the same name, where the other scenario has one. */
export function counterparts(measures: readonly Measure[], others: readonly Measure[]): (Measure | undefined)[] {
  const byName = new Map(others.filter(isMetric).map((measure) => [measure.name, measure]));
  return measures.map((measure) => (isMetric(measure) ? byName.get(measure.name) : undefined));
}

export function isMetric(measure: Measure): measure is Measure & { kind: "chance" | "mean" } {
  return measure.kind !== "distribution";
}

function latestOf({ reading, of }: Measure): number {
  return reading.last < 0 ? 0 : of(reading.last);
}

/** What a measure comes to for each value of its reading, after a 0 for a trial that recorded none. */
function valuesOf({ reading, of }: Measure): Int32Array {
  return Int32Array.from({ length: reading.size + 1 }, (_, at) => (at === 0 ? 0 : of(at - 1)));
}

/** One metric of one game, as `playPaired` reads it. */
interface Column {
  /** The place of its reading. */
  readonly reading: number;
  readonly values: Int32Array;
}

/** One metric of a variant, beside the same of the first scenario. */
interface Counterpart {
  /** Among the variant's measures. */
  readonly place: number;
  readonly own: Column;
  readonly base: Column;
}

const paired = new WeakMap<readonly Game[], Counterpart[][]>();

function columnOf(measure: Measure): Column {
  return { reading: measure.reading.place, values: valuesOf(measure) };
}

/** For each variant. */
function counterpartsIn([first, ...variants]: readonly Game[]): Counterpart[][] {
  return variants.map((variant) => {
    const { measures } = variant.scoresheet;
    return counterparts(measures, first!.scoresheet.measures).flatMap((other, place) =>
      other ? { place, own: columnOf(measures[place]!), base: columnOf(other) } : [],
    );
  });
}

/** Each game plays this many trials at a stretch: taking turns trial by trial, dozens of them drive each other out of the cache. */
const STRETCH = TRIALS_KEPT;

function playPaired(games: readonly Game[], sampler: Sampler, { first, last }: Range): Float64Array[] {
  const pairs = paired.get(games) ?? paired.set(games, counterpartsIn(games)).get(games)!;
  const room = STRETCH * Math.max(...games.map(({ scoresheet }) => scoresheet.readings.length));
  const [base, own] = [new Int32Array(room), new Int32Array(room)];
  const squares = games.slice(1).map(({ scoresheet }) => new Float64Array(scoresheet.measures.length));
  for (let from = first; from <= last; from += STRETCH) {
    const trials = Math.min(STRETCH, last - from + 1);
    playStretch(games[0]!, sampler, from, trials, base);
    for (let at = 0; at < pairs.length; at++) {
      playStretch(games[at + 1]!, sampler, from, trials, own);
      for (const pair of pairs[at]!) squares[at]![pair.place]! += sumOfSquares(pair, own, base, trials);
    }
  }
  return squares;
}

/** Notes, by reading and then by trial, one more than the value that was recorded. */
function playStretch(game: Game, sampler: Sampler, from: number, trials: number, notes: Int32Array): void {
  const { lasts } = game.scoresheet;
  game.scoresheet.forgetLast();
  for (let trial = 0; trial < trials; trial++) {
    // The games share their generators, so each must find them at the start of the trial.
    sampler.begin(from + trial);
    playTrial(game);
    for (let place = 0; place < lasts.length; place++) {
      notes[place * STRETCH + trial] = lasts[place]! + 1;
      lasts[place] = -1;
    }
  }
}

function sumOfSquares({ own, base }: Counterpart, ownNotes: Int32Array, baseNotes: Int32Array, trials: number): number {
  const [ownValues, ownRow] = [own.values, own.reading * STRETCH];
  const [baseValues, baseRow] = [base.values, base.reading * STRETCH];
  let sum = 0;
  for (let trial = 0; trial < trials; trial++) {
    const difference = ownValues[ownNotes[ownRow + trial]!]! - baseValues[baseNotes[baseRow + trial]!]!;
    sum += difference * difference;
  }
  return sum;
}

/** The first trial of the range whose own value of a metric breaks a limit. */
export function findInRange(job: Job, limit: Limit, { first, last }: Range): number | undefined {
  return withCompiled(job, ({ sampler, games }) => {
    const game = games[0]!;
    const measure = game.scoresheet.measures.find((one) => isMetric(one) && one.name === limit.metric)!;
    let found: number | undefined;
    for (let trial = first; trial <= last && found === undefined; trial++) {
      measure.reading.last = -1;
      sampler.begin(trial);
      playTrial(game);
      if (!meets(latestOf(measure), limit)) found = trial;
    }
    // These trials are no part of any tally.
    takeSparse(game);
    return found;
  });
}

/** One trial's state between two of its steps. */
export interface Midway {
  readonly trial: number;
  readonly words: Int32Array;
}

/** Plays on so many times from a state between two steps, or from the start, and counts how often each chance comes up. */
export function playOnward(job: Job, midway: Midway | undefined, metrics: readonly string[], trials: number): number[] {
  return withCompiled(job, ({ sampler, games }) => {
    const game = games[0]!;
    const measures = metrics.map((metric) => game.scoresheet.measures.find(({ name }) => name === metric)!);
    const hits = metrics.map(() => 0);
    for (let trial = 1; trial <= trials; trial++) {
      for (const { reading } of measures) reading.last = -1;
      // A rolled damage bonus is no part of the state, so the sheets are rolled as that trial rolled them.
      sampler.begin(midway?.trial ?? trial);
      game.start();
      if (midway) {
        game.trial.state.words.set(midway.words);
        sampler.begin(trial);
      }
      game.playOut();
      game.trial.wrapUp();
      measures.forEach((measure, at) => (hits[at]! += latestOf(measure)));
    }
    takeSparse(game);
    return hits;
  });
}

/** How each trial went on paired dice: a bit for each of these chances, the first lowest. */
export function playOutcomes(job: Job, metrics: readonly string[], { first, last }: Range): Uint8Array {
  const sampler = new PairedSampler(job.seed);
  const game = compile(job.scenarios[0]!, sampler);
  const measures = metrics.map((metric) => game.scoresheet.measures.find(({ name }) => name === metric)!);
  const outcomes = new Uint8Array(last - first + 1);
  for (let trial = first; trial <= last; trial++) {
    sampler.begin(trial);
    playTrial(game);
    for (let at = 0; at < measures.length; at++) outcomes[trial - first]! |= latestOf(measures[at]!) << at;
  }
  return outcomes;
}
