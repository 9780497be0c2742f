import type { ChaseScenario } from "./chase.js";
import type { Combatant } from "./combatant.js";
import type { CombatScenario } from "./combat.js";
import type { SanityScenario } from "./sanity.js";
import type { StoryScenario } from "./story.js";

/** A scenario once checked at the door: plain data, safe to send to a worker or to hash as JSON. */
export type Scenario = CombatScenario | ChaseScenario | SanityScenario | StoryScenario;

/** The kinds of play that a scenario has in it, on which a switch may bear. */
export function kindsIn(scenario: Scenario): ("combat" | "chase" | "sanity")[] {
  if (scenario.kind !== "story") return [scenario.kind];
  return scenario.scenes.flatMap((scene) => {
    if (scene.kind === "rest") return [];
    return scene.kind === "chase" && scene.fight ? ["chase", "combat"] : scene.kind;
  });
}

function playersOf(scenario: Scenario): readonly Combatant[] {
  return scenario.kind === "story" ? scenario.party : scenario.kind === "sanity" ? scenario.investigators : [];
}

/** Either way, so that `replace: false` is measured as `replace: true` is. */
export function speaksOfReplacement(scenario: Scenario): boolean {
  return playersOf(scenario).some(({ replace }) => replace !== undefined);
}

/** A timeline or story in which any who are lost are replaced. */
export function isCampaign(scenario: Scenario): boolean {
  return playersOf(scenario).some(({ replace }) => replace);
}
