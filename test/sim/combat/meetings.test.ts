// Where two of the game's own rules meet.
import { describe, expect, test } from "vitest";
import { playScript, slotsOf } from "../../support/scripted.js";
import { fist, odds, round, WAITS } from "../catalog/support.js";

const PULP = { rules: "pulp" };
const gun = { weapons: [{ name: "gun", skill: 50, damage: 1, range: 15, impale: false }] };

describe("the attack at the end of a run", () => {
  const weapons = [
    { name: "axe", skill: 100, damage: 12 },
    { name: "stick", skill: 100, damage: 1 },
  ];
  const after = (order, distance) => odds(round({ weapons, tactics: { plan: [{ do: order }] } }, WAITS, { distance }));

  test.each(["knock-out", "attack with stick"])("follows the order to %s", async (order) => {
    const [near, far] = [await after(order, 5), await after(order, 20)];
    expect([far["dead.Bo"], far["hpLost.Bo"]]).toEqual([0, near["hpLost.Bo"]]);
  });
});

describe("by `now`", () => {
  test("one who has defended is in melee", async () => {
    const runner = (now) => ({ now, skills: { dodge: 20 }, tactics: { luckLimit: 0, plan: "flee" } });
    const fled = async (now) => (await odds(round(runner(now), WAITS, PULP)))["fled.Ada"];
    expect(await fled({ defences: 0 })).toBe(1);
    expect(await fled({ defences: 1 })).toBeLessThan(0.2);
  });

  test("one who is held stands with the holder, and a shot at it is into melee", () => {
    const held = { ...WAITS, name: "Cy", dex: 1, now: { heldBy: "Bo" } };
    const { next, game } = playScript(round([gun, held], WAITS, { distance: 12 }), []);
    const [, cy, bo] = game.scene.characters;
    expect([next.dice, cy.yardsTo(bo)]).toEqual([-1, 0]);
  });

  test("a Pulp hero has no lasting major wound", async () => {
    const hero = { ...WAITS, hp: "2/20", now: { majorWound: true }, luck: 0 };
    expect((await odds(round(hero, fist(2), PULP), 100))["dead.Ada"]).toBe(0);
  });
});

test("one who cheats death in a rest is out of danger", async () => {
  const party = [{ name: "Ada", luck: 60, hp: "10/20", tactics: { luckLimit: 0 } }];
  const scenes = [{ rest: "1 day", sceneRules: [{ use: "fall", params: { harm: 10 } }] }];
  expect((await odds({ kind: "story", ...PULP, party, scenes })).allThrough).toBe(1);
});

test("a spell that only shakes the mind is not cast at the fearless", () => {
  const caster = { ...fist(1), spells: ["Mindblast"], tactics: { plan: "cast Mindblast" } };
  const casts = (fearless) => playScript(round(caster, { ...WAITS, fearless }), []).of("casts").length;
  expect([casts(false), casts(true)]).toEqual([1, 0]);
});

test("no Luck is spent on a shot that hits anyway", () => {
  const shot = (helpless) => playScript(round(gun, { ...WAITS, helpless }, { rules: { luck: "core" } }), [55]);
  expect([shot(false), shot(true)].map(({ of }) => of("luck on a roll").length)).toEqual([1, 0]);
});

test("what a striker's own power takes off a blow is not told as armor", () => {
  const soft = { ...fist(4), powers: [{ name: "soft", on: "deal damage", do: "damage = 1" }] };
  expect(playScript(round(soft, WAITS), [40]).of("blow")).toMatchObject([{ damage: 1, stopped: 0 }]);
});

test("one who stands between two foes runs at either", async () => {
  const sides = { p: [{ name: "A", ...WAITS }], f: [{ name: "X" }], g: [{ name: "G", ...WAITS }] };
  const lost = await odds({ distance: 30, maxRounds: 1, sides });
  expect(lost["hpLost.A"]).toBeGreaterThan(0);
  expect(lost["hpLost.G"]).toBeCloseTo(lost["hpLost.A"], 9);
});

test("an aim outlasts the loss of another weapon", () => {
  const aimer = {
    weapons: [{ name: "sword", damage: 1 }, ...gun.weapons],
    tactics: { weapon: "gun", aim: true, defend: "none" },
  };
  const { game } = playScript(round(aimer, { tactics: { maneuver: "disarm" } }), [40]);
  const [ada] = game.scene.characters;
  expect([ada.weapons[0].isLost, slotsOf(ada).aimed]).toEqual([true, 1]);
});
