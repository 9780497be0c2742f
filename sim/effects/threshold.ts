import { Count, Threshold } from "../rules/hooks.js";
import type { Scene } from "../rules/scene.js";
import type { Expression } from "../scenario/effects.js";
import type { CharacterSlot } from "../state/slots.js";
import { slotOf } from "./expressions.js";

/** One side of a comparison. It is a slot, a count or a number, over a divisor. */
interface Term {
  readonly reads: CharacterSlot | Count;
  readonly constant?: number;
  readonly divisor?: number;
}

/** With no more than this, every product stays exact. */
const MOST_DIVISOR = 1_000;

const COUNTS: Partial<Record<string, Count>> = {
  damage: Count.Damage,
  round: Count.Round,
  allies: Count.Allies,
  foes: Count.Foes,
};

function termOf(expression: Expression, scene: Scene): Term | undefined {
  if (expression.type === "number") return { reads: Count.None, constant: expression.value };
  if (expression.type !== "operation") {
    if ("who" in expression && expression.who !== "self") return undefined;
    const reads = slotOf(expression, scene) ?? ("word" in expression ? COUNTS[expression.word] : undefined);
    return reads === undefined ? undefined : { reads };
  }
  const [whole, by, ...more] = expression.operands;
  const divisor = expression.operator === "/" && by?.type === "number" && more.length === 0 ? by.value : 0;
  const term = divisor > 0 && divisor <= MOST_DIVISOR ? termOf(whole!, scene) : undefined;
  return term && term.divisor === undefined ? { ...term, divisor } : undefined;
}

/** A comparison such as `round > 6` or `hp <= maxHp / 2`, as one sum. Undefined for any other expression. */
export function thresholdOf(test: Expression | undefined, scene: Scene): Threshold | undefined {
  if (test?.type !== "operation" || !["<", "<=", ">=", ">"].includes(test.operator)) return undefined;
  const terms = test.operands.map((operand) => termOf(operand, scene));
  const [high, low, ...more] = test.operator.startsWith(">") ? terms : terms.toReversed();
  if (!high || !low || more.length > 0 || (high.divisor && low.divisor)) return undefined;
  // Division rounds down, so `a / k >= b` is `a >= k * b`, and `a >= b / k` is `k * a + k - 1 >= b`.
  const [up, down] = [low.divisor ?? 1, high.divisor ?? 1];
  const gap = test.operator.length === 1 ? up * down : 0;
  const margin = up * (high.constant ?? 0) - down * (low.constant ?? 0) + up - 1 - gap;
  return new Threshold(high.reads, up, low.reads, down, margin);
}
