import { binomialDistribution } from "simple-statistics";
import { expect, test } from "vitest";
import { measure } from "../../../analysis/sampling/measure.js";
import { pair } from "../../../analysis/sampling/pair.js";
import { pairedInterval } from "../../../analysis/statistics/difference.js";
import { draftOf } from "../../../src/scenario/load/draft.js";
import { inline as executor } from "../../support/inline.js";
import { TIE } from "../../support/variants.js";

const SEEDS = 600;
const TRIALS = 500;
/** A true 95% interval lands outside this many standard errors of the binomial about 1 time in 2,000. */
const SLACK = 3.5 * Math.sqrt((0.95 * 0.05) / SEEDS);

test("95% intervals, plain and paired, cover the solver's answer about 95% of the time", async () => {
  const scenarios = ["house", "rulebook"].map((value) => draftOf(TIE).resolve([{ path: "rules", value }]).scenario);
  const truth = await pair(scenarios, { exact: true }, executor);
  const covered = new Map<string, number>();
  const note = (name, { low, high }, { value }) =>
    covered.set(name, (covered.get(name) ?? 0) + Number(low <= value && value <= high));
  for (let seed = 0; seed < SEEDS; seed++) {
    const plain = await measure(scenarios[0], { seed, trials: TRIALS }, executor);
    const [, paired] = await pair(scenarios, { seed, trials: TRIALS }, executor);
    for (const metric of ["win.party", "anyDead.party", "hpLost.Ada"]) {
      note(`plain ${metric}`, plain.metrics[metric], truth[0].metrics[metric]);
      note(`paired ${metric}`, paired.difference[metric], truth[1].difference[metric]);
    }
  }
  expect(covered.size).toBe(6);
  for (const [name, count] of covered) expect(Math.abs(count / SEEDS - 0.95), name).toBeLessThan(SLACK);
});

test("the paired interval still covers where only a handful of trials disagree", () => {
  const trials = 150;
  for (let expected = 0.1; expected < 12; expected += 0.1) {
    const truth = expected / trials;
    const coverage = binomialDistribution(trials, truth)!.reduce((sum, chance, count) => {
      const { low, high } = pairedInterval(count, count, trials);
      return low <= truth && truth <= high ? sum + chance : sum;
    }, 0);
    // Counts are whole, so coverage swings about 95%. The plain normal interval falls to 10% here.
    expect(coverage, `${expected} disagreements`).toBeGreaterThan(0.9);
  }
});
