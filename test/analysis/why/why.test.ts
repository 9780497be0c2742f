import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replayTrial } from "../../../analysis/replay/replay.js";
import { runScenario } from "../../../analysis/run/run.js";
import { findCauses } from "../../../analysis/why/why.js";
import { answerWhy } from "../../../src/api/why.js";
import { loadDraft } from "../../../src/cli/files/scenario.js";
import { cocsim } from "../../support/cocsim.js";
import { inline } from "../../support/inline.js";
import { randomFights } from "../../support/random-fights.js";
import { scenarioOf } from "../../support/scripted.js";
import { ask } from "../../support/variants.js";

function expectToAddUp({ deaths }, { metrics }) {
  const names = Object.keys(metrics).filter((name) => name.startsWith("dead."));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) {
    const own = deaths.filter(({ who }) => `dead.${who}` === name);
    expect(own.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(metrics[name].value, 12);
  }
  expect(deaths.filter((one) => one.how === "beforehand" || one.with === "")).toEqual([]);
}

test("in any fight, each one's causes add up to its chance of dying in a run", () =>
  fc.assert(
    fc.asyncProperty(randomFights({ mostASide: 3, mostHp: 9, luck: ["none", "pulp"] }), async (written) => {
      const asked = [scenarioOf(written), { seed: 3, trials: 25 }, inline] as const;
      expectToAddUp(await findCauses(...asked), await runScenario(...asked));
    }),
    { seed: 1, numRuns: 25 },
  ));

test.each(["mill-at-harrow-fen", "car-chase"])("so they do in %s", async (name) => {
  const asked = [loadDraft(`examples/${name}.yaml`).resolve().scenario, { seed: 8, trials: 100 }, inline] as const;
  expectToAddUp(await findCauses(...asked), await runScenario(...asked));
});

test("so they do where the dead are replaced, and foes who only strike stay on one target", async () => {
  const scenes = [1, 2].map(() => ({ foes: [{ use: "cultist", count: 3 }] }));
  const party = [{ use: "doctor" }, { use: "professor" }];
  const asked = [
    scenarioOf({ kind: "story", style: "sensible", replace: true, party, scenes }),
    { seed: 1, trials: 100 },
    inline,
  ] as const;
  expectToAddUp(await findCauses(...asked), await runScenario(...asked));
});

const killer = (damage, more = {}) => ({
  name: "Brute",
  dex: 90,
  hp: 500,
  skills: { "first aid": 0 },
  weapons: [{ name: "maul", skill: 200, damage }],
  ...more,
});
const ada = { name: "Ada", hp: 10, tactics: { defend: "none" } };
const causesOf = async (scenario) =>
  (await ask(answerWhy, scenario, { trials: 200 })).result.deaths.map((one) => [one.who, one.by, one.with, one.how]);

describe("the manner of a death", () => {
  test("one blow past all hit points kills outright", async () =>
    expect(await causesOf({ sides: { party: [ada], foes: [killer("30")] } })).toEqual([
      ["Ada", "Brute", "maul", "outright"],
    ]));

  test("one who bleeds to death alone is untended", async () =>
    expect(await causesOf({ sides: { party: [{ ...ada, con: 200 }], foes: [killer("6")] } })).toContainEqual([
      "Ada",
      "Brute",
      "maul",
      "untended",
    ]));

  test("a failed try at First Aid counts, though the wound came before now", async () => {
    const party = [
      { ...ada, now: { status: "dying" } },
      { name: "Bo", skills: { "first aid": 1 }, tactics: { plan: [{ do: "first aid" }] } },
      { name: "Cy", now: { status: "dead" } },
    ];
    expect(await causesOf({ sides: { party, foes: [{ name: "Post", helpless: true }] } })).toEqual([
      ["Cy", "", "", "beforehand"],
      ["Ada", "", "", "despite first aid"],
    ]);
  });

  test("an effect that kills with no wound is named, with its owner", async () => {
    const gaze = { name: "gaze", effects: [{ on: "hit", do: [{ exit: "dead", who: "other" }] }] };
    expect(await causesOf({ sides: { party: [ada], foes: [killer("1", { powers: [gaze] })] } })).toEqual([
      ["Ada", "Brute", "gaze", "outright"],
    ]);
  });
});

test("a turning point and the rounds are what the replays of those trials show", async () => {
  const scenario = scenarioOf({
    sides: { party: [{ use: "veteran", name: "Ada" }], foes: [{ use: "thug", count: 3 }] },
  });
  const { turningPoints, rounds, anyDead } = await findCauses(scenario, { seed: 1, trials: 300 }, inline);
  const told = Array.from({ length: 300 }, (_, at) => replayTrial(scenario, 1, at + 1));
  const wounded = told.filter(({ events }) => {
    const end = events.findIndex(({ type, round }) => type === "round" && round === 2);
    return events.slice(0, end < 0 ? undefined : end).some(({ who, major }) => who === "Ada" && major);
  });
  const point = turningPoints.find(({ who, what }) => who === "Ada" && what === "major wound");
  expect(point.chance.value).toBe(wounded.length / 300);
  expect(point.deathIf.value).toBe(wounded.filter(({ outcome }) => outcome["dead.Ada"]).length / wounded.length);
  expect(rounds.reduce((sum, { deaths }) => sum + deaths, 0)).toBeCloseTo(anyDead.value, 12);
});

test("a fight that kills nobody says so, and a timeline is refused", async () => {
  const { answer } = await ask(answerWhy, { sides: { party: [ada], foes: [{ name: "Post", helpless: true }] } });
  expect(answer).toMatch(/^None of the party died.* Grade: safe\.$/);
  const { status, stderr } = await cocsim(["why", "examples/bad-night.yaml"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("Nobody dies in a timeline")]);
});

test("one who was dead beforehand has no part in when the fatal blows are struck", async () => {
  const party = [{ name: "Ada" }, { name: "Cy", now: { status: "dead" } }];
  const file = { now: { round: 2 }, sides: { party, foes: [{ name: "Post", helpless: true }] } };
  expect((await ask(answerWhy, file, { trials: 20 })).result.rounds).toEqual([]);
});
