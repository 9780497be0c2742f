// Counts wrong verdicts where they are likeliest: on limits that rare figures only just miss. It plays the built engine.
import { findBalance } from "../../../dist/analysis/balance/balance.js";
import { gate } from "../../../dist/analysis/batch/gate.js";
import { parseExpectation } from "../../../dist/analysis/metrics/expectation.js";
import { metricsOf } from "../../../dist/analysis/sampling/headline.js";
import { measure } from "../../../dist/analysis/sampling/measure.js";
import { perform } from "../../../dist/analysis/sampling/tasks.js";
import { draftOf } from "../../../dist/src/scenario/load/draft.js";

const executor = { width: 1, expect() {}, run: async (task) => perform(task) };

/** Ada has a bout in one trial of a thousand. */
export const RARE = { kind: "sanity", investigators: [{ name: "Ada", pow: 99, int: 10 }], events: [{ loss: "0/6" }] };
const { scenario } = draftOf(RARE).resolve();
const truth = (await measure(scenario, { seed: 0, trials: 0, exact: true }, executor)).metrics;

/** Each misses, or is met, by this share of the true figure. */
const MARGINS = [0.001, 0.5];

export const CASES = ["temporary.Ada", "bouts.Ada"].flatMap((metric) =>
  MARGINS.flatMap((margin) => {
    const { value } = truth[metric];
    const limit = (sign) => (value * (1 + sign * margin)).toFixed(10);
    return [
      { line: `${metric} <= ${limit(-1)}`, wrong: "pass" },
      { line: `${metric} <= ${limit(1)}`, wrong: "fail" },
    ];
  }),
);

/** The outcome of each of `CASES` under one seed, as each command comes by it. */
export const COMMANDS = {
  async batch(seed, trials) {
    const expectations = CASES.map(({ line }) => parseExpectation(line, metricsOf(scenario)));
    const gated = await gate(scenario, expectations, { seed, first: trials / 16, cap: trials }, executor);
    return gated.map(({ outcome }) => outcome);
  },
  balance(seed, trials) {
    const cells = [{ at: [10], scenario: () => scenario }];
    const outcomeOf = async ({ line }) =>
      (await findBalance({ path: "Ada.int", cells, target: line }, { seed, trials }, executor)).points[0].outcome;
    return Promise.all(CASES.map(outcomeOf));
  },
};

/** For each of `CASES`, how many seeds gave the wrong verdict, and how many the right one. */
export async function countVerdicts(command, seeds, trials) {
  const counts = CASES.map(({ line }) => ({ line, wrong: 0, right: 0 }));
  for (let seed = 0; seed < seeds; seed++)
    for (const [at, outcome] of (await COMMANDS[command](seed, trials)).entries())
      if (outcome !== "undecided") counts[at][outcome === CASES[at].wrong ? "wrong" : "right"]++;
  return counts;
}
