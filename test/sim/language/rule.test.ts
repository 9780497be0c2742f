import { describe, expect, test } from "vitest";
import { HOUSE_RULES } from "../../../sim/catalog/house-rules.js";
import { POWERS } from "../../../sim/catalog/powers.js";
import { formatDice } from "../../../sim/dice/dice.js";
import { Mistake } from "../../../sim/language/mistake.js";
import { readRule, readWhen } from "../../../sim/language/rule.js";

const SETTING = {
  names: ["Ada", "Dr. Ali", "Mi-Go 1", "Bog troll"],
  sides: ["party", "foes"],
  weapons: ["bite", "club"],
  counters: ["ward"],
};

/** An expression with every bracket written. */
function shown(value) {
  const owner = value.who === "self" || !value.who ? "" : `${value.who.name ?? value.who}.`;
  if (value.type === "operation") return `(${value.operator} ${value.operands.map(shown).join(" ")})`;
  if (value.type === "number") return String(value.value);
  return value.type === "dice" ? formatDice(value.dice) : `${value.type}:${owner}${value.word ?? value.name}`;
}

const testOf = (text, on = "take damage", more = {}) =>
  shown(readRule({ name: "x", on, if: text, do: "ward = 1", ...more }, SETTING).effects[0].if);

function mistakeIn(entry, setting = SETTING) {
  try {
    readRule({ name: "x", ...entry }, setting);
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
  throw new Error("It was read.");
}

describe("expressions", () => {
  test.each([
    ["1 + 2 * 3 - 4 / 2", "(- (+ 1 (* 2 3)) (/ 4 2))"],
    ["not hp < 4 and prone", "(and (not (< own:hp 4)) own:prone)"],
    ["(fire or acid) and -1d6 < db", "(and (or tag:fire tag:acid) (< (- 0 1d6) own:db))"],
    ["if(level >= hard, min(1, 2, 3), weapon.max)", "(if (>= pending:level 3) (min 1 2 3) pending:weapon.max)"],
    ["armor + self.armor + other.armour", "(+ (+ pending:armor own:armor) own:other.armor)"],
    ["Dr. Ali.hp + Mi-Go 1.ward", "(+ own:Dr. Ali.hp counter:Mi-Go 1.ward)"],
    ['"Bog troll".skills.first aid-hp', "(- skill:Bog troll.first aid own:hp)"],
    ["skills.rifle/shotgun/2", "(/ skill:rifle/shotgun 2)"],
    ['weapon = "Bite" && other.side != side', "(and (= pending:weapon name:bite) (!= own:other.side own:side))"],
    ["HP ≤ max hp ÷ 2", "(<= own:hp (/ own:maxHp 2))"],
  ])("%s", (text, tree) => expect(testOf(text)).toBe(tree));

  test("a choice becomes its place, with or without quotes", () => {
    expect(testOf("defence = 'dodge' or defense = fight-back", "targeted")).toBe(
      "(or (= pending:defence 1) (= pending:defence 2))",
    );
  });

  test("a parameter stands for an expression or a name, and hides a word", () => {
    const params = { damage: "1d6 + damage", jaws: "bite" };
    expect(testOf("2 * damage + (weapon = jaws)", "hit", { params })).toBe(
      "(+ (* 2 (+ 1d6 pending:damage)) (= pending:weapon name:bite))",
    );
  });

  test("a table's own condition hides a state of the same name", () => {
    expect(testOf("held + other.held", "hit", { conditions: { held: [] } })).toBe(
      "(+ counter:held counter:other.held)",
    );
  });

  test.each([
    ["ally dying, foes =< 1", "(and own:allyDying (<= own:foes 1))"],
    ["Major-Wound & round==3", "(and own:majorWound (= scene:round 3))"],
    ["always", "1"],
  ])("a plan reads %s", (text, tree) => expect(shown(readWhen(text))).toBe(tree));
});

describe("what could be read, but not as it was meant, is refused", () => {
  test.each([
    [{ if: "critical" }, 0, 'Write "level = critical"'],
    [{ if: "level = hard or extreme" }, 16, 'Write "level = extreme"'],
    [{ do: { if: "not fumble", do: "ward = 1" } }, 4, 'Write "level = fumble"'],
    [{ if: "round = 2 or 4" }, 13, "Compare it too"],
    [{ if: "other.hp < 50%" }, 11, "maxHp * 50 / 100"],
    [{ do: "damage += 50%" }, 10, "just the number 50"],
    [{ do: "ward *= 150%" }, 8, "just the number 150"],
    [{ do: { heal: "25%" } }, 0, "just the number 25"],
    [{ do: "prone = 1 and ward = 2" }, 14, "List two"],
    [{ do: "ward = ward + 1 and prone = 1" }, 20, "List two"],
    [{ do: "damage = 50% * damage" }, 9, "just the number 50"],
  ])("%j", (entry, column, fix) => {
    const mistake = mistakeIn({ on: "deal damage", do: "ward = 1", ...entry });
    expect([mistake.column, mistake.message]).toEqual([column, expect.stringContaining(fix)]);
  });

  test("but not a percentage, or a table's own word", () => {
    expect(testOf("1d100 <= 30% and str > 50%")).toBe("(and (<= 1d100 30) (> own:str 50))");
    expect(testOf("1d100 <= 10% * damage")).toBe("(<= 1d100 (* 10 pending:damage))");
    expect(testOf("hard", "hit", { params: { hard: "level > 2" } })).toBe("(> pending:level 2)");
  });
});

test("an entry becomes a rule", () => {
  const rule = readRule({
    name: "leech",
    about: "Drains {amount} STR.",
    params: { amount: "3d10", uses: 2 },
    counters: { fed: { first: "1d3 + uses", lasts: "story" } },
    conditions: { gripped: [{ on: "turn", do: { check: "STR", against: "source", fail: "str -= amount" } }] },
    on: "hit",
    limit: "uses per fight",
    do: [{ shock: "1d4", who: "other" }],
  });
  expect(rule.about).toBe("Drains 3d10 STR.");
  expect(rule.counters.map(({ first, lasts }) => [formatDice(first), lasts])).toEqual([["1d3+2", "story"]]);
  expect(rule.effects[0].limit).toEqual({ times: 2, per: "scene" });
  expect(rule.effects[0].do[0]).not.toHaveProperty("passed");
  const [check] = rule.conditions[0].effects[0].do;
  expect(check).toMatchObject({ check: "str", who: "self", against: "source", difficulty: "regular", pass: [] });
  expect(shown(check.fail[0].value)).toBe("(- own:str 3d10)");
});

test("in a scene's rule a bare counter is the scene's, and `foes` is the side of that name", () => {
  const entry = { name: "x", counters: { verses: 0 }, on: "start", do: { each: "foes", do: "verses += 1" } };
  expect(readRule(entry, { ...SETTING, ofScene: true }).effects[0].do[0]).toMatchObject({
    of: { side: "foes" },
    do: [{ variable: { name: "verses", who: "scene" } }],
  });
});

test.each([
  [{ on: "roll", if: "melee and atacking", do: "dice = 1" }, "if", 10, 'Did you mean "attacking"?'],
  [{ on: "rol", do: "dice = 1" }, "on", undefined, 'Did you mean "roll"?'],
  [{ on: "turn", do: ["ward = 1", "ward = damage"] }, "do.1", 7, "only at: deal damage, take damage, wound, hurt, hit"],
  [{ on: "hit", do: "damage += 1" }, "do", 0, 'cannot be changed at "hit", only at: deal damage'],
  [{ on: "turn", do: "other.ward = 1" }, "do", 0, 'no "other" at "turn"'],
  [{ on: "hit", do: { hurt: 1, who: "source" } }, "do.who", undefined, "only a condition's effects"],
  [{ on: "turn", do: "hp -= 1" }, "do", 0, "{ hurt: 1d6 }"],
  [{ on: "turn", do: "maxHp += 1" }, "do", 0, 'only at "start"'],
  [{ on: "turn", do: "heal 2" }, "do", 6, "{ heal: 2 }"],
  [{ on: "wound", do: "damage = min(damage" }, "do", 9, "YAML ends a value at a comma"],
  [{ on: "hit", if: "fire and acid or magic", do: "ward = 1" }, "if", 14, "needs brackets"],
  [{ on: "hit", if: 'weapon = "bight"', do: "ward = 1" }, "if", 9, "bite"],
  [{ on: "hit", if: "weapon > 1", do: "ward = 1" }, "if", 0, "a name in quotes"],
  [{ on: "hit", if: "Adda.up", do: "ward = 1" }, "if", 0, 'Did you mean "Ada"?'],
  [{ on: "hit", do: { hurt: 1, if: "fire" } }, "do.if", undefined, "{ if: …, do: { hurt: … } }"],
  [{ on: "hit", do: { check: "con" } }, "do", undefined, '"pass" or "fail"'],
  [{ on: "hit", do: { win: "fos" } }, "do.win", undefined, 'Did you mean "foes"?'],
  [{ on: "hit", do: "ward = 1", limit: "0 per round" }, "limit", undefined, "1 per round"],
  [{ counters: { hp: 1 } }, "counters.hp", undefined, "a word of the language"],
  [{ counters: { fate: "pow / 10" } }, "counters.fate", undefined, "on: start"],
  [{ conditions: { a: [{ on: "turn" }] } }, "conditions.a.0", undefined, 'needs "do"'],
  [{}, "", undefined, 'needs "on"'],
  [{ on: "hit", if: `${"(".repeat(40)}1${")".repeat(40)}`, do: "ward = 1" }, "if", 33, "limit of 32 deep"],
  [{ params: { a: "1+".repeat(400) + "1" }, on: "hit", do: `ward = ${"a+".repeat(9)}a` }, "do", 19, "limit of 5,000"],
])("%j is refused", (entry, path, column, words) => {
  const mistake = mistakeIn(entry);
  expect(mistake.reason).toContain(words);
  expect([mistake.path.join("."), mistake.column]).toEqual([path, column]);
});

test.each([
  [{ on: "turn", do: "ward = 1" }, "never fires for the scene"],
  [{ on: "start", if: "hp < 3", do: "ward = 1" }, 'Say whose: "Ada.hp"'],
  [{ on: "start", do: { hurt: 1 } }, "the scene is nobody"],
])("a scene's %j is refused", (entry, words) => {
  expect(mistakeIn(entry, { ...SETTING, ofScene: true }).reason).toContain(words);
});

test.each([...HOUSE_RULES, ...POWERS])("$name reads with no scenario around it", (entry) => {
  expect(readRule(entry).name).toBe(entry.name);
});

test.each([
  [{ amount: 0, reach: 0 }, "Drains [sic]."],
  [{ amount: "1d6", reach: 0 }, "Drains 1d6 within 0 yards [sic]."],
  [{ amount: 10, reach: 3 }, "Drains 10 within 3 yards [sic]."],
])("a bracketed part of `about` is left out where all its parameters are 0: %o", (params, said) => {
  const about = "Drains[ {amount} within {reach} yards] [sic].";
  expect(readRule({ name: "x", about, params, on: "hit", do: "other.str -= amount + reach" }).about).toBe(said);
});
