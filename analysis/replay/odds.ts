import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Measure } from "../../sim/state/scoresheet.js";
import type { Estimate } from "../metrics/result.js";
import type { Executor } from "../sampling/executor.js";
import { stakesOf } from "../sampling/headline.js";
import { inLanes } from "../sampling/lanes.js";
import { effortOfTrial } from "../sampling/sampling.js";
import { exactly, wilson } from "../statistics/intervals.js";
import type { ReplayResult } from "./replay.js";
import { stretchesOf, type Stretch } from "./stretches.js";

export interface OddsPoint {
  /** How many of the replay's events have been told. */
  readonly event: number;
  /** Whose turn has just ended, and in which round; or in a story, which scene. */
  readonly who?: string;
  readonly round?: number;
  readonly scene?: number;
  /** For what is nobody's turn: it came before the round's turns, and not after them. */
  readonly opensRound?: true;
  /** What has just ended is the pursuit of those who fled. */
  readonly inPursuit?: true;
  /** By metric. One that is settled by now is exactly 0 or 1. */
  readonly chances: Readonly<Record<string, Estimate>>;
}

export interface ReplayOdds {
  /** The party's success, and then a death in it. */
  readonly metrics: readonly [string, string];
  /** Played on from each point. */
  readonly trials: number;
  /** From before the first die to the outcome. */
  readonly points: readonly OddsPoint[];
  /** The place of the point at which the first metric moved furthest toward the outcome. */
  readonly turningPoint: number;
}

export interface ReplayWithOdds extends ReplayResult {
  /** Only where it was asked for. */
  readonly odds?: ReplayOdds;
}

const IDLE_EVENTS = ["round", "roster", "order", "gap", "scene", "skipped"];
const MOST_POINTS = 200;
const [LEAST_TRIALS, MOST_TRIALS] = [100, 10_000];
/** About ten seconds of one thread. */
const MOST_EFFORT = 100_000_000;

/** A point before its chances are sampled. */
interface Fork extends Omit<OddsPoint, "chances"> {
  /** Left out before the first die. */
  readonly words?: Int32Array;
  /** For each metric, what it has already come to. */
  readonly settled: readonly (number | undefined)[];
}

function settledValue({ reading, of }: Measure): number | undefined {
  return reading.last < 0 ? undefined : of(reading.last);
}

function forkAfter(
  { game, to, who, round, opensRound, inPursuit }: Stretch,
  metrics: readonly string[],
  scene: number | undefined,
): Fork {
  const settled = metrics.map((metric) => settledValue(game.scoresheet.measures.find(({ name }) => name === metric)!));
  const words = game.trial.state.words.slice();
  return {
    event: to,
    who,
    round,
    scene,
    ...(opensRound && { opensRound }),
    ...(inPursuit && { inPursuit }),
    words,
    settled,
  };
}

/** All that happens between two turns of a round, in a pursuit, or in the aftermath, is one point. */
function goesOnFrom(last: Fork, next: Fork): boolean {
  if (last.inPursuit ?? next.inPursuit) return last.inPursuit === next.inPursuit;
  const isBetween = ({ who, scene }: Fork): boolean => who === undefined && scene === undefined;
  const isOpening = last.round === undefined && last.settled[0] === undefined;
  return (
    isBetween(last) && isBetween(next) && !isOpening && last.round === next.round && last.opensRound === next.opensRound
  );
}

/** Of a long trial, every second or fourth or eighth stretch. */
function forksOf(scenario: Scenario, told: ReplayResult, metrics: readonly string[]): Fork[] {
  let forks: Fork[] = [{ event: 0, settled: [] }];
  let [count, stride] = [0, 1];
  for (const stretch of stretchesOf(scenario, told.seed, told.trial)) {
    if (stretch.to > told.events.length) break;
    const events = told.events.slice(stretch.from, stretch.to);
    const isIdle = events.every(({ type }) => IDLE_EVENTS.includes(type));
    if (!stretch.isLast && (isIdle || ++count % stride !== 0)) continue;
    const fork = forkAfter(stretch, metrics, events.find((event) => event.type === "scene")?.number);
    if (goesOnFrom(forks.at(-1)!, fork)) forks.pop();
    forks.push(fork);
    if (stretch.isLast || forks.length < MOST_POINTS) continue;
    forks = forks.filter((_, place) => place % 2 === 0);
    stride *= 2;
  }
  return forks;
}

/** Where did it turn? From each point, the very state of the trial is played on with fresh dice. */
export async function oddsAlong(scenario: Scenario, told: ReplayResult, executor: Executor): Promise<ReplayOdds> {
  const metrics = stakesOf(scenario);
  if (!metrics)
    throw new Refusal('--odds is for a fight, a chase or a story. "cocsim run" charts how a timeline goes.');
  const { seed, outcome } = told;
  const forks = forksOf(scenario, told, metrics);
  const isOpen = ({ settled }: Fork): boolean => metrics.some((_, at) => settled[at] === undefined);
  const effortEach = effortOfTrial({ scenarios: [scenario], seed });
  const effortOfAll = effortEach * forks.filter(isOpen).length;
  const trials = Math.max(LEAST_TRIALS, Math.min(MOST_TRIALS, 100 * Math.floor(MOST_EFFORT / effortOfAll / 100)));
  executor.expect(trials * effortOfAll);
  const points = await inLanes(forks, executor, async (fork): Promise<OddsPoint> => {
    const { words, settled, ...point } = fork;
    const midway = words && { trial: told.trial, words };
    const task = { name: "onward", job: { scenarios: [scenario], seed }, midway, metrics, trials } as const;
    const hits = isOpen(fork) ? await executor.run(task, trials * effortEach) : [];
    const chances = metrics.map((metric, at) => {
      const known = settled[at];
      return [metric, known === undefined ? wilson(hits[at]!, trials) : exactly(known)] as const;
    });
    return { ...point, chances: Object.fromEntries(chances) };
  });
  const line = points.map(({ chances }) => chances[metrics[0]]!.value);
  const moves = line.map((value, at) => (value - (line[at - 1] ?? value)) * (outcome[metrics[0]] ? 1 : -1));
  return { metrics, trials, points, turningPoint: moves.indexOf(Math.max(...moves)) };
}
