import { Refusal } from "../../../sim/refusal.js";
import { MADNESS_ORDERS, MANEUVER_GOALS, type Action } from "../../../sim/scenario/tactics.js";
import { didYouMean, quote, spelled } from "../../../sim/suggest.js";

const PLAIN_ACTIONS = ["flee", "first aid", "check", "wait", "attack", ...MADNESS_ORDERS] as const;

/** The exact names of what a combatant has. */
export interface Kit {
  readonly weapons: readonly string[];
  readonly spells: readonly string[];
  /** House rules and powers with an `action` effect. */
  readonly actions: readonly string[];
}

/** Reads `flee`, `disarm`, `attack with machete`, `cast wrack`, or the name of an entry that is an action. */
export function parseAction(text: string, kit: Kit): Action {
  const plain = spelled(text, PLAIN_ACTIONS);
  if (plain) return { do: plain };
  const goal = spelled(text, MANEUVER_GOALS);
  if (goal) return { do: "maneuver", goal };
  const rule = spelled(text, kit.actions) ?? spelled(text.replace(/^use /i, ""), kit.actions);
  if (rule) return { do: "use", rule };
  const weapon = /^(?:attack|shoot) with (.+)$/i.exec(text)?.[1];
  if (weapon) return { do: "attack", weapon: ownWeapon(weapon, kit) };
  const spell = /^cast (.+)$/i.exec(text)?.[1];
  if (spell) return { do: "cast", spell: own(spell, kit.spells, "knows no spell") };
  const actions = [...PLAIN_ACTIONS, ...MANEUVER_GOALS, ...kit.actions, "attack with WEAPON", "cast SPELL"];
  throw new Refusal(`${quote(text)} is not an action. ${didYouMean(text, actions)}`);
}

export function ownWeapon(name: string, { weapons }: Kit): string {
  return own(name, [...weapons, "unarmed"], "carries no weapon");
}

function own(name: string, names: readonly string[], lacks: string): string {
  const found = spelled(name, names);
  if (found === undefined)
    throw new Refusal(`it ${lacks} called ${quote(name)}. ${didYouMean(name, names)}`, { code: "notCarried", name });
  return found;
}
