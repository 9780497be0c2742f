import type { Executor } from "../sampling/executor.js";
import { inLanes } from "../sampling/lanes.js";
import { canBeAlone, type Choice, type Decisions } from "./choices.js";
import { gainOf, type Candidate, type Orders, type Trying, type Worths } from "./trying.js";

/** One step away from some orders. */
export type Move = (orders: Orders) => Orders;

/** Each heat plays so many units of trials, and lets so many go on. */
const HEATS = [
  { units: 1, going: 28 },
  { units: 4, going: 9 },
  { units: 16, going: 7 },
] as const;
const LONGEST = HEATS.at(-1)!.units;
/** An order that gains less than this is not worth a player's remembering. */
const WORTH_SAYING = 0.004;
/** In standard errors. */
const CLEAR = 1.3;

/** Moves that a later pass races again: those that did best in the first heat of the one before. */
const PROMISING = 40;

/** About how many units of trials a pass over so many moves plays. Few heats are full. */
export function costOfPass(moves = PROMISING): number {
  return moves + 18 * LONGEST;
}

function without(decisions: Decisions, topic: string): Decisions {
  return Object.fromEntries(Object.entries(decisions).filter(([own]) => own !== topic));
}

/** Each who has a choice of that topic and name makes it. */
export function together(choices: readonly (readonly Choice[])[], { topic, name }: Choice): Move {
  return (orders) =>
    orders.map((own, at) => {
      const choice = choices[at]!.find((one) => one.topic === topic && one.name === name);
      return choice ? { ...own, [topic]: choice } : own;
    });
}

export function alone(player: number, choice: Choice): Move {
  return (orders) => orders.with(player, { ...orders[player], [choice.topic]: choice });
}

/** Takes back each decision: for everyone, and then for each. */
function undoings(orders: Orders): Move[] {
  const topics = [...new Set(orders.flatMap(Object.keys))];
  return [
    ...topics.map(
      (topic): Move =>
        (all) =>
          all.map((own) => without(own, topic)),
    ),
    ...orders.flatMap((own, at) =>
      Object.keys(own)
        .filter(canBeAlone)
        .map(
          (topic): Move =>
            (all) =>
              all.with(at, without(all[at]!, topic)),
        ),
    ),
  ];
}

/** A climb toward one goal. It depends on the seed alone, and never on which thread finished first. */
export class Search {
  constructor(
    private readonly trying: Trying,
    private readonly worths: Worths,
    /** Trials to a unit. */
    private readonly unit: number,
    private readonly executor: Executor,
  ) {}

  /** Up to so many passes, for as long as they gain. */
  async climb(start: Candidate, moves: readonly Move[], passes: number): Promise<Candidate> {
    const { best, promising } = await this.improve(start, moves);
    return passes > 1 && best !== start ? this.climb(best, promising, passes - 1) : this.simplify(best);
  }

  /** Races every move from `start` on fresh trials, dropping the worst at each heat; then makes those that still gain. */
  private async improve(start: Candidate, moves: readonly Move[]): Promise<{ best: Candidate; promising: Move[] }> {
    const { trying, unit, executor, worths } = this;
    trying.turnToFresh(LONGEST * unit, start);
    await this.playOut(start);
    let racing = this.neighbours(start, [...moves, ...undoings(start.orders)]);
    let promising: Move[] | undefined;
    for (const { units, going } of HEATS) {
      await inLanes(racing, executor, ({ one }) => trying.play(one, units * unit));
      const ranked = racing
        .map((runner) => ({ ...runner, gain: gainOf(runner.one, start, worths) }))
        .filter(({ gain }) => gain.mean !== 0 || gain.error > 0)
        .toSorted((first, second) => second.gain.mean - first.gain.mean);
      promising ??= ranked.slice(0, PROMISING).map(({ move }) => move);
      racing = ranked.filter(({ gain }) => gain.mean + gain.error > WORTH_SAYING).slice(0, going);
    }
    let best = start;
    for (const { move, one } of racing) {
      const next = best === start ? one : trying.candidate(move(best.orders));
      if (!next || next.key === best.key) continue;
      const { mean, error } = gainOf(await this.playOut(next), best, worths);
      if (mean > Math.max(WORTH_SAYING, CLEAR * error)) best = next;
    }
    return { best, promising: promising! };
  }

  /** Takes back the decisions that later ones have made needless. */
  private async simplify(start: Candidate): Promise<Candidate> {
    let best = await this.playOut(start);
    const tried = new Set<string>();
    for (const undo of undoings(start.orders)) {
      const next = this.trying.candidate(undo(best.orders));
      if (!next || tried.has(next.key)) continue;
      if (next.key === best.key) next.outcomes = best.outcomes;
      // Set against the start, so that small losses cannot add up.
      if (gainOf(await this.playOut(next), start, this.worths).mean > -WORTH_SAYING) best = next;
      else tried.add(next.key);
    }
    return best;
  }

  private async playOut(one: Candidate): Promise<Candidate> {
    await this.trying.play(one, LONGEST * this.unit, Math.min(2, this.executor.width));
    return one;
  }

  /** Those that the scenario takes and that play otherwise, each once. */
  private neighbours(start: Candidate, moves: readonly Move[]): { move: Move; one: Candidate }[] {
    const seen = new Set([start.key]);
    return moves.flatMap((move) => {
      const one = this.trying.candidate(move(start.orders));
      if (!one || seen.has(one.key)) return [];
      seen.add(one.key);
      return { move, one };
    });
  }
}
