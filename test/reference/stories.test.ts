import { expect, test } from "vitest";
import { runScenario } from "../../analysis/run/run.js";
import { inline } from "../support/inline.js";
import { scenarioOf } from "../support/scripted.js";
import cases from "./fixtures/cases.json" with { type: "json" };

const TRIALS = 1_500;

function asStory({ rules, investigators, quarry, ...scene }) {
  const [ours] = Object.keys(scene.sides ?? {});
  const party = investigators ?? quarry ?? scene.sides[ours];
  const sides = ours && { sides: { ...scene.sides, [ours]: [] } };
  return { kind: "story", rules, party, scenes: [{ ...scene, ...sides }] };
}

// The scenario alone is held to the same exact values more tightly, so equal trials carry that over to the story.
test.each(cases)("$name, as a story of one scene, has the odds of that scene", async ({ scenario, exact }) => {
  const run = async (data) => (await runScenario(scenarioOf(data), { seed: 1, trials: TRIALS }, inline)).metrics;
  const [alone, story] = [await run(scenario), await run(asStory(scenario))];
  for (const [name, value] of Object.entries(exact)) {
    const { low, high, value: sampled } = story[name];
    expect(Math.abs(sampled - value), name).toBeLessThanOrEqual((5 * (high - low)) / 3.92);
  }
  expect(story).toMatchObject(alone);
});
