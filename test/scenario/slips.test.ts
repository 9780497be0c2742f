import { expect, test } from "vitest";
import { readDraft } from "../../src/scenario/load/draft.js";
import { canonicalSkill } from "../../src/text/skill-names.js";
import { SKILL_WORDS } from "../../src/text/skill-words.js";
import { duel, load, refusalOf } from "./support.js";

const read = (text) => readDraft(text, { file: "f.yaml" }).resolve();
/** A file whose fourth line is this one, among Ada's keys. */
const ada = (line) => `sides:\n  party:\n    - name: Ada\n      ${line}\n  foes: [ghoul]\n`;
const SIDES = "sides:\n  a: [thug]\n  b: [ghoul]\n";

test.each([
  [ada("dex:60"), /^f.yaml:4:7 .*a colon and a space/],
  [ada("dex = 60"), /^f.yaml:4:7 .*a colon and a space/],
  [ada("dex 60"), /^f.yaml:4:7 .*a colon and a space/],
  [ada("str: 50, con: 60"), /^f.yaml:4:.*a line of its own/],
  [ada("skills: { brawl: 50 dodge: 40 }"), /^f.yaml:4:.*put a comma/],
  [ada("skills: { brawl: 50"), /never closed/],
  [ada('from: "C:\\Users\\ada.json"'), /^f.yaml:4:.*backslash/],
  [ada("  dex: 60"), /^f.yaml:3:.*next line is indented too far/],
  [ada("dex: 60").replace("      dex", "    dex"), /^f.yaml:4:.*not in line/],
  [ada("dex: 60").replace("Ada", '"Big" Joe'), /^f.yaml:3:.*single quotes/],
  [ada("").replace("- ", "* "), /^f.yaml:3:.*a plain "- "/],
  [`title: Act 1: the crypt\n${SIDES}`, /^f.yaml:1:.*holds ": "/],
  ['{"sides": {"a": ["thug"] "b": ["ghoul"]}}', /^f.yaml:1:26 .*comma is missing/],
])("broken syntax is told with its fix (%#)", (text, message) => {
  expect(refusalOf(() => read(text))).toMatch(message);
});

test.each([
  [ada("  dex:60"), /^f.yaml:4:9 .*read as more of the name/],
  [ada("  dex 60"), /^f.yaml:4:9 .*read as more of the name/],
  [ada("").replace("Ada", "Guard #1"), /^f.yaml:3:13 .*start of a comment/],
  [`trials: 10.000\n${SIDES}`, /^f.yaml:1:9 .*thousands or decimals/],
])("what would be misread is refused (%#)", (text, message) => {
  expect(refusalOf(() => read(text))).toMatch(message);
});

test("a wrapped title, a quoted number sign and a comment after a name are read as meant", () => {
  const text = `title: A long\n  night out\n${ada("").replace("Ada", "'Guard #1' # 2 later")}`;
  expect(read(text).scenario).toMatchObject({
    title: "A long night out",
    sides: [{ members: [{ name: "Guard #1" }] }, {}],
  });
});

test.each([
  [ada("dodge: 40"), /Ada.dodge: .*"skills: { dodge: 50 }"/],
  [ada("defence: dodge"), /goes under tactics/],
  [ada("edu: 60"), /no use for it/],
  [ada("ЛВК: 60"), /Did you mean "dex"/],
  [ada("weapon: rapier"), /Did you mean "weapons"/],
  [ada("weapons: [rapier: 45]"), /use: rapier, skill/],
  [ada("skills: [brawl: 45]"), /no "- " before it/],
  [SIDES.replace("[ghoul]", "{ ghoul: 2 }"), /use: ghoul, count/],
  [`${SIDES}  distance: 10`, /^f.yaml:4:3 .*Line it up with "sides".$/],
  [`${SIDES}  count: 2`, /^f.yaml:4:3 .*keys of its combatant.$/],
  [SIDES.replaceAll("  ", ""), /^f.yaml:2:1 .*goes under a line "sides:"/],
  [`initiative: rolled\n${SIDES}`, /^f.yaml:1:1 .*goes under rules/],
  ["investigators: [thug]\nevents: []", /^f.yaml:1:1 .*"kind: sanity".$/],
  ['{ "Investigator": { "Characteristics": {} } }', /is a character, not a scenario/],
  ["Thug, 30\nSTR 60 CON 50 SIZ 65\nDB: 0 Build: 0", /is a character, not a scenario/],
  ["command: compare\nscenario: a.yaml", /^f.yaml:1:1 .*"kind: study".$/],
])("a key in the wrong place is told where it goes (%#)", (text, message) => {
  expect(refusalOf(() => read(text))).toMatch(message);
});

test.each([
  [{ dex: "3D6" }, 'averages 10.5. Did you mean "3d6*5"?'],
  [{ siz: "2d6+6 x 5" }, "averages 37. Did you mean"],
  [{ skills: { brawl: 550 } }, "far over 100%"],
  [{ name: "Ghoul", count: 2 }, '"use: ghoul"'],
  [{ weapons: { name: "revolver", skill: 50, damage: "1d10" } }, "played as a melee weapon"],
  [{ str: 70, siz: 70, weapons: { name: "cane", damage: "1d6+1d4" } }, 'Did you mean "1d6+db"?'],
])("%j is played, with a warning", (fields, warning) => {
  expect(load(duel(fields)).warnings).toEqual([expect.stringContaining(warning)]);
});

test("a gun's figures may be headed as on a sheet", () => {
  const { first } = load(duel({ weapons: { use: ".38 automatic", Ammo: 7, Malf: "00" } }));
  expect(first.weapons[0].ranged).toMatchObject({ capacity: 7, malfunction: 100 });
});

test("the title made for many sides stays short", () => {
  const sides = Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`gang${at}`, { name: `Boss ${at}` }]));
  const { title } = load({ sides }).scenario;
  expect(title).toMatch(/^gang0 against gang1 .* …$/);
  expect(title.length).toBeLessThan(90);
});

test("no two skills share a name in any language", () => {
  for (const [skill, others] of Object.entries(SKILL_WORDS)) {
    for (const name of [skill, ...others.split(", ")]) expect([name, canonicalSkill(name)]).toEqual([name, skill]);
  }
  expect(canonicalSkill("Наука (химия)")).toBe("science (химия)");
});
