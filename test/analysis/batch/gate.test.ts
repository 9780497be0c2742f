import { expect, test } from "vitest";
import { changesSince } from "../../../analysis/batch/changes.js";
import { gate } from "../../../analysis/batch/gate.js";
import { measure } from "../../../analysis/sampling/measure.js";
import { perform } from "../../../analysis/sampling/tasks.js";
import { exactly, wilson } from "../../../analysis/statistics/intervals.js";
import { fisherTail } from "../../../analysis/statistics/tails.js";
import { duel } from "../../cli/batch/support.js";
import { load } from "../../scenario/support.js";

const executor = { width: 1, expect() {}, run: async (task) => perform(task) };
const { scenario } = load(duel());
const truth = (await measure(scenario, { seed: 0, trials: 0, exact: true }, executor)).metrics;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const ceiling = (metric, above = 0) => ({
  metric,
  kind: truth[metric].kind,
  is: "<=",
  limit: truth[metric].value + above,
});
const named = (metrics, trials = 0) => [{ file: "a.yaml", title: "A", trials, metrics }];
const chance = (estimate) => named({ draw: { ...estimate, kind: "chance" } });

test("a limit right on the solver's truth is passed, or failed, no more than about once in a thousand", async () => {
  const expectations = ["win.party", "dead.Ada", "majorWound.Bo", "rounds"].map((metric) => ceiling(metric));
  const outcomes: string[] = [];
  for (const seed of seeds(250))
    for (const { outcome } of await gate(scenario, expectations, { seed, first: 1000, cap: 4000 }, executor))
      outcomes.push(outcome);
  // Of 1,000, at most 1 of each is due, and 95% intervals at each look would give about 60.
  for (const wrong of ["pass", "fail"]) expect(outcomes.filter((outcome) => outcome === wrong).length).toBeLessThan(6);
});

test("a close expectation gets more trials, by doubling, and the first checkpoint's figures are used as they are", async () => {
  const schedule = { seed: 1, first: 1000, cap: 256_000 };
  const expectations = [ceiling("win.party", 0.3), ceiling("win.party", 0.015), ceiling("win.party", -0.015)];
  const gated = await gate(scenario, expectations, schedule, executor);
  expect(gated.map(({ outcome }) => outcome)).toEqual(["pass", "pass", "fail"]);
  const [far, ...near] = gated.map(({ trials }) => Math.log2(trials / 1000));
  expect(far).toBe(0);
  expect(near.filter((doublings) => doublings > 0 && Number.isInteger(doublings))).toHaveLength(2);
  const played = await measure(scenario, { seed: 1, trials: 1000 }, executor);
  expect(await gate(scenario, expectations, schedule, executor, played)).toEqual(gated);
});

test("another seed, another number of trials or the solver moves nothing", async () => {
  const sampled = async (seed, trials) => named((await measure(scenario, { seed, trials }, executor)).metrics, trials);
  const baselines = [named(truth), await sampled(1000, 20_000), await sampled(1001, 200)];
  const alarms: number[] = [];
  for (const seed of seeds(200)) {
    const now = await sampled(seed, 1000);
    for (const baseline of baselines) if (changesSince(baseline, now).changes.length > 0) alarms.push(seed);
  }
  // Of 600, under 1 is due.
  expect(alarms.length).toBeLessThan(5);
});

test.each([
  [0.53, "fail"],
  [0.5205, "undecided"],
  [0.51, "pass"],
])("a move from 50%% to %d against a limit of 2 points: %s", (after, outcome) => {
  const changes = changesSince(chance(wilson(5e5, 1e6)), chance(wilson(after * 1e6, 1e6)), 0.02);
  expect(changes).toMatchObject({ outcome, changes: [{ metric: "draw" }] });
});

test("a rare event that a sample missed has not moved, and exact figures have no noise", () => {
  expect(changesSince(chance(exactly(0.005)), chance(wilson(0, 1000))).changes).toEqual([]);
  expect(changesSince(chance(exactly(0.005)), chance(exactly(0.0051)), 0).outcome).toBe("fail");
  expect(changesSince(chance(exactly(0.1)), chance(exactly(0.2)), 0.02).outcome).toBe("fail");
});

test("a gate with nothing to compare is undecided", () => {
  expect(changesSince([{ file: "b.yaml", metrics: truth }], named(truth), 0.02).outcome).toBe("undecided");
});

test("Fisher's tail for 1 of 4 against 3 of 4 is 17 in 70", () => {
  expect(fisherTail({ hits: 3, trials: 4 }, { hits: 1, trials: 4 })).toBeCloseTo(17 / 70, 8);
});
