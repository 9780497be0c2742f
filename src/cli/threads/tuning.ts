import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const MAY_TUNE = "cocsim may tune V8";

/** V8's flags hold for the whole process, so only the command, which owns its process, allows this. */
export function allowTuning(): void {
  setEnvironmentData(MAY_TUNE, true);
}

/**
 * The rules are many small functions, and V8 gives up inlining them halfway through an exchange. A worker raises the
 * limits once it is running, since Node starts more slowly after any flag has changed.
 */
export function tune(): void {
  setFlags("--max-inlined-bytecode-size-cumulative=8000 --max-inlined-bytecode-size-absolute=16000");
}

/**
 * For work that is over within a second, before deep inlining or a slowly growing nursery can pay for themselves. Should
 * it prove long, the first worker raises the limit on inlining again.
 */
export function tuneForAMoment(): void {
  setFlags("--max-inlined-bytecode-size-cumulative=100 --semi-space-growth-factor=32 --no-baseline-batch-compilation");
}

function setFlags(flags: string): void {
  if (getEnvironmentData(MAY_TUNE)) process.getBuiltinModule("node:v8").setFlagsFromString(flags);
}
