import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const MAY_TUNE = "cocsim may tune V8";

/** V8's flags hold for the whole process, so only the command, which owns its process, allows this. */
export function allowTuning(): void {
  setEnvironmentData(MAY_TUNE, true);
}

/** For work that is over within a second, before inlining or a slowly growing nursery can pay for themselves. */
export function tuneForAMoment(): void {
  setFlags("--max-inlined-bytecode-size-cumulative=100 --no-turbo-loop-peeling");
  setFlags("--semi-space-growth-factor=32 --no-baseline-batch-compilation");
  if (getEnvironmentData(MAY_TUNE) && process.platform === "linux") putMainThreadFirst();
}

/**
 * V8 compiles on four threads however few the cores, and on two the main thread then waits for a tenth of its time.
 * Only Linux lets a priority be set for each thread.
 */
function putMainThreadFirst(): void {
  const { constants, setPriority } = process.getBuiltinModule("node:os");
  try {
    for (const thread of process.getBuiltinModule("node:fs").readdirSync("/proc/self/task").map(Number))
      if (thread !== process.pid) setPriority(thread, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It is only slower without.
  }
}

/**
 * For work that needs a worker. The rules are many small functions, so V8 may inline more of those and fewer large ones.
 * Without the peeling of loops, that takes it no longer to compile.
 */
export function tune(): void {
  setFlags("--max-inlined-bytecode-size-cumulative=3400 --max-inlined-bytecode-size=280");
  setFlags("--max-inlined-bytecode-size-small=100 --max-inlined-bytecode-size-absolute=9000");
  setFlags("--min-inlining-frequency=0.05 --no-turbo-loop-peeling");
}

function setFlags(flags: string): void {
  if (getEnvironmentData(MAY_TUNE)) process.getBuiltinModule("node:v8").setFlagsFromString(flags);
}
