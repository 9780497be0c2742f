import type { Key } from "../../text/keys.js";
import type { Entry } from "../schema/entry-schema.js";
import { GUN_SKILLS, withCatalog } from "./weapon.js";

/** What is derived from each field, where that is the field's main use. */
const DERIVED = new Map<Key, readonly ("hp" | "db" | "build" | "mov" | "san")[]>([
  ["str", ["db", "build"]],
  ["con", ["hp"]],
  ["siz", ["hp", "db", "build"]],
  ["pow", ["san"]],
  ["age", ["mov"]],
]);

/** Why an edit at `path` will not do what it seems to, if a stated value stands in its way. */
export function overriding([field = "", skill]: readonly Key[], entry: Entry): string | undefined {
  const fixed = (DERIVED.get(field) ?? []).filter((derived) => entry[derived] !== undefined);
  if (fixed.length > 0) {
    const values = fixed.map((derived) => `${derived}: ${entry[derived]}`).join(", ");
    return `this changes nothing in ${fixed.join(", ")}, since a stated value overrides it (${values}). Set that instead, or set it to null.`;
  }
  if (field !== "skills" || typeof skill !== "string" || !isWeaponSkill(skill)) return undefined;
  const weapons = (entry.weapons ?? []).map(withCatalog);
  const at = weapons.findIndex(
    (weapon) => typeof weapon.skill === "number" && (weapon.range === undefined) === isMelee(skill),
  );
  if (at < 0 || weapons.some((weapon) => weapon.skill === skill)) return undefined;
  return `this changes nothing for the ${weapons[at]?.name ?? "weapon"}, since a stated value overrides it (weapons[${at}].skill: ${weapons[at]?.skill}). Set that instead.`;
}

function isMelee(skill: string): boolean {
  return ["brawl", "sword", "spear", "axe"].includes(skill);
}

function isWeaponSkill(skill: string): boolean {
  return isMelee(skill) || GUN_SKILLS.includes(skill) || skill === "bow" || skill === "throw";
}
