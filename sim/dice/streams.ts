import { Stream } from "./chance.js";

/** A stream for each purpose keeps paired trials in step: one more dodge does not shift the next damage roll. */
export class Streams {
  readonly attack: Stream;
  readonly defence: Stream;
  readonly damage: Stream;
  /** That of blows won by fighting back. */
  readonly damageBack: Stream;
  readonly target: Stream;
  readonly sanityLoss: Stream;
  readonly madness: Stream;
  readonly bout: Stream;
  readonly recovery: Stream;
  private readonly others = new Map<string, Stream>();

  constructor(private readonly who: string) {
    this.attack = this.for("attack");
    this.defence = this.for("defence");
    this.damage = this.for("damage");
    this.damageBack = this.for("damage back");
    this.target = this.for("target");
    this.sanityLoss = this.for("sanity loss");
    this.madness = this.for("madness");
    this.bout = this.for("bout");
    this.recovery = this.for("recovery");
  }

  /** For rolls too rare to need a field. */
  for(purpose: string): Stream {
    let stream = this.others.get(purpose);
    if (!stream) this.others.set(purpose, (stream = new Stream(this.who, purpose)));
    return stream;
  }
}
