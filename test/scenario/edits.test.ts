import { expect, test } from "vitest";
import { d, fixed } from "../../sim/dice/dice.js";
import { PRESETS } from "../../sim/scenario/switches.js";
import { draftOf } from "../../src/scenario/load/draft.js";
import { duel, load, refusalOf } from "./support.js";

const crypt = {
  rules: { initiative: "rolled" },
  sides: {
    party: [{ name: "Dr. Ali", skills: { dodge: 30 }, weapons: [".38 revolver", "rapier"] }, { name: "Dr" }],
    foes: [{ use: "ghoul", count: 2 }, "dog"],
  },
};
const each = (field, ...edits) => load(crypt, ...edits).members.map((member) => member[field]);

test("the file's own fields are set from command-line text", () => {
  const { scenario } = load(
    crypt,
    "distance=10",
    "max_rounds=5",
    "surprise.by=FOES",
    "rules.knockOut=no",
    "goals.party.holdOut=3",
  );
  expect(scenario).toMatchObject({
    distance: 10,
    maxRounds: 5,
    surprise: { by: "foes", notice: ["listen", "spot hidden"] },
    rules: { initiative: "rolled", knockOut: false },
    sides: [{ goal: { holdOut: 3 } }, {}],
  });
});

test("a preset replaces the file's switches, but not those of other edits", () => {
  const { scenario } = load(crypt, "rules.luck=core", "rules=rulebook");
  expect(scenario.rules).toEqual({ ...PRESETS.rulebook, luck: "core" });
});

test("a path takes the longest known name, in any case", () => {
  expect(each("dex", "dr. ALI.dex=70", "Dr.dex=20").slice(0, 2)).toEqual([fixed(70), fixed(20)]);
});

test("an entry's name means all of it, a numbered name one, and a side's name its members", () => {
  expect(each("hp", "Ghoul.hp=20", "ghoul 2.hp=5")).toEqual([undefined, undefined, 20, 5, 8]);
  expect(each("tactics", "party.tactics.defend=dodge").map(({ defend }) => defend === "dodge")).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("a count is set before the names that it brings are looked up", () => {
  expect(each("hp", "Ghoul 3.hp=5", "Ghoul.count=3").slice(2)).toEqual([13, 13, 5, 8]);
});

test("a count of 0 removes the entry, and edits to it then do nothing", () => {
  expect(each("name", "Ghoul.count=0", "Ghoul.hp=5", "Dog.count=1")).toEqual(["Dr. Ali", "Dr", "Dog 1"]);
});

test.each(["weapons[0]", "weapons.0", "weapons[.38 revolver]", "Weapons.38 Revolver"])(
  "%s finds a catalogue weapon",
  (path) => {
    for (const owner of ["Dr. Ali", "party"]) {
      const { first } = load(crypt, `${owner}.${path}.damage=2d6`);
      expect(first.weapons[0]).toMatchObject({ damage: { dice: d(2, 6) }, ranged: { capacity: 6 } });
    }
  },
);

test("a list is replaced by one name or several, and grows by one past its end", () => {
  const names = (edit) => load(crypt, edit).first.weapons.map(({ name }) => name);
  expect(names("Dr. Ali.weapons=machete")).toEqual(["machete"]);
  expect(names("Dr. Ali.weapons=[bow, spear]")).toEqual(["bow", "spear"]);
  expect(names("Dr. Ali.weapons[2]=bow")).toEqual([".38 revolver", "rapier", "bow"]);
  expect(load(crypt, "Dr. Ali.tactics.plan[0]=flee").first.tactics.plan).toHaveLength(1);
});

test("a skill is found by any of its names", () => {
  expect(load(crypt, "Dr. Ali.skills.Уклонение=60%").first.skills).toEqual({ dodge: fixed(60) });
});

test("null takes a stated value away", () => {
  const { members, warnings } = load(crypt, "Ghoul.con=90", "Ghoul.hp=null");
  expect(members[2]).not.toHaveProperty("hp");
  expect(warnings).toEqual([]);
  const { first } = load(crypt, "Dr. Ali.skills.dodge=null", "Dr. Ali.weapons[0]=null");
  expect([first.skills, first.weapons.length]).toEqual([{}, 1]);
});

test("a combatant may share its name with a field", () => {
  expect(load(duel({ name: "Distance" }), "distance.dex=70", "distance=5")).toMatchObject({
    scenario: { distance: 5 },
    first: { dex: fixed(70) },
  });
});

test("edits leave the draft and the catalogue as they were", () => {
  const draft = draftOf(crypt);
  const before = structuredClone(draft.resolve());
  draft.resolve(
    ["Ghoul.weapons[0].damage", "Ghoul.skills.brawl", "Ghoul.count", "distance"].map((path) => ({ path, value: 3 })),
  );
  expect(draft.resolve()).toEqual(before);
});

test.each([
  [crypt, "Ghoul.con=90", "(hp: 13)"],
  [crypt, "Ghoul.str=20", "(db: 1d4, build: 1)"],
  [crypt, "rules.preset=rulebook", "(initiative: rolled)"],
  [duel({ weapons: { name: "bat", skill: 60, damage: "1d8+db" } }), "Ada.skills.brawl=80", "(weapons[0].skill: 60)"],
])("an edit that a stated value overrides is warned of, with that value (%#)", (data, edit, value) => {
  expect(load(data, edit).warnings).toEqual([expect.stringContaining(value)]);
});

test.each([
  ["Gohul.hp=1", 'Did you mean "Ghoul"?'],
  ["distnace=1", 'Did you mean "distance"?'],
  ["dex=1", "Say whose"],
  ["Ghoul=1", "which field"],
  ["Ghoul 3.hp=1", "no combatant"],
  ["Ghoul 2.count=1", "whole entry"],
  ["Ghoul.count=200", "limit of 200"],
  ["Ghoul.name=Bo", "only in the file"],
  ["Ghoul.hpp=1", 'Did you mean "hp"?'],
  ["Ghoul.hp=lots", "whole number"],
  ["Ghoul.hp.max=1", "too far"],
  ["ghoul.skills.brwal=1", 'Did you mean "brawl"?'],
  ["foes.tactics.defnd=dodge", 'Did you mean "defend"?'],
  ["foes.count=2", "2 entries"],
  ["Dr. Ali.weapons[5].damage=1", "[0] to [1]"],
  ["Dr. Ali.weapons.rapir.damage=1", 'Did you mean "rapier"?'],
  ["Dr. Ali.weapons.0.damage=1d6+db", "a firearm never"],
  ["rules.initiative=dex", "Did you mean"],
  ["surprise.by=us", "no side called"],
  ["sides=null", "missing"],
  ["seed=3", "its own option"],
  ["__proto__.dex=1", "no combatant"],
])("%s is refused by the path given", (edit, reason) => {
  const message = refusalOf(() => load(crypt, edit));
  expect(message).toContain(reason);
  expect(message.split(": ")[0]).toBe(edit.split("=")[0]);
});

test("a count of 0 may not empty a side", () => {
  expect(refusalOf(() => load(duel(), "Bo.count=0"))).toContain('Bo.count: "foes" has nobody in it');
});
