import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../sim/refusal.js";
import { folded, sentenceOf } from "../../src/import/notes.js";
import { BLOCKS, FIXTURES, imported, PARTY, THUG } from "./support.js";

const SETTINGS = { seed: 18, numRuns: Number(process.env.FUZZ_RUNS ?? 400) };
const TEXTS = [
  ...Object.values(BLOCKS),
  ...Object.entries(FIXTURES).flatMap(([name, text]) => (/\.(?:txt|md)$/.test(name) ? text : [])),
];
const RULES = [
  "It cannot be harmed while the lamp is lit",
  "Its touch withers flesh",
  "Anyone within 10 yards goes blind",
  "Regenerates 2 hit points per round",
  "Immune to fire",
  "Armor: 7",
];

const readings = new Map();

/** All that `import --format json` prints, or its refusal. */
function reading(text) {
  try {
    if (!readings.has(text)) readings.set(text, JSON.stringify(imported(text).result));
    return readings.get(text);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

test("change any one number of a block, and the result or its notes change", () => {
  const numbers = [...TEXTS, PARTY].flatMap((text) => [...text.matchAll(/\d+/g)]);
  fc.assert(
    fc.property(fc.constantFrom(...numbers), fc.integer({ min: 0, max: 120 }), ({ 0: number, index, input }, other) => {
      fc.pre(other !== Number(number));
      expect(reading(input.slice(0, index) + other + input.slice(index + number.length))).not.toBe(reading(input));
    }),
    SETTINGS,
  );
});

test("change any one rule line of a block, wherever it stands, and the result or its notes change", () => {
  const places = TEXTS.flatMap((text) => [...text.matchAll(/\n|$/g)]);
  const rules = fc.shuffledSubarray(RULES, { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(fc.constantFrom(...places), rules, ({ index, input }, [one, other]) => {
      const [before, after] = [one, other].map((rule) =>
        reading(`${input.slice(0, index)}\n${rule}.${input.slice(index)}`),
      );
      // A line in the middle of a table may leave no block to read.
      fc.pre(before.startsWith("{"));
      expect(after).not.toBe(before);
      expect(before).not.toBe(reading(input));
    }),
    { ...SETTINGS, numRuns: SETTINGS.numRuns / 2 },
  );
});

test("notes are data, in the order of the warnings, and those that change the odds come first", () => {
  const { notes, warnings } = imported(`${THUG}EDU 45\nBite 50%, damage 1D8 + rot\nArmor: 2, more in moonlight`).result;
  expect(warnings).toEqual(notes.map(sentenceOf));
  expect(notes.filter(({ changesOdds }) => changesOdds)).toEqual(notes.slice(0, 2));
  expect(notes.slice(0, 2)).toEqual([
    {
      kind: "partlyPlayed",
      changesOdds: true,
      who: "Thug",
      field: "armor",
      text: "2, more in moonlight",
      used: "armor: 2",
    },
    { kind: "notUnderstood", changesOdds: true, who: "Thug", name: "Bite", text: "+ rot" },
  ]);
  expect(notes).toContainEqual({ kind: "unused", changesOdds: false, who: "Thug", text: '"EDU 45"' });
});

test("a reader is shown five notes for a combatant, and a count of the rest", () => {
  const prose = Array.from({ length: 7 }, (_, at) => `Its gaze does ${at + 1}D6 to the unwary.`).join("\n");
  const shown = folded(imported(`${THUG}Brawl 40%, damage 1D3+DB\n${prose}`).result.notes, "Ask.");
  expect(shown).toHaveLength(6);
  expect(shown.at(-1)).toBe("4 more notes, 2 of which may change the odds. Ask.");
});

test("a rule that stands before any block is told of, and is nobody's", () => {
  const { one, grave } = imported(`These things regenerate 2 hit points per round.\n\n${THUG}Brawl 40%, damage 1D3`);
  expect(one.regains).toBe(0);
  expect(grave).toEqual([expect.stringMatching(/^in no stat block.*regenerate 2 hit points/)]);
});
