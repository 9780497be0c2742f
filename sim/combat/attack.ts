import { Stance, type Character } from "../rules/character.js";
import { isInMelee } from "../rules/melees.js";
import type { Weapon } from "../rules/weapon.js";
import type { Action, ManeuverGoal } from "../scenario/tactics.js";
import {
  ACTIONS,
  ACTIONS_GRANTED,
  ACTOR,
  AIMED,
  ATTACKS_MADE,
  LATE_ATTACKERS,
  DIVED,
  EVENTFUL,
  INTENT,
  MOV,
  RUNNING,
  TARGETS,
  TURN,
  YARDS_MOVED,
} from "../state/slots.js";
import { Turn } from "../state/values.js";
import { canBeDone, chooseOrder, NO_ORDER } from "../tactics/plan.js";
import { areComing, holdsFire, isOutranged, rangeOfShots } from "../tactics/stance.js";
import { chooseTarget, clearShotWithin, isWild, isWorthTrying, targetsWithin, wouldPassBy } from "../tactics/target.js";
import { chooseWeapon, rangeSought } from "../tactics/weapon.js";
import { idle } from "./action.js";
import { maneuver } from "./melee.js";
import { closeIn, keepRange, move } from "./movement.js";
import { fire, isFiring, openFire, tend } from "./shooting.js";

function weaponNamedBy(actor: Character, action: Action | undefined): Weapon | undefined {
  return action?.do === "attack" && action.weapon !== undefined ? actor.weaponNamed(action.weapon) : actor.favourite;
}

function goalOf(actor: Character, action: Action | undefined): ManeuverGoal | undefined {
  return action?.do === "maneuver" ? action.goal : action || isWild(actor) ? undefined : actor.tactics.maneuver;
}

/** The actor's next attack, maneuver or shot in a fight, with whatever must come first: closing in, aiming, reloading. */
export function pressAttack(actor: Character): void {
  const { scene } = actor;
  if (isFiring(scene)) return fire(actor);
  const { state } = scene;
  const action = state[INTENT] === 0 ? undefined : actor.orders[state[INTENT] - 1];
  const reach = scene.isSpread ? actor.state[MOV] - state[YARDS_MOVED] : 0;
  const weapon = chooseWeapon(actor, weaponNamedBy(actor, action), reach);
  const goal = goalOf(actor, action);
  const first = state[ATTACKS_MADE] === 0;
  state[ATTACKS_MADE] = 1;
  actor.state[ACTIONS]--;
  // An order to maneuver, or a gun in hand, narrows the choice to those on whom the maneuver is worth trying.
  const seeks =
    goal !== undefined &&
    (action !== undefined || weapon.ranged !== undefined) &&
    targetsWithin(actor, reach, goal).size > 0;
  if (weapon.ranged !== undefined && !seeks) return useRanged(actor, weapon, first);
  const inReach = targetsWithin(actor, reach, seeks ? goal : undefined);
  if (inReach.size === 0 || (!seeks && wouldPassBy(actor, inReach, first)))
    return closeIn(actor, first, rangeSought(actor));
  if (forfeits(actor)) return;
  const target = chooseTarget(actor, inReach);
  // Ruling: one may move MOV yards in a turn and still attack.
  if (scene.isSpread) state[YARDS_MOVED] += move(actor, target, reach);
  strikeAt(actor, weapon, goal, target);
}

export function strikeAt(actor: Character, weapon: Weapon, goal: ManeuverGoal | undefined, target: Character): void {
  if (goal !== undefined && isWorthTrying(goal, actor, target)) maneuver(actor, goal, target);
  else actor.scene.strike(actor, weapon, target);
}

function useRanged(actor: Character, weapon: Weapon, first: boolean): void {
  const { state, scene } = actor;
  // Ruling: shooting takes all of one's own attacks, though not those that an effect has added.
  state[ACTIONS] = weapon.canFire ? Math.min(state[ACTIONS], scene.state[ACTIONS_GRANTED]) : 0;
  if (!weapon.canFire) return first ? tend(actor, weapon) : undefined;
  if (forfeits(actor)) return;
  if (first && actor.stance === Stance.KeepBack && !isWild(actor)) keepRange(actor, weapon.baseRange);
  if (first && actor.picksShots && isOutranged(actor, weapon)) return closeIn(actor, first, weapon.baseRange);
  if (first && actor.picksShots && holdsFire(actor, weapon)) {
    state[TURN] = Turn.Covering;
    scene.state[LATE_ATTACKERS]++;
    return idle(actor, "holding fire");
  }
  if (first && state[AIMED] === 0 && wouldAim(actor, weapon)) {
    state[AIMED] = 1;
    state[ACTIONS] = 0;
    return actor.witness?.({ type: "aims", who: actor.name });
  }
  const yards = rangeOfShots(actor, weapon);
  const target = clearShotWithin(actor, yards);
  if (target === undefined) return idle(actor, targetsWithin(actor, yards).size === 0 ? "no target" : "no clear shot");
  openFire(actor, weapon, target);
  fire(actor);
}

function wouldAim(shooter: Character, weapon: Weapon): boolean {
  const { tactics, picksShots } = shooter;
  if (!(tactics.aim || picksShots) || isInMelee(shooter) || isWild(shooter)) return false;
  return tactics.aim || isLongShot(shooter, weapon);
}

/** A poor shot at foes who are coming closer is better spent aiming. */
function isLongShot(shooter: Character, weapon: Weapon): boolean {
  return !shooter.hasFoeWithin(weapon.fairRange) && areComing(shooter);
}

/** Having dived for cover costs all the attacks of the next turn. */
function forfeits(actor: Character): boolean {
  if (actor.state[DIVED] !== 0) idle(actor, "dived");
  return actor.state[DIVED] !== 0;
}

function isBlowAtHand(actor: Character, action: Action): boolean {
  return (action.do === "attack" || action.do === "maneuver") && canBeDone(actor, action);
}

export function orderAtHand(actor: Character): Action | undefined {
  const place = isWild(actor) ? NO_ORDER : chooseOrder(actor, isBlowAtHand);
  return place === NO_ORDER ? undefined : actor.orders[place];
}

/** What it strikes a foe at hand with, by its orders or its own choice. */
export function bladeAtHand(actor: Character, action: Action | undefined): Weapon {
  const chosen = action || actor.picksWeapon ? chooseWeapon(actor, weaponNamedBy(actor, action), 0) : actor.blade;
  return chosen.ranged ? actor.blade : chosen;
}

/** Its orders are asked again, since a maneuver can be chosen only with a foe in reach. */
function strikeOnArrival(actor: Character): void {
  const action = orderAtHand(actor);
  const blade = bladeAtHand(actor, action);
  const atHand = targetsWithin(actor, 0);
  if (atHand.size > 0 && !forfeits(actor)) strikeAt(actor, blade, goalOf(actor, action), chooseTarget(actor, atHand));
}

/** The shots that were held back; or the one attack of a runner, whose turn goes on only if an effect gives it another. */
export function attackLate(actor: Character, turn: Turn): void {
  const { state } = actor.scene;
  state[ACTOR] = actor.place + 1;
  state[EVENTFUL] = state[ATTACKS_MADE] = 1;
  if (turn === Turn.Covering) {
    if (actor.foes.size > 0) actor.state[ACTIONS] = 1;
    return;
  }
  actor.state[RUNNING] = 0;
  state[TARGETS] = turn - Turn.Charging;
  state[YARDS_MOVED] = actor.state[MOV];
  if (actor.foes.size > 0) strikeOnArrival(actor);
}
