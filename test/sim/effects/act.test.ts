import { describe, expect, test } from "vitest";
import { odds, round, WAITS } from "../catalog/support.js";

const sure = (name, damage) => ({ name, skill: 100, damage });
const TAIL = { use: "special attack", params: { using: "tail" } };
const beast = (more) => ({ hp: 20, weapons: [sure("claw", 1), sure("tail", 10)], powers: [TAIL], ...more });
const TOUGH = { ...WAITS, hp: 100 };

describe("a power that spends an attack is not used by one who", () => {
  const lost = async (ada, bo) => (await odds(round({ ...TOUGH, ...ada }, beast(bo))))["hpLost.Ada"];

  test("flees, or has other orders", async () => {
    expect(await lost({}, {})).toBeCloseTo(9.9, 9);
    expect(await lost({}, { tactics: { fleeAtHp: 20 } })).toBe(0);
    expect(await lost({}, { tactics: { plan: ["wait"] } })).toBe(0);
  });

  test("has dived for cover", async () => {
    const gunman = { weapons: [{ ...sure("gun", 1), range: 20 }], tactics: { defend: "none" } };
    expect(await lost(gunman, { tactics: { dive: true } })).toBe(0);
  });
});

describe("in a chase", () => {
  const chase = (quarry, pursuer) => ({
    kind: "chase",
    onCatch: "fight",
    lead: 1,
    maxRounds: 1,
    track: { length: 4 },
    quarry: [{ name: "Ada", hp: 100, ...quarry }],
    pursuers: [{ name: "Bo", ...pursuer }],
  });

  test("an action that such a power wins is one more attack", async () => {
    const powers = [TAIL, { name: "follow up", on: "hit", if: 'weapon = "tail"', do: "actions += 1" }];
    const file = chase({ dex: 10, mov: 5, tactics: { defend: "none" } }, beast({ dex: 90, mov: 9, powers }));
    expect((await odds(file, 0))["hpLost.Ada"]).toBeCloseTo(0.99 * (10 + 0.99), 9);
  });

  test("one that does nothing changes nothing, though the order is rolled for", async () => {
    const lost = async (powers) => {
      const tactics = { plan: [{ when: "1d2 = 1", do: "attack" }] };
      const ada = { dex: 90, weapons: [{ ...sure("gun", 1), range: 100 }], tactics, powers };
      return (await odds(chase(ada, { dex: 10, hp: 50 }), 0))["hpLost.Bo"];
    };
    expect(await lost([{ name: "idle", on: "act", do: "mp -= 1" }])).toBeCloseTo(await lost([]), 9);
  });

  test("a floating knife does not reach one who is far ahead", async () => {
    const fired = async (lead) => {
      const file = { ...chase({ dex: 10 }, { dex: 90, powers: ["floating knife"] }), lead, track: { length: 40 } };
      return (await odds(file, 20))["fired.floating knife"];
    };
    expect([await fired(2), await fired(30)]).toEqual([1, 0]);
  });
});
