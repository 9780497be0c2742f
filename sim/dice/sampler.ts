import { ROLL_BITS, type Chance, type Check, type Stream } from "./chance.js";
import { KeptRolls } from "./kept-rolls.js";
import { PERCENTILE_DRAWS, plainRoll, rollOfDraw } from "./percentile.js";
import type { Rollable } from "./rollable.js";
import { Source } from "./source.js";

/** Answers the rules with seeded draws, all from one generator a trial. */
export class Sampler implements Chance {
  readonly source: Source;

  constructor(seed: number) {
    this.source = new Source(seed, "");
  }

  begin(trial: number): void {
    this.source.begin(trial);
  }

  lot(stream: Stream, choices: number): number {
    return this.draw(stream, choices);
  }

  check(check: Check): number {
    return this.read(check, check.dice, this.draw(check.stream, PERCENTILE_DRAWS));
  }

  contest(first: Check, second: Check): number {
    const both = this.drawTwo(first.stream, second.stream);
    const upper = (both / PERCENTILE_DRAWS) | 0;
    return (
      (this.read(first, first.dice, upper) << ROLL_BITS) |
      this.read(second, second.dice, both - upper * PERCENTILE_DRAWS)
    );
  }

  /** The draws of two checks, as the upper and lower four digits of one. */
  drawTwo(_first: Stream, _second: Stream): number {
    return this.source.belowHundredMillion();
  }

  roll(stream: Stream, dice: Rollable): number {
    const { ways } = dice;
    if (ways > 1) return dice.totals[this.draw(stream, ways)]!;
    return ways === 1 ? dice.totals[0]! : this.rollEach(stream, dice);
  }

  protected read(_check: Check, dice: number, draw: number): number {
    return dice === 0 ? plainRoll(draw) : rollOfDraw(draw, dice);
  }

  protected draw(_stream: Stream, bound: number): number {
    return this.source.below(bound);
  }

  private rollEach(stream: Stream, { terms, flat }: Rollable): number {
    let total = flat;
    for (const { count, faces, weight } of terms)
      for (let die = 0; die < count; die++) total += weight * (this.draw(stream, faces) + 1);
    return total;
  }
}

/**
 * Gives each combatant and purpose a generator of its own, so that two variants of a fight keep rolling the same dice
 * after their paths part.
 */
export class PairedSampler extends Sampler {
  trial = 0;
  /** Counts calls of `begin`, so that a stream is seeded only when first used, and afresh if a trial is played twice. */
  private turn = 0;
  /** Streams of one name share a generator, or the ghoul of a later scene would roll the dice of an earlier one again. */
  private readonly sources = new Map<string, Source>();
  private readonly kept = new Map<string, KeptRolls>();

  constructor(private readonly seed: number) {
    super(seed);
  }

  override begin(trial: number): void {
    this.trial = trial;
    this.turn++;
  }

  /** For streams that each make one roll in a trial, and no other. All who ask for the same rolls share it. */
  keep(rolls: readonly { stream: Stream; dice: Rollable }[]): KeptRolls {
    const key = JSON.stringify(rolls.map(({ stream, dice }) => [stream.purpose, stream.who, dice.terms, dice.flat]));
    if (!this.kept.has(key)) this.kept.set(key, new KeptRolls(rolls.length, this));
    return this.kept.get(key)!;
  }

  override drawTwo(first: Stream, second: Stream): number {
    return this.draw(first, PERCENTILE_DRAWS) * PERCENTILE_DRAWS + this.draw(second, PERCENTILE_DRAWS);
  }

  protected override draw(stream: Stream, bound: number): number {
    const source = stream.source ?? this.sourceOf(stream);
    if (source.turn !== this.turn) {
      source.turn = this.turn;
      source.begin(this.trial);
    }
    return source.below(bound);
  }

  private sourceOf(stream: Stream): Source {
    const key = `${stream.purpose}:${stream.who}`;
    if (!this.sources.has(key)) this.sources.set(key, new Source(this.seed, key));
    return (stream.source = this.sources.get(key)!);
  }
}
