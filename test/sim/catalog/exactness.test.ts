// Ready entries at the edges of the rules that they stand for.
import { describe, expect, test } from "vitest";
import { playScript, slotsOf } from "../../support/scripted.js";
import { damages, duel, HIT, MISS, NOTHING, pistol } from "../combat/fights.js";
import { fist, odds, round, WAITS } from "./support.js";

test("a blast does its whole damage to all the foes within its radius, where they are packed", () => {
  const thrower = {
    weapons: [{ name: "keg", skill: 50, damage: 4, range: 20, tags: ["blast"] }],
    powers: [{ use: "explodes", params: { packed: "foes" } }],
    tactics: { target: "first" },
  };
  const crowd = ["Bo", "Cy", "Di", "Ed", "Flo"].map((name, at) => ({ ...WAITS, name, dex: 10 + at }));
  const played = playScript(round(thrower, crowd, { distance: 15 }), [HIT]);
  expect(damages(played)).toEqual(crowd.map(({ name }) => [name, 4]));
});

test("the hardened shrug off a corpse, and not a creature of folklore", async () => {
  const left = async (event) => {
    const investigators = [{ name: "Ada", san: 50, powers: ["hardened"] }];
    return (await odds({ kind: "sanity", investigators, events: [{ loss: "2/2", ...event }] }, 0))["san.Ada"];
  };
  expect([await left({}), await left({ creature: "werewolf" })]).toEqual([expect.closeTo(50), expect.closeTo(48)]);
});

test.each([
  ["runs out", {}],
  ["is empty already", { now: { ammunition: 0 } }],
])("quick draw is no better than being readied with a gun that %s", async (_, state) => {
  const armed = { hp: 1, weapons: [{ ...pistol, damage: 1, capacity: 1, spare: 0 }], ...state };
  const wins = async (more) =>
    (await odds(round({ ...armed, ...more }, { ...fist(1), hp: 1, dex: 75 }, { maxRounds: 3 })))["win.party"];
  expect(await wins({ powers: ["quick draw"] })).toBeCloseTo(await wins({ readied: true }), 9);
});

test("quick draw outlasts a house rule that sets the order each round", async () => {
  const houseRules = [{ name: "fresh order", on: "round start", do: "initiative = dex + 1d2" }];
  const armed = { hp: 1, weapons: [{ ...pistol, damage: 1 }] };
  const wins = async (more) =>
    (await odds(round({ ...armed, ...more }, { ...armed, dex: 75 }, { houseRules })))["win.party"];
  expect(await wins({ powers: ["quick draw"] })).toBeCloseTo(await wins({ readied: true }), 9);
  expect(await wins({})).toBeLessThan(await wins({ readied: true }));
});

test("the villain gets nothing for Luck that was gone before one was woken", () => {
  const out = { ...WAITS, luck: 80, now: { luck: 10, status: "unconscious", hp: 3 } };
  const medic = { name: "Doc", dex: 90, tactics: { plan: ["first aid"] } };
  const villain = { luck: 0, tactics: { luckLimit: 50, plan: ["wait"] } };
  const top = { rules: { luck: "core" }, houseRules: ["luck goes to the villain"] };
  const played = playScript(round([out, medic], villain, top), [2]);
  expect([played.of("treated")[0].how, played.of("effect sets").filter(({ word }) => word === "luck")]).toEqual([
    "woken",
    [],
  ]);
});

test.each([
  [0, 10 - 2],
  [1, 10 - 2 - 5],
])("rolled armor takes the place of the %i that is worn, and leaves a car's alone", (armor, lost) => {
  const played = playScript(
    {
      kind: "chase",
      maxRounds: 1,
      track: { length: 9 },
      houseRules: [{ use: "rolled armor", params: { stops: 5 } }],
      vehicles: [{ use: "standard car", driver: "Ada" }],
      quarry: { name: "Ada", hp: 30, armor, dex: 10, tactics: { plan: "wait" } },
      pursuers: { name: "Bo", weapons: [{ ...pistol, damage: 10, range: 50 }], tactics: { plan: "attack" } },
    },
    [HIT],
  );
  expect(played.metrics["hpLost.Ada"]).toBe(lost);
});

describe("the villain gets the Luck that a hero spends", () => {
  const gained = (ada, script, top = {}) => {
    const rules = { rules: { luck: "core" }, houseRules: ["luck goes to the villain"], maxRounds: 1, ...top };
    const played = duel(ada, { ...fist(13), luck: 0, tactics: { luckLimit: 1 } }, script, rules);
    return slotsOf(played.game.scene.characters[1]).luck;
  };

  test("once", () => expect(gained(fist(1), [57, MISS, NOTHING, NOTHING, NOTHING], { maxRounds: 2 })).toBe(7));

  test("in the round that is taken up", () =>
    expect(gained(fist(1), [57, MISS, NOTHING], { now: { round: 1 } })).toBe(7));

  test("in an ambush", () =>
    expect(gained(fist(1), [HIT, 57, MISS, NOTHING, NOTHING], { surprise: { by: "party", notice: ["dodge"] } })).toBe(
      7,
    ));

  test("in the round in which she falls", () => expect(gained(fist(1), [57, MISS, HIT, MISS])).toBe(7));
});

test("one who is hardened by what she learns stays so, though her SAN comes back before any shock", async () => {
  const events = [
    { day: 1, learn: 5 },
    { day: 2, recover: 10 },
    { day: 3, loss: 4 },
  ];
  const investigators = [{ name: "Ada", san: 32, mythos: 30 }];
  expect((await odds({ kind: "sanity", houseRules: ["mythos hardened"], investigators, events }))["san.Ada"]).toBe(40);
});

test("a pulp hero who cheats death in a rest heals on as one with no major wound", async () => {
  const party = [
    { name: "Ada", con: 1, dex: 10, hp: "10/20", tactics: { defend: "none", luckLimit: 0 } },
    { name: "Bo", skills: { brawl: 200, "first aid": 200, medicine: 0 }, tactics: { luckLimit: 0 } },
  ];
  const maul = { name: "maul", skill: 200, damage: 10 };
  const foe = { name: "Foe", hp: 1, dex: 90, weapons: [maul], tactics: { target: "first", defend: "none" } };
  const story = { kind: "story", rules: "pulp", party, scenes: [{ foes: [foe] }, { rest: "12 days" }] };
  const metrics = await odds(story, 300);

  expect(metrics["hpLost.Ada"]).toBeLessThan(0.5);
});
