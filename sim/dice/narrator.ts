import type { Check, Stream } from "./chance.js";
import { formatDice, isRolled } from "./dice.js";
import { diceOfDraw, netDice, type PercentileDice } from "./percentile.js";
import type { Rollable } from "./rollable.js";
import { Sampler, type PairedSampler } from "./sampler.js";

export type RollEvent = { readonly who: string; readonly purpose: string } & (
  | ({
      readonly type: "check";
      readonly skill: number;
      readonly difficulty: number;
      /** Bonus dice, or penalty dice where negative. */
      readonly dice: number;
      readonly roll: number;
    } & PercentileDice)
  | { readonly type: "roll"; readonly dice: string; readonly faces: readonly number[]; readonly total: number }
);

/** Draws exactly as the sampler does, and writes down the dice behind each draw. */
export class Narrator extends Sampler {
  private draws: number[] = [];

  constructor(
    seed: number,
    private readonly witness: (event: RollEvent) => void,
    /** For a trial of a comparison, whose dice are not those of a run. */
    private readonly paired?: PairedSampler,
  ) {
    super(seed);
  }

  override begin(trial: number): void {
    super.begin(trial);
    this.paired?.begin(trial);
  }

  override drawOne(stream: Stream): number {
    return this.paired ? this.paired.drawOne(stream) : super.drawOne(stream);
  }

  override drawTwo(first: Stream, second: Stream): number {
    return this.paired ? this.paired.drawTwo(first, second) : super.drawTwo(first, second);
  }

  override roll(stream: Stream, dice: Rollable): number {
    this.draws = [];
    const total = super.roll(stream, dice);
    const faces = dice.ways > 0 ? dice.facesOf(this.draws[0] ?? 0) : this.draws.map((draw) => draw + 1);
    const { who, purpose } = stream;
    if (isRolled(dice)) this.witness({ type: "roll", who, purpose, dice: formatDice(dice), faces, total });
    return total;
  }

  protected override spareWay(dice: Rollable): number {
    const way = super.spareWay(dice);
    if (way < dice.ways) this.draws.push(way);
    return way;
  }

  protected override read(check: Check, given: number, draw: number): number {
    const roll = super.read(check, given, draw);
    const { stream, skill, difficulty } = check;
    const dice = netDice(given);
    const { who, purpose } = stream;
    this.witness({ type: "check", who, purpose, skill, difficulty, dice, roll, ...diceOfDraw(draw, dice) });
    return roll;
  }

  protected override draw(stream: Stream, bound: number): number {
    const draw = this.paired ? this.paired.lot(stream, bound) : super.draw(stream, bound);
    this.draws.push(draw);
    return draw;
  }
}
