import { fixed, type Dice } from "../../../sim/dice/dice.js";
import { parseDice } from "../../../sim/dice/parse-dice.js";

/** Without its undefined fields, so that a scenario is the same before and after a trip through JSON. */
export function stated<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}

/** The dice of a value that its schema has passed. */
export function diceOf(roll: number | string): Dice;
export function diceOf(roll: number | string | undefined): Dice | undefined;
export function diceOf(roll: number | string | undefined): Dice | undefined {
  return roll === undefined ? undefined : typeof roll === "number" ? fixed(roll) : parseDice(roll);
}
