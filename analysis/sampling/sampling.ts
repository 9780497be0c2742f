import type { Stream } from "../../sim/dice/chance.js";
import { compile } from "../../sim/compile.js";
import type { Rollable } from "../../sim/dice/rollable.js";
import { Sampler } from "../../sim/dice/sampler.js";
import type { Game } from "../../sim/rules/game.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Scoresheet } from "../../sim/state/scoresheet.js";
import { withStandIns } from "../policy/recast.js";
import type { Job, Range } from "../trials/play.js";
import { addSparse, addTally, type Tally } from "../trials/tally.js";
import type { Executor } from "./executor.js";

export interface Sampling {
  readonly seed: number;
  /** With `precision`, the most that may be played. */
  readonly trials: number;
  /** Play until no chance's interval reaches further than this either side. */
  readonly precision?: number;
  readonly exact?: boolean;
}

/** Small enough for steady progress and an even finish, large enough that messages cost nothing. */
const EFFORT_OF_A_TASK = 250_000;
/** Seeding a generator for each stream, and comparing each metric, about triples the cost of a trial. */
const COST_OF_PAIRING = 3;
const PILOT_TRIALS = 16;
const PILOT_STEPS = 400;

const DRAWS_AN_EXCHANGE = 2;

class PilotIsOver extends Error {}

/** Counts its draws, and stops a trial that would take a whole task. */
class PilotSampler extends Sampler {
  effort = 0;

  override drawOne(stream: Stream): number {
    this.spend();
    return super.drawOne(stream);
  }

  override drawTwo(first: Stream, second: Stream): number {
    this.spend();
    return super.drawTwo(first, second);
  }

  protected override spareWay(dice: Rollable): number {
    const way = super.spareWay(dice);
    if (way < dice.ways) this.spend();
    return way;
  }

  protected override draw(stream: Stream, bound: number): number {
    this.spend();
    return super.draw(stream, bound);
  }

  private spend(): void {
    this.effort += 1 / DRAWS_AN_EXCHANGE;
    if (this.effort >= EFFORT_OF_A_TASK) throw new PilotIsOver();
  }
}

interface Survey {
  readonly game: Game;
  readonly sampler: PilotSampler;
  effort?: number;
}

/** A question asks what its few scenarios measure and cost several times over, and each is compiled for that once. */
const MOST_SURVEYS = 4;
const surveys = new Map<Scenario, Survey>();

function surveyOf(scenario: Scenario): Survey {
  if (!surveys.has(scenario)) {
    const sampler = new PilotSampler(0);
    surveys.set(scenario, { game: compile(withStandIns(scenario), sampler), sampler });
    if (surveys.size > MOST_SURVEYS) surveys.delete(surveys.keys().next().value!);
  }
  return surveys.get(scenario)!;
}

/** What a scenario measures. Its counts are the pilot's, and mean nothing. */
export function scoresheetOf(scenario: Scenario): Scoresheet {
  return surveyOf(scenario).game.scoresheet;
}

/** The effort of a trial, going by a few. It only sizes tasks and moves the progress bar, so no result depends on it. */
function pilot({ game, sampler }: Survey): number {
  let steps = 0;
  let trials = 0;
  try {
    while (trials < PILOT_TRIALS && Math.max(steps, sampler.effort) < PILOT_STEPS) {
      sampler.begin(++trials);
      game.start();
      while (++steps < EFFORT_OF_A_TASK && game.step());
    }
  } catch (error) {
    if (!(error instanceof PilotIsOver)) throw error;
  }
  return Math.max(steps, sampler.effort) / trials;
}

function pilotedEffort(scenario: Scenario): number {
  const survey = surveyOf(scenario);
  return (survey.effort ??= pilot(survey));
}

export function effortOfTrial({ scenarios }: Job): number {
  const effort = scenarios.reduce((sum, scenario) => sum + pilotedEffort(scenario), 0);
  return scenarios.length > 1 ? COST_OF_PAIRING * effort : effort;
}

export function* split({ first, last }: Range, effortEach: number): Generator<Range> {
  const trials = last - first + 1;
  const size = Math.ceil(trials / Math.ceil((trials * effortEach) / EFFORT_OF_A_TASK));
  for (let from = first; from <= last; from += size) yield { first: from, last: Math.min(last, from + size - 1) };
}

/** Gets the work on a range of trials done in parts. Only a few are ever under way, so memory stays flat. */
export async function inParts(
  whole: Range,
  effortEach: number,
  executor: Executor,
  work: (range: Range, effort: number) => Promise<void>,
): Promise<void> {
  const effortOf = ({ first, last }: Range): number => (last - first + 1) * effortEach;
  const ranges = split(whole, effortEach);
  const lane = async (): Promise<void> => {
    // The lanes share one generator, and a lane that fails closes it for all.
    for (const range of ranges) await work(range, effortOf(range));
  };
  executor.expect(effortOf(whole));
  await Promise.all(Array.from({ length: 2 * executor.width }, lane));
}

/** Plays a range of trials and adds them up. */
export async function sample(job: Job, whole: Range, executor: Executor): Promise<Tally> {
  const standIn = executor.standIn?.(job, whole);
  if (standIn) return standIn;
  let total: Tally | undefined;
  await inParts(whole, effortOfTrial(job), executor, async (range, effort) => {
    const tally = await executor.run({ name: "play", job, range }, effort);
    total = addSparse(total, tally);
  });
  return total!;
}

const FIRST_CHECKPOINT = 10_000;

/**
 * Plays as `sampling` asks. Under a precision, each checkpoint is set by the tally at the one before, through
 * `reachOf`, and never by which thread finished first.
 */
export async function sampleAsAsked(
  job: Job,
  { trials, precision }: Sampling,
  executor: Executor,
  reachOf: (tally: Tally) => number,
): Promise<Tally> {
  if (precision === undefined) return sample(job, { first: 1, last: trials }, executor);
  const tally = await sample(job, { first: 1, last: Math.min(trials, FIRST_CHECKPOINT) }, executor);
  for (let reach = reachOf(tally); reach > precision && tally.trials < trials; reach = reachOf(tally)) {
    // An interval narrows with the root of the trials. The 2% spare usually saves one more checkpoint.
    const needed = Math.min(100 * tally.trials, 1.02 * tally.trials * (reach / precision) ** 2);
    const last = Math.min(trials, Math.ceil(needed / 1000) * 1000);
    addTally(tally, await sample(job, { first: tally.trials + 1, last }, executor));
  }
  return tally;
}
