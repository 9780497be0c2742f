import { FOES } from "../../../sim/catalog/foes.js";
import { nodesIn, Usage } from "../../../sim/effects/usage.js";
import type { Trigger } from "../../../sim/scenario/effect-words.js";
import type { Rule } from "../../../sim/scenario/effects.js";
import type { Scenario } from "../../../sim/scenario/scenario.js";
import { closest, namesOf, quote } from "../../../sim/suggest.js";
import type { Player } from "../cast/cast.js";
import type { Place } from "../source/place.js";

// Where a `now` will not play as its writer must have meant, given the rest of the scenario.

function usageAt(trigger: Trigger, { effects }: Rule): Usage {
  return new Usage(effects.filter(({ on }) => on === trigger));
}

function warnOfWhatIsPast(rules: readonly Rule[], place: Place): void {
  for (const rule of rules) {
    const start = usageAt("start", rule);
    if (["hurt", "shock", "exit"].some((step) => start.steps.has(step)))
      place.warn(`${quote(rule.name)} still fires at "start". If that is past, set "enabled: false" on it.`);
    if (usageAt("round start", rule).changes.has("initiative") && !start.changes.has("initiative"))
      place.warn(
        `this round's start is past, so ${quote(rule.name)} has no say in its order. Give it "on: start" too.`,
      );
  }
}

function warnOfStrangeCreatures(scenario: Scenario, players: readonly Player[]): void {
  const losers = players.filter(({ combatant }) => combatant.now?.lostTo);
  if (losers.length === 0) return;
  const kinds = nodesIn(scenario).flatMap(({ creature }) =>
    typeof creature === "string" ? creature.toLowerCase() : [],
  );
  for (const { combatant, place } of losers)
    for (const typed of Object.keys(combatant.now!.lostTo!)) {
      const meant = [...kinds, ...namesOf(FOES)].includes(typed.toLowerCase()) ? undefined : closest(typed, kinds);
      if (meant)
        place.at("now", "lostTo", typed).warn(`no creature here is of this kind. Did you mean ${quote(meant)}?`);
    }
}

/** For a story that opens with no fight or chase. */
function warnOfFleetingConditions(scenario: Scenario, players: readonly Player[]): void {
  const bearers = players.filter(({ combatant }) => combatant.now?.counters);
  const fleeting = (bearers.length > 0 ? nodesIn(scenario) : []).filter(
    ({ lasts, effects }) => lasts === "scene" && effects,
  );
  for (const { combatant, place } of bearers)
    for (const { name } of combatant.now!.counters!.filter((one) => fleeting.some((other) => other.name === one.name)))
      place
        .at("now")
        .warn(
          `${quote(name)} ends with the first scene, which has no turns. To keep it, declare it with "lasts: story".`,
        );
}

/** `heldBy` is the maneuver's hold, which sets off no power. */
function warnOfOtherHolds(players: readonly Player[]): void {
  for (const { combatant, place } of players) {
    const holder = players.find(({ name }) => name === combatant.now?.heldBy);
    const seizing = holder?.combatant.powers?.filter(({ effects }) => effects.some(({ on }) => on === "now")) ?? [];
    const [hold] = seizing.flatMap(({ conditions }) => conditions);
    if (!hold) continue;
    const meant = `conditions: { ${hold.name}: { source: ${holder!.name} } }`;
    place.at("now", "heldBy").warn(`this is a maneuver's hold. For the hold of its power, write ${quote(meant)}.`);
  }
}

export function warnOfPositions(scenario: Scenario, players: readonly Player[], root: Place): void {
  warnOfStrangeCreatures(scenario, players);
  warnOfOtherHolds(players);
  if (scenario.kind === "combat" && scenario.now)
    warnOfWhatIsPast([...(scenario.houseRules ?? []), ...(scenario.sceneRules ?? [])], root.at("now"));
  if (scenario.kind !== "story" || !["rest", "sanity"].includes(scenario.scenes[0]!.kind)) return;
  const party = players.filter(({ name }) => scenario.party.some((one) => one.name === name));
  warnOfFleetingConditions(scenario, party);
}
