import { LIMITS } from "../limits.js";
import { Stance, type Character, type WeaponChooser } from "../rules/character.js";
import { isInMelee } from "../rules/melees.js";
import type { Weapon } from "../rules/weapon.js";
import { ATTACKS, JAMMED, LOADED, MARK } from "../state/slots.js";
import { rangeOfShots } from "./stance.js";
import { likeliestBeside, nearestTarget, soughtBy } from "./target.js";
import { costOfBlast, worthOfBlows, worthOfShots } from "./worth.js";

/** Ruling: in melee an empty or jammed gun gives way to the next weapon; otherwise it is reloaded or cleared. */
export function isUsable(actor: Character, weapon: Weapon, yards?: number): boolean {
  if (weapon.isLost || weapon.ranged === undefined) return !weapon.isLost;
  if ((yards ?? actor.yardsToNearestFoe) > weapon.furthestShot) return false;
  return weapon.canFire || (weapon.hasAmmunition && !isInMelee(actor));
}

/** What is left of a blow's worth for one who must first close in. */
const FAR_OFF = 0.25;
/** How often a blow is answered by the foe's own. */
const ANSWERED = 0.3;

/** Even in melee, an empty gun may beat bare hands. */
function bestWeapon(actor: Character, foe: Character, yards: number, reach: number): Weapon {
  const { weapons } = actor;
  let blade = actor.unarmed;
  let gun: Weapon | undefined;
  let ofBlade = worthOfBlows(actor, blade, foe);
  let ofGun = 0;
  for (let at = weapons.length - 1; at >= 0; at--) {
    const weapon = weapons[at]!;
    if (weapon.isLost || (weapon.ranged && (!weapon.hasAmmunition || yards > weapon.furthestShot))) continue;
    let worth = weapon.ranged ? worthOfShots(actor, weapon, foe, yards) : worthOfBlows(actor, weapon, foe);
    if (weapon.isBlast && weapon.ranged) worth -= costOfBlast(actor, weapon);
    if (weapon.ranged ? worth < ofGun : worth < ofBlade) continue;
    if (weapon.ranged) {
      gun = weapon;
      ofGun = worth;
    } else {
      blade = weapon;
      ofBlade = worth;
    }
  }
  if (gun === undefined) return blade;
  // Whatever the risk, nobody goes on firing what does no harm, with something at hand that does.
  if (ofGun <= 0 && ofBlade > 0 && (actor.stance !== Stance.KeepBack || yards === 0)) return blade;
  // Nobody runs at a distant foe for want of a moment to reload.
  if (yards > reach && gun.state[LOADED] === 0 && ofGun > 0) return gun;
  const risk = (ANSWERED * worthOfBlows(foe, foe.guard, actor)) / Math.max(1, foe.state[ATTACKS]);
  // One whose gun is the better once he is closer runs no further than that.
  if (yards > Math.max(reach, gun.baseRange) && worthOfShots(actor, gun, foe, gun.baseRange) > ofBlade - risk)
    return gun;
  const closing = yards > reach ? FAR_OFF * ofBlade : ofBlade - risk;
  return ofGun >= closing || actor.stance === Stance.KeepBack ? gun : blade;
}

const YARDS_KEPT = 1_000;
const CHOICE_BITS = 7;

/** What one with a single gun has picked, by situation. A later one may take the place of an earlier. */
class KeptChoices implements WeaponChooser {
  private readonly situations = new Float64Array(1 << CHOICE_BITS).fill(-1);
  private readonly picks: Weapon[];

  constructor(private readonly gun: Weapon) {
    this.picks = Array.from(this.situations, () => gun);
  }

  pick(actor: Character, foe: Character, yards: number, reach: number): Weapon {
    if (yards >= YARDS_KEPT) return bestWeapon(actor, foe, yards, reach);
    const { gun, situations, picks } = this;
    const flags = +(yards > reach) + 2 * +isInMelee(foe, actor) + 4 * +(gun.state[JAMMED] > 0) + 8 * +gun.hasAmmunition;
    const situation = ((gun.state[LOADED] * YARDS_KEPT + yards) * LIMITS.combatants + foe.firstAlike) * 16 + flags;
    const at = Math.imul(situation, 0x9e3779b1) >>> (32 - CHOICE_BITS);
    if (situations[at] !== situation) {
      situations[at] = situation;
      picks[at] = bestWeapon(actor, foe, yards, reach);
    }
    return picks[at]!;
  }
}

/** For a fight in which `hasSteadyArms` holds. */
export function keepChoices(who: Character): void {
  const [gun, ...more] = who.weapons.filter(({ ranged }) => ranged);
  if (who.picksWeapon && gun && more.length === 0 && !who.weapons.some(({ isBlast }) => isBlast))
    who.choices = new KeptChoices(gun);
}

/** One whom it singles out and a gun of its own reaches; else the foe that it is on; else the nearest. */
function foeInMind(actor: Character): Character {
  const marked = actor.scene.characterIn(actor.state[MARK]);
  const sought = soughtBy(actor, marked);
  const reaches = (gun: Weapon, yards: number): boolean =>
    gun.ranged !== undefined && yards <= rangeOfShots(actor, gun) && isUsable(actor, gun, yards);
  if (sought !== undefined && actor.weapons.some((gun) => reaches(gun, actor.yardsTo(sought)))) return sought;
  if (sought === marked && actor.hasFoeWithin(0)) return actor.nearestFoe;
  return marked.isUp ? marked : likeliestBeside(actor, nearestTarget(actor));
}

function pickWeapon(actor: Character, reach: number): Weapon {
  const { choices } = actor;
  const foe = foeInMind(actor);
  const yards = actor.yardsTo(foe);
  return choices === undefined ? bestWeapon(actor, foe, yards, reach) : choices.pick(actor, foe, yards, reach);
}

/** The weapon named, else the first usable one. Ruling: with no foe in reach, a gun comes before a melee weapon. */
export function chooseWeapon(actor: Character, named: Weapon | undefined, reach: number): Weapon {
  if (named !== undefined && isUsable(actor, named)) return named;
  if (actor.picksWeapon) return pickWeapon(actor, reach);
  if (!actor.scene.uses.ranged) return actor.blade;
  const { weapons } = actor;
  if (weapons.length === 0 || (weapons.length === 1 && weapons[0]!.ranged === undefined)) return actor.guard;
  const yards = actor.yardsToNearestFoe;
  for (let at = 0; at < weapons.length; at++) {
    const weapon = weapons[at]!;
    if ((yards <= reach || weapon.ranged !== undefined) && isUsable(actor, weapon, yards)) return weapon;
  }
  return actor.blade;
}

/** How near one who must close in wants to get. One who picks its weapon stops where a gun that did not carry will. */
export function rangeSought(actor: Character): number {
  if (!actor.picksWeapon) return 0;
  const yards = actor.yardsToNearestFoe;
  return (
    actor.weapons.find((one) => one.ranged && !one.isLost && one.canFire && one.furthestShot < yards)?.baseRange ?? 0
  );
}
