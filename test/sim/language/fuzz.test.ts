import fc from "fast-check";
import { expect, test } from "vitest";
import { Mistake } from "../../../sim/language/mistake.js";
import { readRule } from "../../../sim/language/rule.js";

const SETTING = { names: ["Ada", "Dr. Ali"], sides: ["party"], weapons: ["bite"], counters: ["ward"] };
const read = (field, text) =>
  readRule({ name: "x", on: "take damage", do: "ward = 1", [field]: text }, SETTING).effects[0];

const PIECES = `hp damage other. source. Ada. "Dr. Ali". skills. dodge weapon weapon.max side "bite" 'party' fire ward level hard
  1 0 1d6 d% 999999999999 101d6 1.5 + - * / < <= = != += and or not if( min( max( ( ) , . " ' ≤ − к __proto__ constructor`;
const soup = fc
  .array(
    fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(...PIECES.split(/\s+/)) },
      fc.string({ unit: "binary", maxLength: 2 }),
    ),
    { maxLength: 7 },
  )
  .chain((pieces) => fc.constantFrom(pieces.join(" "), pieces.join("")));

test.each([
  ["if", ""],
  ["do", "damage = "],
  ["do", ""],
])("any text under %s (%s) is read, or refused at a column within it", (field, start) => {
  const seen = { read: 0, refused: 0 };
  const holds = (rest) => {
    try {
      read(field, start + rest);
      seen.read++;
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      seen.refused++;
      expect(error.path).toEqual([field]);
      expect(error.column).toBeLessThanOrEqual((start + rest).length);
      expect(error.reason).not.toMatch(/undefined|\[object/);
    }
  };
  fc.assert(fc.property(soup, holds), { seed: 13, numRuns: 4000 });
  expect(seen.refused).toBeGreaterThan(1000);
  if (start || field === "if") expect(seen.read).toBeGreaterThan(100);
});

const BINDING = {
  or: 1,
  and: 1,
  not: 2,
  "<": 3,
  "<=": 3,
  "=": 3,
  "!=": 3,
  ">=": 3,
  ">": 3,
  "+": 4,
  "-": 4,
  "*": 5,
  "/": 5,
};
const operation = (operator, ...operands) => ({ type: "operation", operator, operands });

const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    fc.nat(99).map((value) => ({ type: "number", value })),
    fc.constant({ type: "own", word: "hp", who: "self" }),
    fc
      .tuple(fc.constantFrom(...Object.keys(BINDING), "min", "max", "if"), tie("tree"), tie("tree"), tie("tree"))
      .map(([operator, ...operands]) => operation(operator, ...operands.slice(0, { not: 1, if: 3 }[operator] ?? 2))),
  ),
}));

/** With only the brackets that the manual says are needed. */
function written(node, least = 0) {
  if (node.type !== "operation") return node.word ?? String(node.value);
  const [first, second] = node.operands;
  const binding = BINDING[node.operator];
  if (!binding) return `${node.operator}(${node.operands.map((one) => written(one)).join(", ")})`;
  const text = second
    ? `${written(first, binding + Number(binding < 4))} ${node.operator} ${written(second, binding + 1)}`
    : `not ${written(first, binding)}`;
  return binding < least ? `(${text})` : text;
}

/** As in `hp = 2 or 4`, which is refused as a slip. */
function hasLoneNumber({ operator, operands = [] }) {
  const [first, second] = operands;
  const follows = ["and", "or"].includes(operator) && second.type === "number";
  return (
    (follows && ["=", "!="].includes(first.operator) && first.operands[0].type === "own") ||
    operands.some(hasLoneNumber)
  );
}

test("a tree that is written out reads back as itself", () => {
  fc.assert(
    fc.property(tree, (one) => {
      fc.pre(!hasLoneNumber(one));
      expect(read("if", written(one)).if).toEqual(one);
    }),
    { seed: 13, numRuns: 1000 },
  );
});
