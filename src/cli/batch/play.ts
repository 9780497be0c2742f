import { setImmediate } from "node:timers/promises";
import type { Executor } from "../../../analysis/sampling/executor.js";
import { inLanes } from "../../../analysis/sampling/lanes.js";
import { reportFiles } from "../../../reports/format/files.js";
import type { Draw } from "../../../reports/format/svg.js";
import { Refusal } from "../../../sim/refusal.js";
import { answerEntry, type GateSettings } from "../../api/entry.js";
import { Failure } from "../../api/failure.js";
import { drawingOn } from "../threads/charts.js";
import { withPool, type PoolOptions } from "../threads/pool.js";
import { buildDigest, recall, remember, type Finished } from "./cache.js";
import type { Input } from "./load.js";
import { digestOf } from "./sealed.js";

export interface Playing extends Omit<PoolOptions, "script"> {
  readonly settings: GateSettings;
  readonly out: string;
}

function lost({ file }: Input, error: unknown): Finished {
  const refused = error instanceof Refusal;
  const problem = refused ? error.message : `cocsim has hit a bug of its own: ${String(error)}`;
  const outcome = refused ? "refused" : "error";
  return { entry: { file, title: file, outcome, problem, metrics: {}, expectations: [], warnings: [] }, files: {} };
}

async function finish(input: Input, { settings, signal }: Playing, executor: Executor, draw: Draw): Promise<Finished> {
  if (!input.draft) return lost(input, input.error);
  try {
    const { entry, report } = await answerEntry(input.file, input.draft, settings, executor);
    return { entry: { ...entry, ...input.described }, files: Object.fromEntries(await reportFiles(report, draw)) };
  } catch (error) {
    // With the threads gone, no other file can be played either.
    if (error instanceof Failure || signal?.aborted) throw error;
    return lost(input, error);
  }
}

/** Plays each file whose result is not kept from an earlier run, and keeps each result as soon as it is there. */
export async function playInputs(
  inputs: readonly Input[],
  playing: Playing,
): Promise<{ results: Finished[]; reused: number }> {
  const { settings, out, workers, signal, onProgress } = playing;
  const build = buildDigest();
  const keyOf = ({ file, reads }: Input): string => digestOf([build, settings, file, [...reads]]);
  const results = new Map(inputs.map((input) => [input, input.draft && recall(out, keyOf(input))]));
  const fresh = inputs.filter((input) => !results.get(input));
  let done = 0;
  await withPool({ workers, signal }, (pool) => {
    const draw = drawingOn(pool, fresh.length);
    return inLanes(fresh, pool, async (input) => {
      const key = keyOf(input);
      const finished = await finish(input, playing, pool, draw);
      // A study that varies `from` reads sheets that the key does not cover.
      const lasts = finished.entry.problem === undefined && keyOf(input) === key;
      results.set(input, lasts ? await remember(out, { key, ...finished }) : finished);
      onProgress?.(++done, fresh.length);
      // Small jobs never wait for a thread, and a signal to stop would not be heard.
      await setImmediate();
    });
  });
  signal?.throwIfAborted();
  return { results: [...results.values()] as Finished[], reused: inputs.length - fresh.length };
}
