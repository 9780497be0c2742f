import { describe, expect, test } from "vitest";
import { fightSetting } from "../../reports/assumptions/combat.js";
import { d, fixed } from "../../sim/dice/dice.js";
import { DEFAULT_TACTICS, HERO_LUCK_LIMIT } from "../../sim/scenario/tactics.js";
import { duel, load, refusalOf } from "./support.js";

const against = (...foes) => ({ sides: { party: [{ name: "Ada" }], foes } });
const gun = { name: "gun", skill: "handgun", damage: "1d10", range: 15, shots: 3 };

const own = (word) => ({ type: "own", word, who: "self" });
const compared = (word, operator, value) => ({
  type: "operation",
  operator,
  operands: [own(word), { type: "number", value }],
});

test("what is left out is 50, or is left to be derived", () => {
  const { scenario, members } = load(duel());
  expect(scenario).toMatchObject({ kind: "combat", title: "party against foes", distance: 0, maxRounds: 100 });
  expect(members[1]).toMatchObject({
    str: fixed(50),
    luck: fixed(50),
    attacks: 1,
    weapons: [],
    tactics: DEFAULT_TACTICS,
  });
  expect(members[1]).not.toHaveProperty("hp");
});

test("a scenario is plain data", () => {
  const { scenario } = load(against("beat cop", "shoggoth", "veteran"));
  expect(JSON.parse(JSON.stringify(scenario))).toStrictEqual(scenario);
});

test("beside use, maps merge and lists replace", () => {
  const [, ghoul] = load(
    against({ use: "ghoul", hp: 20, skills: { brawl: 60 }, weapons: ["machete"], sanityLoss: "none" }),
  ).members;
  expect(ghoul).toMatchObject({ name: "Ghoul", hp: 20, attacks: 3, skills: { brawl: fixed(60), dodge: fixed(40) } });
  expect(ghoul.weapons.map(({ name }) => name)).toEqual(["machete"]);
  expect(ghoul.sanityLoss).toBeUndefined();
});

test("a count numbers an entry, and repeated entries number on", () => {
  const { names } = load(
    against({ use: "ghoul", count: 2 }, { name: "Rat", count: 1 }, { use: "ghoul", count: 1 }, "dog", "dog"),
  );
  expect(names).toEqual(["Ada", "Ghoul 1", "Ghoul 2", "Rat 1", "Ghoul 3", "Dog 1", "Dog 2"]);
});

test("heroes are the party, else the first side, and never monsters", () => {
  const heroes = (sides) => load({ sides }).members.map(({ hero }) => hero);
  expect(heroes({ cult: "cultist", Investigators: ["doctor", "ghoul"] })).toEqual([false, true, false]);
  expect(heroes({ us: "doctor", them: ["thug", { use: "mook", hero: true }] })).toEqual([true, false, true]);
  expect(load(duel()).first.tactics.luckLimit).toBe(HERO_LUCK_LIMIT);
});

test("a skill of one's own is allowed where a weapon uses it", () => {
  const { first } = load(
    duel({ skills: { "Fighting (War Fan)": 60 }, weapons: [{ name: "fan", skill: "warfan", damage: 2 }] }),
  );
  expect(first.skills[first.weapons[0].skill]).toEqual(fixed(60));
});

test("Cthulhu Mythos may be given as a skill", () => {
  expect(load(duel({ skills: { "Cthulhu Mythos": 12 } })).first.mythos).toBe(12);
});

test("only what is carried counts, and fields beside use win", () => {
  const { first } = load(
    duel({
      weapons: [
        { use: "elephant gun", carried: false },
        { use: "rapier", damage: "1d8+db" },
      ],
    }),
  );
  expect(first.weapons).toMatchObject([{ name: "rapier", impale: true, damage: { dice: d(1, 8), bonus: "full" } }]);
});

test.each([
  [{}, { firearm: true, doubleBarrelled: false, jams: true, magazine: false }],
  [{ name: "Webley revolver" }, { jams: false, magazine: false }],
  [{ name: "Colt automatic" }, { jams: true, magazine: true }],
  [
    { name: "pump shotgun", skill: "shotgun" },
    { jams: true, doubleBarrelled: false },
  ],
  [{ skill: 60, shots: 3 }, { doubleBarrelled: false }],
  [{ skill: 60, shots: 2, capacity: 2 }, { doubleBarrelled: true }],
  [{ skill: "throw" }, { firearm: false, jams: false }],
])("a weapon's action follows from its name and skill (%o)", (change, ranged) => {
  expect(load(duel({ weapons: [{ ...gun, ...change }] })).first.weapons[0].ranged).toMatchObject(ranged);
});

