import type { Combatant } from "../scenario/combatant.js";
import type { Action, ManeuverGoal } from "../scenario/tactics.js";

export function ordersOf({ tactics }: Combatant): Action["do"][] {
  return tactics.plan.map(({ action }) => action.do);
}

export function goalsOf({ tactics }: Combatant): ManeuverGoal[] {
  const planned = tactics.plan.map(({ action }) => (action.do === "maneuver" ? action.goal : undefined));
  return [tactics.maneuver, tactics.counter, ...planned].filter((goal) => goal !== undefined);
}

/** Whether it can do or suffer anything but attacks, defences and wounds. */
export function isUnusual(spec: Combatant): boolean {
  const { helpless, impaired, tactics, arrives, now } = spec;
  const stated = [arrives, now, tactics.fleeAtHp, tactics.waitFor].some((field) => field !== undefined);
  return helpless || impaired || stated || tactics.plan.length > 0 || goalsOf(spec).length > 0;
}

/** Whether all that it ever chooses on its turn is whom to hit. */
export function onlyStrikes({ helpless, tactics, weapons }: Combatant): boolean {
  const hasOrders = tactics.plan.length > 0 || tactics.fleeAtHp !== undefined || tactics.maneuver !== undefined;
  return !helpless && !hasOrders && weapons.every(({ ranged }) => !ranged);
}
