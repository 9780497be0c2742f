import { describe, expect, test } from "vitest";
import { runScenario } from "../../analysis/run/run.js";
import { inline } from "../support/inline.js";
import { scenarioOf } from "../support/scripted.js";
import cases from "./fixtures/effects.json" with { type: "json" };

// The exact values come from a separate solver, which shares no code with this project.
const TRIALS = 10_000;

describe.each(cases)("$name", ({ scenario, exact }) => {
  test("is solved to the reference's digits", async () => {
    const { metrics } = await runScenario(scenarioOf(scenario), { seed: 1, trials: 0, exact: true }, inline);
    for (const [name, value] of Object.entries(exact)) expect(metrics[name].value, name).toBeCloseTo(value, 6);
  });

  test("is sampled within five standard errors", async () => {
    const { metrics } = await runScenario(scenarioOf(scenario), { seed: 1, trials: TRIALS }, inline);
    for (const [name, value] of Object.entries(exact)) {
      const { low, high, value: sampled } = metrics[name];
      expect(Math.abs(sampled - value), name).toBeLessThanOrEqual((5 * (high - low)) / 3.92);
    }
  });
});
