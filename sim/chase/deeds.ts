import type { Arm } from "../character/arm.js";
import { Status } from "../character/body.js";
import { passesCheck } from "../character/named-check.js";
import { releaseIfReady } from "../combat/action.js";
import { canFire, tend } from "../combat/ammunition.js";
import { beginCasting } from "../combat/casting.js";
import type { Fight } from "../combat/fight.js";
import type { Fighter } from "../combat/fighter.js";
import { patientFor, treat } from "../combat/first-aid.js";
import { isWorthTrying } from "../combat/maneuver-goals.js";
import { maneuver } from "../combat/maneuver.js";
import { meleeAttack } from "../combat/melee.js";
import { yardsBetween } from "../combat/movement.js";
import { furthestShot } from "../combat/range.js";
import { fire, openFire } from "../combat/shooting.js";
import { difficultyNamed } from "../dice/levels.js";
import type { Action, ManeuverGoal } from "../scenario/tactics.js";
import { canBeDone, spellNamed } from "../tactics/plan.js";
import { chooseTarget, targetsWithin } from "../tactics/target.js";
import { chooseArm, isUsable } from "../tactics/weapon.js";
import { escape, keepOut, withdraw } from "./outcomes.js";
import type { Pursuit } from "./pursuit.js";
import type { Runner } from "./runner.js";
import { ram } from "./vehicles.js";

export function hasFoeAtHand(fight: Fight, actor: Fighter): boolean {
  return targetsWithin(fight, actor, 0).size > 0;
}

function armFor(fight: Fight, actor: Fighter, weapon: string | undefined): Arm {
  return weapon === undefined ? chooseArm(fight, actor, actor.favourite) : actor.armNamed(weapon)!;
}

/** Shots and spells carry. Blows, maneuvers and First Aid reach only those on the same segment. */
export function canBeDoneOnTheRun(fight: Fight, actor: Fighter, action: Action): boolean {
  switch (action.do) {
    case "attack": {
      const arm = armFor(fight, actor, action.weapon);
      return isUsable(fight, actor, arm) && (arm.ranged !== undefined || hasFoeAtHand(fight, actor));
    }
    case "maneuver":
      return targetsWithin(fight, actor, 0, action.goal).size > 0;
    case "first aid": {
      const patient = patientFor(fight, actor);
      return patient !== undefined && yardsBetween(actor, patient) === 0;
    }
    case "check":
      return actor.band.place === 0 && !hasFoeAtHand(fight, actor);
    default:
      return canBeDone(fight, actor, action);
  }
}

/** One action spent on an order. */
export function carryOut(pursuit: Pursuit, runner: Runner, action: Action): void {
  const { fight } = pursuit;
  const { fighter } = runner;
  if (action.do === "maneuver") return strikeAtHand(pursuit, runner, fighter.blade, action.goal);
  if (action.do === "attack") {
    const rams = action.weapon === undefined && runner.ride?.driver === runner && hasFoeAtHand(fight, fighter);
    return rams ? engage(pursuit, runner) : attack(pursuit, runner, armFor(fight, fighter, action.weapon));
  }
  pursuit.attacksLeft = 0;
  if (action.do === "cast") {
    beginCasting(fight, fighter, spellNamed(fighter, action.spell));
    releaseIfReady(fight, fighter);
  } else if (action.do === "first aid") {
    treat(fight, fighter, patientFor(fight, fighter)!);
    keepOut(pursuit);
  } else if (action.do === "check") tryToGetAway(pursuit, runner);
  else if (action.do === "flee") giveUp(pursuit, runner);
  else {
    pursuit.witness?.({ type: "idle", who: runner.name, why: "waiting" });
    pursuit.actionsLeft = 0;
  }
}

export function giveUp(pursuit: Pursuit, pursuer: Runner): void {
  pursuit.witness?.({ type: "gives up", who: pursuer.name });
  withdraw(pursuit, pursuer, Status.Fled);
}

/** What one does, with no order, to a foe on the same segment: ram it, or else what the tactics say. */
export function engage(pursuit: Pursuit, runner: Runner): void {
  const { fight } = pursuit;
  const { fighter, ride } = runner;
  const { favourite, tactics } = fighter;
  if (ride?.driver === runner) {
    pursuit.attacksLeft = 0;
    ram(pursuit, ride, pursuit.runners[chooseTarget(fight, fighter, targetsWithin(fight, fighter, 0)).place]!);
  } else if (favourite?.ranged && isUsable(fight, fighter, favourite)) attack(pursuit, runner, favourite);
  else strikeAtHand(pursuit, runner, fighter.blade, tactics.maneuver);
}

function attack(pursuit: Pursuit, runner: Runner, arm: Arm): void {
  if (!arm.ranged) return strikeAtHand(pursuit, runner, arm, undefined);
  const { fight } = pursuit;
  const { fighter } = runner;
  pursuit.attacksLeft = 0;
  if (!canFire(arm)) return tend(fight, fighter, arm);
  openFire(
    fight,
    fighter,
    arm,
    chooseTarget(fight, fighter, targetsWithin(fight, fighter, furthestShot(fighter, arm))),
  );
  while (fight.burst.target) fire(fight, fighter);
}

function strikeAtHand(pursuit: Pursuit, { fighter }: Runner, arm: Arm, goal: ManeuverGoal | undefined): void {
  const { fight } = pursuit;
  const seeks = goal && targetsWithin(fight, fighter, 0, goal).size > 0;
  const target = chooseTarget(fight, fighter, targetsWithin(fight, fighter, 0, seeks ? goal : undefined));
  pursuit.attacksLeft--;
  if (goal && isWorthTrying(fight, goal, fighter, target)) maneuver(fight, fighter, goal, target);
  else meleeAttack(fight, fighter, arm, target);
}

function tryToGetAway(pursuit: Pursuit, runner: Runner): void {
  const { getaway } = pursuit.chase;
  if (!getaway) return;
  const { who, sheet, streams } = runner.fighter;
  pursuit.witness?.({ type: "works", who: runner.name, skill: getaway.check });
  const [rating, difficulty] = [sheet.rating(getaway.check), difficultyNamed(getaway.difficulty)];
  const penalty = runner.ride?.spec.skill === getaway.check ? runner.ride.penalty : who.dread;
  if (passesCheck(who, streams.for(getaway.check), rating, difficulty, 0 - penalty))
    escape(pursuit, runner, "got away");
}
