import { CombatGame } from "../../sim/combat/combat-game.js";
import { Phase } from "../../sim/combat/combat-scene.js";
import type { Fighter } from "../../sim/combat/fighter.js";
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
}

/** Plays the opening of a fight, and notes each fighter's place in the order that the engine settled on. */
function noteOrder(game: CombatGame, places: Int32Array): void {
  game.start();
  while (game.scene.phase === Phase.Opening) game.step();
  game.fight.order.slots.forEach(({ fighter, early }, place) => {
    if (!early) places[fighter.place] = place;
  });
}

function opponentsAmong(fighters: readonly Fighter[]): (readonly [Fighter, Fighter])[] {
  return fighters.flatMap((one) =>
    fighters.filter((other) => other.band.place > one.band.place).map((other) => [one, other] as const),
  );
}

/** Sets the two orders of play side by side, for the very characters that these trials of a comparison roll. */
export function countOrders({ base, variant, seed }: TurnOrderJob, { first, last }: Range): TurnOrderCounts {
  const chance = new PairedSampler(seed);
  const gameOf = (scenario: CombatScenario): CombatGame =>
    new CombatGame(withStandIns(scenario), { rules: scenario.rules, chance, witness: undefined });
  const [baseGame, variantGame] = [gameOf(base), gameOf(variant)];
  const { fighters, bands } = variantGame.fight;
  const opponents = opponentsAmong(fighters);
  const [before, after] = [new Int32Array(fighters.length), new Int32Array(fighters.length)];
  const moved = new Int32Array(bands.length);
  const counts: TurnOrderCounts = { tied: 0, reordered: 0, tiedAndReordered: 0, gains: bands.map(() => 0) };
  for (let trial = first; trial <= last; trial++) {
    chance.begin(trial);
    noteOrder(baseGame, before);
    chance.begin(trial);
    noteOrder(variantGame, after);
    let [tied, reordered] = [false, false];
    moved.fill(0);
    for (const [one, other] of opponents) {
      const gain = Number(after[one.place]! < after[other.place]!) - Number(before[one.place]! < before[other.place]!);
      tied ||= one.sheet.dex.value === other.sheet.dex.value;
      reordered ||= gain !== 0;
      moved[one.band.place]! += gain;
      moved[other.band.place]! -= gain;
    }
    counts.tied += Number(tied);
    counts.reordered += Number(reordered);
    counts.tiedAndReordered += Number(tied && reordered);
    moved.forEach((net, side) => (counts.gains[side]! += Number(net > 0)));
  }
  return counts;
}
