import { Enumerator, type Fork } from "../../sim/dice/enumerator.js";
import { Source } from "../../sim/dice/source.js";
import type { ChaseScenario } from "../../sim/scenario/chase.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { MOST_PLAYINGS, MOST_STATES, SAME_ROUND, StateGraph, tooManyWays } from "./state-graph.js";

/** It stops after the first few, unless they have found a hundredth of the most. */
const WALKS = { first: 20, most: 500 };
const LONGEST_WALK = 60;
/** Through each step. A few may by chance promise far more ways than there are, so a wide step is looked at again. */
const PATHS = { first: 12, again: 600 };
const WIDE = MOST_PLAYINGS / 300;

/** Takes one outcome of each question, by lot. The sizes of its forks, multiplied, estimate all the ways of the step (Knuth, 1975). */
class Scout extends Enumerator {
  ways = 1;
  private readonly dice = new Source(0, "scout");

  constructor() {
    super();
    this.dice.begin(1);
  }

  override advance(): boolean {
    this.ways = this.forks.slice(0, this.known).reduce((product, { outcomes }) => product * outcomes.length, 1);
    this.known = this.asked = 0;
    return false;
  }

  protected override firstTaken({ outcomes }: Fork): number {
    return this.dice.below(outcomes.length);
  }
}

/**
 * Effects that roll dice at every check give one attack millions of ways to go, and the solver would take a minute to run
 * out of them. A few walks through the fight show that in a moment.
 */
export function refuseWideSteps(scenario: CombatScenario | ChaseScenario): void {
  const scout = new Scout();
  const graph = new StateGraph(scenario, MOST_STATES, true, scout);
  /** It errs low, by leaving out the widest path. */
  const waysFrom = (state: number, time: number, paths: number): number => {
    const ways = Array.from({ length: paths }, () => (graph.explore(state, time), scout.ways));
    return (ways.reduce((sum, one) => sum + one) - Math.max(...ways)) / paths;
  };
  const seen = new Set<number>();
  let playings = 0;
  for (let walk = 0; walk < (100 * playings > MOST_PLAYINGS ? WALKS.most : WALKS.first); walk++) {
    let { moves } = graph.opening();
    for (let steps = 0, time = 0; steps < LONGEST_WALK && moves.length > 0; steps++) {
      const [state, next] = moves as [number, number];
      if (next !== SAME_ROUND) time = next;
      if (!seen.has(state)) {
        const ways = waysFrom(state, time, PATHS.first);
        playings += ways < WIDE ? ways : waysFrom(state, time, PATHS.again);
        seen.add(state);
      }
      ({ moves } = graph.explore(state, time));
      if (playings > MOST_PLAYINGS) throw tooManyWays();
    }
  }
}
