import { fold } from "../../sim/suggest.js";
import { canonicalSkill } from "./skill-names.js";

export type Key = string | number;

/** Other spellings of keys, folded. */
const ALIASES = new Map([
  ["armour", "armor"],
  ["defence", "defend"],
  ["defense", "defend"],
  ["manoeuvre", "maneuver"],
  ["manoeuvreskill", "maneuverskill"],
  ["manoeuvredamage", "maneuverdamage"],
  ["strength", "str"],
  ["constitution", "con"],
  ["size", "siz"],
  ["dexterity", "dex"],
  ["intelligence", "int"],
  ["power", "pow"],
  ["hitpoints", "hp"],
  ["damagebonus", "db"],
  ["move", "mov"],
  ["sanity", "san"],
  ["sanloss", "sanityloss"],
  ["impales", "impale"],
  ["ammo", "capacity"],
  ["malf", "malfunction"],
]);

/** The same for every way of typing one key. */
export function keyOf(text: string): string {
  const folded = fold(text);
  return ALIASES.get(folded) ?? (fold(canonicalSkill(text) ?? folded) || text);
}

export function findKey(text: string, keys: readonly string[]): string | undefined {
  if (keys.includes(text)) return text;
  const wanted = keyOf(text);
  return keys.find((key) => keyOf(key) === wanted);
}

/** The same for names that clash. */
export function nameKey(name: string): string {
  return name.normalize("NFC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** The pairs of a Map or a plain object; undefined for anything else. */
export function entriesOf(value: unknown): [string, unknown][] | undefined {
  if (value instanceof Map) return [...(value as Map<unknown, unknown>)].map(([key, item]) => [String(key), item]);
  return typeof value === "object" && value !== null && !Array.isArray(value) ? Object.entries(value) : undefined;
}

export function childOf(value: unknown, key: Key): unknown {
  if (value instanceof Map) return value.get(key);
  const holds = typeof value === "object" && value !== null && Object.hasOwn(value, key);
  return holds ? (value as Record<Key, unknown>)[key] : undefined;
}

/** `Ada.weapons[0].damage`. */
export function formatPath(path: readonly Key[]): string {
  return path.map((key, at) => (typeof key === "number" ? `[${key}]` : at === 0 ? key : `.${key}`)).join("");
}
