import fc from "fast-check";
import { expect, test } from "vitest";
import { runScenario } from "../../../analysis/run/run.js";
import { inspect } from "../../../analysis/policy/inspect.js";
import { narrate } from "../../../reports/narration/passages.js";
import { runReport } from "../../../reports/run/run.js";
import { compile } from "../../../sim/compile.js";
import { Sampler } from "../../../sim/dice/sampler.js";
import { playTrial } from "../../../sim/rules/game.js";
import { inline } from "../../support/inline.js";
import { scenarioOf } from "../../support/scripted.js";

const some = (...values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });

const SPELLS = [
  { name: "bind", magicPoints: 4, rounds: 0, helplessRounds: "1d3" },
  { name: "dread", magicPoints: 3, sanityCost: "1d6", rounds: 2, sanityLoss: "5/1d20", damage: 1 },
];
const ORDERS = ["attack", "first aid", "knock-down", "cast bind", "cast dread", { when: "hp < 3", do: "flee" }];

const runner = (orders, most) =>
  fc.record({
    dex: some(40, 50, 60),
    mov: between(7, 9),
    hp: between(2, most),
    skills: fc.record({ jump: between(10, 90), brawl: between(10, 90), "drive auto": between(10, 90) }),
    weapons: some([], [{ name: "gun", skill: 50, damage: "1d4", range: 15, capacity: 2 }]),
    spells: fc.constant(SPELLS),
    tactics: fc.record({
      caution: between(0, 2),
      defend: some("dodge", "fight-back", "none"),
      maneuver: some("none", "none", "hold", "knock-down", "knock-out"),
      dive: fc.boolean(),
      breakBarriers: fc.boolean(),
      plan: fc.subarray(orders, { maxLength: 2 }),
    }),
  });

function chases({ orders, side, hp, length, random }) {
  const named = (stem) =>
    fc
      .array(runner(orders, hp), { minLength: 1, maxLength: side })
      .map((all) => all.map((one, at) => ({ ...one, name: `${stem}${at}` })));
  return fc
    .record({
      rules: some("house", "rulebook", ...(random ? ["pulp"] : [])),
      onCatch: some("stop", "fight"),
      lead: between(1, 2),
      maxRounds: some(3, 30),
      quarry: named("Q"),
      pursuers: named("P"),
      hazardAt: some(1, 2, length),
      barrier: some({ skill: "jump" }, { hp: 2 }, { skill: "jump", hp: 2 }),
      wheels: fc.subarray(["quarry", "pursuers"]),
    })
    .map(({ hazardAt, barrier, wheels, ...rest }) => {
      const drawn = random ? [{ chance: 30, skill: "drive auto", damage: "2d10" }] : [];
      const hazards = [{ at: hazardAt, skill: "jump", damage: "1d3" }, ...drawn];
      const vehicles = wheels.map((list) => {
        const [driver, ...passengers] = rest[list].slice(0, 2).map(({ name }) => name);
        return { mov: rest[list][0].mov, build: 2, driver, passengers };
      });
      return { kind: "chase", ...rest, vehicles, track: { length, hazards, barriers: [{ at: 3, ...barrier }] } };
    });
}

const ANY = chases({ orders: ORDERS, side: 3, hp: 12, length: 8, random: true });
const DEEDS = new Set(["runs", "takes care", "tackles", "batters", "rams", "attack", "maneuver", "shot", "casts"]);

function checkTrial(events, { quarry, track }, { runners }) {
  const dead = new Set();
  const settled = new Set();
  const faults = [];
  for (const { type, who, how, target } of events) {
    if (DEEDS.has(type) && (dead.has(who) || settled.has(who))) faults.push(`${who} acts when out: ${type}`);
    if (DEEDS.has(type) && type !== "rams" && settled.has(target)) faults.push(`${target} is attacked when out`);
    if (type === "falls" && ["killed", "dead", "abandoned"].includes(how)) dead.add(who);
    if (type !== "escapes" && type !== "caught") continue;
    if (settled.has(who)) faults.push(`${who} is settled twice`);
    settled.add(who);
  }
  const { stillRunning } = events.find(({ type }) => type === "chase ends");
  if (settled.size + stillRunning.length !== quarry.length) faults.push("someone is not accounted for");
  if (runners.some(({ segment }) => segment > track.length)) faults.push("someone is off the track");
  expect(faults).toEqual([]);
}

test("the dead never act, and each of the quarry escapes, is caught or is still running, and only one of them", () => {
  const property = fc.property(ANY, (data) => {
    const scenario = scenarioOf(data);
    const sampler = new Sampler(1);
    let events = [];
    const game = compile(scenario, sampler, (event) => events.push(event));
    for (let trial = 1; trial <= 20; trial++) {
      events = [];
      sampler.begin(trial);
      playTrial(game);
      checkTrial(events, scenario, game.scene);
    }
    expect(JSON.stringify(narrate(events))).not.toMatch(/undefined|NaN/);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});

test("a trial plays the same whatever was played before it", () => {
  const property = fc.property(ANY, (data) => {
    const eventsOfLast = (trials) => {
      const sampler = new Sampler(2);
      let events = [];
      const game = compile(scenarioOf(data), sampler, (event) => events.push(event));
      for (const trial of trials) {
        events = [];
        sampler.begin(trial);
        playTrial(game);
      }
      return events;
    };
    expect(eventsOfLast([1, 2, 3, 4])).toEqual(eventsOfLast([4]));
  });
  fc.assert(property, { seed: 6, numRuns: 40 });
});

test("any chase gets a report with no holes in it", async () => {
  const property = fc.asyncProperty(ANY, async (data) => {
    const scenario = scenarioOf(data);
    const result = await runScenario(scenario, { seed: 1, trials: 30 }, inline);
    const { answer, sections } = runReport(result, scenario, { command: "", warnings: [] });
    expect(JSON.stringify([answer, sections])).not.toMatch(/undefined|NaN|Infinity/);
  });
  await fc.assert(property, { seed: 7, numRuns: 30 });
});

test("the sampler agrees with the solver", async () => {
  const trials = 3_000;
  const small = chases({ orders: ["attack", "cast bind"], side: 1, hp: 3, length: 4, random: false });
  const property = fc.asyncProperty(small, async (data) => {
    const scenario = scenarioOf(data);
    fc.pre(inspect(scenario).whyUnsolvable() === undefined);
    const exact = await runScenario(scenario, { seed: 1, trials: 0, exact: true }, inline);
    const sampled = await runScenario(scenario, { seed: 1, trials }, inline);
    for (const [name, { value }] of Object.entries(exact.metrics)) {
      const { low, high, value: found } = sampled.metrics[name];
      expect(Math.abs(found - value), name).toBeLessThanOrEqual((5 * (high - low)) / 3.92 + 5 / trials);
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 15 });
});
