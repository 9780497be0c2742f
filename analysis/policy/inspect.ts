import { compile } from "../../sim/compile.js";
import { Sampler } from "../../sim/dice/sampler.js";
import type { Game } from "../../sim/rules/game.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { withStandIns } from "./recast.js";

/** The game as it would be played, and never yet played, for asking what it is made of and whether it can be solved. */
export function inspect(scenario: Scenario): Game {
  return compile(withStandIns(scenario), new Sampler(0));
}
