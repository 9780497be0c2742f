import { describe, expect, test } from "vitest";
import { playScript } from "../../support/scripted.js";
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

describe("a charge ends with the attack of the same turn", () => {
  test("so one who is turned on its allies runs at one, and strikes that one", async () => {
    const ada = { ...fist(1), ...power("turn", 'targets = "allies"') };
    const cy = { name: "Cy", ...WAITS, tactics: { ...WAITS.tactics, distance: 5 } };
    const lost = await odds(round([ada, cy], WAITS, { distance: 30 }));
    expect([lost["hpLost.Bo"], lost["hpLost.Cy"]]).toEqual([0, 0.99]);
  });

  test("and a condition of one turn bears on it, and on no later one", async () => {
    const blind = { name: "blind", conditions: { blinded: [{ on: "deal damage", do: "damage = 0" }] } };
    const ada = { ...fist(1), powers: [blind], now: { conditions: { blinded: 1 } } };
    const lost = async (maxRounds) => (await odds(round(ada, WAITS, { distance: 30, maxRounds })))["hpLost.Bo"];
    expect([await lost(1), await lost(2)]).toEqual([0, 0.99]);
  });
});

test("what is added to attacks that are dice is kept from roll to roll", async () => {
  const lost = async (on, step) =>
    (await odds(round({ ...fist(1), attacks: "1d2", ...power(on, step) }, WAITS, { maxRounds: 2 })))["hpLost.Bo"];
  expect(await lost("start", "attacks += 2")).toBeCloseTo(0.99 * (3.5 + 3.5), 9);
  const hurt = round({ ...fist(1), attacks: "1d2", ...power("start", "attacks += 2") }, { ...WAITS, hp: "11/12" });
  expect((await odds(hurt))["hpLost.Bo"]).toBeCloseTo(0.99 * 3.5, 9);
  expect(await lost("round end", "attacks -= 1")).toBeCloseTo(0.99 * (1.5 + 0.5), 9);
});

test.each([
  ["armor -= 2", 0.75],
  ["armor /= 2", 1],
  ["armor = 0", 0],
])("armor that is dice is rolled before %s", async (step, stopped) => {
  const fight = round({ ...fist(5), ...power("deal damage", step) }, { ...WAITS, armor: "1d4" });
  expect((await odds(fight))["hpLost.Bo"]).toBeCloseTo(0.99 * (5 - stopped), 9);
});

test("the skill Cthulhu Mythos is the sheet's mythos", async () => {
  const lost = async (steps) =>
    (await odds(round({ ...WAITS, mythos: 30, ...power("start", steps) }, WAITS)))["hpLost.Bo"];
  const check = { check: "cthulhu mythos", pass: { hurt: 1, who: "Bo" } };
  expect(await lost(check)).toBeCloseTo(0.3, 9);
  expect(await lost(["mythos += 20", check])).toBeCloseTo(0.5, 9);
  expect(await lost(["skills.cthulhu mythos += 10", { hurt: "mythos / 10", who: "Bo" }])).toBe(4);
});

test("setting mythos costs no SAN, and what is then regained stops at the new maximum", async () => {
  const san = async (steps, more) =>
    (await odds(round({ ...WAITS, san: 60, ...more, ...power("start", steps) }, WAITS)))["san.Ada"];
  expect(await san("mythos = 50")).toBe(60);
  expect(await san("mythos = 50", { now: { san: 58 } })).toBe(58);
  expect(await san(["mythos = 50", { recover: 5 }])).toBe(60);
  expect(await san(["mythos = 37", { recover: 5 }])).toBe(62);
});

describe("two powers of one owner", () => {
  const spell = (name, first, harm) => ({
    name,
    counters: { uses: first },
    on: "turn",
    if: "uses",
    do: ["uses -= 1", { hurt: harm, who: "Bo" }],
  });
  const lost = async (ada) => (await odds(round({ ...WAITS, ...ada }, WAITS, { maxRounds: 4 })))["hpLost.Bo"];
  const powers = [spell("fireball", 3, 1), spell("bolt", 1, 2)];

  test("each keep a store of their own, which a position can tell apart", async () => {
    expect(await lost({ powers })).toBe(5);
    expect(await lost({ powers, now: { counters: { "uses #1": 0, "uses #2": 2 } } })).toBe(4);
  });

  test("share a counter that starts at 0", async () => {
    const recharge = { name: "recharge", counters: { uses: 0 }, on: "round end", do: "uses += 1" };
    expect(await lost({ powers: [recharge, spell("bolt", 0, 1)] })).toBe(3);
  });

  test("share none where they are one ready entry", async () => {
    const weapons = [
      { name: "horn", damage: 1 },
      { name: "tail", damage: 0 },
    ].map((one) => ({ ...one, skill: 50 }));
    const uses = weapons.map(({ name }) => ({ name, use: "special attack", params: { using: name, every: 2 } }));
    const tactics = { weapon: "tail" };
    expect(await lost({ weapons, attacks: 2, powers: uses, tactics })).toBeCloseTo(2 * 0.99, 9);
  });
});

test("Luck buys no level that a house rule has done away with", async () => {
  const ada = { ...fist(1), skills: { brawl: 60 }, luck: 99, tactics: { luckLimit: 99 } };
  const bo = { ...DODGES, skills: { dodge: 90 }, hero: false, luck: 0 };
  const { of } = playScript(
    round(ada, bo, { rules: { luck: "core" }, houseRules: ["delta green criticals"] }),
    [38, 70],
  );
  expect([of("luck on a roll"), of("verdict")[0].verdict]).toEqual([[], "evaded"]);
});

