import { ChaseGame } from "./chase/chase-game.js";
import { flightsFrom } from "./chase/flight.js";
import { CombatGame } from "./combat/combat-game.js";
import type { Chance } from "./dice/chance.js";
import type { Game } from "./rules/game.js";
import { Trial, type Witness } from "./rules/trial.js";
import { SanityGame } from "./sanity/sanity-game.js";
import type { Scenario } from "./scenario/scenario.js";
import { StoryGame } from "./story/story-game.js";

interface Games {
  combat: CombatGame;
  chase: ChaseGame;
  sanity: SanityGame;
  story: StoryGame;
}

export function compile<Given extends Scenario>(
  scenario: Given,
  chance: Chance,
  witness?: Witness,
): Games[Given["kind"]] {
  return gameOf(scenario, new Trial(scenario, chance, witness)) as Games[Given["kind"]];
}

function gameOf(scenario: Scenario, trial: Trial): Game {
  switch (scenario.kind) {
    case "combat":
      return new CombatGame(scenario, trial, flightsFrom);
    case "chase":
      return new ChaseGame(scenario, trial);
    case "sanity":
      return new SanityGame(scenario, trial);
    case "story":
      return new StoryGame(scenario, trial);
  }
}
