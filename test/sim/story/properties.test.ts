import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { parse } from "yaml";
import { afterAll, expect, test } from "vitest";
import { replayTrial } from "../../../analysis/replay/replay.js";
import { runScenario } from "../../../analysis/run/run.js";
import { narrate } from "../../../reports/narration/passages.js";
import { runReport } from "../../../reports/run/run.js";
import { compile } from "../../../sim/compile.js";
import { Sampler } from "../../../sim/dice/sampler.js";
import { Refusal } from "../../../sim/refusal.js";
import { playTrial } from "../../../sim/rules/game.js";
import { ROOT } from "../../support/cocsim.js";
import { inline } from "../../support/inline.js";
import { randomFights } from "../../support/random-fights.js";
import { scenarioOf } from "../../support/scripted.js";

const TRIALS = 8;
const track = { length: 6, hazards: [{ at: 4, skill: "jump", damage: "1d4" }] };
const CHASES = [{ track }, { track, onCatch: "fight" }, { track, who: "everyone" }, { track, pursuers: "party" }];
const BETWEEN = [
  { loss: "1d4/1d20", mythos: true },
  { loss: "1/1d6", repeat: 2, every: "2 days" },
  { recover: "4d20" },
  { endChapter: true },
  { rest: 9, firstAid: true },
  { rest: "5 hours" },
];

/** Two fights of every sort, with a chase after each and quieter scenes around them. */
const stories = fc
  .record({
    fights: fc.array(randomFights({ mostASide: 3, mostHp: 12, luck: ["none", "core", "pulp"] }), {
      minLength: 2,
      maxLength: 2,
    }),
    chase: fc.constantFrom(...CHASES),
    between: fc.shuffledSubarray(BETWEEN, { minLength: 1, maxLength: 3 }),
    onDefeat: fc.constantFrom("taken", "spared"),
    fleeAtHp: fc.constantFrom(2, 6),
    san: fc.constantFrom(12, 60),
  })
  .map(({ fights, chase, between, onDefeat, fleeAtHp, san }) => ({
    kind: "story",
    rules: fights[0].rules,
    party: fights[0].sides.party.map((one) => ({ ...one, san, tactics: { ...one.tactics, fleeAtHp } })),
    scenes: fights.flatMap(({ sides, ...fight }) => [
      { ...fight, rules: undefined, foes: sides.foes, onDefeat },
      chase,
      ...between,
    ]),
  }))
  .map((data) => scenarioOf(structuredClone(data)));

const holds = (numRuns, check) => fc.assert(fc.asyncProperty(stories, check), { seed: 5, numRuns });

/** The tests meet the same stories, whose replays are most of their cost. */
const told = new Map();
function replays(scenario) {
  const key = JSON.stringify(scenario);
  if (!told.has(key))
    told.set(
      key,
      Array.from({ length: TRIALS }, (_, before) => replayTrial(scenario, 1, before + 1)),
    );
  return told.get(key);
}
afterAll(() => told.clear());

test("replays, each on a new game, add up to the run: no trial leaks into the next", async () => {
  await holds(25, async (scenario) => {
    const result = await runScenario(scenario, { seed: 1, trials: TRIALS }, inline);
    const all = replays(scenario);
    const sums = Object.keys(result.metrics).map((name) => all.reduce((sum, { outcome }) => sum + outcome[name], 0));
    expect(Object.values(result.metrics).map(({ value }) => Math.round(value * TRIALS))).toEqual(sums);
    const report = runReport(result, scenario, { command: "", warnings: [] });
    expect(JSON.stringify([report.answer, report.sections, narrate(all[0].events)])).not.toMatch(/undefined|NaN/);
  });
});

test("with replacements, the losses add up by player, by scene and by fate, and replays add up to the run", async () => {
  await holds(8, async (plain) => {
    const scenario = { ...plain, party: plain.party.map((one) => ({ ...one, replace: true })) };
    const { metrics } = await runScenario(scenario, { seed: 1, trials: TRIALS }, inline);
    const sum = (pattern) =>
      Object.entries(metrics).reduce((all, [name, { value }]) => all + (pattern.test(name) ? value : 0), 0);
    const replayed = replays(scenario).reduce((all, { outcome }) => all + outcome.lost / TRIALS, 0);
    expect([sum(/^lost\./), sum(/^scene\d+\.lost$/), sum(/^lostTo\./), replayed]).toEqual(
      Array(4).fill(metrics.lost.value),
    );
  });
});

test("a convoy of campaigns counts just what they do one after another", () => {
  const written = parse(readFileSync(join(ROOT, "examples/the-drowned-bell.yaml"), "utf8"));
  const clock = {
    name: "clock",
    counters: { ticks: { first: "1d6", lasts: "story" } },
    on: "round end",
    if: "ticks < 20",
    do: "ticks += 1",
  };
  const sampler = new Sampler(3);
  const game = compile(scenarioOf({ ...written, sceneRules: [clock] }), sampler);
  for (let trial = 5; trial <= 140; trial++) {
    sampler.begin(trial);
    playTrial(game);
  }
  const alone = game.scoresheet.takeCounts();
  game.inConvoy().play(sampler, 5, 140);
  expect(game.scoresheet.takeCounts().findIndex((count, at) => count !== alone[at])).toBe(-1);
});

test("the dead, the taken and the permanently insane never act again, and SAN and hit points keep their bounds", async () => {
  const seen = new Set();
  await holds(25, async (scenario) => {
    for (const { events, outcome } of replays(scenario)) {
      const gone = new Set();
      const most = new Map<string, number>(
        events.find(({ type }) => type === "party").party.map(({ who, hp }) => [who, hp]),
      );
      const faults = [];
      for (const event of events) {
        seen.add(event.type);
        if (event.type !== "sane again" && (gone.has(event.who) || gone.has(event.target))) faults.push(event);
        for (const one of event.type === "party" ? event.party : []) {
          const isGone = one.dead || one.taken || one.insanity === "permanent";
          if (one.san < 0 || one.hp < 0 || one.hp > most.get(one.who) || (gone.has(one.who) && !isGone))
            faults.push(one);
          if (isGone) gone.add(one.who);
        }
      }
      expect(faults).toEqual([]);
      for (const who of most.keys()) expect(outcome[`san.${who}`] + outcome[`mythos.${who}`]).toBeLessThanOrEqual(99);
      const lost = scenario.scenes.reduce((sum, _, at) => sum + outcome[`scene${at + 1}.lost`], 0);
      expect([lost, outcome.survivors]).toEqual([gone.size, most.size - gone.size]);
    }
  });
  expect([...seen]).toEqual(
    expect.arrayContaining(["cornered", "left behind", "convalesces", "comes round", "insanity"]),
  );
});

test("an exact answer is refused, with the reason", async () => {
  const scenario = scenarioOf({ kind: "story", party: [{ name: "Ada" }], scenes: [{ rest: 1 }] });
  const solving = runScenario(scenario, { seed: 1, trials: 0, exact: true }, inline);
  await expect(solving).rejects.toThrow(Refusal);
  await expect(solving).rejects.toThrow("from scene to scene");
});
