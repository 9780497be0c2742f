import type { WeaponEntry } from "../../../sim/catalog/entry.js";
import { average, fixed, type Dice } from "../../../sim/dice/dice.js";
import { parseDice } from "../../../sim/dice/parse-dice.js";
import { baseSkill } from "../../../sim/scenario/skills.js";
import { note } from "../notes.js";
import { readDamage } from "./damage.js";
import type { Wielder } from "./weapons.js";

/** A fist does 1d3, and 1d4 on some sheets. Claws and teeth do more. */
export function isBareHands(natural: boolean | undefined, dice: Dice): boolean {
  return natural === true && average(dice) > 0 && average(dice) <= 2.5;
}

/**
 * A combatant uses the first weapon in its list, and sheets list the fist first only by custom. Those lists are put in
 * the order of what each weapon would do; a list that leads with anything else was ordered on purpose. The `special`
 * ones, maneuvers and sure hits, have conditions that are not played, and are never put first.
 */
export function bestFirst(weapons: WeaponEntry[], special: ReadonlySet<WeaponEntry>, wielder: Wielder): WeaponEntry[] {
  const [first] = weapons;
  if (!first || !isBareHands(first.natural, damageOf(first).dice)) return weapons;
  const rank = (weapon: WeaponEntry): number => (special.has(weapon) ? 0 : worth(weapon, wielder));
  const ordered = weapons.toSorted((a, b) => rank(b) - rank(a));
  const [best = first] = ordered;
  if (best !== first) wielder.notes.push(note("putFirst", { name: best.name }));
  return ordered;
}

function damageOf({ damage }: WeaponEntry): { dice: Dice; bonus: string } {
  return readDamage(String(damage))?.bands[0] ?? { dice: fixed(0), bonus: "none" };
}

/** Chance times damage. What is thrown is gone after one use, which the rules do not count, so it comes last. */
function worth(weapon: WeaponEntry, { skills, bonus }: Wielder): number {
  const { skill = "brawl", thrown, capacity } = weapon;
  if (thrown && capacity === undefined) return 0;
  const chance = typeof skill === "number" ? skill : (skills.get(skill) ?? baseSkill(skill, 0));
  const damage = damageOf(weapon);
  const share = damage.bonus === "full" ? 1 : damage.bonus === "half" ? 0.5 : 0;
  return average(parseDice(String(chance))) * Math.max(0, average(damage.dice) + share * average(bonus ?? fixed(0)));
}
