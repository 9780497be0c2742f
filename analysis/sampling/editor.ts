import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Scenario } from "../../sim/scenario/scenario.js";

/** What `--set` takes. */
export interface Setting {
  readonly path: string;
  readonly value: unknown;
}

/** Gives the scenario with more of its file changed, or throws a Refusal. Styles are worked out there and not here. */
export type Editor = (settings: readonly Setting[]) => Scenario;

export function tacticOfEach(combatants: readonly Combatant[], tactic: string, value: unknown): Setting[] {
  return combatants.map(({ name }) => ({ path: `${name}.tactics.${tactic}`, value }));
}
