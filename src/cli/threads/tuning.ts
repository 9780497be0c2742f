import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const MAY_TUNE = "cocsim may tune V8";

/** V8's flags hold for the whole process, so only the command, which owns its process, allows this. */
export function allowTuning(): void {
  setEnvironmentData(MAY_TUNE, true);
}

/** For work that is over within a second, before inlining or a slowly growing nursery can pay for themselves. */
export function tuneForAMoment(): void {
  setFlags("--max-inlined-bytecode-size-cumulative=100 --semi-space-growth-factor=32 --no-baseline-batch-compilation");
}

/**
 * Work that needs a worker is not over in a moment, so V8's own limit on inlining is put back. A higher one plays a little
 * faster in the end, but takes so long to compile that a million trials are slower.
 */
export function tune(): void {
  setFlags("--max-inlined-bytecode-size-cumulative=920");
}

function setFlags(flags: string): void {
  if (getEnvironmentData(MAY_TUNE)) process.getBuiltinModule("node:v8").setFlagsFromString(flags);
}
