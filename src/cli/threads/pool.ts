import { Worker } from "node:worker_threads";
import { withThreads, type Oversight, type Pool } from "../../api/pool/dispatch.js";
import type { Spawn } from "../../api/pool/thread.js";
import { usableCores } from "./cores.js";

export interface PoolOptions extends Oversight {
  /** The most threads to start: one for each core where left out. */
  readonly workers?: number;
  /** The module that each thread runs. */
  readonly script?: URL;
}

/** Left alone, V8 grows each thread's nursery to 48 MB over a long run, for garbage that dies at once. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 8 };

function nodeThread(script: URL): Spawn {
  // A worker would inherit Node's flags, and will not start under some of them, such as --input-type.
  return (replied, died) =>
    new Worker(script, { execArgv: [], resourceLimits: RESOURCE_LIMITS })
      .on("message", replied)
      .on("messageerror", (error) => died(error.message, error))
      .on("error", (error: unknown) => died(error instanceof Error ? error.message : String(error), error))
      .on("exit", (code) => died(`exit code ${code}`));
}

/** Lends `work` a pool of Node's worker threads. */
export function withPool<Result>(
  { workers = usableCores(), script = new URL("worker.js", import.meta.url), ...oversight }: PoolOptions,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  return withThreads({ ...oversight, width: workers, spawn: nodeThread(script) }, work);
}
