import { describe, expect, test } from "vitest";
import { expectSamplerToAgreeWithSolver, sample, solve } from "../../support/agreement.js";

const chance = async (data, metric, trials = 10_000) => (await sample(data, trials)).metrics[metric].value;

test("the best defence beside a counter, an order and a goal has the same odds sampled and solved", () => {
  const tactics = { defend: "best", counter: "hold", plan: [{ when: "round = 2", do: "knock-down" }] };
  const party = [
    { name: "Pa", hp: 3, armor: 3, skills: { brawl: 32, dodge: 49, climb: 58 }, weapons: ["bow"], tactics },
  ];
  const data = { sides: { party, foes: ["deep one"] }, goals: { party: { check: "climb" } }, maxRounds: 6 };
  return expectSamplerToAgreeWithSolver(data, 30_000);
});

test("a throw from extreme range, which only a critical makes extreme, has the same odds sampled and solved", () => {
  const party = [{ name: "Ada", hp: 3, tactics: { plan: ["wait"] } }];
  const foes = [{ name: "Bo", str: 25, skills: { throw: 90 }, weapons: ["thrown rock"] }];
  return expectSamplerToAgreeWithSolver({ distance: 12, maxRounds: 3, sides: { party, foes } });
});

test("a knock-out that is rolled on Brawl does not wound with a rapier", async () => {
  const ada = { name: "Ada", dex: 90, skills: { brawl: 90, sword: 1 }, weapons: ["rapier"] };
  const party = [{ ...ada, tactics: { maneuver: "knock-out" } }];
  const { metrics } = await solve({ maxRounds: 1, sides: { party, foes: [{ name: "Thug", skills: { brawl: 25 } }] } });
  expect(metrics["down.Thug"].value).toBeGreaterThan(0.5);
  expect(metrics["dead.Thug"].value).toBe(0);
});

test("stray shots kill twins alike", async () => {
  const twins = ["A", "B"].map((name) => ({ name, dex: 70, tactics: { defend: "dodge" } }));
  const gunner = { name: "Gunner", dex: 30, skills: { "rifle/shotgun": 40 }, weapons: ["12-gauge shotgun"] };
  const { metrics } = await sample({ sides: { party: [...twins, gunner], foes: [{ name: "Brute", hp: 30 }] } }, 20_000);
  const [one, other] = [metrics["dead.A"], metrics["dead.B"]];
  expect(one.low).toBeGreaterThan(0.02);
  expect(Math.abs(one.value - other.value)).toBeLessThan(one.high - one.low);
});

describe("under a style", () => {
  const flees = { tactics: { plan: ["flee"] } };

  test("an unarmed journalist does not charge six cultists", async () => {
    const sides = { party: [{ use: "detective", count: 4 }, "journalist"], foes: [{ use: "cultist", count: 6 }] };
    expect(await chance({ distance: 15, sides }, "anyDead.party", 3_000)).toBeGreaterThan(0.3);
    expect(await chance({ distance: 15, sides, style: "sensible" }, "anyDead.party", 3_000)).toBeLessThan(0.08);
  });

  test("nobody strolls away from four hunting horrors", async () => {
    const party = [{ use: "professor", dex: 99, fearless: true, ...flees }];
    const sides = { party, foes: [{ use: "hunting horror", count: 4 }] };
    expect(await chance({ sides }, "dead.Professor", 500)).toBe(0);
    expect(await chance({ sides, style: "sensible" }, "dead.Professor", 500)).toBeGreaterThan(0.85);
  });

  test("a party 200 yards off escapes, with those who have lost their heads, and is not beaten", async () => {
    const sides = { party: [{ use: "journalist", count: 5, ...flees }], foes: ["dark young"] };
    const { metrics } = await sample({ distance: 200, sides, style: "sensible" }, 3_000);
    expect(metrics["escaped.party"].value).toBeGreaterThan(0.99);
    expect(metrics["win.foes"].value).toBeLessThan(0.01);
    expect(metrics["anyDead.party"].value).toBeLessThan(0.02);
  });

  test("a flight that is pursued has the same odds sampled and solved", () => {
    const party = [{ name: "Ada", hp: 6, tactics: { fleeAtHp: 4 } }];
    return expectSamplerToAgreeWithSolver({
      rules: "rulebook",
      style: "sensible",
      sides: { party, foes: [{ name: "Bo", hp: 6 }] },
    });
  });
});
