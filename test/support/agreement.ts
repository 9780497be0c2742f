import { expect } from "vitest";
import { replayTrial } from "../../analysis/replay/replay.js";
import { runScenario } from "../../analysis/run/run.js";
import { inline } from "./inline.js";
import { scenarioOf } from "./scripted.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const ENDINGS = /^(win\.|escaped\.|draw$)/;
const endingsOf = (metrics) =>
  sum(Object.entries(metrics).map(([name, { value }]) => (ENDINGS.test(name) ? value : 0)));

export const solve = (data) => runScenario(scenarioOf(data), { seed: 1, trials: 0, exact: true }, inline);
export const sample = (data, trials, seed = 1) => runScenario(scenarioOf(data), { seed, trials }, inline);

export async function expectSamplerToAgreeWithSolver(data, trials = 3_000) {
  const [exact, sampled] = [await solve(data), await sample(data, trials)];
  for (const [name, { value, kind }] of Object.entries(exact.metrics)) {
    const { value: seen, low, high } = sampled.metrics[name];
    // Five standard errors, and room for a few trials where something is so rare that the normal curve is no guide.
    const error = kind === "chance" ? Math.sqrt(Math.max(0, value * (1 - value)) / trials) : (high - low) / 3.92;
    expect(Math.abs(seen - value), name).toBeLessThanOrEqual(5 * error + (kind === "chance" ? 3 : 15) / trials);
  }
  expect(endingsOf(exact.metrics)).toBeCloseTo(1, 10);
}

export const replaysOf = (scenario, trials) =>
  Array.from({ length: trials }, (_, at) => replayTrial(scenario, 5, at + 1));

/** A replay starts from a fresh game and takes no short cut, so a trial that leaves anything behind shows here. */
export async function expectReplaysToAddUp(data, trials = 12) {
  const scenario = scenarioOf(data);
  const { metrics, distributions } = await runScenario(scenario, { seed: 5, trials }, inline);
  const told = replaysOf(scenario, trials);
  const summed = Object.keys(metrics).map((name) => sum(told.map(({ outcome }) => outcome[name])) / trials);
  expect(summed).toEqual(Object.values(metrics).map(({ value }) => value));
  expect(endingsOf(metrics)).toBeCloseTo(1, 12);
  expect(Object.values(distributions).filter((shares) => Math.abs(sum(shares) - 1) > 1e-12)).toEqual([]);
  return told;
}
