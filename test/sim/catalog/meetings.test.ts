// Ready entries, where they meet each other and the rest of the rules.
import { describe, expect, test } from "vitest";
import { DODGES, fist, IDLE_DEFENDER, odds, power, round, WAITS } from "./support.js";

const using = (use, params = {}) => ({ powers: [{ use, params }] });
const gun = { weapons: [{ name: "gun", skill: 50, damage: 1, range: 15, impale: false, capacity: 1, spare: 0 }] };
const bearing = (condition) => ({ now: { conditions: { [condition]: { turns: 9, source: "Bo" } } } });

test("one in a biter's jaws gets away only by opposed STR, however long ago the last blow was", async () => {
  const bitten = { ...bearing("bitten"), str: 20, tactics: { plan: "flee" } };
  const fled = (await odds(round(bitten, { ...WAITS, str: 90, ...using("bites and holds") })))["fled.Ada"];
  expect(fled).toBeGreaterThan(0);
  expect(fled).toBeLessThan(0.2);
});

test.each([
  ["stunned", { powers: ["stuns"], ...WAITS }, { now: { conditions: { stunned: 1 } } }],
  ["held", WAITS, { now: { heldBy: "Ada" } }],
])("one who is %s makes no special attack", async (_, ada, how) => {
  const fired = async (more) =>
    (await odds(round(ada, { ...using("special attack"), ...more })))["fired.special attack"];
  expect([await fired({}), await fired(how)]).toEqual([1, 0]);
});

test("a power's reach is measured from its owner", async () => {
  const sceneRules = [{ name: "apart", on: "start", do: ["Far.position = 100", "Minion.position = 100"] }];
  const party = [WAITS, { ...WAITS, name: "Far" }];
  const foes = [using("devours", { number: 2 }), { ...WAITS, name: "Minion" }];
  expect(await odds(round(party, foes, { sceneRules }), 20)).toMatchObject({ "dead.Ada": 1, "dead.Far": 0 });
});

test("one who is pinned does not dodge an area attack", async () => {
  const beast = {
    attacks: 2,
    powers: ["holds helpless", { use: "area attack", params: { chance: 100, harm: 2 } }],
  };
  const lost = (await odds(round({ ...WAITS, ...bearing("pinned") }, beast)))["hpLost.Ada"];
  expect(lost).toBeCloseTo(2 * 0.99, 9);
});

test.each([
  ["an ambush", { surprise: { by: "party" } }],
  ["the round that is taken up", { now: { round: 1 } }],
])("darkness holds in %s", async (_, top) => {
  const fight = round({ ...gun, tactics: { stance: "hold" } }, WAITS, {
    distance: 15,
    sceneRules: ["darkness"],
    ...top,
  });
  expect((await odds(fight))["hpLost.Bo"]).toBeCloseTo(0.25, 9);
});

test("dynamite does the damage that it is given, and no hide against bullets halves it", async () => {
  const thrower = { skills: { throw: 90 }, weapons: [{ use: "dynamite", damage: 4 }] };
  const lost = async (hide) => (await odds(round(thrower, { ...WAITS, hide }, { distance: 10 })))["hpLost.Bo"];
  expect([await lost("none"), await lost("halves-bullets")]).toEqual([expect.closeTo(3.6, 9), expect.closeTo(3.6, 9)]);
});

test("a thrown weapon malfunctions at one who dodges, too", async () => {
  const rock = { weapons: [{ name: "rock", skill: 90, damage: 1, thrown: true, range: 20, malfunction: 50 }] };
  const target = { skills: { dodge: 0 }, tactics: { defend: "dodge", plan: "wait" } };
  expect((await odds(round(rock, target, { distance: 8 })))["hpLost.Bo"]).toBeCloseTo(0.49 * 0.99, 9);
});

test.each([
  ["rolled initiative", { rules: { initiative: "rolled" } }],
  ["a die each round", { houseRules: [{ use: "initiative die each round", params: { die: "1d4" } }] }],
])("quick draw is as good as being readied under %s", async (_, top) => {
  const killer = { weapons: [{ ...gun.weapons[0], damage: 50 }] };
  const wins = async (more) => (await odds(round({ ...killer, ...more }, { ...killer, dex: 75 }, top)))["win.party"];
  expect(await wins({ powers: ["quick draw"] })).toBeCloseTo(await wins({ readied: true }), 9);
});

