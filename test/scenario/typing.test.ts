import { describe, expect, test } from "vitest";
import { fixed } from "../../sim/dice/dice.js";
import { PRESETS, SWITCH_NAMES, SWITCHES } from "../../sim/scenario/switches.js";
import { draftOf, readDraft } from "../../src/scenario/load/draft.js";
import { canonicalSkill } from "../../src/text/skill-names.js";
import { duel, load, refusalOf } from "./support.js";

const read = (text) => readDraft(text, { file: "crypt.yaml" });

const CLEAN = `maxRounds: 20
sides:
  party:
    - name: Ada
      armor: 1
      fearless: true
      skills: { brawl: 50, dodge: 40 }
      weapons:
        - { name: cane, skill: brawl, damage: 1d6+db }
      tactics: { defend: fight-back }
  foes:
    - use: deep one
`;

describe("a file as people type it reads as a clean one", () => {
  test.each([
    [
      "keys in any case",
      CLEAN.replace("maxRounds", "MAX_ROUNDS").replace("sides", "Sides").replace("skills", "Skills"),
    ],
    ["values in any case", CLEAN.replace("fight-back", "Fight Back").replace("deep one", "Deep-One")],
    ["British spelling", CLEAN.replace("armor", "armour").replace("defend", "defence")],
    ["skills as sheets name them", CLEAN.replaceAll("brawl", "Fighting (Brawl)").replace("dodge", "Уклонение")],
    ["percent signs and quoted numbers", CLEAN.replace("50", "50% (25/10)").replace("20", '"20"')],
    ["dice with spaces", CLEAN.replace("1d6+db", "1к6 + DB")],
    ["yes for true", CLEAN.replace("true", "Yes")],
    ["comments, a mark and CRLF", `\uFEFF# notes\n---\n${CLEAN}\n---\n`.replaceAll("\n", " # note\r\n\r\n")],
    ["a Markdown fence", `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
    ["tabs", CLEAN.replaceAll("  ", "\t")],
    ["no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
    ["no space after a colon in braces", CLEAN.replace("dodge: 40", "dodge:40")],
    ["one thing for a list of one", CLEAN.replace("\n    - use:", "")],
    ["anchors and merges", CLEAN.replace("armor: 1", "<<: { armor: &one 1, attacks: *one, fearless: false }")],
    ["a schema for the editor", `$schema: cocsim.schema.json\n${CLEAN}`],
    [
      "JSON with comments and trailing commas",
      `// notes\n{ "maxRounds": 20, /* why */ "title": null, "sides": {\n\t"party": [{ "name": "Ada", "armor": 1, "fearless": true,
      "skills": { "brawl": 50, "dodge": 40 }, "weapons": [{ "name": "cane", "damage": "1d6+db" },],
      "tactics": { "defend": "fight-back" } }], "foes": ["deep one"] } }`,
    ],
  ])("%s", (_, text) => {
    expect(text).not.toBe(CLEAN);
    expect(read(text).resolve()).toEqual(read(CLEAN).resolve());
  });
});

test.each([
  ["Firearms (Handgun)", "handgun"],
  ["firstAid", "first aid"],
  ["Стрельба (винтовка/дробовик)", "rifle/shotgun"],
  ["Nahkampf (Handgemenge)", "brawl"],
  ["Trouver Objet Cache", "spot hidden"],
  ["Esquivar", "dodge"],
  ["Library Use", "library use"],
  ["Language (Latin)", "language (latin)"],
  ["brwal", undefined],
  ["Fighting (Teapot)", undefined],
  ["constructor", undefined],
])("the skill %s is %s", (typed, name) => {
  expect(canonicalSkill(typed)).toBe(name);
});

test.each(["007", "No", ".38", "__proto__", "constructor", "<b>", "=1+1", "Ада"])("%s stays a name", (name) => {
  const text = `sides:\n  z:\n    - name: Bo\n  ${name}:\n    - name: ${name}\n`;
  const { sides } = read(text).resolve([{ path: `${name}.dex`, value: 70 }]).scenario;
  expect(sides[1]).toMatchObject({ name, members: [{ name, dex: fixed(70) }] });
});

test("every value of every switch is read, over its preset", () => {
  for (const name of SWITCH_NAMES) {
    for (const value of SWITCHES[name].values) {
      const { scenario } = load(duel({}, {}, { rules: { preset: "Rulebook", [name]: String(value) } }));
      expect(scenario).toMatchObject({ preset: "rulebook", rules: { ...PRESETS.rulebook, [name]: value } });
    }
  }
});

test("the seed, trials and expectations come with the draft", () => {
  expect(read(`seed: 0\ntrials: 1e6\nexpect:\n  - draw < 1%\n${CLEAN}`)).toMatchObject({
    seed: 0,
    trials: 1_000_000,
    expect: [{ text: "draw < 1%", where: "crypt.yaml:4:5" }],
  });
});

test("every fault is told at once, with its line, field and likely fix", () => {
  const text = CLEAN.replace("armor", "Armr").replace("1d6+db", "1d6+bd").replace("deep one", "deep on");
  expect(
    refusalOf(() => read(text))
      .split("\n")
      .sort(),
  ).toEqual([
    'crypt.yaml:12:12  deep on.use: "deep on" is not in the catalogue of foes. Did you mean "deep one"?',
    'crypt.yaml:5:7  Ada.Armr: unknown key. Did you mean "armor"?',
    'crypt.yaml:9:47  Ada.weapons[0].damage: cannot read "1d6+bd" as dice. Did you mean "1d6+db"?',
  ]);
});

test.each([
  ["an empty file", "# nothing\n", "this is empty"],
  ["a list", "- a\n", "not a scenario"],
  ["no sides", "title: x", "sides: this is missing"],
  ["a blank value", CLEAN.replace("armor: 1", "Armour:"), "crypt.yaml:5:7  Ada.armor: this has no value"],
  ["a key twice", CLEAN.replace("armor: 1", "name: Bo"), 'crypt.yaml:5:7  "name" is given twice'],
  ["a key in two spellings", CLEAN.replace("fearless: true", "Armour: 2"), 'given twice, also as "armor"'],
  ["a skill in two spellings", CLEAN.replace("dodge", "Fighting"), 'given twice, also as "brawl"'],
  [
    "a misspelt skill",
    CLEAN.replace("brawl: 50", "brwal: 50"),
    'Ada.skills.brwal: "brwal" is not a skill of the game. Did you mean "brawl"?',
  ],
  ["a misspelt preset", `rules: hose\n${CLEAN}`, 'Did you mean "house"?'],
  ["a misspelt kind", `kind: combta\n${CLEAN}`, 'Did you mean "combat"?'],
  ["broken YAML", CLEAN.replace("armor: 1", "armor:1"), "a colon and a space"],
  ["an unknown alias", "title: *x", 'no anchor "x"'],
  ["two documents", `${CLEAN}---\n${CLEAN}`, "second document"],
  ["a file over 1 MB", `# ${"я".repeat(500_001)}`, "limit of 1 MB"],
  ["deep brackets", "[".repeat(100_000), "limit of 32 deep"],
  ["deep lists", "- ".repeat(100_000), "limit of 32 deep"],
  [
    "an alias bomb",
    `a0: &a0 x\n${Array.from({ length: 20 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`).join("\n")}`,
    "aliases",
  ],
  ["too many rounds", CLEAN.replace("20", "1001"), "limit of 1,000"],
  ["too many attacks", CLEAN.replace("armor: 1", "attacks: 101"), "limit of 100"],
  ["too many trials", `trials: 3e9\n${CLEAN}`, "limit of 2,000,000,000"],
  ["too many combatants", `${CLEAN}      count: 200\n`, "limit of 200 combatants"],
])("%s is refused with the reason", (_, text, reason) => {
  expect(refusalOf(() => read(text).resolve())).toContain(reason);
});

test("an object that holds itself is refused", () => {
  const data: Record<string, unknown> = {};
  data.sides = data;
  expect(refusalOf(() => draftOf(data))).toContain("32 deep");
});
