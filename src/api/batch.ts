// What `batch` and `merge` take. Their work is on files, and so is in cli/batch.
import type { Options } from "./option.js";
import { SHARD, SOLVE_OPTIONS, TRIALS } from "./options.js";

const { exact, trials, seed, workers, rules, set } = SOLVE_OPTIONS;

export const MERGE_OPTIONS = {
  out: { type: "text", required: true, about: "The folder to write the report to" },
  baseline: { type: "text", about: "An earlier results.json, to report what has moved since" },
  failOnChange: {
    type: "fraction",
    // No chance can move by more than 100%, so that limit would be no gate.
    bounds: [0, 0.9999],
    about: "With --baseline, fail if a chance moved by more than this, such as 2%",
  },
  png: { type: "flag", about: "Also write each chart as PNG" },
  workers,
} as const satisfies Options;

export const BATCH_OPTIONS = {
  ...MERGE_OPTIONS,
  shard: SHARD,
  exact,
  trials,
  maxTrials: { ...TRIALS, about: "The most trials for a close expectation (16 times --trials)" },
  seed,
  rules,
  set,
} as const satisfies Options;
