import fc from "fast-check";
import { expect, test } from "vitest";
import { compareVariants } from "../../../analysis/compare/compare.js";
import { flow } from "../../../analysis/exact/solve.js";
import { MOST_STATES, StateGraph, tooManyWays } from "../../../analysis/exact/state-graph.js";
import { replayTrial } from "../../../analysis/replay/replay.js";
import { runScenario } from "../../../analysis/run/run.js";
import { exactFigures } from "../../../analysis/sampling/figures.js";
import { narrate } from "../../../reports/narration/passages.js";
import { inline } from "../../support/inline.js";
import { randomEffects } from "../../support/random-effects.js";
import { scenarioOf } from "../../support/scripted.js";

const RUNS = Number(process.env.RUNS ?? 25);
const forFiles = (check) =>
  fc.assert(fc.asyncProperty(randomEffects, check), { seed: 13, numRuns: RUNS, endOnFailure: true });

test("on random effects, replays add up to their run and name each firing", () =>
  forFiles(async (file) => {
    const [scenario, trials] = [scenarioOf(file), 12];
    const { metrics } = await runScenario(scenario, { seed: 5, trials }, inline);
    const told = Array.from({ length: trials }, (_, at) => replayTrial(scenario, 5, at + 1));
    for (const [name, { value }] of Object.entries(metrics))
      expect(told.reduce((sum, { outcome }) => sum + (outcome[name] ?? 0), 0) / trials, name).toBe(value);
    const firings = told
      .flatMap(({ events }) => events)
      .filter(({ type, name }) => type === "effect" && name === "table");
    expect(firings.length / trials).toBe(metrics["fired.table"].value);
    expect(JSON.stringify(told.map(({ events }) => narrate(events)))).not.toMatch(/undefined|NaN/);
  }));

/** Nothing where effects at each roll make so many ways that it would take more than a few seconds. */
function solved(scenario) {
  const graph = new StateGraph(scenario, MOST_STATES, true);
  graph.mostPlayings = 500_000;
  try {
    return exactFigures(graph.game.scoresheet, flow(graph));
  } catch (error) {
    if (error.message !== tooManyWays().message) throw error;
  }
}

test("on random effects, the sampler and the paired sampler agree with the solver", async () => {
  let tooLarge = 0;
  await forFiles(async (file) => {
    const [scenario, trials] = [scenarioOf(file), 2_000];
    const exact = solved(scenario);
    if (!exact) tooLarge++;
    fc.pre(exact !== undefined);
    const plain = await runScenario(scenario, { seed: 1, trials }, inline);
    const variants = [scenario, { ...scenario, maxRounds: 1 }].map((one, at) => ({ label: String(at), scenario: one }));
    const [paired] = (await compareVariants({ paths: ["maxRounds"], variants }, { seed: 1, trials }, inline)).variants;
    for (const { metrics } of [plain, paired])
      for (const [name, { value, kind }] of Object.entries(exact.metrics)) {
        const { low, high, value: sampled } = metrics[name];
        const error = kind === "chance" ? Math.sqrt(Math.abs(value * (1 - value)) / trials) : (high - low) / 3.92;
        // What is too rare to have been seen has no spread to go by.
        expect(Math.abs(sampled - value), name).toBeLessThanOrEqual(5 * error + 10 / trials);
      }
  });
  expect(tooLarge).toBeLessThan(RUNS / 5);
});

/** The same two, with the same effects, in other kinds of scenario. */
function elsewhere({ houseRules, sceneRules, sides: { party, foes } }) {
  const runners = (side) => side.map((one) => ({ ...one, arrives: undefined, tactics: {} }));
  const chase = { kind: "chase", houseRules, sceneRules, quarry: runners(party), pursuers: runners(foes) };
  const fight = { foes, maxRounds: 3 };
  const track = { lead: 1, onCatch: "fight", maxRounds: 3, track: { length: 4 } };
  return [
    JSON.parse(JSON.stringify({ ...chase, ...track }).replace(/"(win|each)":"foes"/g, '"$1":"pursuers"')),
    { kind: "story", houseRules, sceneRules, party, scenes: [fight, { rest: "2 days" }, { loss: "0/1d6" }, fight] },
  ];
}

test("on random effects, the replays of a chase or a story fire what its run counts", () =>
  forFiles(async (file) => {
    for (const scenario of elsewhere(file).map(scenarioOf)) {
      const { metrics } = await runScenario(scenario, { seed: 5, trials: 2 }, inline);
      const events = [1, 2].flatMap((trial) => replayTrial(scenario, 5, trial).events);
      const firings = events.filter(({ type, name }) => type === "effect" && name === "table");
      expect(firings.length / 2).toBe(metrics["fired.table"].value);
    }
  }));
