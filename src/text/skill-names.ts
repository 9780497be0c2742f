import { fold } from "../../sim/suggest.js";
import { SKILL_WORDS } from "./skill-words.js";

/** Every skill of the game, by the name that output uses. */
export const SKILL_NAMES: readonly string[] = Object.keys(SKILL_WORDS);

const BY_FOLDED = new Map([
  ...SKILL_NAMES.map((name) => [fold(name), name] as const),
  ...Object.entries(SKILL_WORDS).flatMap(([name, others]) =>
    others.split(", ").map((other) => [fold(other), name] as const),
  ),
]);

/** Headings whose specialisation is the skill: `Fighting (Brawl)`. */
const COMBAT_GROUPS = new Set(
  `fighting, firearms, firearm, ближний бой, бой, стрельба, огнестрельное оружие, nahkampf, kampf, schusswaffen, schusswaffe,
  feuerwaffen, fernkampf, combat rapproché, combat à distance, combat, armes à feu, combatir, armas de fuego, walka wręcz,
  walka, broń palna, 近接戦闘, 射撃, 格斗, 格鬥, 射击, 射擊`
    .split(",")
    .map(fold),
);

/** Headings that keep their specialisation: `language (latin)`. */
const OPEN_GROUPS = new Map([
  ...[...BY_FOLDED].filter(([, name]) =>
    ["art/craft", "language", "lore", "pilot", "science", "survival"].includes(name),
  ),
  ...["art", "craft", "artandcraft"].map((name) => [name, "art/craft"] as const),
  ...["otherlanguage", "ownlanguage", "languageother", "languageown"].map((name) => [name, "language"] as const),
]);

/** The lower-case English name of a skill of the game, however it is written; undefined for anything else. */
export function canonicalSkill(text: string): string | undefined {
  if (text.length > 100) return undefined;
  const folded = fold(text);
  const plain = BY_FOLDED.get(folded);
  if (plain) return plain;
  for (const group of COMBAT_GROUPS) {
    const special = folded.startsWith(group) && BY_FOLDED.get(folded.slice(group.length));
    if (special) return special;
  }
  const [, heading = "", special = ""] = /^([^(:]+)[(:]([^)]+)\)?\s*$/.exec(text) ?? [];
  const group = OPEN_GROUPS.get(fold(heading));
  return group && `${group} (${special.trim().toLowerCase()})`;
}
