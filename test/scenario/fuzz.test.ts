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
const settings = { seed: 1, numRuns: 1_000 };

/** It loads as plain data or is refused; any other error fails the test. */
function loadsOrRefuses(load) {
  try {
    const { scenario } = load();
    expect(JSON.parse(JSON.stringify(scenario))).toStrictEqual(scenario);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).not.toMatch(/^$|Invalid input|\[object/);
  }
}

test("the scenario that is mangled below is sound", () => {
  expect(readDraft(TEXT, { file: "a.yaml" }).resolve().warnings).toEqual([]);
});

test("a mangled file loads or is refused", () => {
  const pieces = TEXT.split(/([\w+*-]+)/);
  const change = fc.tuple(fc.nat(pieces.length - 1), fc.oneof(word, fc.string({ unit: "binary", maxLength: 3 })));
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 2 }), (changes) => {
      const text = changes.reduce((all, [at, piece]) => all.with(at, piece), pieces).join("");
      loadsOrRefuses(() => readDraft(text, { file: "a.yaml" }).resolve());
    }),
    settings,
  );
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
  const edit = fc.record({ path, value: fc.oneof(word, fc.anything({ maxDepth: 2, withBigInt: true })) });
  fc.assert(
    fc.property(edit, (one) => loadsOrRefuses(() => draft.resolve([one]))),
    { ...settings, numRuns: 3_000 },
  );
});
