import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { IntlMessageFormat } from "intl-messageformat";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { metricsOf } from "../../analysis/sampling/headline.js";
import { replayTrial } from "../../analysis/replay/replay.js";
import { wilson } from "../../analysis/statistics/intervals.js";
import { difference, percent } from "../../reports/figures.js";
import { narrate } from "../../reports/narration/passages.js";
import { briefingsOf } from "../../reports/plan/words.js";
import { FOES } from "../../sim/catalog/foes.js";
import { HOUSE_RULES } from "../../sim/catalog/house-rules.js";
import { POWERS } from "../../sim/catalog/powers.js";
import { SPELLS } from "../../sim/catalog/spells.js";
import { WEAPONS } from "../../sim/catalog/weapons.js";
import { SWITCH_NAMES, SWITCHES } from "../../sim/scenario/switches.js";
import { note, NOTE_KINDS } from "../../src/import/notes.js";
import { draftOf } from "../../src/scenario/load/draft.js";
import { SKILL_NAMES } from "../../src/text/skill-names.js";
import { nameOf, ruleName, weaponName, weaponsOf } from "../../src/web/form/entry.js";
import { understood } from "../../src/web/form/understood.js";
import { noteWords } from "../../src/web/words/notes.js";
import { phraseWords } from "../../src/web/words/plan.js";
import { RUSSIAN } from "../../src/web/words/phrasebook.js";
import { MESSAGES, WORDS } from "../../src/web/words/words.js";
import { ROOT } from "../support/cocsim.js";

const { en, ru } = WORDS;
const inEnglish = (texts: string[]) => [...new Set(texts.filter((text) => /[a-z]{2}/i.test(text.replace("UTF", ""))))];

test("every message can be read, and a translation asks for no value that its English is not given", () => {
  const asked = (message: string) => {
    const tree = JSON.stringify(new IntlMessageFormat(message, "en", {}, { ignoreTag: true }).getAst());
    return [...tree.matchAll(/"type":[1-6],"value":"(\w+)"/g)].map(([, name]) => name);
  };
  for (const [key, message] of MESSAGES.ru) {
    const [own, english] = [asked(message), MESSAGES.en.get(key)];
    if (english) expect(asked(english), key).toEqual(expect.arrayContaining(own));
  }
});

test("every code of an error or a warning has words", () => {
  const sources = globSync("{sim,src}/**/*.{ts,tsx}", { cwd: ROOT }).map((file) =>
    readFileSync(join(ROOT, file), "utf8"),
  );
  const codes = [...sources.join().matchAll(/\bcode: "([a-z][a-zA-Z]+)"/g)].map(([, code]) => code);
  expect(codes).toContain("notDice");
  expect(codes.filter((code) => code !== "custom" && !MESSAGES.ru.has(`fault.${code}`))).toEqual([]);
});

test("the catalogues, skills, switches and the importer's notes are all in Russian", () => {
  const names = [...FOES.map(({ entry }) => entry), ...WEAPONS, ...SPELLS, ...POWERS, ...HOUSE_RULES].map(
    ({ name }) => name,
  );
  const switches = SWITCH_NAMES.flatMap((name) => [
    ru.switchName(name),
    ru.switchAbout(name),
    ...SWITCHES[name].values.map((value) => ru.switchValue(name, String(value))),
  ]);
  const notes = NOTE_KINDS.filter((kind) => kind !== "slip").map((kind) =>
    noteWords(note(kind, { field: "hp", name: "нож", text: "7", used: "7" }), ru),
  );
  const abouts = HOUSE_RULES.map((rule) => ru.about(rule));
  expect(inEnglish([...names.map(ru.name), ...SKILL_NAMES.map(ru.skill), ...switches, ...notes, ...abouts])).toEqual(
    [],
  );
});

test("every example's title is in Russian, and so is everyone and everything in those that the form opens", () => {
  const names = globSync("examples/**/*.yaml", { cwd: ROOT }).flatMap((file) => {
    const data = parse(readFileSync(join(ROOT, file), "utf8"));
    const { sides = {}, houseRules = [] } = understood(data) ?? {};
    const entries = Object.values(sides).flat();
    const own = [...entries.map(nameOf), ...entries.flatMap(weaponsOf).map(weaponName)];
    return [data.title ?? [], Object.keys(sides), own, [houseRules].flat().map(ruleName)].flat();
  });
  expect(names).toContain("Ada");
  expect(inEnglish(names.map(ru.name))).toEqual([]);
});

test("a fight against any foe, by the ready rules, is replayed and measured all in Russian", () => {
  const party = [
    "veteran",
    "doctor",
    "detective",
    { use: "thug", weapons: ["thompson"], tactics: { maneuver: "disarm" } },
  ];
  const texts = FOES.flatMap(({ name }, at) => {
    const houseRules = HOUSE_RULES.filter((_, place) => place % 6 === at % 6).map((rule) => rule.name);
    const setting = {
      style: ["sensible", "cautious", "plain"][at % 3],
      rules: at % 4 ? "house" : "pulp",
      distance: at % 20,
    };
    const sides = { party, foes: [{ use: name, count: 2 }] };
    const { scenario } = draftOf({
      ...setting,
      houseRules,
      sides,
      ...(at % 5 === 0 && { surprise: "foes" }),
    }).resolve();
    const passages = narrate(replayTrial(scenario, 1, 1).events, RUSSIAN);
    const lines = passages.flatMap(({ heading, lines: own }) => [heading, ...own.map(({ text }) => text)]);
    return [
      ...lines,
      ...briefingsOf(scenario).flatMap(({ phrases }) => phrases.map((phrase) => phraseWords(phrase, ru))),
      ...[...metricsOf(scenario).keys()].map(ru.metric),
    ];
  });
  expect(texts.join()).toMatch(/Срабатывает «[^]*Погоня|Погоня[^]*Срабатывает «/);
  expect(inEnglish(texts)).toEqual([]);
});

test("figures have the command's digits in both languages", () => {
  const sample = fc
    .integer({ min: 1, max: 1e6 })
    .chain((trials) => fc.integer({ min: 0, max: trials }).map((hits) => wilson(hits, trials)));
  fc.assert(
    fc.property(sample, (chance) => {
      expect(en.percent(chance)).toBe(percent(chance));
      expect(en.difference({ ...chance, kind: "chance" })).toBe(difference(chance, "chance"));
      expect(ru.percent(chance).match(/[\d,]+/g)).toEqual(
        percent(chance)
          .replaceAll(".", ",")
          .match(/[\d,]+/g),
      );
    }),
    { seed: 1 },
  );
});

test("a choice that has no words yet is spelled out from its key", () => {
  expect(ru.choices("defend", ["dodge", "edged-only"]).map(([, label]) => label)).toEqual(["Уклонение", "Edged only"]);
});
