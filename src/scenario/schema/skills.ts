import { CHARACTERISTICS } from "../../../sim/scenario/skills.js";
import { closest, quote, spelled } from "../../../sim/suggest.js";
import { canonicalSkill, SKILL_NAMES } from "../../text/skill-names.js";
import type { Place } from "../source/place.js";

/** The name that output uses: the game's own, or else the user's in lower case. */
export function skillName(typed: string): string {
  return (
    canonicalSkill(typed) ??
    typed
      .replace(/^(?:fighting|firearms) ?\((.+)\)$/i, "$1")
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .replace(/[\s_-]+/g, " ")
      .trim()
      .toLowerCase()
  );
}

export function isCharacteristic(name: string): boolean {
  return CHARACTERISTICS.some((characteristic) => characteristic === name);
}

/** The skill that a weapon, check or tactic names: the game's, a characteristic, or one of those `stated`. */
export function checkSkill(name: string, stated: readonly string[], place: Place): string {
  if (stated.includes(name) || isCharacteristic(name) || canonicalSkill(name)) return name;
  const own = spelled(name, stated);
  if (!own) refuseSkill(name, stated, "A skill of your own needs a value under skills.", place);
  return own ?? name;
}

export function refuseSkill(name: string, others: readonly string[], otherwise: string, place: Place): void {
  const near = closest(name, [...SKILL_NAMES, ...others]);
  place
    .coded({ code: "noSuchSkill", typed: name, near })
    .refuse(`${quote(name)} is not a skill of the game. ${near ? `Did you mean ${quote(near)}?` : otherwise}`);
}
