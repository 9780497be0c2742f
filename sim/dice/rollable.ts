import { d, type Dice, type DiceTerm } from "./dice.js";
import { SPARES } from "./source.js";

/** Four six-sided dice. */
const MOST_WAYS = 1296;

/** Dice that are ready to be rolled many times. */
export class Rollable implements Dice {
  readonly terms: readonly DiceTerm[];
  readonly flat: number;
  /** How many ways they can fall; 0 where that is too many to list. */
  readonly ways: number;
  /** How many values of a spare draw stand for each way. */
  readonly sparesEach: number;
  /** The total of each way, so that one draw rolls them all. The first die is its highest digit. */
  readonly totals: Int32Array;

  constructor({ terms, flat }: Dice) {
    this.terms = terms;
    this.flat = flat;
    const ways = terms.reduce((product, { count, faces }) => product * faces ** count, 1);
    this.ways = ways > MOST_WAYS ? 0 : ways | 0;
    this.sparesEach = this.ways === 0 ? 1 : Math.floor(SPARES / ways) | 0;
    const totals = (this.totals = new Int32Array(Math.max(1, this.ways)).fill(flat));
    let run = this.ways;
    for (const { count, faces, weight } of this.ways > 0 ? terms : [])
      for (let die = 0; die < count; die++) {
        run /= faces;
        for (let way = 0; way < totals.length; way++) totals[way]! += weight * ((Math.floor(way / run) % faces) + 1);
      }
  }

  /** What each die shows, in one of the listed ways. */
  facesOf(way: number): number[] {
    let rest = this.ways;
    return this.terms.flatMap(({ count, faces }) =>
      Array.from({ length: count }, () => (Math.floor(way / (rest /= faces)) % faces) + 1),
    );
  }
}

export function die(faces: number, count = 1): Rollable {
  return new Rollable(d(count, faces));
}
