import { nodesIn } from "../../../sim/effects/usage.js";
import type { Rule, Variable } from "../../../sim/scenario/effects.js";
import { namesOf, quote } from "../../../sim/suggest.js";
import type { Place } from "../source/place.js";

interface PlacedRule {
  readonly rule: Rule;
  readonly place: Place;
  readonly ofScene: boolean;
}

/** The names of combatants' counters among some variables of an entry. */
function personal(variables: readonly unknown[], ofScene: boolean): string[] {
  return (variables as (Variable | undefined)[]).flatMap((one) =>
    one?.type === "counter" && one.who !== "scene" && !(ofScene && one.who === "self") ? one.name : [],
  );
}

/** A counter that the scene alone has is always 0 for a combatant. */
export function warnOfSceneCounters(entries: readonly PlacedRule[]): void {
  const unshared = new Set(entries.flatMap(({ rule, ofScene }) => (ofScene ? namesOf(rule.counters) : [])));
  if (unshared.size === 0) return;
  for (const { rule, ofScene } of entries) {
    const set = nodesIn(rule).map(({ variable }) => variable);
    for (const name of [...personal(set, ofScene), ...(ofScene ? [] : namesOf(rule.counters))]) unshared.delete(name);
  }
  for (const { rule, place } of entries.filter(({ ofScene }) => !ofScene))
    for (const name of personal(nodesIn(rule), false).filter((one) => unshared.has(one)))
      place.warn(`${quote(name)} is the scene's, and is 0 for every combatant. Write ${quote(`scene.${name}`)}.`);
}
