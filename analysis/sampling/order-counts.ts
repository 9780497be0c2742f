import { compile } from "../../sim/compile.js";
import type { Character } from "../../sim/rules/character.js";
import { DEX } from "../../sim/state/slots.js";
import { Phase } from "../../sim/state/values.js";
import type { CombatGame } from "../../sim/combat/combat-game.js";
import { PairedSampler } from "../../sim/dice/sampler.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { withStandIns } from "../policy/recast.js";
import type { Range } from "../trials/play.js";

/** Two fights between the same cast. */
export interface TurnOrderJob {
  readonly base: CombatScenario;
  readonly variant: CombatScenario;
  readonly seed: number;
}

/** Numbers of trials. Only the order of opponents is looked at, not that of allies. */
export interface TurnOrderCounts {
  /** Two opponents have the same DEX. */
  tied: number;
  /** Two opponents change places. */
  reordered: number;
  tiedAndReordered: number;
  /** By side: it moves ahead of more opponents than it falls behind. */
  readonly gains: number[];
  /** Under the base and then the variant, by each fighter's place in the file: the sum of its places in the order. */
  readonly places: readonly [number[], number[]];
  /** The same for the squares of those places. */
  readonly squares: readonly [number[], number[]];
  /** At one's place times the number of fighters, plus an opponent's place: it acted after that one, and now acts before. */
  readonly passes: number[];
}

/** Plays the opening of a fight, and notes each fighter's place in the order that the engine settled on. */
function noteOrder(game: CombatGame, places: Int32Array): void {
  game.start();
  while (game.scene.phase === Phase.Opening) game.step();
  const { order } = game.scene;
  for (let at = 0; at < order.size; at++) if (order.placeAt(at) < places.length) places[order.placeAt(at)] = at;
}

function opponentsAmong(fighters: readonly Character[]): (readonly [Character, Character])[] {
  return fighters.flatMap((one) =>
    fighters.filter((other) => other.side.place > one.side.place).map((other) => [one, other] as const),
  );
}

/** Sets the two orders of play side by side, for the very characters that these trials of a comparison roll. */
export function countOrders({ base, variant, seed }: TurnOrderJob, { first, last }: Range): TurnOrderCounts {
  const chance = new PairedSampler(seed);
  const gameOf = (scenario: CombatScenario): CombatGame => compile(withStandIns(scenario), chance);
  const [baseGame, variantGame] = [gameOf(base), gameOf(variant)];
  const { characters: fighters, sides } = variantGame.scene;
  const opponents = opponentsAmong(fighters);
  const [before, after] = [new Int32Array(fighters.length), new Int32Array(fighters.length)];
  const moved = new Int32Array(sides.length);
  const zeros = (length = fighters.length): number[] => Array.from({ length }, () => 0);
  const counts: TurnOrderCounts = {
    tied: 0,
    reordered: 0,
    tiedAndReordered: 0,
    gains: sides.map(() => 0),
    places: [zeros(), zeros()],
    squares: [zeros(), zeros()],
    passes: zeros(fighters.length ** 2),
  };
  for (let trial = first; trial <= last; trial++) {
    chance.begin(trial);
    noteOrder(baseGame, before);
    chance.begin(trial);
    noteOrder(variantGame, after);
    let [tied, reordered] = [false, false];
    moved.fill(0);
    for (const [one, other] of opponents) {
      const gain = Number(after[one.place]! < after[other.place]!) - Number(before[one.place]! < before[other.place]!);
      tied ||= one.state[DEX] === other.state[DEX];
      reordered ||= gain !== 0;
      if (gain !== 0)
        counts.passes[
          gain > 0 ? one.place * fighters.length + other.place : other.place * fighters.length + one.place
        ]!++;
      moved[one.side.place]! += gain;
      moved[other.side.place]! -= gain;
    }
    for (let at = 0; at < fighters.length; at++)
      for (let rule = 0; rule < 2; rule++) {
        const place = (rule === 0 ? before : after)[at]!;
        counts.places[rule]![at]! += place;
        counts.squares[rule]![at]! += place * place;
      }
    counts.tied += Number(tied);
    counts.reordered += Number(reordered);
    counts.tiedAndReordered += Number(tied && reordered);
    moved.forEach((net, side) => (counts.gains[side]! += Number(net > 0)));
  }
  return counts;
}
