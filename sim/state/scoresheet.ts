/** Enough for a SAN, and for most hit points and rounds. */
const FIRST_ROOM = 128;

/** One small whole number that a trial yields at most once. Counting its values is all the tallying there is. */
export class Reading {
  /** The value last recorded; -1 where a caller has cleared it to see whether the next step or trial records one. */
  last = -1;
  /** As far as the values have reached: of the ten thousand bouts that a timeline could bring, it sees a few. */
  counts: Int32Array;

  constructor(
    /** Where its counts begin, when those of all readings are laid end to end. */
    readonly offset: number,
    readonly size: number,
    counts?: Int32Array,
  ) {
    this.counts = counts ?? new Int32Array(Math.min(size, FIRST_ROOM));
  }

  record(value: number): void {
    this.last = value;
    if (value >= this.counts.length) this.grow(value);
    this.counts[value]!++;
  }

  private grow(value: number): void {
    const { counts } = this;
    this.counts = new Int32Array(Math.min(this.size, 2 * value));
    this.counts.set(counts);
  }
}

/** Readings of one size that are taken one after another. Their counts lie side by side, where the cache finds them, and none keeps its `last`. */
export class Series {
  constructor(
    readonly readings: readonly Reading[],
    private readonly counts: Int32Array,
    private readonly size: number,
  ) {}

  record(at: number, value: number): void {
    this.counts[(Math.imul(at, this.size) + value) | 0]!++;
  }
}

/** A named figure, worked out from a reading's counts after the trials are over. */
export interface Measure {
  readonly name: string;
  readonly kind: "chance" | "mean" | "distribution";
  readonly reading: Reading;
  /** A whole number: 0 or 1 for a chance, the amount for a mean, the place for a distribution. */
  readonly of: (value: number) => number;
}

/** Something that may happen many times in a trial. It is no part of the state, since nothing depends on it. */
export class Occurrences {
  count = 0;
  reading!: Reading;

  constructor(
    readonly name: string,
    readonly kind: "chance" | "mean",
  ) {}
}

/** How far one trial's count may go: so many for each turn or shock that it could have, within these bounds. */
const COUNTED = { each: 4, least: 2_000, most: 50_000 };

const itself = (value: number): number => value;

/** What a game records, and the metrics that are read from it. */
export class Scoresheet {
  readonly readings: Reading[] = [];
  readonly measures: Measure[] = [];
  /** The sizes of all readings together. */
  size = 0;
  readonly counted: Occurrences[] = [];
  /** The most turns and shocks that one trial could have. Each scene adds its own. */
  occasions = 0;

  /** A reading of 0 up to `most`. */
  reading(most: number, counts?: Int32Array): Reading {
    const reading = new Reading(this.size, most + 1, counts);
    this.size += reading.size;
    this.readings.push(reading);
    return reading;
  }

  series(length: number, most: number): Series {
    const size = most + 1;
    const counts = new Int32Array(length * size);
    const readings = Array.from({ length }, (_, at) => this.reading(most, counts.subarray(at * size, (at + 1) * size)));
    return new Series(readings, counts, size);
  }

  chance(name: string, reading: Reading, happened: (value: number) => boolean): void {
    this.measures.push({ name, kind: "chance", reading, of: (value) => Number(happened(value)) });
  }

  mean(name: string, reading: Reading, of: Measure["of"] = itself): void {
    this.measures.push({ name, kind: "mean", reading, of });
  }

  distribution(name: string, reading: Reading, of: Measure["of"] = itself): void {
    this.measures.push({ name, kind: "distribution", reading, of });
  }

  /** One for each name. Its chance is that of happening at all, and its mean how often it does. */
  occurrences(name: string, kind: Occurrences["kind"]): Occurrences {
    const known = this.counted.find((one) => one.name === name);
    return known ?? this.counted[this.counted.push(new Occurrences(name, kind)) - 1]!;
  }

  /** Gives occurrences their readings, after all others. */
  close(): void {
    const most = Math.min(COUNTED.most, Math.max(COUNTED.least, COUNTED.each * this.occasions));
    for (const one of this.counted) {
      const reading = (one.reading = this.reading(one.kind === "mean" ? most : 1));
      this.measures.push({ name: one.name, kind: one.kind, reading, of: itself });
    }
  }

  /** After a trial; or for the solver after each step, which comes to the same mean. */
  recordOccurrences(): void {
    const { counted } = this;
    for (let at = 0; at < counted.length; at++) {
      const one = counted[at]!;
      if (one.count > 0) one.reading.record(Math.min(one.count, one.reading.size - 1));
      one.count = 0;
    }
  }

  forgetLast(): void {
    for (const reading of this.readings) reading.last = -1;
  }

  /** The counts so far, laid end to end. Counting then starts afresh. */
  takeCounts(): Float64Array {
    const counts = new Float64Array(this.size);
    for (const reading of this.readings) {
      counts.set(reading.counts, reading.offset);
      reading.counts.fill(0);
    }
    return counts;
  }
}
