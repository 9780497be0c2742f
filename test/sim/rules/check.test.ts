import { expect, test } from "vitest";
import { diceOfDraw, netDice, rollOfDraw } from "../../../sim/dice/percentile.js";
import { formatDice } from "../../../sim/dice/dice.js";
import { Difficulty, LEVEL_NAMES, levelOf } from "../../../sim/dice/levels.js";
import { build, damageBonus, hitPoints, magicPoints, movement } from "../../../sim/rules/derived.js";

test.each([
  [1, 0, Difficulty.Regular, "critical"],
  [10, 54, Difficulty.Regular, "extreme"],
  [11, 54, Difficulty.Regular, "hard"],
  [27, 55, Difficulty.Regular, "hard"],
  [28, 55, Difficulty.Regular, "regular"],
  [56, 55, Difficulty.Regular, "failure"],
  [96, 49, Difficulty.Regular, "fumble"],
  [96, 50, Difficulty.Regular, "failure"],
  [97, 70, Difficulty.Regular, "failure"],
  [97, 70, Difficulty.Hard, "fumble"],
  [36, 70, Difficulty.Hard, "failure"],
  [15, 70, Difficulty.Extreme, "failure"],
  [99, 120, Difficulty.Regular, "regular"],
  [100, 120, Difficulty.Regular, "fumble"],
])("a roll of %i against %i at difficulty %i is %s", (roll, skill, difficulty, level) => {
  expect(LEVEL_NAMES[levelOf(roll, skill, difficulty)]).toBe(level);
});

test("00 with 0 reads 100, so a bonus die never keeps it over another", () => {
  // A draw's digits are tens, units and the spare tens.
  expect([rollOfDraw(70, 1), rollOfDraw(70, -1), rollOfDraw(470, 1), rollOfDraw(470, -1)]).toEqual([70, 100, 4, 74]);
});

test("the dice that a replay shows give the roll that was counted", () => {
  for (const net of [-2, -1, 0, 1, 2])
    for (let draw = 0; draw < 10_000; draw += 7) {
      const { units, tens } = diceOfDraw(draw, net);
      const readings = tens.map((ten) => 10 * ten + units || 100);
      if (rollOfDraw(draw, net) !== (net > 0 ? Math.min : Math.max)(...readings))
        expect.fail(`draw ${draw} with ${net}`);
    }
});

test("bonus and penalty dice are held to two either way", () => {
  expect([-5, -2, 0, 2, 3].map(netDice)).toEqual([-2, -2, 0, 2, 2]);
});

test.each([
  [64, "-2", -2],
  [65, "-1", -1],
  [84, "-1", -1],
  [85, "0", 0],
  [124, "0", 0],
  [125, "1d4", 1],
  [165, "1d6", 2],
  [205, "2d6", 3],
  [284, "2d6", 3],
  [290, "3d6", 4],
  [365, "4d6", 5],
])("STR + SIZ of %i gives a bonus of %s and Build %i", (bulk, bonus, size) => {
  expect([formatDice(damageBonus(bulk - 40, 40)), build(bulk - 40, 40)]).toEqual([bonus, size]);
});

test("MOV follows STR and DEX against SIZ, less a point a decade from 40", () => {
  const young = [movement(55, 55, 55), movement(50, 50, 55), movement(60, 60, 55), movement(60, 55, 55)];
  expect([...young, movement(55, 55, 55, 39), movement(55, 55, 55, 40), movement(55, 55, 55, 65)]).toEqual([
    8, 7, 9, 8, 8, 7, 5,
  ]);
});

test("hit points and magic points round down", () => {
  expect([hitPoints(55, 64), hitPoints(55, 64, true), magicPoints(54)]).toEqual([11, 23, 10]);
});
