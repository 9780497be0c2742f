import { compile } from "../../sim/compile.js";
import type { Character } from "../../sim/rules/character.js";
import { DEX } from "../../sim/state/slots.js";
import { Phase } from "../../sim/state/values.js";
import type { CombatGame } from "../../sim/combat/combat-game.js";
import { PairedSampler } from "../../sim/dice/sampler.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { withStandIns } from "../policy/recast.js";
import { keepingLatest } from "../trials/latest.js";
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

/** The places of each two, one after the other. */
function opponentsAmong(fighters: readonly Character[]): Int32Array {
  return Int32Array.from(
    fighters.flatMap((one) =>
      fighters.filter((other) => other.side.place > one.side.place).flatMap((other) => [one.place, other.place]),
    ),
  );
}

const withGames = keepingLatest(({ base, variant, seed }: TurnOrderJob) => {
  const chance = new PairedSampler(seed);
  const gameOf = (scenario: CombatScenario): CombatGame => compile(withStandIns(scenario), chance);
  return { chance, baseGame: gameOf(base), variantGame: gameOf(variant) };
});

/** Sets the two orders of play side by side, for the very characters that these trials of a comparison roll. */
export function countOrders(job: TurnOrderJob, range: Range): TurnOrderCounts {
  return withGames(job, ({ chance, baseGame, variantGame }) => count(chance, baseGame, variantGame, range));
}

function count(
  chance: PairedSampler,
  baseGame: CombatGame,
  variantGame: CombatGame,
  { first, last }: Range,
): TurnOrderCounts {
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
    let tied = 0;
    let reordered = 0;
    for (let at = 0; at < opponents.length; at += 2) {
      const one = opponents[at]!;
      const other = opponents[at + 1]!;
      const gain = +(after[one]! < after[other]!) - +(before[one]! < before[other]!);
      tied |= +(fighters[one]!.state[DEX] === fighters[other]!.state[DEX]);
      if (gain === 0) continue;
      reordered = 1;
      counts.passes[gain > 0 ? one * fighters.length + other : other * fighters.length + one]!++;
      moved[fighters[one]!.side.place]! += gain;
      moved[fighters[other]!.side.place]! -= gain;
    }
    addPlaces(before, counts.places[0], counts.squares[0]);
    addPlaces(after, counts.places[1], counts.squares[1]);
    counts.tied += tied;
    counts.reordered += reordered;
    counts.tiedAndReordered += tied & reordered;
    for (let side = 0; side < moved.length; side++) {
      counts.gains[side]! += +(moved[side]! > 0);
      moved[side] = 0;
    }
  }
  return counts;
}

function addPlaces(places: Int32Array, sums: number[], squares: number[]): void {
  for (let at = 0; at < places.length; at++) {
    sums[at]! += places[at]!;
    squares[at]! += places[at]! * places[at]!;
  }
}
