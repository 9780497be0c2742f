import fc from "fast-check";
import { expect, test } from "vitest";
import { replayTrial } from "../../../analysis/replay/replay.js";
import { runScenario } from "../../../analysis/run/run.js";
import { narrate } from "../../../reports/narration/passages.js";
import { inline } from "../../support/inline.js";
import { randomFights } from "../../support/random-fights.js";
import { scenarioOf } from "../../support/scripted.js";

const fights = randomFights({ mostASide: 4, mostHp: 14, luck: ["none", "core", "pulp"] }).map(scenarioOf);
const TRIALS = 12;
const DEEDS = new Set([
  "attack",
  "maneuver",
  "shot",
  "casts",
  "spell",
  "first aid",
  "defends",
  "moves",
  "flees",
  "works",
  "dives",
]);
const forFights = (check) => fc.assert(fc.asyncProperty(fights, check), { seed: 1, numRuns: 120 });
const replays = (scenario) => Array.from({ length: TRIALS }, (_, at) => replayTrial(scenario, 5, at + 1));
const sum = (values) => values.reduce((total, value) => total + value, 0);

test("the replays of a run's trials add up to that run, so no trial leaves anything behind for the next", () =>
  forFights(async (scenario) => {
    const { metrics, distributions } = await runScenario(scenario, { seed: 5, trials: TRIALS }, inline);
    const told = replays(scenario);
    const summed = Object.keys(metrics).map((name) => sum(told.map(({ outcome }) => outcome[name])) / TRIALS);
    expect(summed).toEqual(Object.values(metrics).map(({ value }) => value));
    expect(metrics["win.party"].value + metrics["win.foes"].value + metrics.draw.value).toBeCloseTo(1, 12);
    expect(Object.values(distributions).filter((shares) => Math.abs(sum(shares) - 1) > 1e-12)).toEqual([]);
  }));

test("those who are out never act and are never attacked, and every event has words", () =>
  forFights(async (scenario) => {
    for (const { events } of replays(scenario)) {
      const out = new Set();
      for (const event of events) {
        if (DEEDS.has(event.type) && (out.has(event.who) || out.has(event.target))) expect.fail(JSON.stringify(event));
        if (["falls", "flees", "subdued"].includes(event.type)) out.add(event.who);
        if (event.type === "bout ends" || event.how === "woken") out.delete(event.who);
      }
      expect(JSON.stringify(narrate(events))).not.toMatch(/undefined|NaN/);
    }
  }));