test("in the last act no Luck cheats death", async () => {
  const top = { rules: "pulp", houseRules: ["no luck in the last act"] };
  expect((await odds(round({ ...WAITS, luck: 60 }, fist(50), top), 200))["dead.Ada"]).toBeGreaterThan(0.95);
});

test("a villain spends Luck in later scenes too", async () => {
  const party = [{ name: "Ada", pow: 50, ...using("villain", { most: 50 }), tactics: { luckLimit: 0 } }];
  const foes = [{ name: "Post", hp: 100, skills: { dodge: 0 }, tactics: { defend: "dodge", plan: "wait" } }];
  const story = { kind: "story", rules: { luck: "core" }, party, scenes: [{ rest: 1 }, { maxRounds: 1, foes }] };
  expect((await odds(story))["luck.Ada"]).toBeLessThan(45);
});

test("Luck that was gone before now does not go to the villain", async () => {
  const top = { rules: { luck: "core" }, houseRules: ["luck goes to the villain"], maxRounds: 2 };
  const sceneRules = [{ name: "richer", on: "round start", if: "Bo.luck > 50", do: { win: "foes" } }];
  const villain = { luck: 50, tactics: { ...WAITS.tactics, luckLimit: 10 } };
  const fight = round({ ...WAITS, luck: 60, now: { luck: 20 } }, villain, { ...top, sceneRules });
  expect((await odds(fight, 20))["win.foes"]).toBe(0);
});

test("one who is hardened by a loss stays so, though her SAN comes back", async () => {
  const events = [
    { day: 1, loss: 4 },
    { day: 2, recover: 4 },
    { day: 3, loss: 4 },
  ];
  const investigators = [{ name: "Ada", san: 32, mythos: 30 }];
  expect((await odds({ kind: "sanity", houseRules: ["mythos hardened"], investigators, events }))["san.Ada"]).toBe(30);
});

test("one who has vanished does not fight back", async () => {
  const unseen = { dex: 90, ...using("vanishes", { when: "always" }) };
  expect((await odds(round(IDLE_DEFENDER, unseen)))["hpLost.Ada"]).toBe(0);
});

test.each(["dodge", "none"])("nor can it be wrestled by one who has not heard it, defence %s", async (defend) => {
  const felled = async (listen) => {
    const unseen = { dex: 90, tactics: { defend }, ...using("vanishes", { when: "always" }) };
    const ada = { skills: { listen }, tactics: { maneuver: "knock-out" } };
    return (await odds(round(ada, unseen)))["down.Bo"];
  };
  // A roll of 01 passes at any skill.
  expect((await felled(1)) / (await felled(50))).toBeCloseTo(1 / 50, 9);
});

test.each([
  ["area attack", { chance: 100, harm: 50, number: 9 }],
  ["devours", { number: 9 }],
])("one who is turned on its own side turns its %s on them too", async (use, params) => {
  const turned = { name: "turned", on: "turn", do: 'targets = "allies"' };
  const foes = [{ powers: [turned, { use, params }] }, { name: "Cy", ...WAITS }];
  for (const distance of [0, 30]) {
    const { "dead.Ada": ada, "dead.Cy": cy } = await odds(round(WAITS, foes, { distance }));
    expect(ada).toBe(0);
    expect(cy).toBeGreaterThan(0.4);
  }
});

test("a later scene has no say in the order of an earlier one", async () => {
  const killer = { skills: { brawl: 99 }, weapons: [{ damage: 50 }], tactics: { defend: "none" } };
  const fight = { maxRounds: 1, foes: [{ ...killer, name: "Bo", skills: { brawl: 60 }, dex: 90 }] };
  const story = {
    kind: "story",
    rules: { initiative: "skill" },
    houseRules: [{ name: "never", on: "round start", if: "hp > 99", do: "initiative += 1" }],
    party: [{ ...killer, name: "Ada", dex: 10 }],
    scenes: [fight, { rest: 1 }, { pursuers: [{ name: "Cy" }], track: { length: 5 } }],
  };
  expect((await odds(story))["scene1.win.party"]).toBeGreaterThan(0.95);
});

const chase = (more) => ({ kind: "chase", track: { length: 30 }, pursuers: [{ name: "Bo", mov: 9 }], ...more });

test("fear does not carry the quarry to the end of the track", async () => {
  const sorcerer = {
    name: "Bo",
    mov: 9,
    dex: 90,
    mp: 24,
    fearless: true,
    spells: ["implant fear"],
    tactics: { plan: "cast implant fear" },
  };
  expect((await odds(chase({ quarry: [{ name: "Ada", mov: 5 }], pursuers: [sorcerer] })))["escape.Ada"]).toBe(0);
});

