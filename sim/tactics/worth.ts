import { numberNeeded } from "../dice/levels.js";
import { netDice } from "../dice/percentile.js";
import type { Character } from "../rules/character.js";
import { isInMelee } from "../rules/melees.js";
import type { Weapon } from "../rules/weapon.js";
import { BLAST_RADIUS } from "../scenario/weapon.js";
import { ATTACKS, HP, JAMMED, LOADED } from "../state/slots.js";

// A player's rough reckoning of what an attack is worth, in hit points. No rule reads it.

/** The share of successful blows that gets past a defence. */
const PAST_DEFENCE = 0.65;
/** More shots must promise this much more than one, to be worth the ammunition. */
const WORTH_THE_BULLETS = 1.25;
/** What is left of a gun's worth where it must first be reloaded, or cleared. */
const EMPTY = 0.5;
const STUCK = 0.2;

const PERCENTS = 100;

function chanceWith(plain: number, dice: number): number {
  let chance = plain;
  for (let left = dice; left !== 0; left -= Math.sign(left))
    chance = left > 0 ? 1 - (1 - chance) * (1 - plain) : chance * plain;
  return chance;
}

/** By net dice, and then by the number needed. */
const CHANCES = new Float64Array(5 * PERCENTS).map((_, at) =>
  chanceWith((at % PERCENTS) / PERCENTS, Math.floor(at / PERCENTS) - 2),
);

function chanceOf(needed: number, dice: number): number {
  return CHANCES[(netDice(dice) + 2) * PERCENTS + Math.min(PERCENTS - 1, needed)]!;
}

export function worthOfBlows(who: Character, weapon: Weapon, foe: Character): number {
  const { attack, difficulty, harms } = weapon;
  const chance = chanceOf(numberNeeded(attack.value, difficulty), weapon.usualDiceOn(foe));
  return PAST_DEFENCE * who.state[ATTACKS] * chance * harms[0]![foe.place]!;
}

export function volleyOf({ attack }: Weapon): number {
  return Math.max(3, Math.floor(attack.value / 10));
}

/** The latest reckoning of a turn's shots. It is read at once, and starts as a fraction so that V8 holds it as one. */
const latest = { shots: 0, hits: 0.5 };

/** One shot; or for one who picks its shots, as many as pay. */
function reckonShots(shooter: Character, weapon: Weapon, foe: Character, yards: number): typeof latest {
  const ranged = weapon.ranged!;
  const isPointBlank = weapon.isPointBlank(yards);
  const dice = +isPointBlank - (foe.hasCover ? 1 : 0) - +isInMelee(foe, shooter) + weapon.usualDiceOn(foe);
  const needed = numberNeeded(weapon.attack.value, weapon.difficultyAt(yards));
  const one = (latest.hits = chanceOf(needed, dice));
  latest.shots = 1;
  const most = Math.min(weapon.state[LOADED], ranged.automatic ? volleyOf(weapon) : ranged.shots);
  // A second barrel is kept for close range.
  if (!shooter.picksShots || most < 2 || weapon.bandAt(yards) > 0) return latest;
  if (!ranged.automatic && !ranged.doubleBarrelled && !(dice >= 0 && isPointBlank)) return latest;
  const each = most > ranged.shots || ranged.doubleBarrelled ? one : chanceOf(needed, dice - 1);
  const hits = (most > ranged.shots ? most >> 1 : most) * each;
  if (hits < WORTH_THE_BULLETS * one) return latest;
  latest.shots = most;
  latest.hits = hits;
  return latest;
}

/** How many to fire in this turn. */
export function bestShots(shooter: Character, weapon: Weapon, foe: Character): number {
  return weapon.state[LOADED] < 2 ? 1 : reckonShots(shooter, weapon, foe, shooter.yardsTo(foe)).shots;
}

/** So many foes take a blast in full, and the rest half. */
const PACKED = 3;
/** A friend's hit point is worth so many of a foe's. */
const DEARER = 2;

function harmOfBlast({ foes }: Character, { harms }: Weapon): number {
  let harm = 0;
  for (let at = 0; at < foes.size; at++) {
    const foe = foes.at(at);
    harm += Math.min(foe.state[HP], harms[0]![foe.place]! / (at < PACKED ? 1 : 2));
  }
  return harm;
}

/** What a blast would cost the thrower's side, as they now stand. Nothing is worth throwing it at one's own feet. */
export function costOfBlast(thrower: Character, { blow, attack }: Weapon): number {
  if (thrower.hasFoeWithin(BLAST_RADIUS)) return Infinity;
  let harm = 0;
  for (const friend of thrower.side.members) {
    const rings = Math.max(1, Math.ceil(friend.yardsToNearestFoe / BLAST_RADIUS));
    if (friend.isUp && rings <= 3) harm += (blow.most + blow.least) / 2 ** rings;
  }
  return DEARER * chanceOf(attack.value, 0) * harm;
}

export function worthOfShots(shooter: Character, weapon: Weapon, foe: Character, yards: number): number {
  const ready = weapon.canFire ? 1 : weapon.state[JAMMED] > 0 ? STUCK : EMPTY;
  const harm = weapon.isBlast ? harmOfBlast(shooter, weapon) : weapon.harms[weapon.bandAt(yards)]![foe.place]!;
  return ready * reckonShots(shooter, weapon, foe, yards).hits * harm;
}
