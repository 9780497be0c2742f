import { Rollable } from "../dice/rollable.js";
import type { Character } from "../rules/character.js";
import { clamp } from "../rules/check.js";
import { NO_SLOT, type Pending } from "../rules/hooks.js";
import type { Scene } from "../rules/scene.js";
import { FACTS, FOREVER, type FactWord } from "../scenario/effect-words.js";
import type { Expression, Operator, Whom } from "../scenario/effects.js";
import type { CharacterSlot } from "../state/slots.js";
import { isSlotWord, OWN_SLOTS, OWN_VALUES, PENDING_VALUES } from "./words.js";

/** An expression, compiled. It is closures all the way down: no text is ever run as code. */
export type Value = (pending: Pending) => number;

export function compileWhom(who: Whom, scene: Scene): (pending: Pending) => Character {
  if (who === "self") return (p) => p.self;
  if (who === "other") return (p) => p.other;
  if (who === "source") return (p) => p.source;
  const known = who === "scene" ? scene.keeper : scene.characterNamed(who.name);
  return () => known;
}

export function factBit(word: FactWord): number {
  return 1 << FACTS.indexOf(word);
}

/** The slot that an expression reads, where that is all it does. */
export function slotOf(expression: Expression, { trial }: Scene): CharacterSlot | undefined {
  if (expression.type === "skill") return trial.rating(expression.name);
  if (expression.type === "counter") return trial.counter(expression.name);
  return expression.type === "own" && isSlotWord(expression.word) ? OWN_SLOTS[expression.word] : undefined;
}

function constantOf(expression: Expression, scene: Scene): number | undefined {
  if (expression.type === "number") return expression.value;
  if (expression.type === "scene" && expression.word !== "round")
    return +(scene.kind === (expression.word === "inFight" ? "fight" : "chase"));
  if (expression.type !== "name") return undefined;
  const { of, name } = expression;
  if (of === "side") return scene.sides.findIndex((side) => side.name === name) + 1 || -1;
  return of === "check" ? scene.trial.rating(name) : scene.trial.weaponNamed(name);
}

export function compileExpression(expression: Expression, scene: Scene): Value {
  const constant = constantOf(expression, scene);
  if (constant !== undefined) return () => constant;
  switch (expression.type) {
    case "dice": {
      const dice = new Rollable(expression.dice);
      return (p) => scene.chance.roll(p.effect.stream, dice);
    }
    case "pending":
      return PENDING_VALUES[expression.word];
    case "fact": {
      const bit = factBit(expression.word);
      return (p) => +((p.facts & bit) !== 0);
    }
    case "tag": {
      const bit = scene.trial.tagsNamed([expression.name]);
      return (p) => +((p.cause.tags & bit) !== 0);
    }
    case "own":
    case "skill":
    case "counter":
      return compileOwn(expression, scene);
    case "operation":
      return compileOperation(expression.operator, expression.operands, scene);
    default:
      return () => scene.roundTold;
  }
}

function compileOwn(expression: Expression & { readonly who: Whom }, scene: Scene): Value {
  const slot = slotOf(expression, scene);
  const whom = compileWhom(expression.who, scene);
  if (slot !== undefined) return expression.who === "self" ? (p) => p.self.state[slot] : (p) => whom(p).state[slot];
  const read = OWN_VALUES[(expression as { word: keyof typeof OWN_VALUES }).word];
  return expression.who === "self" ? (p) => read(p.self, p) : (p) => read(whom(p), p);
}

/** Sums and products stay whole numbers that a slot can hold. */
function held(value: number): number {
  return clamp(value, -FOREVER, FOREVER) | 0;
}

function divide(a: number, b: number): number {
  return b === 0 ? 0 : Math.floor(a / b) | 0;
}

/** One side of an operator. Most are a number or a slot of the owner's, and those are read without a call. */
class Operand {
  constructor(
    private readonly value: Value | undefined,
    private readonly slot: CharacterSlot | typeof NO_SLOT = NO_SLOT,
    private readonly constant = 0,
  ) {}

  static of(expression: Expression, scene: Scene): Operand {
    const constant = constantOf(expression, scene);
    if (constant !== undefined) return new Operand(undefined, NO_SLOT, constant | 0);
    const slot = "who" in expression && expression.who === "self" ? slotOf(expression, scene) : undefined;
    return slot === undefined ? new Operand(compileExpression(expression, scene)) : new Operand(undefined, slot);
  }

  at(p: Pending): number {
    return this.value !== undefined ? this.value(p) : this.slot === NO_SLOT ? this.constant : p.self.state[this.slot]!;
  }
}

const BINARY: Record<Exclude<Operator, "not" | "if">, (a: Operand, b: Operand) => Value> = {
  "+": (a, b) => (p) => held(a.at(p) + b.at(p)),
  "-": (a, b) => (p) => held(a.at(p) - b.at(p)),
  "*": (a, b) => (p) => held(a.at(p) * b.at(p)),
  "/": (a, b) => (p) => divide(a.at(p), b.at(p)),
  "<": (a, b) => (p) => +(a.at(p) < b.at(p)),
  "<=": (a, b) => (p) => +(a.at(p) <= b.at(p)),
  "=": (a, b) => (p) => +(a.at(p) === b.at(p)),
  "!=": (a, b) => (p) => +(a.at(p) !== b.at(p)),
  ">=": (a, b) => (p) => +(a.at(p) >= b.at(p)),
  ">": (a, b) => (p) => +(a.at(p) > b.at(p)),
  and: (a, b) => (p) => +(a.at(p) !== 0 && b.at(p) !== 0),
  or: (a, b) => (p) => +(a.at(p) !== 0 || b.at(p) !== 0),
  min: (a, b) => (p) => Math.min(a.at(p), b.at(p)),
  max: (a, b) => (p) => Math.max(a.at(p), b.at(p)),
};

function compileOperation(operator: Operator, expressions: readonly Expression[], scene: Scene): Value {
  if (expressions.length === 1 && operator !== "not") return compileExpression(expressions[0]!, scene);
  const operands = expressions.map((expression) => Operand.of(expression, scene));
  const [first, second, third] = operands as [Operand, Operand, Operand];
  if (operator === "not") return (p) => +(first.at(p) === 0);
  if (operator === "if") return (p) => (first.at(p) !== 0 ? second.at(p) : third.at(p));
  const apply = BINARY[operator];
  return operands.slice(2).reduce((value, next) => apply(new Operand(value), next), apply(first, second));
}
