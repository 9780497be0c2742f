import { carryOn, follow, idle, isBusy, panics, tryCheck } from "../combat/action.js";
import { strikeAt } from "../combat/attack.js";
import { disengages } from "../combat/leaving.js";
import { fire, isFiring, openFire, tend } from "../combat/shooting.js";
import type { Character } from "../rules/character.js";
import { purposeOf } from "../rules/check.js";
import type { Weapon } from "../rules/weapon.js";
import type { Action, ManeuverGoal } from "../scenario/tactics.js";
import { ACTIONS, ACTIONS_GRANTED, ATTACKS, ATTACKS_MADE, CASTING, DIVED } from "../state/slots.js";
import { Status } from "../state/values.js";
import { canBeDone, chooseOrder, findPatient, NO_ORDER, wantsToFlee } from "../tactics/plan.js";
import { chooseTarget, isWild, targetsWithin } from "../tactics/target.js";
import { chooseWeapon, isUsable } from "../tactics/weapon.js";
import { escape, keepOut, withdraw } from "./outcomes.js";
import type { Pursuit } from "./pursuit.js";
import type { Runner } from "./runner.js";
import { runOn } from "./running.js";
import { ram } from "./vehicles.js";

/** One action of a runner's turn. */
export function spendAction(pursuit: Pursuit, runner: Runner): void {
  const { who } = runner;
  who.state[ACTIONS]--;
  if (!panics(who) && (isBusy(who) || isWild(who))) return actUnfreely(pursuit, runner);
  const flees = panics(who) || wantsToFlee(who);
  if (flees && !runner.isQuarry) return giveUp(runner);
  const place = flees || !hasDeedLeft(who) ? NO_ORDER : chooseOrder(who, canBeDoneOnTheRun);
  const action = place === NO_ORDER ? undefined : who.orders[place];
  if (action && !(action.do === "flee" && runner.isQuarry)) carryOut(pursuit, runner, action);
  else actUnbidden(pursuit, runner);
}

/** As many of its actions as it has attacks may go to them, and any that effects have added. */
function hasDeedLeft({ scene, state }: Character): boolean {
  return scene.state[ATTACKS_MADE] < state[ATTACKS] + scene.state[ACTIONS_GRANTED];
}

/** A shot, a ram, a spell or a check takes them all. */
function useUpDeeds({ scene, state }: Character): void {
  scene.state[ATTACKS_MADE] = Math.max(state[ATTACKS], scene.state[ATTACKS_MADE] + 1);
}

/** Having dived for cover costs all the attacks of the next turn. */
function mayAttack(who: Character): boolean {
  return hasDeedLeft(who) && who.state[DIVED] === 0;
}

function hasFoeAtHand(who: Character): boolean {
  return targetsWithin(who, 0).size > 0;
}

/** Ruling: a vehicle does not move on while a creature has hold of anyone aboard. */
function getsFree({ who, isActive }: Runner): boolean {
  return !isActive || disengages(who, "grips");
}

/** The quarry runs. Ruling: so does a pursuer, until it is level with one of them; it then attacks, and never passes. */
function actUnbidden(pursuit: Pursuit, runner: Runner): void {
  const { who } = runner;
  const isLevel = !runner.isQuarry && pursuit.chase.onCatch === "fight" && hasFoeAtHand(who);
  const atTheEnd = runner.segment === pursuit.chase.track.length;
  if (runner.isPassenger || (isLevel ? !mayAttack(who) : atTheEnd)) who.state[ACTIONS] = 0;
  else if (isLevel) engage(pursuit, runner);
  else if (runner.crew.every(getsFree)) runOn(pursuit, runner);
  else who.state[ACTIONS] = 0;
}

/** A hold or a bout takes the whole turn. A spell that is being cast takes one action a round. */
function actUnfreely(pursuit: Pursuit, runner: Runner): void {
  const { who } = runner;
  if (who.state[CASTING] !== 0 && !who.heldBy) {
    if (!hasDeedLeft(who)) return actUnbidden(pursuit, runner);
    useUpDeeds(who);
    return carryOn(who);
  }
  who.state[ACTIONS] = 0;
  if (isBusy(who)) carryOn(who);
  else if (!runner.ride && hasFoeAtHand(who) && mayAttack(who)) engage(pursuit, runner);
  else idle(who, "mad");
}

