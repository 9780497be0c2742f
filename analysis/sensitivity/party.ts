import type { Combat } from "../../sim/scenario/combat.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Scene } from "../../sim/scenario/story.js";
import { partyOf } from "../sampling/headline.js";

/** The scenario with each of the party, wherever it appears, replaced by what `change` makes of it. */
export function withParty(scenario: Scenario, change: (one: Combatant) => Combatant | Combatant[]): Scenario {
  const party = partyOf(scenario);
  const among = (all: readonly Combatant[]): Combatant[] =>
    all.flatMap((one) => (party.some(({ name }) => name === one.name) ? change(one) : one));
  const inFight = <Fight extends Combat>(fight: Fight): Fight => ({
    ...fight,
    sides: fight.sides.map((side) => ({ ...side, members: among(side.members) })),
  });
  const inScene = (scene: Scene): Scene => {
    if (scene.kind === "combat") return inFight(scene);
    if (scene.kind !== "chase") return scene;
    return { ...scene, [scene.ours]: among(scene[scene.ours]), ...(scene.fight && { fight: inFight(scene.fight) }) };
  };
  switch (scenario.kind) {
    case "combat":
      return inFight(scenario);
    case "sanity":
      return { ...scenario, investigators: among(party) };
    case "chase":
      return { ...scenario, quarry: among(party) };
    case "story":
      return { ...scenario, party: among(party), scenes: scenario.scenes.map(inScene) };
  }
}
