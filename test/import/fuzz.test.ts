import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../sim/refusal.js";
import { answerImport } from "../../src/api/import.js";
import { readPaste } from "../../src/import/read.js";
import { BLOCKS, FIXTURES, imported, PARTY } from "./support.js";

const SETTINGS = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const TEXTS = [...Object.values(BLOCKS), PARTY, ...Object.values(FIXTURES)];
const PIECES = [
  ...TEXTS.join(" ").split(" "),
  ..."\n \t | , ; ( ) / - % + 0 00 999 99999 0d0 1d0 200d6 1d9999 db db/2 4d6/2d6 thrown bow range __proto__ constructor <b> =1+1 \0 \uD800".split(
    " ",
  ),
];

const edit = fc.tuple(
  fc.nat(),
  fc.nat(12),
  fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 3 })),
  fc.constantFrom("", " "),
);
const mangled = fc
  .tuple(fc.constantFrom(...TEXTS), fc.array(edit, { maxLength: 12 }))
  .map(([text, edits]) =>
    edits.reduce(
      (now, [at, cut, piece, gap]) =>
        now.slice(0, at % now.length) + gap + piece + gap + now.slice((at % now.length) + cut),
      text,
    ),
  );
const soup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" })
  .map((pieces) => `A STR 60 CON 50 SIZ 70 ${pieces.join(" ")}`);

test("any text is refused, or gives combatants that a scenario accepts", { timeout: 600_000 }, () => {
  let read = 0;
  fc.assert(
    fc.property(fc.oneof(mangled, soup), (text) => {
      let characters;
      try {
        characters = readPaste(text, { now: true });
      } catch (error) {
        if (error instanceof Refusal) return;
        throw error;
      }
      read++;
      expect(answerImport(characters, "paste").result.combatants).toHaveLength(characters.entries.length);
    }),
    SETTINGS,
  );
  expect(read).toBeGreaterThan(SETTINGS.numRuns / 2);
});

test("a block reads the same in any order and however its lines break", { timeout: 600_000 }, () => {
  const value = fc.integer({ min: 30, max: 120 });
  const stats = fc.record({ str: value, con: value, siz: value, dex: value, int: value, pow: value, hp: value });
  const order = fc.shuffledSubarray(["str", "con", "siz", "dex", "int", "pow", "hp"], { minLength: 7 });
  const style = fc.tuple(
    fc.constantFrom(" ", ": ", "\n", " = ", "\t"),
    fc.constantFrom(" ", "\n", ", ", " | ", "\n\n", "; "),
  );
  fc.assert(
    fc.property(
      stats,
      order,
      style,
      value,
      fc.constantFrom(" ", "\n"),
      (given, fields, [colon, gap], chance, lineEnd) => {
        fc.pre(given.dex >= 40);
        const line = fields.map((field) => `${field.toUpperCase()}${colon}${given[field]}`).join(gap);
        const { all } = imported(
          ["Old Tom", line, `Knife ${chance}%, damage 1D4+DB`, "Dodge 21%", "Armor: 2"].join(lineEnd),
        );
        expect(all).toMatchObject([
          {
            name: "Old Tom",
            ...given,
            armor: 2,
            skills: { dodge: 21 },
            weapons: [{ name: "Knife", skill: chance, damage: "1d4+db" }],
          },
        ]);
      },
    ),
    SETTINGS,
  );
});
