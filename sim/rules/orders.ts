import { interned } from "../interned.js";
import type { Action, Tactics } from "../scenario/tactics.js";
import type { OwnedEffect } from "./hooks.js";

// With every field there, and in one order, V8 reads everyone's tactics and orders in one way.

/** One line of a plan, in play. Without a test it always applies. */
export type PlannedAction = Action & { test: Pick<OwnedEffect, "applies"> | undefined };

export function tacticsInPlay(tactics: Tactics): Tactics {
  // prettier-ignore
  const blank: Record<keyof Tactics, undefined> = {
    style: undefined, defend: undefined, policy: undefined, counter: undefined, target: undefined, singleOut: undefined,
    stay: undefined, intoMelee: undefined, maneuver: undefined, maneuverSkill: undefined, weapon: undefined,
    shots: undefined, aim: undefined, dive: undefined, fleeAtHp: undefined, stance: undefined, distance: undefined,
    shield: undefined, morale: undefined, retreat: undefined, rescue: undefined, pursues: undefined, waitFor: undefined,
    caution: undefined, breakBarriers: undefined, luckLimit: undefined, plan: undefined,
  };
  return Object.assign(blank, tactics);
}

export function orderInPlay(action: Action): PlannedAction {
  // prettier-ignore
  const blank = { do: undefined, test: undefined, weapon: undefined, goal: undefined, spell: undefined, rule: undefined };
  return Object.assign(blank as object, action, { do: interned(action.do) }) as PlannedAction;
}
