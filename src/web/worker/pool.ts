import { everyoneIn } from "../../../analysis/policy/recast.js";
import type { Executor } from "../../../analysis/sampling/executor.js";
import { EFFORT_OF_SOLVING } from "../../../analysis/sampling/measure.js";
import type { Scenario } from "../../../sim/scenario/scenario.js";
import { withThreads } from "../../api/pool/dispatch.js";
import type { Reply } from "../../api/pool/messages.js";
import type { Spawn } from "../../api/pool/thread.js";

/** The build puts the bundle of trial-worker.ts here: a page opened from disk cannot start a worker from a file. */
declare const BUNDLED_ENGINE: string;

const script = URL.createObjectURL(new Blob([BUNDLED_ENGINE], { type: "text/javascript" }));
const width = Math.min(8, navigator.hardwareConcurrency || 2);
/** Kept from one question to the next, since a worker that has played before is several times as fast at first. */
const resting: Worker[] = [];

const spawn: Spawn = (replied, died) => {
  const worker = resting.pop() ?? new Worker(script);
  let owed = 0;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    owed--;
    replied(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    died(event.message);
  };
  return {
    postMessage(task) {
      owed++;
      worker.postMessage(task);
    },
    terminate: () => (owed === 0 ? resting.push(worker) : worker.terminate()),
  };
};

/** Lends `work` an executor on Web Workers. `share` is the part of the progress bar that it may fill. */
export type Engines = <Result>(work: (executor: Executor) => Promise<Result>, share?: number) => Promise<Result>;

export function engines(signal: AbortSignal, progressed: (fraction: number) => void): Engines {
  let percent = 0;
  return async (work, share = 1) => {
    // A request to stop is heard only while this worker pauses.
    await new Promise((resolve) => setTimeout(resolve));
    const onProgress = (done: number, total: number): void => {
      const reached = Math.floor((100 * share * done) / total);
      if (reached > percent) progressed((percent = reached) / 100);
    };
    return withThreads({ width, spawn, signal, onProgress }, work);
  };
}

/** Sends even small tasks to other threads, so that this one stays free for the next tap. */
export function elsewhere(executor: Executor): Executor {
  executor.expect(EFFORT_OF_SOLVING);
  return executor;
}

export const FIRST_TRIALS = 1_000;
/** A fight of more than these is a crowd. */
const CROWD = 50;

/** One trial of a story or of a crowd is the work of many, so their first figures come from fewer. */
export function firstTrialsOf(scenario: Scenario): number {
  const isLong = scenario.kind === "story" || (scenario.kind === "combat" && everyoneIn(scenario).length > CROWD);
  return isLong ? FIRST_TRIALS / 10 : FIRST_TRIALS;
}

/**
 * Answers for ten times as many trials each time, and last for all. Starting afresh costs a ninth more, and makes every
 * answer on the way the very one that the command gives for that many trials.
 */
export async function* growing<Result>(
  all: number,
  lent: Engines,
  work: (trials: number, executor: Executor) => Promise<Result>,
  first = FIRST_TRIALS,
): AsyncGenerator<Result> {
  const stage = (trials: number): Promise<Result> =>
    lent((executor) => work(trials, trials > first ? elsewhere(executor) : executor), trials / all);
  for (let trials = first; 2 * trials <= all; trials *= 10) yield await stage(trials);
  yield await stage(all);
}
