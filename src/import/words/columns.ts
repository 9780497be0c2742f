import { canonicalSkill } from "../../text/skill-names.js";
import { fold } from "../../text/suggest.js";
import { isProfile, type Attack } from "../sheet.js";
import { ALL_LABELS, type Label } from "./labels.js";
import { pattern, words } from "./pattern.js";
import { plainSigns } from "./signs.js";
import { AVERAGE, CAPACITY, CURRENT, DAMAGE, IMPALE, MALFUNCTION, MAXIMUM, RANGE, SHOTS } from "./terms.js";

export type WeaponPart = Exclude<keyof Attack, "kind" | "automatic">;

/** What a column holds. One with none of these is not understood. */
export interface Column {
  readonly heading: string;
  readonly label?: Label;
  readonly skill?: string;
  readonly part?: WeaponPart;
}

const BY_FOLDED = new Map([...ALL_LABELS].map(([spelling, label]) => [fold(spelling), label]));
const QUALIFIER = pattern(`${MAXIMUM}|${CURRENT}|${AVERAGE}`, "g");
const IS_MAXIMUM = pattern(MAXIMUM);
const IS_CURRENT = pattern(CURRENT);
const WHO = pattern(`^${words("pc, who, герой, фио, charakter, personnage, personaje")}$`);
const WEAPON = pattern(
  words("weapon, weapons, attack, оружие, оружия, атака, waffe, waffen, arme, armes, arma, armas"),
  "g",
);

const WEAPON_PARTS = (
  [
    ["damage", DAMAGE],
    ["skill", `${words("skill, навык, fertigkeit, compétence, habilidad")}`],
    ["chance", words("chance, regular, reg, value, to hit, hit, шанс, значение, обычный")],
    ["range", RANGE],
    ["shots", `${SHOTS}|${words("attacks, атаки, атак")}`],
    ["capacity", CAPACITY],
    ["malfunction", MALFUNCTION],
    ["impale", IMPALE],
    ["name", words("name, название")],
  ] as const
).map(([part, names]) => [part, pattern(`^(?:${names})$`)] as const);

function spaced(heading: string): string {
  return plainSigns(heading.slice(0, 60))
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu})|_/gu, " ")
    .trim();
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

/** Lower for the value that a fight needs: the most hit points, and the SAN and Luck that are left. */
export function rankOf(label: Label, qualifier: string): number {
  const text = spaced(qualifier);
  const lean = IS_MAXIMUM.test(text) ? 1 : IS_CURRENT.test(text) ? -1 : 0;
  return label === "hp" ? -lean : lean;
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
