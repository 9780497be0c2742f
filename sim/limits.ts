/** Input past these is refused by name, before any work is done. */
export const LIMITS = {
  scenarioBytes: 1_000_000,
  importBytes: 20_000_000,
  nesting: 32,
  combatants: 200,
  attacks: 100,
  dice: 100,
  faces: 1_000,
  rounds: 1_000,
  segments: 1_000,
  events: 10_000,
  scenes: 100,
  trials: 2_000_000_000,
  sweepCells: 10_000,
  variants: 100,
  /** Characteristics, skills, hit points and armor. */
  rating: 10_000,
  /** Different tags in one scenario, the usual seven among them. */
  tags: 30,
  /** Characters in one expression or step. */
  expression: 1_000,
  /** Words, numbers and steps in one house rule or power, with its parameters written out. */
  ruleSize: 5_000,
  /** All of a scenario's entries once they are read, with each power counted for each of its owners. */
  effectBytes: 5_000_000,
  /** Entries in one list of house rules, powers or scene rules. */
  entries: 100,
  /** Different counters and conditions in one scenario. */
  counters: 200,
  /** Steps that effects may take between one attack, or one owner's trigger, and the next. */
  effectSteps: 100_000,
  /** And in a whole trial: about a second's work. */
  stepsInTrial: 20_000_000,
  /** How deep one effect may set off another. */
  effectDepth: 100,
  /** Rounds for the dying alone, in one trial. */
  dyingRounds: 1_000_000,
  /** Attacks, or a chase's moves, in one turn. */
  actions: 1_000,
} as const;

/** 1,000,000. `toLocaleString` would load the locale data, which costs more than a quick command's whole answer. */
export function grouped(count: number): string {
  return count.toFixed(0).replace(/\B(?=(\d{3})+$)/g, ",");
}
