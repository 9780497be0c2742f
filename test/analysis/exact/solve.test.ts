import fc from "fast-check";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refuseWideSteps } from "../../../analysis/exact/scout.js";
import { expectSamplerToAgreeWithSolver, solve } from "../../support/agreement.js";
import { ROOT } from "../../support/cocsim.js";
import { randomFights } from "../../support/random-fights.js";
import { scenarioOf } from "../../support/scripted.js";

const agree = (data) => expectSamplerToAgreeWithSolver(data);
const sides = (ada, foes = [{ name: "Bo" }]) => ({ sides: { party: [{ name: "Ada", ...ada }], foes } });

test("the sampler agrees with the solver on random duels", () =>
  fc.assert(fc.asyncProperty(randomFights({ mostASide: 1, mostHp: 6 }), agree), { seed: 1, numRuns: 30 }));

test("and on random duels with habits, flight and powers", () => {
  const duels = randomFights({ mostASide: 1, mostHp: 4, horrors: false, everything: "solvable" });
  return fc.assert(fc.asyncProperty(duels, agree), { seed: 1, numRuns: 15 });
});

test("and on random small groups", () => {
  const groups = randomFights({ mostASide: 2, mostHp: 2, horrors: false }).filter(
    ({ sides }) => sides.party.length + sides.foes.length === 3,
  );
  return fc.assert(fc.asyncProperty(groups, agree), { seed: 1, numRuns: 10 });
});

test("an exact figure says so, and its interval is the value", async () => {
  const { method, metrics } = await solve(sides({}));
  const { value } = metrics["win.party"];
  expect([method, metrics["win.party"]]).toMatchObject(["exact", { exact: true, low: value, high: value }]);
  expect(value + metrics.draw.value / 2).toBeCloseTo(0.5, 10);
});

test.each(["1d20 - 10", "1d6 - 3"])("an attack with too many ways to go is refused unsolved: skill += %s", (dice) => {
  const houseRules = [
    { name: "jitter", on: "roll", do: [`skill += ${dice}`, "dice += 1d3 - 2"] },
    { name: "wild", on: "deal damage", do: "damage += 1d6 - 3" },
  ];
  const armed = { hp: 12, skills: { brawl: 50 }, weapons: ["large club"] };
  const duel = sides(armed, [{ name: "Bo", ...armed }]);
  expect(() => refuseWideSteps(scenarioOf({ ...duel, houseRules }))).toThrow(/too many ways/);
  expect(() => refuseWideSteps(scenarioOf({ ...duel, houseRules: houseRules.slice(1) }))).not.toThrow();
});

test("a wide branch that is seldom taken is not mistaken for the whole step", () => {
  for (let face = 1; face <= 20; face++) {
    const steps = ["mp = 1d100", "mp = 1d100", "mp = 1d100", "mp = 1d7", "mp = 0"];
    const powers = [{ name: "wild", on: "start", if: `1d60 = ${face}`, do: steps }];
    expect(() => refuseWideSteps(scenarioOf({ ...sides({ hp: 3, powers }), maxRounds: 1 }))).not.toThrow();
  }
});

test.each([
  [sides({ dex: "3d6*5" }), /Ada has numbers that are rolled/],
  [{ ...sides({}), rules: "pulp" }, /Ada may spend Luck/],
  [sides({ weapons: ["Thompson"], tactics: { shots: 9 } }), /Ada uses automatic fire/],
  [sides({}, [{ name: "Bo", count: 6 }]), /too large \(7 combatants/],
  [sides({ hp: 20, weapons: [".45 automatic", ".38 revolver"] }, [{ use: "ghoul" }]), /too large.*two guns to one/],
  [sides({ hp: 20, weapons: ["large club"] }, [{ use: "deep one", count: 2 }]), /bouts of madness/],
  [JSON.parse(readFileSync(join(ROOT, "test/analysis/exact/late-refusal.json"), "utf8")), /too many ways/],
  [sides({ weapons: [{ name: "doom", damage: "100d1000" }] }), /100d1000 has too many outcomes/],
])("what cannot be solved is refused with the reason: %#", async (data, reason) => {
  await expect(solve(data)).rejects.toThrow(reason);
});
