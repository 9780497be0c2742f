import { compile } from "../../sim/compile.js";
import { Sampler } from "../../sim/dice/sampler.js";
import type { Game } from "../../sim/rules/game.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { withStandIns } from "./recast.js";

/** The game as it would be played, for asking what it measures and costs. */
export function inspect(scenario: Scenario): Game {
  return compile(withStandIns(scenario), new Sampler(0));
}
