import { fold } from "../../../sim/suggest.js";
import { canonicalSkill } from "../../text/skill-names.js";
import { isProfile, type Level } from "../transcript.js";
import { ALL_LABELS, type Label } from "./labels.js";
import { pattern, words } from "./pattern.js";
import { plainSigns } from "./signs.js";
import { AVERAGE, CAPACITY, CURRENT, DAMAGE, IMPALE, MALFUNCTION, MAXIMUM, RANGE, SHOTS } from "./terms.js";

// What the heading of a column, or the key of a field, stands for.

export type WeaponPart =
  "name" | "damage" | "skill" | "chance" | "range" | "shots" | "capacity" | "malfunction" | "impale";

const BY_FOLDED = new Map([...ALL_LABELS].map(([spelling, label]) => [fold(spelling), label]));
const QUALIFIER = pattern(`${MAXIMUM}|${CURRENT}|${AVERAGE}`, "g");
const IS_MAXIMUM = pattern(MAXIMUM);
const IS_CURRENT = pattern(CURRENT);
const WHO = pattern(`^${words("pc, who, герой, фио, charakter, personnage, personaje")}$`);
const WEAPON = pattern(
  words("weapon, weapons, attack, оружие, оружия, атака, waffe, waffen, arme, armes, arma, armas, broń, 武器"),
  "g",
);

const WEAPON_PARTS = (
  [
    ["damage", DAMAGE],
    ["skill", `${words("skill, навык, fertigkeit, compétence, habilidad, umiejętność, 技能, 使用技能")}`],
    [
      "chance",
      words("chance, regular, reg, value, to hit, hit, success chance, percent, шанс, значение, обычный, 成功率"),
    ],
    ["range", RANGE],
    ["shots", `${SHOTS}|${words("attacks, атаки, атак, ataki, 攻撃回数, 次数")}`],
    ["capacity", CAPACITY],
    ["malfunction", MALFUNCTION],
    ["impale", IMPALE],
    ["name", words("name, название, nazwa, 名前, 名称")],
  ] as const
).map(([part, names]) => [part, pattern(`^(?:${names})$`)] as const);

/** `maxHitPoints` and `max_hit_points` as words. */
export function spaced(heading: string): string {
  const text = heading.slice(0, 60);
  return (/^[\w ]*$/.test(text) ? text : plainSigns(text)).replace(/(?<=\p{Ll}{2})(?=\p{Lu})|_/gu, " ").trim();
}

/** The value that a column's heading names: `STR`, `Hit points`, `Strength (STR)`, `max_hp`. */
export function labelOf(heading: string): Label | undefined {
  const text = spaced(heading);
  if (WHO.test(text)) return "name";
  const bare = text.replace(QUALIFIER, "");
  return (
    BY_FOLDED.get(fold(text)) ?? BY_FOLDED.get(fold(bare)) ?? BY_FOLDED.get(fold(bare.replace(/\((?![^)]*\d).*/, "")))
  );
}

/** Whether a heading is of the most that a value can be, or of what is left. */
export function levelOf(heading: string): Level | undefined {
  const text = spaced(heading);
  return IS_MAXIMUM.test(text) ? "max" : IS_CURRENT.test(text) ? "now" : undefined;
}

export function countProfile(headings: readonly string[]): number {
  return new Set(headings.map(labelOf).filter((label) => isProfile(label) || label === "tel")).size;
}

/** The part of a weapon that a heading names: `Weapon`, `Weapon 2 damage`, `Range`. */
export function weaponPartOf(heading: string): WeaponPart | undefined {
  const text = spaced(heading)
    .replace(/\(.*|[\d#%.:]/g, " ")
    .trim();
  const rest = text.replace(WEAPON, "").replace(/\s+/g, " ").trim();
  if (rest === "") return heading.includes("%") ? "chance" : text === "" ? undefined : "name";
  return WEAPON_PARTS.find(([, names]) => names.test(rest))?.[0];
}

export function skillOf(heading: string): string | undefined {
  return canonicalSkill(heading) ?? canonicalSkill(spaced(heading).replace(/^skills?\W*|\W*skill$/i, ""));
}