test("a plan becomes conditions and actions with exact names", () => {
  const plan = [
    { when: "HP<4", do: "Flee" },
    { when: "ally dying and foes ≤ 1", do: "first-aid" },
    "cast wrack",
    "knock down",
    "attack with Machete",
  ];
  expect(load(duel({ weapons: "machete", spells: "wrack", tactics: { plan } })).first.tactics.plan).toEqual([
    { when: [compared("hp", "<", 4)], written: "HP<4", action: { do: "flee" } },
    {
      when: [own("allyDying"), compared("foes", "<=", 1)],
      written: "ally dying and foes ≤ 1",
      action: { do: "first aid" },
    },
    { when: [], action: { do: "cast", spell: "Wrack" } },
    { when: [], action: { do: "maneuver", goal: "knock-down" } },
    { when: [], action: { do: "attack", weapon: "machete" } },
  ]);
});

test("a side's check falls to its best at the skill, unless someone has the order", () => {
  const orders = (doctor) => {
    const sides = { party: [doctor, "detective"], foes: "ghoul" };
    const { members } = load({ sides, goals: { Party: { check: "Locksmith" } } });
    return members.map(({ tactics }) => tactics.plan.length);
  };
  expect(orders("doctor")).toEqual([0, 1, 0]);
  expect(orders({ use: "doctor", tactics: { plan: "check" } })).toEqual([1, 0, 0]);
});

test.each([
  ["the one least missed", { name: "Boxer", str: 80, siz: 80, skills: { brawl: 80 } }, "Clerk"],
  ["the one with no gun", { name: "Ada", weapons: [".45 revolver"] }, "Clerk"],
  ["the first by name", { name: "Ada" }, "Ada"],
])("of equals, a side's check falls to %s, whatever the order of lines", (_, other, worker) => {
  const party = [other, { name: "Clerk" }];
  for (const lines of [party, party.toReversed()]) {
    const { members, scenario } = load({
      sides: { party: lines, foes: "thug" },
      goals: { party: { check: "locksmith" } },
    });
    expect(members.filter(({ tactics }) => tactics.plan.length > 0).map(({ name }) => name)).toEqual([worker]);
    expect(fightSetting(scenario, scenario.rules).join(" ")).toContain(`It is tried by ${worker}.`);
  }
});

test("an ambush is noticed by Listen or Spot Hidden, unless the file says otherwise", () => {
  expect(load(duel({}, {}, { surprise: "foes" })).scenario.surprise.notice).toEqual(["listen", "spot hidden"]);
});

