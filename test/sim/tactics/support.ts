import { compile } from "../../../sim/compile.js";
import { Sampler } from "../../../sim/dice/sampler.js";
import { playTrial } from "../../../sim/rules/game.js";
import { scenarioOf } from "../../support/scripted.js";

export const TRIALS = 20;

export const sensibly = (party, foes, more = {}) => ({
  style: "sensible",
  rules: { sanityInCombat: false },
  sides: { party, foes },
  ...more,
});

/** All, or those of one type, in the first few trials. */
export function eventsOf(file, type) {
  const [dice, events] = [new Sampler(1), []];
  const game = compile(scenarioOf(file), dice, (event) => events.push(event));
  for (let trial = 1; trial <= TRIALS; trial++) {
    dice.begin(trial);
    playTrial(game);
  }
  return events.filter((event) => type === undefined || event.type === type);
}
