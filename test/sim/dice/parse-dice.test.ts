import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDice, maximum, minimum } from "../../../sim/dice/dice.js";
import {
  formatDamage,
  formatSanityLoss,
  parseDamage,
  parseDice,
  parseSanityLoss,
} from "../../../sim/dice/parse-dice.js";
import { Refusal } from "../../../sim/refusal.js";

test.each([
  ["3d6*5", 15, 90],
  ["3D6 × 5", 15, 90],
  ["5x3d6", 15, 90],
  ["3к6х5", 15, 90],
  ["(2d6+6)*5", 40, 90],
  ["2d6+6*5", 32, 42],
  ["d6", 1, 6],
  ["1д6", 1, 6],
  ["1W6", 1, 6],
  ["+1D4", 1, 4],
  ["1d6 – 1", 0, 5],
  ["−1", -1, -1],
  ["1d3+-1", 0, 2],
  ["1d6-(1d4+1)", -4, 4],
  ["d%", 1, 100],
  ["100d1000", 100, 100_000],
])("%s runs from %i to %i", (text, least, most) => {
  const dice = parseDice(text);
  expect([minimum(dice), maximum(dice)]).toEqual([least, most]);
});

test.each([
  ["1D6 + DB", "1d6+db"],
  ["1к6+БкУ", "1d6+db"],
  ["db", "db"],
  ["db+1d4+2", "1d4+2+db"],
  ["1d4+½db", "1d4+db/2"],
  ["1d4 + 1/2 DB", "1d4+db/2"],
  ["1d4 + half DB", "1d4+db/2"],
  ["1d4+db/2", "1d4+db/2"],
  ["1d10+2", "1d10+2"],
])("the damage %s is %s", (text, clean) => {
  expect(formatDamage(parseDamage(text))).toBe(clean);
});

test.each([
  ["1d6+bd", 'Did you mean "1d6+db"?'],
  ["1d6 db", 'Did you mean "1d6+db"?'],
  ["1d6 2", 'Did you mean "1d6+2"?'],
  ["1s6", 'Did you mean "1d6"?'],
  ["1d6+", 'Did you mean "1d6"?'],
  ["", "cannot read"],
  ["1d6*1d6", "cannot read"],
  ["(1d6", "cannot read"],
  ["1.5", "cannot read"],
  ["1d6-db", "only once"],
  ["db+db", "only once"],
  ["0d6", "at least one die"],
  ["1d0", "at least one face"],
  ["60d6+41d4", "limit of 100 dice"],
  ["1d1001", "limit of 1,000 faces"],
  ["9".repeat(400), "limit of 1,000,000"],
  ["(".repeat(1e6), "limit of 1000 characters"],
])("damage that makes no sense is refused with the reason (%#)", (text, reason) => {
  expect(() => parseDamage(text)).toThrow(reason);
});

test("a damage bonus belongs only in damage", () => {
  expect(() => parseDice("1d6+db")).toThrow("damage bonus");
});

test("a Sanity loss has two parts, neither under 0", () => {
  expect(formatSanityLoss(parseSanityLoss("1 / 1D6+1"))).toBe("1/1d6+1");
  expect(() => parseSanityLoss("1d6")).toThrow('"1d6/1d6" if it is lost either way, or "0/1d6"');
  expect(() => parseSanityLoss("0/1/2")).toThrow("no Sanity loss");
  expect(() => parseSanityLoss("0/1d4-2")).toThrow("under 0");
});

test("dice read back as they are written", () => {
  const term = fc.record({
    count: fc.integer({ min: 1, max: 20 }),
    faces: fc.integer({ min: 1, max: 100 }),
    weight: fc.constantFrom(1, -1, 5, -5),
  });
  const anyDice = fc.record({ terms: fc.array(term, { maxLength: 4 }), flat: fc.integer({ min: -50, max: 50 }) });
  fc.assert(
    fc.property(anyDice, (dice) => {
      expect(parseDice(formatDice(dice))).toEqual(dice);
    }),
    { seed: 1 },
  );
});

test("any text gives whole-numbered dice or a refusal", () => {
  const piece = fc.constantFrom("1", "6", "0", "99999", "d", "к", "db", "+", "-", "*", "/", "(", ")", " ", "½", "%");
  const text = fc.oneof(fc.string({ unit: piece, maxLength: 12 }), fc.string({ unit: "binary" }));
  const parsers = [parseDice, (typed) => parseDamage(typed).dice, (typed) => parseSanityLoss(typed).failed];
  fc.assert(
    fc.property(text, fc.constantFrom(...parsers), (typed, parse) => {
      try {
        return Number.isSafeInteger(maximum(parse(typed)));
      } catch (error) {
        return error instanceof Refusal;
      }
    }),
    { seed: 1, numRuns: 5_000 },
  );
});