describe("what makes no sense is refused", () => {
  test.each([
    [duel({ weapons: [{ ...gun, damage: "1d10+db" }] }), "Ada.weapons[0].damage: a firearm never has a damage bonus"],
    [duel({ weapons: [{ ...gun, damage: "4d6/2d6" }] }), "as many of each"],
    [duel({ weapons: [{ ...gun, range: "20/10" }] }), "nearest first"],
    [duel({ weapons: [{ ...gun, range: undefined, shots: undefined }] }), "needs a range"],
    [duel({ weapons: [{ ...gun, skill: undefined }] }), "needs a skill"],
    [duel({ weapons: [{ ...gun, skill: "hangun" }] }), 'Did you mean "handgun"?'],
    [duel({ weapons: [{ ...gun, skill: "constructor" }] }), "not a skill"],
    [duel({ weapons: [{ name: "teapot" }] }), "needs a damage"],
    [duel({ weapons: gun, tactics: { shots: 4 } }), "which is 3"],
    [duel({ weapons: "thompson", tactics: { shots: 21 } }), "which is 20"],
    [duel({ weapons: "bow", readied: true }), "no firearm to ready"],
    [duel({ weapons: "rapier", tactics: { weapon: "rapir" } }), 'Did you mean "rapier"?'],
    [duel({ tactics: { waitFor: "Cy" } }), 'nobody here is called "Cy"'],
    [duel({ tactics: { waitFor: "ada" } }), "its own turn"],
    [duel({ tactics: { plan: "cast wrack" } }), "knows no spell"],
    [duel({ tactics: { plan: "check" } }), "no check to work on"],
    [
      duel({ tactics: { plan: { when: "hpp < 4", do: "flee" } } }),
      'Ada.tactics.plan[0].when: unknown word "hpp". Did you mean "hp"?',
    ],
    [duel({ spells: "shrivelling" }), "Say how many"],
    [duel({ spells: { name: "Hex" } }), "needs an effect"],
    [duel({ noDodge: true, tactics: { defend: "dodge" } }), "cannot dodge"],
    [duel({ dex: null }), "has no value"],
    [duel({ dex: "1d6-3" }), "can come out at -2"],
    [duel({ skills: { brawl: 0.5 } }), "not a whole number"],
    [duel({ name: "BO" }), "already someone called"],
    [duel({ name: "Bo 2" }, { count: 2 }), 'already someone called "Bo 2"'],
    [duel({ name: "A\u001b[31m" }), "control character"],
    [duel({ name: undefined }), "needs a name"],
    [duel({ from: "ada.json" }), "cannot be read from here"],
    [duel({}, {}, { surprise: { by: "fos" } }), 'Did you mean "foes"?'],
    [duel({}, {}, { goals: { party: { holdOut: 101 } } }), "Raise maxRounds"],
    [duel({}, {}, { goals: { party: { holdOut: 3, check: "str" } } }), "either"],
    [against(), "nobody in it"],
    [{ sides: { party: "doctor" } }, "two or more sides"],
    [{ sides: { party: "doctor", PARTY: "thug" } }, "given twice"],
  ])("%#: $1", (data, reason) => {
    expect(refusalOf(() => load(data))).toContain(reason);
  });
});

describe("what is probably a slip is warned of", () => {
  test.each([
    [duel({ str: 90, weapons: { name: "bat", damage: "1d8" } }), 'Did you mean "1d8+db"?'],
    [duel({ str: 12, con: 11, siz: 13, dex: 9 }), "multiply them by 5"],
    [duel({ weapons: { name: "lasso", skill: "animal handling", damage: "1d3" } }), "played at 1"],
    [duel({ weapons: ["rapier", "machete"] }), "the machete will never be used"],
    [duel({ weapons: ["rapier", gun] }), "the gun will never be used"],
    [duel({ weapons: gun }, {}, { distance: 61 }), "reaches 60 yards"],
    [duel({ spells: "wrack" }), "never be cast"],
    [duel({ tactics: { maneuver: "hold" } }, { build: 3 }), "higher by 3 or more"],
    [duel({ tactics: { counter: "knock-out" } }, {}, { rules: "rulebook" }), "knockOut is off"],
    [duel({ tactics: { plan: "knock-out" } }, { use: "zombie" }), "noKnockOut"],
    [duel({ tactics: { maneuver: "disarm" } }, { use: "ghoul" }), "natural weapons"],
    [duel({ tactics: { luckLimit: 5 } }), "luck is none"],
    [duel({ tactics: { aim: true } }), "nothing to shoot with"],
  ])("%#: $1", (data, warning) => {
    expect(load(data).warnings).toEqual([expect.stringContaining(warning)]);
  });

  test.each([
    ["the melee weapon that fights back", duel({ weapons: [gun, "rapier"] })],
    ["a gun after a blade, where the sides start far apart", duel({ weapons: ["rapier", gun] }, {}, { distance: 20 })],
    ["a second gun after one that runs out", duel({ weapons: [".25 derringer", gun] })],
    [
      "a second blade against one who disarms",
      duel({ weapons: ["rapier", "machete"] }, { tactics: { counter: "disarm" } }),
    ],
    ["a weapon that a tactic names", duel({ weapons: ["rapier", "machete"], tactics: { weapon: "machete" } })],
    ["a maneuver that a lucky roll of STR allows", duel({ str: "3d6*5", tactics: { maneuver: "hold" } }, { build: 3 })],
    ["no db on one who has no bonus", duel({ weapons: { name: "bat", damage: "1d8" } })],
  ])("but not %s", (_, data) => {
    expect(load(data).warnings).toEqual([]);
  });
});

test("caution is of no use in a fight, and is warned of", () => {
  expect(load(duel({ tactics: { caution: 1 } })).warnings.join()).toContain("only a chase has hazards");
});
