import { describe, expect, test } from "vitest";
import { imported, THUG } from "./support.js";

const FIST = "Fighting 50%, damage 1D6+DB\n";

/** What a text comes to: its armor, hide and regeneration, and the names of its powers. */
function protection(text) {
  const { entries, grave } = imported(THUG + FIST + text);
  const { armor, hide, regains, powers = [] } = entries[0];
  return {
    parts: [armor, hide, regains && `regains ${regains}`, ...powers.map(({ name }) => name)].filter(Boolean),
    grave,
  };
}

describe("armor", () => {
  test.each([
    ["2", [2]],
    ["none", []],
    ["9-point skin", [9]],
    ["1 point of scales", [1]],
    ["3 (scales)", [3]],
    ["Heavy leather jacket (1 point)", [1]],
    ["1D6 points of mail", ["1d6"]],
    ["Ignores the first 3 points of any damage", [3]],
    ["2-point hide (5 points against bullets)", [2, "armor 5 against firearms"]],
    ["1-point hide + regeneration (2 hit points per round)", [1, "regains 2"]],
    ["None. Regenerates 1D6 hit points per round (death at zero hit points).", ["regeneration"]],
    ["Firearms and projectiles do half damage; round down.", ["halves-bullets"]],
    ["1-point growth. Firearms and impaling weapons inflict minimal damage.", [1, "blunts-impales"]],
    ["Any firearm does only 1 point of damage. A firearm impale does 2 points.", ["one-a-bullet"]],
    [
      "None, but (1) fire and electricity do half damage; (2) physical weapons do only 1 point.",
      ["one-a-hit", "half damage from fire or electricity"],
    ],
    ["none; can only be harmed by magic or fire.", ["no damage from anything but magic or fire"]],
    ["half damage from all but firearms", ["half damage from anything but firearms"]],
    [
      "3-point hide; mundane weapons deal half damage; immune to fire, cold, and acid.",
      [3, "half damage from ordinary weapons", "no damage from fire or acid"],
    ],
    ["2-point skin. Impaling weapons are ineffective (half damage).", [2, "half damage from impaling weapons"]],
    ["9-point skin. Cannot be impaled by bullets.", [9, "no impale from firearms"]],
    ["1-point jacket; Flesh Ward gives 12 points, and each point of damage takes 1 off it", [1, "ward"]],
    ["Flesh Ward (15 points)", ["ward"]],
    ["12 points of ward. Each point that it stops lowers it by 1.", ["ward"]],
    ["none; attacks against it suffer a penalty die", ["hard to see"]],
    [
      "нет, но обычное оружие наносит минимальный урон; восстанавливает 2 ПЗ за раунд",
      ["regains 2", "minimum damage from ordinary weapons"],
    ],
    [
      "2 点外皮，每轮回复 4 点生命值；常规武器无效，但法术可以造成全额伤害。",
      [2, "regains 4", "no damage from ordinary weapons"],
    ],
  ])("%s", (text, parts) => {
    expect(protection(`Armour: ${text}`)).toEqual({ parts, grave: [] });
  });

  test.each([
    ["50% chance that a blow passes through", []],
    ["immune to fear", []],
    ["immune to weapons when in mist form", []],
    ["regains 3 hit points per day", []],
    ["4 points, plus invisibility against 2 foes", [4]],
    ["2-point hide, 4-point shell", [2]],
    ["regenerates 2 hit points per round, except for damage by fire", ["regains 2"]],
  ])("%s is not all played, and a note says so", (text, parts) => {
    expect(protection(`Armor: ${text}`)).toEqual({ parts, grave: [expect.stringContaining(`the armor "${text}"`)] });
  });
});

describe("prose", () => {
  test.each([
    ["Special Powers\nRegeneration: it regains 2 hit points each round.", ["regains 2"]],
    ["It is immune to non-magical weapons.", ["no damage from ordinary weapons"]],
    ["Special: bullets do only half damage.", ["halves-bullets"]],
    ["A victim who makes a CON roll takes half damage from the poison.", []],
    ["Its venom does double damage.", []],
  ])("%j is played only if it is the character's own, and is always told of", (text, parts) => {
    expect(protection(text)).toEqual({
      parts,
      grave: [expect.stringContaining(text.split("\n").at(-1).slice(-20, -1))],
    });
  });
});

test("spells of the catalogue come in, and the others are named", () => {
  const { entries, grave } = imported(`${THUG}${FIST}Spells: Shriveling, Contact Mire, and Wrack.`);
  expect(entries[0].spells).toEqual([{ use: "Shrivelling", points: 4 }, "Wrack"]);
  expect(grave.join()).toMatch(/knows Shrivelling, Wrack.*left out: "Contact Mire"/);
});

test("an attack with a power that is not the first is told of", () => {
  const { one, grave } = imported(`${THUG}${FIST}Grab (mnvr) 50%, damage 1D6 per round`);
  expect(one.powers).toMatchObject([{ name: "Grab (mnvr) holds" }]);
  expect(grave).toEqual([expect.stringMatching(/tactics\.weapon .*"Grab \(mnvr\)"/)]);
});
