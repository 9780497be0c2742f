import { average } from "../dice/dice.js";
import { usualValue, type Combatant } from "../scenario/combatant.js";
import { UNARMED } from "../scenario/weapon.js";
import { damageBonus, hitPoints } from "./derived.js";

// How one looks from across the table, going by its sheet alone.

/** Skill times damage, with the weapon at which that is most. A shot usually counts twice, since it meets no defence. */
export function harmOf(one: Combatant, shot = 2): number {
  const bonus = average(one.db ?? damageBonus(average(one.str), average(one.siz)));
  const harms = [...one.weapons, UNARMED].map(({ skill, damage, ranged }) => {
    const usual = average(damage.dice) + (damage.bonus === "full" ? bonus : 0);
    return usualValue(one, skill) * usual * (ranged ? shot : 1);
  });
  return one.attacks * Math.max(0, ...harms);
}

/** Harm times hit points. It is whole, so that the sums of equals are equal. */
export function mightOf(one: Combatant): number {
  return Math.round(harmOf(one) * (one.hp ?? hitPoints(average(one.con), average(one.siz), false)));
}
