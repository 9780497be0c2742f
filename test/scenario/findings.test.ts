import { expect, test } from "vitest";
import { draftOf, readDraft } from "../../src/scenario/load/draft.js";

const fight = (ada: object) => ({ sides: { party: [{ name: "Ada", ...ada }], foes: ["ghoul"] } });

function refusalOf(read: () => unknown) {
  try {
    read();
  } catch (refusal) {
    return refusal;
  }
  throw new Error("It was not refused.");
}

test.each([
  [{ hp: "many" }, ["hp"], { code: "notWhole" }],
  [{ hp: 0 }, ["hp"], { code: "tooSmall", least: 1 }],
  [{ count: 900 }, ["count"], { code: "tooBig", most: 200 }],
  [{ now: { hp: 30 } }, ["now", "hp"], { code: "overMaximum", most: 10 }],
  [{ weapons: [{ damage: "1d6+bd" }] }, ["weapons", 0, "damage"], { code: "notDice", near: "1d6+db" }],
  [{ tactics: { defend: "doge" } }, ["tactics", "defend"], { code: "noSuchChoice", typed: "doge", near: "dodge" }],
])("the error in %j is also given as values, with its path", (ada, path, fault) => {
  expect(refusalOf(() => draftOf(fight(ada)).resolve())).toMatchObject({
    findings: [{ path: ["sides", "party", 0, ...path], fault }],
  });
});

test("so is a warning", () => {
  const { findings } = draftOf(fight({ skills: { brawl: 500 } })).resolve();
  expect(findings).toMatchObject([{ path: ["sides", "party", 0, "skills", "brawl"], fault: { code: "hugeSkill" } }]);
});

test.each([
  ['title: "Cellar\nsides:\n  party: [ghoul]\n  foes: [ghoul]\n', "1:8"],
  ["sides:\n  party:\n    - name: 'Ada\n      dex: 60\n  foes: [ghoul]\n", "3:13"],
  ['sides:\n  party: [{ name: "Ada }]\n  foes: [{ name: "Bo" }]\ntrials: 5\n', "2:19"],
  ['title: "Cellar\nsides: { party: [{ name: "Ada" }], foes: [ghoul] }\n', "1:8"],
])("a quotation mark that is never closed is reported where it opens: %j", (text, place) => {
  expect(() => readDraft(text, { file: "a.yaml" })).toThrow(`a.yaml:${place}  cannot read this: a quotation mark`);
});
