import type { Combatant } from "../scenario/combatant.js";
import { BEST, type Action, type ManeuverGoal } from "../scenario/tactics.js";

export function ordersOf({ tactics }: Combatant): Action["do"][] {
  return tactics.plan.map(({ action }) => action.do);
}

export function goalsOf({ tactics }: Combatant): ManeuverGoal[] {
  const planned = tactics.plan.map(({ action }) => (action.do === "maneuver" ? action.goal : undefined));
  return [tactics.maneuver, tactics.counter, ...planned].filter((goal) => goal !== undefined);
}

export function picksWeapon({ tactics, weapons }: Combatant): boolean {
  return tactics.weapon === BEST && weapons.length > 0 && !weapons.some(({ name }) => name === BEST);
}

export function mayRetreat({ tactics: { retreat = "never" } }: Combatant): boolean {
  return retreat !== "never";
}

export function mayLoseHeart(spec: Combatant): boolean {
  const { fleeAtHp, morale = "unbreakable" } = spec.tactics;
  return fleeAtHp !== undefined || morale !== "unbreakable" || mayRetreat(spec);
}

/** Whether its own tactics can take it out of a fight. */
export function mayFlee(spec: Combatant): boolean {
  return mayLoseHeart(spec) || ordersOf(spec).includes("flee");
}

function hasHabits(spec: Combatant): boolean {
  return mayFlee(spec) || picksWeapon(spec) || spec.tactics.stance === "keep back";
}

const HARMLESS_ORDERS: readonly Action["do"][] = ["attack", "first aid", "flee", "wait"];

/** Whether anything but a wound can come to hamper it, or anyone else by its doing. */
export function bringsTrouble(spec: Combatant): boolean {
  const { helpless, impaired, now } = spec;
  const hampers = goalsOf(spec).length > 0 || ordersOf(spec).some((order) => !HARMLESS_ORDERS.includes(order));
  return helpless || impaired || now !== undefined || hampers;
}

/** Whether it has more to choose than whom to hit, or when. */
export function isUnusual(spec: Combatant): boolean {
  const { tactics, arrives } = spec;
  return (arrives ?? tactics.waitFor) !== undefined || hasHabits(spec) || tactics.plan.length > 0;
}

/** Whether a turn for which its orders and habits have no other use goes to blows with one weapon. */
export function usuallyStrikes(spec: Combatant): boolean {
  const { helpless, tactics, weapons } = spec;
  return !helpless && !picksWeapon(spec) && !tactics.maneuver && weapons.every(({ ranged }) => !ranged);
}

/** Whether all that it ever chooses on its turn is whom to hit. */
export function onlyStrikes(spec: Combatant): boolean {
  return usuallyStrikes(spec) && spec.tactics.plan.length === 0 && !hasHabits(spec);
}
