import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../sim/refusal.js";
import { readDraft } from "../../src/scenario/load/draft.js";
import { COMBATANT_FIELDS } from "../../src/scenario/schema/entry-schema.js";

const TEXT = `rules: { preset: house, luck: core }
distance: 5
surprise: { by: foes, notice: [listen] }
goals: { party: { check: locksmith } }
sides:
  party:
    - &ada
      name: Ada
      dex: 3d6*5
      skills: { brawl: 50 }
      weapons: [12-gauge shotgun, { name: cane, damage: 1d6+db }]
      spells: [{ use: shrivelling, points: 4 }]
      tactics: { plan: [{ when: hp < 4, do: cast shrivelling }] }
    - { <<: *ada, name: Bo }
  foes:
    - { use: ghoul, count: 2 }
`;
const WORDS =
  `Ada Ghoul party sides rules goals surprise by notice plan when do damage range skill shots thrown points 0 1 -1
  1e9 1.5 null true none 1d6/2 4d6/2d6 10/20 db __proto__ constructor length [] {} [[]] [ { } , : - * & ! ? | " # %`.split(
    /\s+/,
  );
const word = fc.constantFrom(...WORDS, ...Object.keys(COMBATANT_FIELDS), "", " ", "\n", "\t");
/** Random words seldom get past the door, and what lies behind it must be tried too. */
const figure = fc.nat(120).map(String);

/** Each input loads as plain data or is refused; any other error fails the test. Counts the different ones of each. */
function fuzz(inputs, numRuns, load) {
  const [scenarios, refusals] = [new Set(), new Set()];
  const loadsOrRefuses = (input) => {
    try {
      const { scenario } = load(input);
      const json = JSON.stringify(scenario);
      // As strict as `toStrictEqual`, and several times as fast on a crowd.
      deepStrictEqual(JSON.parse(json), scenario);
      scenarios.add(json);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).not.toMatch(/^$|Invalid input|\[object/);
      refusals.add(error.message);
    }
  };
  fc.assert(fc.property(inputs, loadsOrRefuses), { seed: 1, numRuns });
  return { scenarios: scenarios.size, refusals: refusals.size };
}

test("the scenario that is mangled below is sound", () => {
  expect(readDraft(TEXT, { file: "a.yaml" }).resolve().warnings).toEqual([]);
});

test("a mangled file loads or is refused", () => {
  const pieces = TEXT.split(/([\w+*-]+)/);
  const figures = [...pieces.keys()].filter((at) => /^\d+$/.test(pieces[at]));
  const change = fc.oneof(
    fc.tuple(fc.nat(pieces.length - 1), fc.oneof(word, fc.string({ unit: "binary", maxLength: 3 }))),
    fc.tuple(fc.constantFrom(...figures), figure),
  );
  const { scenarios, refusals } = fuzz(fc.array(change, { minLength: 1, maxLength: 2 }), 1_000, (changes) => {
    const text = changes.reduce((all, [at, piece]) => all.with(at, piece), pieces).join("");
    return readDraft(text, { file: "a.yaml" }).resolve();
  });
  expect(scenarios).toBeGreaterThan(200);
  expect(refusals).toBeGreaterThan(200);
});

test("any edit is made or refused", () => {
  const draft = readDraft(TEXT, { file: "a.yaml" });
  const start = fc.constantFrom(
    "Ada",
    "Ghoul",
    "party",
    "Ada.weapons.0",
    "Ada.spells.0",
    "Ada.tactics",
    "Ada.skills",
    "sides",
    "goals",
    "",
  );
  const path = fc.tuple(start, fc.array(word, { maxLength: 2 })).map((steps) => steps.flat().join("."));
  const field = fc.tuple(fc.constantFrom("Ada", "Ghoul", "party"), fc.constantFrom(...Object.keys(COMBATANT_FIELDS)));
  const edit = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({ path, value: fc.oneof(word, fc.anything({ maxDepth: 2, withBigInt: true })) }),
    },
    { weight: 1, arbitrary: fc.record({ path: field.map((steps) => steps.join(".")), value: fc.oneof(figure, word) }) },
  );
  const { scenarios, refusals } = fuzz(edit, 3_000, (one) => draft.resolve([one]));
  expect(scenarios).toBeGreaterThan(100);
  expect(refusals).toBeGreaterThan(1_000);
});