test("a ram that is dodged is declared like any other attack", async () => {
  const chase = (more) => ({
    kind: "chase",
    onCatch: "fight",
    maxRounds: 1,
    track: { length: 20 },
    quarry: [{ name: "Ada", dex: 10, hp: 99, skills: { dodge: 50 }, ...more }],
    pursuers: [{ name: "Bo", skills: { "drive auto": 60 } }],
    vehicles: [{ use: "motorcycle", driver: "Bo" }],
  });
  const [plain, wary] = [await odds(chase({})), await odds(chase(power("targeted", "dice -= 2")))];
  expect(wary["hpLost.Ada"]).toBeLessThan(0.6 * plain["hpLost.Ada"]);
});

describe("in a chase", () => {
  const drive = (a, b, pursuers, more) => ({
    kind: "chase",
    track: { length: 12 },
    vehicles: [{ use: "standard car", driver: "A", passengers: ["B"] }],
    quarry: [
      { name: "A", dex: 10, ...a },
      { name: "B", dex: 10, ...b },
    ],
    pursuers,
    ...more,
  });

  test("a car whose driver is out from the start goes at its own pace", async () => {
    const pursuers = [
      { name: "Dog", mov: 12, dex: 5 },
      { name: "Man", mov: 8, dex: 5 },
    ];
    expect((await odds(drive({ now: { status: "unconscious" } }, {}, pursuers)))["escape.B"]).toBe(1);
  });

  test("a passenger whom an effect captures does not escape", async () => {
    const snatched = place("round end", { exit: "captured", who: "B" });
    const fates = await odds(drive({}, {}, [{ name: "P", dex: 5, mov: 13 }], snatched));
    expect([fates["escape.A"], fates["caught.B"]]).toEqual([1, 1]);
  });

  test("a car stays put while a creature holds a passenger", async () => {
    const beast = { name: "Beast", powers: ["holds helpless"], tactics: { plan: "wait" } };
    const held = { now: { conditions: { pinned: { source: "Beast" } } } };
    expect((await odds(drive({}, held, [beast], { maxRounds: 3 })))["escape.B"]).toBe(0);
  });

  test("a shambler that carries one off has not caught the rest", async () => {
    const quarry = [
      { name: "Slow", mov: 5 },
      { name: "Fast", mov: 9 },
    ];
    const chase = {
      kind: "chase",
      lead: 1,
      onCatch: "fight",
      track: { length: 30 },
      pursuers: ["dimensional shambler"],
    };
    const fates = await odds({ ...chase, quarry });
    expect(fates["dead.Slow"]).toBeGreaterThan(0.3);
    expect(fates["caught.Fast"]).toBe(0);
  });

  test("a rapid attack needs no want of actions", async () => {
    const pursuers = [{ name: "P", mov: 12, luck: 90, powers: ["rapid attack"] }];
    const chase = { kind: "chase", lead: 1, onCatch: "fight", maxRounds: 1, track: { length: 30 }, pursuers };
    expect((await odds({ ...chase, quarry: [{ name: "Q", mov: 7, hp: 99, ...WAITS }] }))["fired.rapid attack"]).toBe(1);
  });
});

test("nobody pushes the CON roll for a week's healing", async () => {
  const party = [{ name: "A", con: 30, pow: 50, hp: "1/12", now: { majorWound: true } }];
  expect(
    (await odds({ kind: "story", houseRules: ["pushed rolls"], party, scenes: [{ rest: "28 days" }] }))["san.A"],
  ).toBe(50);
});

test("yards that an effect moves one in its own turn are yards that it cannot step", async () => {
  const lost = async (distance) =>
    (await odds(round({ ...fist(1), mov: 8, attacks: 2, ...power("act", "distance -= 5") }, WAITS, { distance })))[
      "hpLost.Bo"
    ];
  // From 9 yards it must charge, and so strikes once.
  expect([await lost(8), await lost(9)]).toEqual([1.98, 0.99]);
});

test("one entry's condition does not hide a tag from another", async () => {
  const venom = { name: "venom", conditions: { poison: [] }, on: "hit", do: "other.poison = 3" };
  const ada = { ...fist(1, { tags: ["poison"] }), powers: [venom] };
  const bo = { ...WAITS, ...power("take damage", "damage = 0", { if: "poison" }) };
  expect((await odds(round(ada, bo)))["hpLost.Bo"]).toBe(0);
});

test("a house rule and a power of one name each have their limit", async () => {
  const entry = { name: "own", on: "turn", limit: "1 per scene", do: { hurt: 1 } };
  const fight = round({ ...WAITS, powers: [entry] }, WAITS, { houseRules: [entry], maxRounds: 2 });
  expect((await odds(fight))["hpLost.Ada"]).toBe(2);
});

test("effects that keep within each limit cannot make one trial endless", async () => {
  const busy = {
    name: "busy",
    on: "turn",
    do: { each: "everyone", do: { each: "everyone", where: "0", do: "mov = 1" } },
  };
  const crowd = { count: 40, ...WAITS };
  const fight = round(crowd, crowd, { houseRules: [busy], maxRounds: 100 });
  await expect(odds(fight, 1)).rejects.toThrow(`"busy" brings one trial's effects to more than 20,000,000 steps`);
});
