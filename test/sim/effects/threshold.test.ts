import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../../../sim/compile.js";
import { Sampler } from "../../../sim/dice/sampler.js";
import { compileExpression } from "../../../sim/effects/expressions.js";
import { thresholdOf } from "../../../sim/effects/threshold.js";
import { readRule } from "../../../sim/language/rule.js";
import { Pending } from "../../../sim/rules/hooks.js";
import { BUILD, HP, ROUND, STANDING } from "../../../sim/state/slots.js";
import { draftOf } from "../../../src/scenario/load/draft.js";

const sides = { party: [{ name: "Ada" }], foes: [{ name: "Bo" }] };
const { scene } = compile(draftOf({ sides }).resolve().scenario, new Sampler(1));
const testOf = (text) => readRule({ name: "rule", on: "take damage", if: text, do: "damage = 1" }).effects[0].if;

test("a comparison that is made as one sum holds just where its expression does", () => {
  const pair = fc.constantFrom("round", "damage", "allies", "foes").chain((count) => {
    const word = fc.constantFrom("hp", "build", "foes", count, "3");
    const divided = fc.tuple(word, fc.integer({ min: 1, max: 4 })).map(([whole, by]) => `${whole} / ${by}`);
    return fc.oneof(fc.tuple(word, word), fc.tuple(divided, word), fc.tuple(word, divided));
  });
  const values = fc.array(fc.integer({ min: -5, max: 9 }), { minLength: 6, maxLength: 6 });
  const [self] = scene.characters;
  fc.assert(
    fc.property(pair, fc.constantFrom("<", "<=", ">=", ">"), values, ([left, right], operator, numbers) => {
      const pending = Object.assign(new Pending(0), { self });
      [
        self.state[HP],
        self.state[BUILD],
        scene.state[ROUND],
        pending.damage,
        self.side.state[STANDING],
        self.foes.state[0],
      ] = numbers;
      const expression = testOf(`${left} ${operator} ${right}`);
      const holds = compileExpression(expression, scene).at(pending) !== 0;
      expect(thresholdOf(expression, scene).isMet(self, pending.damage)).toBe(holds);
    }),
    { seed: 1, numRuns: 2_000 },
  );
});

test.each(["hp = 3", "other.hp < 3", "1d6 > 3", "hp + 1 > 3", "hp / 2 > mp / 3", "hp / 0 > 1", "hp / mp > 1"])(
  "%s is left to its expression",
  (text) => expect(thresholdOf(testOf(text), scene)).toBeUndefined(),
);
