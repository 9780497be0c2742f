import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { draftOf, readDraft } from "../../src/scenario/load/draft.js";
import { yamlSource } from "../../src/scenario/source/yaml-source.js";
import { BLOWS, KINDS, newRule, ROLLS, WHEN, WHO } from "../../src/web/form/own-rules.js";
import { marked, withEach } from "../../src/web/form/position.js";
import { understood } from "../../src/web/form/understood.js";
import { merge } from "../../src/web/page/merge.js";
import { completions } from "../../src/web/worker/completions.js";
import { withTried } from "../../src/web/worker/tried.js";
import { ROOT } from "../support/cocsim.js";

const fights = globSync("examples/**/*.yaml", { cwd: ROOT })
  .map((file) => [file, readFileSync(join(ROOT, file), "utf8")] as const)
  .filter(([, text]) => /^sides:/m.test(text));
const played = (data: unknown) => draftOf(JSON.parse(JSON.stringify(data))).resolve().scenario;

test.each(fights)("%s is the same fight in the form, and with an entry for each combatant", (file, text) => {
  const { scenario } = readDraft(text, { file }).resolve();
  const form = understood(yamlSource(text, file).data)!;
  expect(played(form)).toEqual(scenario);
  expect(played(withEach(form, (entry) => entry))).toEqual(scenario);
});

test("what 0.1.0 stored with a key twice takes the later, and a bad value stays for the form to mark", () => {
  const ada = { name: "Ada", armour: 3, armor: 1, dex: "x", skills: { "Fighting (Brawl)": 70, brawl: 60 } };
  expect(understood({ sides: { party: [ada] } })).toEqual({
    sides: { party: [{ name: "Ada", armor: 1, dex: "x", skills: { brawl: 60 } }] },
  });
});

test("any two marks in a row leave a position that can be played", () => {
  const statuses = [undefined, "unconscious", "dying", "dead", "fled"].map((status) => ({ status }));
  const marks = [
    { hp: 0 },
    { hp: 3 },
    { hp: 10 },
    { hp: undefined },
    { majorWound: true },
    { majorWound: undefined },
    ...statuses,
  ];
  for (const first of marks)
    for (const second of marks) {
      const ada = marked(marked({ name: "Ada" }, first, 10), second, 10);
      expect(() => played({ sides: { party: [ada], foes: ["dog"] } }), JSON.stringify([first, second])).not.toThrow();
    }
});

test("every choice of the form for a house rule makes a rule that can be played", () => {
  const draft = draftOf({ sides: { party: ["veteran"], foes: ["ghoul"] } });
  const choices = Object.entries({ who: WHO, when: WHEN, roll: ROLLS, blow: BLOWS }).flatMap(([key, values]) =>
    Object.keys(values).map((value) => ({ [key]: value })),
  );
  for (const kind of [...Object.keys(KINDS), "text"]) {
    const own = choices.map((choice, at) => ({
      ...newRule(`rule ${at}`),
      kind,
      amount: "1d4+1",
      once: at % 2 === 0,
      ...choice,
    }));
    expect(withTried(draft, { on: "encounter", flips: {}, own }, []).scenario.houseRules).toHaveLength(own.length);
  }
});

test.each([
  ["sides:\n  party:\n    - name: Ada\n      |\n", "skills", "sides"],
  ["sides:\n  party:\n    - { name: Ada, tactics: { defend: | } }\n", "dodge", "target"],
  ["sides:\n  party:\n    - weapons: [rapier, |]\n", "hatchet", "ghoul"],
  ["sides:\n  party:\n    - skills: { | }\n", "spot hidden", "weapons"],
  ["kind: sanity\n|\n", "events", "sides"],
  ["houseRules:\n  - |\n", "tiring dodge", "rapier"],
  ["kind: |\n", "chase", "title"],
])("in %j the editor offers %s and not %s", async (text, wanted, unwanted) => {
  const [before, after] = text.split("|");
  const labels = (await completions({ before, after }).next()).value.map(({ label }) => label);
  expect([labels.includes(wanted), labels.includes(unwanted)]).toEqual([true, false]);
});

test("changes merge unless they touch the same value or the length of the same list", () => {
  const base = { a: 1, list: [{ b: 1 }, { b: 2 }] };
  expect(merge(base, { list: base.list }, { ...base, list: [{ b: 1 }, { b: 3 }] })).toEqual({
    list: [{ b: 1 }, { b: 3 }],
  });
  expect(merge(base, { ...base, a: 2 }, { ...base, a: 3 })).toBeUndefined();
  expect(merge(base, { ...base, list: [{ b: 2 }] }, { ...base, list: [{ b: 5 }, { b: 2 }] })).toBeUndefined();
});
