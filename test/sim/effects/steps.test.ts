import { expect, test } from "vitest";
import { DODGES, fist, IDLE_DEFENDER, odds, power, round, WAITS } from "../catalog/support.js";

const place = (on, steps) => ({ sceneRules: [{ name: "place", on, do: steps }] });

test.each([
  [8, 0.99],
  [40, 0.99],
  [41, 0.01 * 0.99],
])("one who is thrown %d yards must come back before it strikes", async (yards, lost) => {
  const thrower = { ...fist(0), ...IDLE_DEFENDER, ...power("hit", `other.distance += ${yards}`) };
  expect((await odds(round(thrower, { ...fist(1), ...IDLE_DEFENDER, mov: 8 })))["hpLost.Ada"]).toBeCloseTo(lost, 9);
});

test("one who is thrown out of reach is spared the rest of a turn's attacks, in the sampler too", async () => {
  const fight = round({ ...fist(1), attacks: 3, ...power("hit", "other.distance = 99") }, WAITS);
  expect((await odds(fight))["hpLost.Bo"]).toBeCloseTo(1 - 0.01 ** 3, 9);
  expect((await odds(fight, 300))["hpLost.Bo"]).toBe(1);
});

test("positions are yards along one line, and each side gives way towards its own end", async () => {
  const steps = ["Ada.distance += 2", "Bo.position += 4", { hurt: "Bo.position - Ada.position", who: "Bo" }];
  expect((await odds(round(WAITS, WAITS, place("start", steps))))["hpLost.Bo"]).toBe(6);
});

test("one who is revived as it falls goes on fighting, and the dead stay dead", async () => {
  const rises = { ...WAITS, hp: "1/12", ...power("down", { revive: 4 }, { limit: "1 per scene" }) };
  const felled = await odds(round(fist(1), rises));
  expect(felled["fired.own"]).toBeCloseTo(0.99, 9);
  expect(felled["down.Bo"]).toBe(0);
  expect((await odds(round(fist(13), rises)))["dead.Bo"]).toBeCloseTo(0.99, 9);
});

test.each([
  ["fled", 0, 0],
  ["dying", 1, 0],
  ["dying", 0, 1],
])("one who has %s is revived with %d more hit points if it then has any", async (status, hp, out) => {
  const party = [WAITS, { name: "Cy", ...WAITS, now: { status } }];
  const found = await odds(round(party, WAITS, place("round start", { revive: hp, who: "Cy" })));
  expect(found["down.Cy"] + found["fled.Cy"]).toBeCloseTo(out, 9);
});

test("weapons are counted while they are of use", async () => {
  const weapons = [...fist(1).weapons, "small knife", "small club", ".32 revolver", ".25 derringer", "thrown rock"];
  const ada = { ...WAITS, weapons, now: { ammunition: { ".25 derringer": 0 } } };
  const counted = async (word) =>
    (await odds(round(ada, WAITS, place("round start", { hurt: `Ada.${word}`, who: "Bo" }))))["hpLost.Bo"];
  expect([await counted("handWeapons"), await counted("guns")]).toEqual([2, 1]);
});

test("a chase reports the SAN that an effect costs in it", async () => {
  const chase = { kind: "chase", quarry: { name: "Ada", pow: 60 }, pursuers: { name: "Bo" }, track: { length: 4 } };
  expect(await odds(chase, 0)).not.toHaveProperty(["san.Ada"]);
  expect((await odds({ ...chase, ...place("start", { shock: "1d3", who: "Ada" }) }, 0))["san.Ada"]).toBeCloseTo(58, 9);
});

test("a roll keeps what effects made of it, though its answer sets off another with the same weapon", async () => {
  const once = { on: "roll", limit: "1 per scene" };
  const ada = {
    ...fist(1),
    skills: { brawl: 1 },
    powers: [
      { name: "sure", ...once, if: "attacking", do: "skill = 99" },
      { name: "riposte", ...once, if: "fightingBack", do: { attack: "fist", who: "other" } },
    ],
  };
  const lunge = { name: "lunge", ...once, if: "dodging", do: { attack: "fist", who: "other" } };
  const fight = round(ada, { ...fist(0), ...DODGES, skills: { brawl: 1, dodge: 0 }, powers: [lunge] });
  for (const trials of [0, 1_000]) expect((await odds(fight, trials))["hpLost.Bo"]).toBeGreaterThan(0.9);
});

test("a side that is named targets is meant by that word", async () => {
  const { party, foes } = round(power("start", { each: "targets", do: { hurt: 3, who: "other" } }), WAITS).sides;
  const lost = await odds({ maxRounds: 1, sides: { targets: [{ ...party[0], ...WAITS }], foes } });
  expect([lost["hpLost.Ada"], lost["hpLost.Bo"]]).toEqual([3, 0]);
});
