import { compile } from "../../sim/compile.js";
import { PairedSampler, Sampler } from "../../sim/dice/sampler.js";
import { playTrial, type Game } from "../../sim/game.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Measure } from "../../sim/scoresheet.js";
import { meets, type Limit } from "../metrics/limit.js";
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

interface Compiled {
  readonly key: string;
  readonly sampler: Sampler;
  readonly games: readonly Game[];
}

let latest: Compiled | undefined;

/** A thread gets range after range of one job, and compiles it once. */
function compiled({ scenarios, seed }: Job): Compiled {
  const key = JSON.stringify([seed, scenarios]);
  if (latest?.key === key) return latest;
  const sampler = scenarios.length > 1 ? new PairedSampler(seed) : new Sampler(seed);
  return (latest = { key, sampler, games: scenarios.map((scenario) => compile(scenario, sampler)) });
}

/** The counts so far. Counting then starts afresh. */
function takeSparse({ scoresheet: { readings, size } }: Game): SparseCounts {
  const taken = { size, places: [] as number[], counts: [] as number[] };
  for (const { offset, counts } of readings)
    for (let value = 0; value < counts.length; value++) {
      if (counts[value] === 0) continue;
      taken.places.push(offset + value);
      taken.counts.push(counts[value]!);
      counts[value] = 0;
    }
  return taken;
}

export function playSparse(job: Job, range: Range): SparseTally {
  const { sampler, games } = compiled(job);
  const squares = games.length > 1 ? playPaired(games, sampler, range) : playAlone(games[0]!, sampler, range);
  return { trials: range.last - range.first + 1, counts: games.map(takeSparse), squares };
}

export function playRange(job: Job, range: Range): Tally {
  return addSparse(undefined, playSparse(job, range));
}

function playAlone(game: Game, sampler: Sampler, { first, last }: Range): Float64Array[] {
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

function playPaired(games: readonly Game[], sampler: Sampler, { first, last }: Range): Float64Array[] {
  const [base, ...variants] = games.map((game) => game.scoresheet.measures);
  const pairs = variants.map((measures) => counterparts(measures, base!));
  const squares = variants.map((measures) => new Float64Array(measures.length));
  for (let trial = first; trial <= last; trial++) {
    for (const game of games) {
      // The games share their generators, so each must find them at the start of the trial.
      sampler.begin(trial);
      game.scoresheet.forgetLast();
      playTrial(game);
    }
    for (let variant = 0; variant < variants.length; variant++)
      addSquares(squares[variant]!, variants[variant]!, pairs[variant]!);
  }
  return squares;
}

function addSquares(
  squares: Float64Array,
  measures: readonly Measure[],
  others: readonly (Measure | undefined)[],
): void {
  for (let at = 0; at < measures.length; at++) {
    const other = others[at];
    if (other) squares[at]! += (latestOf(measures[at]!) - latestOf(other)) ** 2;
  }
}

/** The first trial of the range whose own value of a metric breaks a limit. */
export function findInRange(job: Job, limit: Limit, { first, last }: Range): number | undefined {
  const { sampler, games } = compiled(job);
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
}
