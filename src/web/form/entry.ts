import { FOES } from "../../../sim/catalog/foes.js";
import { WEAPONS } from "../../../sim/catalog/weapons.js";
import { BEST } from "../../../sim/scenario/tactics.js";
import { nameKey } from "../../text/keys.js";
import type { Encounter, Entry } from "../saved.js";

export type Weapon = Exclude<NonNullable<Entry["weapons"]>[number], string>;
export type Fields = Readonly<Record<string, unknown>>;

/** What a link put in a field may be anything, and is shown only where it is a plain value. */
export function textOf(value: unknown): string {
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : "";
}

export function fieldsIn(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

/** A field's text as a scenario holds it. An empty field leaves its key out. */
export function valueOf(text: string): string | number | undefined {
  return text === "" ? undefined : /^(0|-?[1-9]\d{0,14})$/.test(text) ? Number(text) : text;
}

/** Leaves out each key that has no value, so that what lay under it shows again. */
export function withFields<Map extends object>(map: Map | undefined, more: Fields): Map {
  return Object.fromEntries(Object.entries({ ...map, ...more }).filter(([, each]) => each !== undefined)) as Map;
}

/** The same for a map within the entry, which goes once it is empty. */
export function withInner(entry: Entry, key: "skills" | "tactics" | "now", more: Fields): Entry {
  const inner = withFields(fieldsIn(entry[key]), more);
  return withFields(entry, { [key]: Object.keys(inner).length > 0 ? inner : undefined });
}

export function withSide(encounter: Encounter, side: string, edit: (entries: Entry[]) => Entry[]): Encounter {
  return { ...encounter, sides: { ...encounter.sides, [side]: edit(encounter.sides[side] ?? []) } };
}

/** What the catalogue lays under the entry. */
export function baseOf({ use }: Entry): Entry {
  return (FOES.find(({ name }) => name === use)?.entry ?? {}) as Entry;
}

export function nameOf(entry: Entry): string {
  return textOf(entry.name ?? baseOf(entry).name);
}

/** Of an item of `houseRules`. */
export function ruleName(rule: unknown): string {
  return textOf(rule) || textOf(fieldsIn(rule).name ?? fieldsIn(rule).use);
}

export function weaponsOf(entry: Entry): Weapon[] {
  return (entry.weapons ?? baseOf(entry).weapons ?? []).map((each) =>
    typeof each === "string" ? { use: each } : each,
  );
}

/** The weapon with the catalogue's laid under it. */
export function inFull(weapon: Weapon): Weapon {
  const use = weapon.use ?? (weapon.damage === undefined ? textOf(weapon.name).toLowerCase() : undefined);
  return { ...WEAPONS.find(({ name }) => name.toLowerCase() === textOf(use).toLowerCase()), ...weapon };
}

export function weaponName(weapon: Weapon): string {
  const { name, skill = "brawl" } = inFull(weapon);
  return textOf(name ?? (typeof skill === "string" ? skill : "weapon"));
}

/** The entry with these weapons, and with no order to use one that it no longer carries. */
export function withWeapons(entry: Entry, weapons: readonly Weapon[]): Entry {
  const short = weapons.map((weapon) => (Object.keys(weapon).join() === "use" ? textOf(weapon.use) : weapon));
  const carried = [...weapons.filter((weapon) => weapon.carried !== false).map(weaponName), "unarmed", BEST];
  const isLost = !carried.map(nameKey).includes(nameKey(textOf(entry.tactics?.weapon)));
  return withInner({ ...entry, weapons: short }, "tactics", isLost ? { weapon: undefined } : {});
}

/** The name, with a number after it where it is taken. */
export function nameApart(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey));
  let own = name;
  for (let number = 2; keys.has(nameKey(own)); number++) own = `${name} (${number})`;
  return own;
}

/** A block that is pasted twice is two foes. */
export function namedApart(newcomers: readonly Entry[], present: readonly Entry[]): Entry[] {
  const taken = present.map(nameOf);
  return newcomers.map((entry) => {
    if (entry.name === undefined) return entry;
    taken.push(nameApart(String(entry.name), taken));
    return { ...entry, name: taken.at(-1)! };
  });
}
