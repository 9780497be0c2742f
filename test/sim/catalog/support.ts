import { expect } from "vitest";
import { runScenario } from "../../../analysis/run/run.js";
import { inline } from "../../support/inline.js";
import { scenarioOf } from "../../support/scripted.js";
import { person } from "../combat/fights.js";

export const WAITS = { tactics: { defend: "none", plan: "wait" } };
export const IDLE_DEFENDER = { tactics: { defend: "none" } };
export const DODGES = { tactics: { defend: "dodge", plan: "wait" } };
export const FIGHTS_BACK = { tactics: { plan: "wait" } };
/** A fight reports SAN only where something can cost it. */
export const SHAKEN = { sceneRules: [{ name: "nothing", on: "start", do: { shock: 0, who: "Ada" } }] };
export const fist = (damage, more = {}) => ({ weapons: [{ name: "fist", damage, natural: true, ...more }] });

/** One round in which Ada acts before Bo. Each has 12 hit points and 50 in all that is rolled. */
export function round(ada = {}, bo = {}, top = {}) {
  const [party, foes] = [[ada].flat(), [bo].flat()];
  return {
    maxRounds: 1,
    sides: { party: party.map((one) => person("Ada", 60, one)), foes: foes.map((one) => person("Bo", 40, one)) },
    ...top,
  };
}

export const power = (on, steps, more = {}) => ({ powers: [{ name: "own", on, do: steps, ...more }] });

/** Exact for a fight, unless it is told how many trials to play, or says so itself. */
export async function odds(data, trials = data.trials ?? (data.kind ? 500 : 0)) {
  const { metrics } = await runScenario(scenarioOf(data), { seed: 1, trials, exact: trials === 0 }, inline);
  return Object.fromEntries(Object.entries(metrics).map(([name, { value }]) => [name, value]));
}

/** `change` is "up", "down", or by how much exactly. */
export async function expectMove(name, without, given, metric, change) {
  const [before, after] = [await odds(without), await odds(given)];
  expect(after[`fired.${name}`], "it fires").toBeGreaterThan(0);
  const moved = after[metric] - before[metric];
  if (typeof change === "number") expect(moved, metric).toBeCloseTo(change, 9);
  else expect(change === "up" ? moved : -moved, metric).toBeGreaterThan(1e-6);
}