function weaponFor(who: Character, name: string | undefined): Weapon {
  return name === undefined ? chooseWeapon(who, who.favourite, 0) : who.weaponNamed(name)!;
}

/** Shots and spells carry. Blows, maneuvers and First Aid reach only those on the same segment. */
function canBeDoneOnTheRun(who: Character, action: Action): boolean {
  switch (action.do) {
    case "attack": {
      const weapon = weaponFor(who, action.weapon);
      return mayAttack(who) && isUsable(who, weapon) && (weapon.ranged !== undefined || hasFoeAtHand(who));
    }
    case "maneuver":
      return mayAttack(who) && targetsWithin(who, 0, action.goal).size > 0;
    case "first aid":
      return findPatient(who) && who.yardsTo(who.patient) === 0;
    case "check":
      return who.side.place === 0 && !hasFoeAtHand(who);
    default:
      return canBeDone(who, action);
  }
}

/** One action spent on an order. */
function carryOut(pursuit: Pursuit, runner: Runner, action: Action): void {
  const { who, ride } = runner;
  const attacks = action.do === "attack" || action.do === "maneuver";
  if (attacks && !pursuit.attacksAfterPowers(who, () => canBeDoneOnTheRun(who, action))) return;
  if (action.do === "maneuver") return strikeAtHand(who, who.blade, action.goal);
  if (action.do === "attack") {
    const rams = action.weapon === undefined && ride?.driver === runner && hasFoeAtHand(who);
    return rams ? engage(pursuit, runner) : attack(who, weaponFor(who, action.weapon));
  }
  useUpDeeds(who);
  if (action.do === "check") tryToGetAway(pursuit, runner);
  else if (action.do === "flee") giveUp(runner);
  else follow(who, action);
  if (action.do === "first aid") keepOut(pursuit);
}

function giveUp(pursuer: Runner): void {
  pursuer.who.witness?.({ type: "gives up", who: pursuer.name });
  withdraw(pursuer, Status.Fled);
}

/** What one does, with no order, to a foe on the same segment: ram it, or else what the tactics say. */
function engage(pursuit: Pursuit, runner: Runner): void {
  const { who, ride } = runner;
  const { favourite, tactics } = who;
  if (!pursuit.attacksAfterPowers(who, () => mayAttack(who) && hasFoeAtHand(who))) return;
  if (ride?.driver === runner) {
    useUpDeeds(who);
    ram(ride, pursuit.runners[chooseTarget(who, targetsWithin(who, 0)).place]!);
  } else if (favourite?.ranged && isUsable(who, favourite)) attack(who, favourite);
  else strikeAtHand(who, who.blade, tactics.maneuver);
}

function attack(who: Character, weapon: Weapon): void {
  if (!weapon.ranged) return strikeAtHand(who, weapon, undefined);
  useUpDeeds(who);
  if (!weapon.canFire) return tend(who, weapon);
  openFire(who, weapon, chooseTarget(who, targetsWithin(who, weapon.furthestShot)));
  while (isFiring(who.scene)) fire(who);
}

function strikeAtHand(who: Character, weapon: Weapon, goal: ManeuverGoal | undefined): void {
  const seeks = goal && targetsWithin(who, 0, goal).size > 0;
  who.scene.state[ATTACKS_MADE]++;
  strikeAt(who, weapon, goal, chooseTarget(who, targetsWithin(who, 0, seeks ? goal : undefined)));
}

function tryToGetAway({ chase: { getaway } }: Pursuit, runner: Runner): void {
  if (!getaway) return;
  const { who, ride } = runner;
  const isDriving = ride?.spec.skill === getaway.check;
  if (tryCheck(who, who.check(getaway.check, purposeOf(getaway.check)), getaway, isDriving ? 0 - ride.penalty : 0))
    escape(runner, "got away");
}