test("a second action for the slowest is as a second by MOV: it can be lost, and brings no second shot", async () => {
  const track = { length: 12, hazards: [{ at: 4, skill: "jump" }] };
  const runners = { track, lead: 3, quarry: [{ name: "Ada", mov: 8, hp: 99, skills: { jump: 0 } }] };
  const gunman = {
    name: "Bo",
    mov: 8,
    dex: 10,
    skills: { jump: 99 },
    weapons: [{ ...gun.weapons[0], capacity: 99, range: 99 }],
    tactics: { plan: "attack" },
  };
  const laggard = { name: "Cy", mov: 7, dex: 5, tactics: { plan: "wait" } };
  const ruled = await odds(
    chase({ ...runners, pursuers: [gunman], houseRules: ["two actions for the slowest"] }),
    4_000,
  );
  const paced = await odds(chase({ ...runners, pursuers: [gunman, laggard] }), 4_000);
  expect(Math.abs(ruled["hpLost.Ada"] / paced["hpLost.Ada"] - 1)).toBeLessThan(0.05);
  expect(Math.abs(ruled.rounds / paced.rounds - 1)).toBeLessThan(0.05);
});

test("two weapons cost one who shoots nothing", async () => {
  const armed = { weapons: [gun.weapons[0], "small knife", "small club"] };
  const lost = async (houseRules) => (await odds(round(armed, WAITS, { distance: 10, houseRules })))["hpLost.Bo"];
  expect(await lost(["two weapons"])).toBe(await lost([]));
});

test.each([
  ["holds and drains", "gripped"],
  ["bites and holds", "bitten"],
  ["holds helpless", "pinned"],
  ["engulfs", "engulfed"],
])("one that %s by `now` squeezes, and has no attack to spare", async (name, condition) => {
  const holder = { ...fist(4), skills: { brawl: 90 }, ...using(name, { squeeze: 1 }) };
  const held = { ...WAITS, str: 1, ...bearing(condition) };
  expect((await odds(round(held, { ...holder, str: 500, build: 0, db: 0, dex: 70 })))["hpLost.Ada"]).toBe(1);
});

test("in a chase, one in a biter's jaws moves on only by opposed STR", async () => {
  const chase = (str) => ({
    kind: "chase",
    onCatch: "fight",
    maxRounds: 1,
    rules: { speedRoll: false },
    track: { length: 3 },
    lead: 2,
    quarry: { name: "Ada", str, mov: 8, dex: 90, ...bearing("bitten") },
    pursuers: { name: "Bo", str: 90, mov: 8, ...using("bites and holds") },
  });
  const escapes = (await odds(chase(20), 0))["escape.Ada"];
  expect(escapes).toBeGreaterThan(0);
  expect(escapes).toBeLessThan(0.2);
});

describe("a blast is measured from where it lands", () => {
  const stick = {
    weapons: [{ use: "dynamite", skill: 100, damage: 8, range: 50 }],
    tactics: { defend: "none" },
  };
  const at = (name, distance, more) => ({ ...WAITS, name, hp: 40, tactics: { ...WAITS.tactics, distance }, ...more });
  const losses = (foes, distance) => odds(round({ ...stick, hp: 40 }, foes, { distance }), 300);

  test("though it fells the last foe", async () => {
    expect((await losses(at("Bo", 14, { hp: 1 }), 14))["hpLost.Ada"]).toBeLessThan(0.3);
  });

  test("and does not reach a foe who is far off", async () => {
    const lost = await odds(
      round({ ...stick, tactics: { target: "first" } }, [at("Bo", 14), at("Cy", 200)], { distance: 14 }),
      300,
    );
    expect([lost["hpLost.Bo"] > 7, lost["hpLost.Cy"]]).toEqual([true, 0]);
  });

  test("and a hide stops its splash as it does its hit", async () => {
    const lost = await losses([at("Bo", 14, { hide: "one-a-hit" }), at("Cy", 14, { hide: "one-a-hit" })], 14);
    expect(Math.max(lost["hpLost.Bo"], lost["hpLost.Cy"])).toBeLessThanOrEqual(1);
  });
});

test("in a chase a holder seizes, though it has movement to spare", async () => {
  const chase = {
    kind: "chase",
    lead: 1,
    onCatch: "fight",
    track: { length: 20 },
    rules: { speedRoll: false },
    quarry: { name: "Ada", hp: 30, mov: 7 },
    pursuers: "vampire",
  };
  expect((await odds(chase))["fired.drinks blood"]).toBeGreaterThan(1);
});

