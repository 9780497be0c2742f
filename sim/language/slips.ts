import { LEVEL_NAMES } from "../dice/levels.js";
import type { Operator } from "../scenario/effects.js";
import { fold } from "../suggest.js";
import { Mistake } from "./mistake.js";
import { COMPARISONS, type Assignment, type Syntax } from "./syntax.js";

// What the language could read, but not as the Keeper meant it.

/** Words that are no percentage. */
const AMOUNTS = new Set(["hp", "hitpoints", "maxhp", "mp", "damage", "armor", "armour", "loss", "amount", "majorat"]);

function wordOf(node: Syntax): string {
  return node.type === "phrase" ? fold(node.parts.at(-1)!) : "";
}

/** Such as `round = 2`. */
function isEquation(node: Syntax): boolean {
  return node.type === "operation" && ["=", "!="].includes(node.operator) && node.operands[0]!.type === "phrase";
}

/** `if: critical` would always hold. */
export function refuseBareLevel(test: Syntax): void {
  const level = LEVEL_NAMES.find((name) => name === wordOf(test));
  if (level) throw new Mistake(`"${level}" is a level, not a test. Write "level = ${level}".`, test.column);
}

/** `hp < 50%` would ask for under 50 hit points. */
export function refuseShare(amount: Syntax): void {
  if (amount.type === "operation" && amount.operator === "*") amount.operands.forEach(refuseShare);
  if (amount.type !== "number" || !amount.isPercent) return;
  const fix = `For a share, write it as in "maxHp * ${amount.value} / 100".`;
  throw new Mistake(`here ${amount.value}% would be just the number ${amount.value}. ${fix}`, amount.column);
}

function refuseSharesOfAmounts(sides: readonly Syntax[]): void {
  if (sides.some((one) => AMOUNTS.has(wordOf(one)))) sides.forEach(refuseShare);
}

export function refuseSlips(operator: Operator, operands: readonly Syntax[]): void {
  if (COMPARISONS.some((sign) => sign === operator)) refuseSharesOfAmounts(operands);
  if (operator !== "and" && operator !== "or" && operator !== "not") return;
  operands.forEach((one, at) => {
    refuseBareLevel(one);
    if (one.type === "number" && at > 0 && isEquation(operands[at - 1]!))
      throw new Mistake(`a number alone always holds. Compare it too, as in "round = 2 or round = 4".`, one.column);
  });
}

function isValue(node: Syntax): boolean {
  if (node.type === "operation") return ["+", "-", "*", "/"].includes(node.operator);
  return node.type !== "phrase" || ["true", "false", "forever"].includes(wordOf(node));
}

/** `prone = 1 and armor = 2` would set `prone` to a test. */
export function refuseStepSlips({ target, operator, value }: Assignment): void {
  const [first, second] = value.type === "operation" && value.operator === "and" ? value.operands : [];
  if (second && isValue(first!) && isEquation(second))
    throw new Mistake('a step sets one thing. List two, as in "[prone = 1, armor = 2]".', second.column);
  if (operator === "*") refuseShare(value);
  else refuseSharesOfAmounts([target, value]);
}
