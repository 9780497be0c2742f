import type { Character } from "../rules/character.js";
import { isInMelee } from "../rules/melees.js";
import type { Weapon } from "../rules/weapon.js";

/** Ruling: in melee an empty or jammed gun gives way to the next weapon; otherwise it is reloaded or cleared. */
export function isUsable(actor: Character, weapon: Weapon): boolean {
  if (weapon.isLost || weapon.ranged === undefined) return !weapon.isLost;
  if (actor.yardsToNearestFoe > weapon.furthestShot) return false;
  return weapon.canFire || (weapon.hasAmmunition && !isInMelee(actor));
}

/** The weapon named, else the first usable one. Ruling: with no foe in reach, a gun comes before a melee weapon. */
export function chooseWeapon(actor: Character, named: Weapon | undefined, reach: number): Weapon {
  if (named !== undefined && isUsable(actor, named)) return named;
  if (!actor.scene.uses.ranged) return actor.blade;
  const { weapons } = actor;
  const inReach = actor.yardsToNearestFoe <= reach;
  for (let at = 0; at < weapons.length; at++) {
    const weapon = weapons[at]!;
    if ((inReach || weapon.ranged !== undefined) && isUsable(actor, weapon)) return weapon;
  }
  return actor.blade;
}
