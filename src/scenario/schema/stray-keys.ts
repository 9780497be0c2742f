import { FOES } from "../../../sim/catalog/foes.js";
import { WEAPONS } from "../../../sim/catalog/weapons.js";
import { closest, namesOf, quote, spelled } from "../../../sim/suggest.js";
import { labelOf } from "../../import/words/columns.js";
import { findKey } from "../../text/keys.js";
import { canonicalSkill } from "../../text/skill-names.js";

// What to do with a key that is no misspelling, but stands in the wrong place.

export function strayInCombatant(key: string, own: readonly string[], tactics: readonly string[]): string | undefined {
  const [skill, tactic, label] = [canonicalSkill(key), findKey(key, tactics), labelOf(key)];
  if (skill) return `A skill goes under skills, as in "skills: { ${skill}: 50 }".`;
  if (tactic && tactic !== "weapon") return `It goes under tactics, as in "tactics: { ${tactic}: … }".`;
  if (label && own.includes(label)) return `Did you mean ${quote(label)}?`;
  if (closest(key, own)) return undefined;
  if (label) return 'The simulator has no use for it. Take it out, or put "#" before it.';
  const foe = spelled(key, namesOf(FOES));
  return foe && `Write "- { use: ${foe}, count: 2 }", with the number that you mean.`;
}

export function strayInWeapon(key: string): string | undefined {
  const weapon = spelled(key, namesOf(WEAPONS));
  return weapon && `Write "- { use: ${weapon}, skill: 50 }", with the fields that you mean.`;
}
