import { isDead } from "../character/body.js";
import type { Actor } from "./actor.js";
import type { Standing } from "../events/story.js";

/** How an investigator stands after a scene, from best to worst. `Insane` is temporarily or indefinitely: still in play. */
export const enum Condition {
  Sane,
  Insane,
  Taken,
  Mad,
  Dead,
}

/** The worst that is true of one. */
export function conditionOf({ who, mad, taken }: Actor): Condition {
  if (isDead(who.body.status)) return Condition.Dead;
  if (mad) return Condition.Mad;
  return taken ? Condition.Taken : who.mind.isInsane ? Condition.Insane : Condition.Sane;
}

export function isThrough(condition: Condition): boolean {
  return condition <= Condition.Insane;
}

export function standingOf({ who: { name, body, mind }, mad, taken }: Actor): Standing {
  const insanity = mad ? "permanent" : mind.indefinite ? "indefinite" : mind.isInsane ? "temporary" : "none";
  const { hp, majorWound, status } = body;
  return { who: name, hp, majorWound, san: mind.san, insanity, dead: isDead(status), taken };
}
