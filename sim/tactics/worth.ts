import { numberNeeded, type Difficulty } from "../dice/levels.js";
import { netDice } from "../dice/percentile.js";
import type { Character } from "../rules/character.js";
import { isInMelee } from "../rules/melees.js";
import type { Weapon } from "../rules/weapon.js";
import { ATTACKS, JAMMED, LOADED } from "../state/slots.js";

// A player's rough reckoning of what an attack is worth, in hit points. No rule reads it.

/** The share of successful blows that gets past a defence. */
const PAST_DEFENCE = 0.65;
/** More shots must promise this much more than one, to be worth the ammunition. */
const WORTH_THE_BULLETS = 1.25;
/** What is left of a gun's worth where it must first be reloaded, or cleared. */
const EMPTY = 0.5;
const STUCK = 0.2;

function chanceOf({ attack, penalty }: Weapon, difficulty: Difficulty, dice: number): number {
  const plain = Math.min(0.99, numberNeeded(attack.value, difficulty) / 100);
  let chance = plain;
  for (let left = netDice(dice - penalty); left !== 0; left -= Math.sign(left))
    chance = left > 0 ? 1 - (1 - chance) * (1 - plain) : chance * plain;
  return chance;
}

export function worthOfBlows(who: Character, weapon: Weapon, foe: Character): number {
  return PAST_DEFENCE * who.state[ATTACKS] * chanceOf(weapon, weapon.difficulty, 0) * weapon.harms[0]![foe.place]!;
}

export function volleyOf({ attack }: Weapon): number {
  return Math.max(3, Math.floor(attack.value / 10));
}

function diceAt(shooter: Character, weapon: Weapon, foe: Character, yards: number): number {
  return +weapon.isPointBlank(yards) - +foe.spec.cover - +isInMelee(foe, shooter);
}

function hitsOf(weapon: Weapon, shots: number, yards: number, dice: number): number {
  const ranged = weapon.ranged!;
  const difficulty = weapon.difficultyAt(yards);
  if (shots > ranged.shots) return (shots >> 1) * chanceOf(weapon, difficulty, dice);
  return shots * chanceOf(weapon, difficulty, dice - +(shots > 1 && !ranged.doubleBarrelled));
}

function shotsWith(weapon: Weapon, yards: number, dice: number): number {
  const ranged = weapon.ranged!;
  const most = Math.min(weapon.state[LOADED], ranged.automatic ? volleyOf(weapon) : ranged.shots);
  // A second barrel is kept for close range.
  if (most < 2 || weapon.bandAt(yards) > 0) return 1;
  const isClose = dice >= 0 && weapon.isPointBlank(yards);
  if (!ranged.automatic && !ranged.doubleBarrelled && !isClose) return 1;
  return hitsOf(weapon, most, yards, dice) >= WORTH_THE_BULLETS * hitsOf(weapon, 1, yards, dice) ? most : 1;
}

/** How many to fire in this turn. */
export function bestShots(shooter: Character, weapon: Weapon, foe: Character): number {
  const yards = shooter.yardsTo(foe);
  return shotsWith(weapon, yards, diceAt(shooter, weapon, foe, yards));
}

export function worthOfShots(shooter: Character, weapon: Weapon, foe: Character, yards: number): number {
  const dice = diceAt(shooter, weapon, foe, yards);
  const hits = hitsOf(weapon, shooter.picksShots ? shotsWith(weapon, yards, dice) : 1, yards, dice);
  const ready = weapon.canFire ? 1 : weapon.state[JAMMED] > 0 ? STUCK : EMPTY;
  return ready * hits * weapon.harms[weapon.bandAt(yards)]![foe.place]!;
}
