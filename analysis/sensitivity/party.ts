import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { ourSide } from "../sampling/headline.js";
import { withStoryParty } from "./story-party.js";

export function withParty(scenario: Scenario, members: readonly Combatant[]): Scenario {
  switch (scenario.kind) {
    case "combat": {
      const ours = ourSide(scenario);
      return { ...scenario, sides: scenario.sides.map((side) => (side === ours ? { ...side, members } : side)) };
    }
    case "sanity":
      return { ...scenario, investigators: members };
    case "chase":
      return { ...scenario, quarry: members };
    case "story":
      return withStoryParty(scenario, members);
  }
}