test("a villain spends no Luck in the last act", async () => {
  const fight = (most) =>
    round({}, using("villain", { most }), { rules: { luck: "core" }, houseRules: ["no luck in the last act"] });
  expect((await odds(fight(10), 300))["hpLost.Ada"]).toBe((await odds(fight(0), 300))["hpLost.Ada"]);
});

test("the helpless do not dodge a floating knife", async () => {
  const lost = async (dodge) =>
    (await odds(round({ helpless: true, skills: { dodge } }, { ...WAITS, ...using("floating knife") })))["hpLost.Ada"];
  expect(await lost(99)).toBe(await lost(1));
});

test("a hypnotist keeps its turn where nobody is left to entrance", async () => {
  const hypnotist = { ...fist(2), ...using("hypnosis") };
  const entranced = { ...IDLE_DEFENDER, pow: 1, ...bearing("entranced") };
  expect((await odds(round(entranced, { ...hypnotist, dex: 90 })))["hpLost.Ada"]).toBeGreaterThan(1);
});

test("Implant Fear routs no monster", async () => {
  const witch = { mp: 20, spells: ["Implant Fear"], tactics: { plan: "cast Implant Fear" } };
  const fled = async (more) =>
    (await odds(round(witch, { ...WAITS, ...more }, { rules: { sanityInCombat: false } }), 200))["fled.Bo"];
  expect([(await fled({})) > 0.5, await fled({ sanityLoss: "0/1" })]).toEqual([true, 0]);
});

describe("a rule for melee leaves a throw alone", () => {
  const rock = { name: "rock", use: "thrown rock", damage: 1 };
  const ada = { skills: { throw: 50 }, weapons: [rock, "small knife", "small club"] };
  const fight = round(ada, { skills: { dodge: 25 }, ...DODGES }, { distance: 10 });

  test.each([
    "failures to the higher skill",
    "ties to the higher skill",
    "ties to the higher die",
    "unavoidable criticals",
    "two weapons",
  ])("%s", async (rule) => {
    expect((await odds({ ...fight, houseRules: [rule] }))["hpLost.Bo"]).toBeCloseTo(
      (await odds(fight))["hpLost.Bo"],
      9,
    );
  });
});

test("one who is under the Evil Eye does not cheat death", async () => {
  const witch = { name: "Witch", dex: 90, fearless: true, spells: ["evil eye"], tactics: { plan: "cast evil eye" } };
  const fight = round({ ...WAITS, dex: 10, luck: 80 }, [witch, fist(50)], { rules: "pulp" });
  expect((await odds(fight, 200))["dead.Ada"]).toBeGreaterThan(0.9);
});

test.each([
  ["bound", { helpless: true }],
  ["held", { now: { heldBy: "Cy" } }],
  ["pinned by a power", { now: { conditions: { pinned: { source: "Cy" } } } }],
])("one who is %s does not run when a friend falls", async (_, state) => {
  const party = [
    power("turn", { exit: "dead", who: "Di" }),
    { name: "Cy", dex: 1, ...WAITS, powers: ["holds helpless"] },
  ];
  const fight = round(
    party,
    [
      { ...WAITS, dex: 5, str: 1, ...state },
      { name: "Di", ...WAITS },
    ],
    { houseRules: ["morale"] },
  );
  const fates = await odds(fight, 100);
  expect([fates["dead.Di"], fates["fled.Bo"]]).toEqual([1, 0]);
});

test("one who outmaneuvers does so in a counter too", async () => {
  const felled = async (ada) =>
    (
      await odds(round({ build: 0, ...ada, tactics: { counter: "knock-out", plan: "wait" } }, { ...fist(0), build: 1 }))
    )["down.Bo"];
  expect(await felled({ powers: ["outmaneuver"] })).toBeCloseTo(await felled({ build: 1 }), 9);
});

test("a shambler that takes one of three sides' people has not won", async () => {
  const idle = (name) => [{ name, count: 2, fearless: true, hp: 99, ...WAITS }];
  const sides = { party: idle("Ada"), cult: idle("Bo"), thing: ["dimensional shambler"] };
  const fates = await odds({ sides, maxRounds: 2 }, 100);
  expect(fates["anyDead.party"] + fates["anyDead.cult"]).toBeGreaterThan(0.3);
  expect(fates["win.thing"]).toBe(0);
});
