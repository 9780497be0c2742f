import type { TacticsEntry } from "../../sim/catalog/entry.js";
import { Refusal } from "../../sim/refusal.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { withStandIns } from "../policy/recast.js";
import type { Editor } from "../sampling/editor.js";
import type { Executor } from "../sampling/executor.js";
import { playKey } from "../sampling/pair.js";
import { tacticsFor, type Decisions, type Player } from "./choices.js";

/** Each player's decisions, in the order of the players. */
export type Orders = readonly Decisions[];

/** What a trial is worth, by its outcome: 1 for a win, plus 2 for a death. */
export type Worths = readonly [number, number, number, number];

export interface Gain {
  readonly mean: number;
  /** Its standard error. */
  readonly error: number;
}

export interface Table {
  readonly players: readonly Player[];
  readonly edit: Editor;
  /** The chances of a win and of a death. */
  readonly stakes: readonly [string, string];
  readonly seed: number;
  readonly effortEach: number;
  readonly executor: Executor;
}

export function ordersByName(players: readonly Player[], orders: Orders): Record<string, TacticsEntry> {
  return Object.fromEntries(players.map((player, at) => [player.name, tacticsFor(player, orders[at]!)]));
}

export function withOrders(edit: Editor, orders: Readonly<Record<string, TacticsEntry>>): CombatScenario {
  return edit(Object.entries(orders).map(([name, value]) => ({ path: `${name}.tactics`, value }))) as CombatScenario;
}

/** Orders that the scenario takes, and how the trials of the present stretch went under them. */
export class Candidate {
  outcomes = new Uint8Array(0);

  constructor(
    readonly orders: Orders,
    readonly scenario: CombatScenario,
    readonly key: string,
  ) {}
}

/** Tries orders on the same trials and paired dice. These are not the dice of a run, whatever its seed. */
export class Trying {
  private first = 1;

  constructor(private readonly table: Table) {}

  /** Undefined for orders that the scenario refuses, such as more shots than a gun has. */
  candidate(orders: Orders): Candidate | undefined {
    const { edit, players } = this.table;
    try {
      const scenario = withStandIns(withOrders(edit, ordersByName(players, orders)));
      return new Candidate(orders, scenario, playKey(scenario));
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  /** Goes on to trials that no earlier choice was made on. */
  turnToFresh(used: number, kept: Candidate): void {
    this.first += used;
    kept.outcomes = new Uint8Array(0);
  }

  /** Plays on until it has so many outcomes. */
  async play(one: Candidate, trials: number, parts = 1): Promise<void> {
    const { executor, seed, stakes, effortEach } = this.table;
    const known = one.outcomes.length;
    if (known >= trials) return;
    const outcomes = new Uint8Array(trials);
    const size = Math.ceil((trials - known) / parts);
    const playFrom = async (from: number): Promise<void> => {
      const count = Math.min(size, trials - from);
      const range = { first: this.first + from, last: this.first + from + count - 1 };
      const task = { name: "outcomes", job: { scenarios: [one.scenario], seed }, metrics: stakes, range } as const;
      outcomes.set(await executor.run(task, count * effortEach), from);
    };
    await Promise.all(
      Array.from({ length: Math.ceil((trials - known) / size) }, (_, at) => playFrom(known + at * size)),
    );
    outcomes.set(one.outcomes);
    one.outcomes = outcomes;
  }
}

/** Over the trials that both have played. */
export function gainOf({ outcomes: own }: Candidate, { outcomes: base }: Candidate, worths: Worths): Gain {
  const trials = Math.min(own.length, base.length);
  let [sum, squares] = [0, 0];
  for (let at = 0; at < trials; at++) {
    const difference = worths[own[at]!]! - worths[base[at]!]!;
    sum += difference;
    squares += difference * difference;
  }
  const mean = sum / trials;
  return { mean, error: Math.sqrt(Math.max(0, squares / trials - mean * mean) / trials) };
}
