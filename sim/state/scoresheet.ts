import { wordTable } from "../dice/tables.js";

/** Enough for a SAN, and for most hit points and rounds. It is no power of two, so that the cache holds many rows. */
const ROW = 112;

const NO_COUNTS = new Int32Array(0);

/** One small whole number that a trial yields at most once. Counting its values is all the tallying there is. */
export class Reading {
  /** Those past its row, as far as they have reached: of the ten thousand bouts that a timeline could bring, it sees a few. */
  private beyond = NO_COUNTS;

  constructor(
    private readonly sheet: Scoresheet,
    /** Among the readings. */
    readonly place: number,
    /** Where its counts begin, when those of all readings are laid end to end. */
    readonly offset: number,
    readonly size: number,
    /** For one of a series, which records it. The rest count in their row of the scoresheet. */
    private readonly own?: Int32Array,
  ) {}

  /** The value last recorded; -1 where a caller has cleared it to see whether the next step or trial records one. */
  get last(): number {
    return this.sheet.lasts[this.place]!;
  }

  set last(value: number) {
    this.sheet.lasts[this.place] = value;
  }

  record(value: number): void {
    this.sheet.record(this.place, value);
  }

  recordBeyond(value: number): void {
    const { beyond } = this;
    if (value >= beyond.length) (this.beyond = new Int32Array(Math.min(this.size, 2 * value))).set(beyond);
    this.beyond[value]!++;
  }

  /** Hands over each count that is not 0, with its place among all counts. Counting then starts afresh. */
  take(keep: (place: number, count: number) => void): void {
    const { own, sheet, place, offset } = this;
    for (const counts of [own ?? sheet.rows.subarray(place * ROW, place * ROW + Math.min(ROW, this.size)), this.beyond])
      for (let value = 0; value < counts.length; value++) {
        if (counts[value] === 0) continue;
        keep(offset + value, counts[value]!);
        counts[value] = 0;
      }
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
  /** By reading, its first counts and its latest value. Set once, as it is closed, and so V8 can take them for constants. */
  rows!: Int32Array;
  lasts!: Int32Array;

  /** For the reading in this place. */
  record(place: number, value: number): void {
    this.lasts[place] = value;
    if (value < ROW) this.rows[(Math.imul(place, ROW) + value) | 0]!++;
    else this.readings[place]!.recordBeyond(value);
  }

  /** A reading of 0 up to `most`. */
  reading(most: number, counts?: Int32Array): Reading {
    const reading = new Reading(this, this.readings.length, this.size, most + 1, counts);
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
    this.rows = new Int32Array(this.readings.length * ROW);
    this.lasts = wordTable(this.readings.length, () => -1);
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
    this.lasts.fill(-1);
  }

  /** The counts so far, laid end to end. Counting then starts afresh. */
  takeCounts(): Float64Array {
    const counts = new Float64Array(this.size);
    for (const reading of this.readings) reading.take((place, count) => (counts[place] = count));
    return counts;
  }
}
