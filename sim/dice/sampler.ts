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
    return this.read(check, check.dice, this.drawOne(check.stream));
  }

  contest(first: Check, second: Check): number {
    if (second.dice !== 0) return (this.check(first) << ROLL_BITS) | this.check(second);
    const both = this.drawTwo(first.stream, second.stream);
    const upper = (both / 100) | 0;
    return (this.read(first, first.dice, upper) << ROLL_BITS) | this.read(second, 0, 100 * (both - 100 * upper));
  }

  /** The draw of a check. */
  drawOne(_stream: Stream): number {
    return (this.source.belowMillion() / 100) | 0;
  }

  /** The same, followed by the two digits of a check that has no bonus or penalty dice. */
  drawTwo(_first: Stream, _second: Stream): number {
    return this.source.belowMillion();
  }

  roll(stream: Stream, dice: Rollable): number {
    if (dice.ways === 1) return dice.totals[0]!;
    const way = this.spareWay(dice);
    return way < dice.ways ? dice.totals[way]! : this.rollAfresh(stream, dice);
  }

  /** Most dice follow a check, and need no draw of their own. Past the last way where they do. */
  protected spareWay({ sparesEach }: Rollable): number {
    return (this.source.takeSpare() / sparesEach) | 0;
  }

  protected read(_check: Check, dice: number, draw: number): number {
    return dice === 0 ? plainRoll(draw) : rollOfDraw(draw, dice);
  }

  protected draw(_stream: Stream, bound: number): number {
    return this.source.below(bound);
  }

  protected rollAfresh(stream: Stream, { ways, totals, terms, flat }: Rollable): number {
    if (ways > 0) return totals[ways > 1 ? this.draw(stream, ways) : 0]!;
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

  override drawOne(stream: Stream): number {
    return this.draw(stream, PERCENTILE_DRAWS);
  }

  override drawTwo(first: Stream, second: Stream): number {
    return 100 * this.drawOne(first) + ((this.drawOne(second) / 100) | 0);
  }

  override roll(stream: Stream, dice: Rollable): number {
    return this.rollAfresh(stream, dice);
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
