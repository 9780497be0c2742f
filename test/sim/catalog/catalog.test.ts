import { expect, test } from "vitest";
import { FOES } from "../../../sim/catalog/foes.js";
import { SANITY_LOSSES } from "../../../sim/catalog/sanity-losses.js";
import { SPELLS } from "../../../sim/catalog/spells.js";
import { WEAPONS } from "../../../sim/catalog/weapons.js";
import { d, fixed } from "../../../sim/dice/dice.js";
import { formatSanityLoss, parseSanityLoss } from "../../../sim/dice/parse-dice.js";
import { baseSkill } from "../../../sim/scenario/skills.js";
import { UNARMED } from "../../../sim/scenario/weapon.js";
import { duel, load } from "../../scenario/support.js";

const weapon = (name) => load(duel({ weapons: [name] })).first.weapons[0];

test.each(FOES)("the $name loads with no warning", ({ name }) => {
  const { warnings, members } = load({ sides: { party: { name: "Ada" }, foes: name } });
  expect(warnings).toEqual([]);
  expect(members[1].creature).toBe(name);
});

test.each(WEAPONS)("the $name loads with no warning, even on one who has a bonus", ({ name }) => {
  const { warnings, first } = load(duel({ str: 90, weapons: [name] }));
  expect(warnings).toEqual([]);
  expect(first.weapons[0].name).toBe(name);
});

test("the catalogue's unarmed is the engine's", () => {
  expect(weapon("unarmed")).toEqual(UNARMED);
});

test("automatics jam; revolvers, bolt and break actions do not", () => {
  const jamming = WEAPONS.filter(({ name }) => weapon(name).ranged?.jams).map(({ name }) => name);
  expect(jamming).toEqual([
    ".22 automatic",
    ".32 automatic",
    ".38 automatic",
    ".45 automatic",
    ".30 carbine",
    "Thompson",
    "M16A2",
    "flamethrower",
  ]);
});

test("a shotgun has bands, does not impale, and takes no penalty for its second barrel", () => {
  expect(weapon("sawn-off 12-gauge")).toMatchObject({
    impale: false,
    ranged: {
      doubleBarrelled: true,
      shots: 2,
      bands: [
        { range: 5, dice: d(4, 6) },
        { range: 10, dice: d(1, 6) },
      ],
    },
  });
});

test("a rock and a bow are no firearms, and take the thrown bonus", () => {
  expect(weapon("thrown rock")).toMatchObject({
    damage: { bonus: "thrown" },
    ranged: { firearm: false, range: "throw" },
  });
  expect(weapon("bow")).toMatchObject({
    damage: { bonus: "thrown" },
    impale: false,
    ranged: { firearm: false, range: 30 },
  });
});

test("a spell of any cost grows with its points", () => {
  const spells = SPELLS.slice(0, 4).map(({ name, takesPoints }) => (takesPoints ? { use: name, points: 7 } : name));
  expect(load(duel({ spells })).first.spells).toMatchObject([
    { name: "Shrivelling", magicPoints: 7, sanityCost: fixed(3), damage: fixed(7), rounds: 0 },
    { name: "Wrack", magicPoints: 3, helplessRounds: d(1, 6), rounds: 1 },
    { name: "Mindblast", magicPoints: 10, insanity: fixed(5) },
    { name: "Flesh Ward", magicPoints: 7, armor: d(7, 6), rounds: 5 },
  ]);
});

test.each(SANITY_LOSSES)("the loss for $name reads as written", ({ loss }) => {
  expect(formatSanityLoss(parseSanityLoss(loss))).toBe(loss);
});

test("a saber impales", () => {
  expect(weapon("cavalry saber").impale).toBe(true);
});

test.each(Object.entries({ medicine: 1, ride: 5, flail: 10, garrote: 15, whip: 5, chainsaw: 10 }))(
  "the untrained have %s at %i, and use it with no warning",
  (skill, base) => {
    expect(baseSkill(skill, 50)).toBe(base);
    expect(load(duel({ weapons: [{ name: "tool", skill, damage: "1d6" }] })).warnings).toEqual([]);
  },
);

test("a monster has its printed skills", () => {
  expect(load(duel({ use: "ghoul" })).first.skills).toMatchObject({
    climb: fixed(85),
    jump: fixed(75),
    listen: fixed(70),
    "spot hidden": fixed(50),
    stealth: fixed(70),
  });
});

test.each(["dog", "wolf", "bear", "zombie", "byakhee", "shoggoth"])("a %s has no First Aid", (use) => {
  expect(load(duel({ use })).first.skills["first aid"]).toEqual(fixed(0));
});
