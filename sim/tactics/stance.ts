import { Stance, type Character } from "../rules/character.js";
import type { Weapon } from "../rules/weapon.js";
import { ACTIONS_GRANTED, ADVANCING, AMBUSH, ATTACKS, CURSOR, INTENT, MOV, UNAWARE } from "../state/slots.js";
import { isWild, likeliestBeside, nearestTarget } from "./target.js";
import { worthOfBlows } from "./worth.js";

/** The yards that it can run in a turn. */
export function runOf({ state }: Character): number {
  return 5 * state[MOV];
}

export function hasShots({ weapons }: Character): boolean {
  for (let at = 0; at < weapons.length; at++) {
    const weapon = weapons[at]!;
    if (weapon.ranged !== undefined && !weapon.isLost && weapon.hasAmmunition) return true;
  }
  return false;
}

/** How far it will shoot. One who picks its shots tries no long one past a foe who is on it. */
export function rangeOfShots(shooter: Character, gun: Weapon): number {
  return shooter.picksShots && shooter.hasFoeWithin(0) ? Math.min(gun.fairRange, gun.furthestShot) : gun.furthestShot;
}

function hasFairShot(shooter: Character, target: Character): boolean {
  const yards = shooter.yardsTo(target);
  return shooter.weapons.some((gun) => gun.ranged && !gun.isLost && gun.hasAmmunition && gun.fairRange >= yards);
}

export function hasFoeAtHand(one: Character): boolean {
  return one.isUp && one.hasFoeWithin(0);
}

function isComing(foe: Character): boolean {
  return foe.side.state[ADVANCING] > 0 && !foe.retreats && !hasShots(foe) && foe.spec.spells.length === 0;
}

/**
 * Whether the foes are on their way, most with nothing to shoot or cast, and have yet to reach any friend. Those who are
 * being ambushed from within a run are not waited for.
 */
export function areComing(who: Character): boolean {
  const { foes, side, scene } = who;
  let coming = 0;
  for (let at = 0; at < foes.size; at++) coming += +isComing(foes.at(at));
  if (2 * coming <= foes.size || (scene.state[AMBUSH] !== 0 && who.hasFoeWithin(runOf(who)))) return false;
  return !side.members.some(hasFoeAtHand);
}

/**
 * Whether it had better run into range of a foe who is not on its way. One who charges does so from beyond its base
 * range, and one who would wait only where its shot is Extreme, and the foe's is not or a friend has come to blows.
 */
export function isOutranged(shooter: Character, weapon: Weapon): boolean {
  const { stance } = shooter;
  const near = stance === Stance.Charge ? weapon.baseRange : weapon.fairRange;
  if (stance > Stance.LetThemCome || isWild(shooter)) return false;
  const sought = stance === Stance.Charge && shooter.priorities.length > 0 ? nearestTarget(shooter) : undefined;
  if (sought !== undefined && sought.stance >= Stance.Hold) return shooter.yardsTo(sought) > near;
  if (shooter.hasFoeWithin(near)) return false;
  const isNeeded = stance === Stance.Charge || shooter.side.members.some(hasFoeAtHand);
  return (isNeeded || hasFairShot(nearestTarget(shooter), shooter)) && !areComing(shooter);
}

function hasYetToAct({ scene: { order, state }, place }: Character): boolean {
  for (let at = state[CURSOR], { size } = order; at < size; at++) if (order.placeAt(at) === place) return true;
  return false;
}

/** Whether a foe who is now beyond its base range will have run up by the round's end, too late to strike first. An order, or an action that an effect has added, cannot wait. */
export function holdsFire(shooter: Character, weapon: Weapon): boolean {
  const { scene, tactics } = shooter;
  const isBidden = tactics.aim || (scene.state[INTENT] | scene.state[ACTIONS_GRANTED]) !== 0;
  if (isBidden || scene.state[AMBUSH] !== 0 || shooter.hasFoeWithin(weapon.baseRange) || isWild(shooter)) return false;
  const foe = shooter.nearestFoe;
  const yards = shooter.yardsTo(foe);
  const runsUp = yards > foe.state[MOV] && yards <= runOf(foe) && foe.stance < Stance.Hold && isComing(foe);
  return runsUp && hasYetToAct(foe) && areComing(shooter);
}

/** With no foe in reach, whether it stays where it is. */
export function holdsGround(who: Character): boolean {
  if (who.stance === Stance.Charge || who.stance === Stance.Hold) return who.stance === Stance.Hold;
  return areComing(who) && (who.stance === Stance.KeepBack || !isUnderFire(who));
}

/** Whether a foe has a fair shot at it, while no friend has one at any foe. */
function isUnderFire(who: Character): boolean {
  const { foes, side } = who;
  for (let at = 0; at < foes.size; at++) {
    if (!hasFairShot(foes.at(at), who)) continue;
    return !side.members.some((one) => one.isUp && hasFairShot(one, one.nearestFoe));
  }
  return false;
}

/** Whether its side gains by its piling on a foe at hand, counting hit points as a share of those that each side has. */
function isWorthJoining(who: Character): boolean {
  const { nearestFoe } = who;
  if (who.yardsTo(nearestFoe) > 0) return false;
  const foe = likeliestBeside(who, nearestFoe);
  const ours = who.scene.standingIn(who.side).hitPoints;
  const theirs = who.foes.hitPoints;
  const risk = Math.max(foe.venom, worthOfBlows(foe, foe.guard, who)) / Math.max(1, foe.state[ATTACKS]);
  return worthOfBlows(who, who.blade, foe) * ours > risk * theirs;
}

/** Whether it leaves the fighting to others, for as long as there are any and it would only be in the way. */
export function keepsOut(who: Character): boolean {
  if (who.stance !== Stance.KeepBack || hasShots(who)) return false;
  const { members } = who.side;
  for (let at = 0; at < members.length; at++) {
    const one = members[at]!;
    if (one.isUp && !one.isBound && (one.stance !== Stance.KeepBack || hasShots(one))) return !isWorthJoining(who);
  }
  return false;
}

/** Whether an ally who shields it is at its side, free and not outnumbered. */
export function isShielded(ward: Character): boolean {
  const { guardian } = ward;
  if (guardian === undefined || !guardian.isUp || guardian.isTroubled || guardian.isHelpless) return false;
  return !guardian.isOutnumbered && guardian.state[UNAWARE] === 0 && guardian.yardsTo(ward) === 0;
}

/** Who takes a melee attack on this one. */
export function interposed(target: Character, attacker: Character): Character {
  const guardian = target.guardian!;
  if (guardian === attacker || !isShielded(target)) return target;
  guardian.witness?.({ type: "shields", who: guardian.name, target: target.name });
  return guardian;
}
