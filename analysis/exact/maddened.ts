import type { CombatGame } from "../../sim/combat/combat-game.js";
import { Refusal } from "../../sim/refusal.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { StateGraph } from "./state-graph.js";

/** Without a bout of madness, a fright leaves only a few states of mind. */
const FEW_MINDS = 8;
/** Many end the fight early or soon play alike. This errs low, so that only the plainly hopeless is refused. */
const SHARE_OF_A_FIGHT = 0.1;
/** Where more SAN can be lost, what each has left is kept, and they never come to play alike. */
const SHARE_WITH_SHOCKS = 0.7;

/** How many states the Sanity checks at the start can lead to. */
function mindsIn(graph: StateGraph, mostStates: number): number {
  const { scene } = graph.game as CombatGame;
  if (scene.sights.length === 0) return 1;
  const states = new Set([graph.opening().moves[0]!]);
  const { round } = graph.game;
  let minds = 0;
  // A set's iterator reaches what is added on the way.
  for (const state of states) {
    if (states.size > SHARE_OF_A_FIGHT * mostStates) return Infinity;
    graph.load(state, round);
    if (scene.hasSeenAll) minds++;
    else graph.explore(state, round).moves.forEach((next, at) => at % 3 === 0 && states.add(next));
  }
  return minds;
}

/**
 * A fight is played out anew for each state of mind that the sight of a monster can leave. Trying it in calm, on a
 * share of the states allowed, shows in a moment what would take many seconds to run into.
 */
export function refuseMaddened(
  scenario: CombatScenario,
  mostStates: number,
  attempt: (calm: CombatScenario, mostStates: number) => unknown,
): void {
  if (!scenario.rules.sanityInCombat) return;
  const graph = new StateGraph(scenario);
  const minds = mindsIn(graph, mostStates);
  const share = (graph.game as CombatGame).scene.uses.shocks ? SHARE_WITH_SHOCKS : SHARE_OF_A_FIGHT;
  if (minds <= FEW_MINDS) return;
  try {
    attempt({ ...scenario, rules: { ...scenario.rules, sanityInCombat: false } }, mostStates / share / minds);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      "Cannot solve this exactly: bouts of madness let it unfold in too many ways (--set rules.sanityInCombat=false leaves them out). Leave out --exact to sample it.",
    );
  }
}
