import { FOES } from "../../../sim/catalog/foes.js";
import { WEAPONS } from "../../../sim/catalog/weapons.js";
import { namesOf, spelled } from "../../../sim/suggest.js";
import type { Entry } from "../saved.js";
import { textOf } from "./controls.js";

export type Weapon = NonNullable<Entry["weapons"]>[number];

function lookUp<Item extends { name: string }>(catalogue: readonly Item[], typed: unknown): Item | undefined {
  const found = spelled(textOf(typed), namesOf(catalogue));
  return catalogue.find(({ name }) => name === found);
}

/** What the catalogue lays under the entry. The form shows it as hints. */
export function baseOf({ use }: Entry): Entry {
  return (lookUp(FOES, use)?.entry ?? {}) as Entry;
}

export function weaponsOf(entry: Entry): Weapon[] {
  return entry.weapons ?? baseOf(entry).weapons ?? [];
}

export function weaponName(weapon: Weapon): string {
  return typeof weapon === "string" ? weapon : textOf(weapon.name ?? weapon.use);
}

export function skillOf(weapon: Weapon): unknown {
  return typeof weapon === "string"
    ? lookUp(WEAPONS, weapon)?.skill
    : (weapon.skill ?? lookUp(WEAPONS, weapon.use)?.skill);
}

/** The newcomers, with a number after any name that is taken: a block pasted twice is two foes. */
export function namedApart(newcomers: readonly Entry[], present: readonly Entry[]): Entry[] {
  const taken = new Set(present.map((entry) => textOf(entry.name ?? baseOf(entry).name).toLowerCase()));
  return newcomers.map((entry) => {
    if (entry.name === undefined) return entry;
    let name = String(entry.name);
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${entry.name} (${number})`;
    taken.add(name.toLowerCase());
    return { ...entry, name };
  });
}

/** Leaves the key out where there is no value, so that what lay under it shows again. */
export function withKey<Map extends object>(map: Map | undefined, key: string, value: unknown): Map {
  return Object.fromEntries(Object.entries({ ...map, [key]: value }).filter(([, each]) => each !== undefined)) as Map;
}
