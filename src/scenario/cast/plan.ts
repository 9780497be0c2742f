import { Refusal } from "../../../sim/refusal.js";
import {
  COMPARISONS,
  FACTS,
  MANEUVER_GOALS,
  QUANTITIES,
  type Action,
  type Condition,
} from "../../../sim/scenario/tactics.js";
import { closest, didYouMean, quote, spelled } from "../../text/suggest.js";

const PLAIN_ACTIONS = ["flee", "first aid", "check", "wait", "attack"] as const;

/** The exact names of what a combatant has. */
export interface Kit {
  readonly weapons: readonly string[];
  readonly spells: readonly string[];
}

/** Reads `hp < 4` or `ally dying and foes <= 1`. */
export function parseConditions(text: string): Condition[] {
  if (spelled(text, ["always"])) return [];
  if (/\bor\b/i.test(text)) throw new Refusal('"or" cannot join conditions. Write one order for each.');
  return text.split(/ and |&&?|,/i).map((part) => parseCondition(part.trim()));
}

function parseCondition(text: string): Condition {
  const fact = spelled(text, FACTS);
  if (fact) return { fact };
  const signed = text.replace(/≤|=</, "<=").replace(/≥|=>/, ">=").replace("==", "=");
  const [, left, sign, number] = /^([^<=>]+)([<=>]+) ?(\d{1,6})$/.exec(signed) ?? [];
  const is = COMPARISONS.find((comparison) => comparison === sign);
  if (left === undefined || !is) {
    const near = closest(text, FACTS);
    const fix = near
      ? `Did you mean ${quote(near)}?`
      : `Compare with a whole number, as in "hp < 4", or say: ${FACTS.join(", ")}.`;
    throw new Refusal(`cannot read ${quote(text)} as a condition. ${fix}`);
  }
  const quantity = spelled(left, QUANTITIES);
  if (!quantity) throw new Refusal(`a plan cannot ask about ${quote(left.trim())}. ${didYouMean(left, QUANTITIES)}`);
  return { quantity, is, value: Number(number) };
}

/** Reads `flee`, `disarm`, `attack with machete` or `cast wrack`. */
export function parseAction(text: string, kit: Kit): Action {
  const plain = spelled(text, PLAIN_ACTIONS);
  if (plain) return { do: plain };
  const goal = spelled(text, MANEUVER_GOALS);
  if (goal) return { do: "maneuver", goal };
  const weapon = /^(?:attack|shoot) with (.+)$/i.exec(text)?.[1];
  if (weapon) return { do: "attack", weapon: ownWeapon(weapon, kit) };
  const spell = /^cast (.+)$/i.exec(text)?.[1];
  if (spell) return { do: "cast", spell: own(spell, kit.spells, "knows no spell") };
  const actions = [...PLAIN_ACTIONS, ...MANEUVER_GOALS, "attack with WEAPON", "cast SPELL"];
  throw new Refusal(`${quote(text)} is not an action. ${didYouMean(text, actions)}`);
}

export function ownWeapon(name: string, { weapons }: Kit): string {
  return own(name, [...weapons, "unarmed"], "carries no weapon");
}

function own(name: string, names: readonly string[], lacks: string): string {
  const found = spelled(name, names);
  if (found === undefined) throw new Refusal(`it ${lacks} called ${quote(name)}. ${didYouMean(name, names)}`);
  return found;
}
