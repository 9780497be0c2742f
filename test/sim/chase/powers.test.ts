import { describe, expect, test } from "vitest";
import { fist, odds, WAITS } from "../catalog/support.js";
import { ada, bo, chase } from "./support.js";

/** One round. Bo has four actions, of which the first brings him level with Ada, who stands still. */
const caughtUp = (pursuer, more = {}) =>
  chase({
    lead: 1,
    onCatch: "fight",
    maxRounds: 1,
    quarry: [ada({ hp: 40, mov: 5, skills: { dodge: 0 }, ...WAITS })],
    pursuers: [bo({ ...fist(1), ...pursuer })],
    ...more,
  });
const using = (use, params, more) => ({ powers: [{ use, params, ...more }] });
const trampling = using("area attack", { chance: 100, harm: 10 });
/** It misses on a fumble, and she dodges on a critical. */
const TRAMPLE = 10 * 0.99 * 0.99;
/** Unskilled, he fumbles from 96. */
const PUNCH = 0.95;

describe("a special attack in a chase", () => {
  test.each([
    [1, TRAMPLE],
    [2, TRAMPLE + PUNCH],
    [9, TRAMPLE + 2 * PUNCH],
  ])("comes once, on drawing level, and takes an action and one of %i attacks", async (attacks, lost) => {
    expect((await odds(caughtUp({ ...trampling, attacks }), 0))["hpLost.Ada"]).toBeCloseTo(lost, 9);
  });

  test("comes again in the next round", async () => {
    expect((await odds(caughtUp(trampling, { maxRounds: 2 }), 0))["hpLost.Ada"]).toBeCloseTo(2 * TRAMPLE, 9);
  });

  test("that is not due costs nothing", async () => {
    const slow = { ...using("special attack", { every: 2 }), attacks: 9 };
    const found = await odds(caughtUp(slow), 0);
    expect([found["fired.special attack"], found["hpLost.Ada"]]).toEqual([1, expect.closeTo(3 * PUNCH, 9)]);
  });

  test("is not made by one who has no action left, or whose catch ends the chase", async () => {
    for (const file of [caughtUp({ ...trampling, mov: 5 }), caughtUp(trampling, { onCatch: "stop" })])
      expect((await odds(file, 0))["fired.area attack"]).toBe(0);
  });

  test("is made by a quarry only on an order to attack", async () => {
    const fired = async (plan) => {
      const quarry = [ada({ dex: 10, ...trampling, tactics: { plan } })];
      return (await odds(caughtUp({}, { quarry }), 0))["fired.area attack"];
    };
    expect([await fired([]), await fired(["attack"])]).toEqual([0, expect.closeTo(1, 9)]);
  });

  test("carries to another segment as an action that an order names", async () => {
    const gazing = { ...using("hypnosis", {}, { on: "action" }), tactics: { plan: ["use hypnosis"] } };
    const found = await odds(caughtUp(gazing, { onCatch: "stop" }), 0);
    expect([found["fired.hypnosis"], found["caught.Ada"]]).toEqual([expect.closeTo(1, 9), 0]);
  });

  test.each([
    ["dark young", "tramples"],
    ["vampire", "gaze"],
    ["gnoph-keh", "gores"],
    ["cthulhu", "scoops up"],
    ["flying polyp", "wind blast"],
  ])("of a %s, %s, is played", async (foe, power) => {
    expect((await odds(caughtUp({}, { pursuers: [foe] }), 50))[`fired.${power}`]).toBe(1);
  });
});

test("a floating knife follows the quarry, and costs no action", async () => {
  const found = await odds(caughtUp(using("floating knife"), { onCatch: "stop" }), 0);
  expect([found["fired.floating knife"], found["caught.Ada"]]).toEqual([expect.closeTo(1, 9), expect.closeTo(1, 9)]);
});
