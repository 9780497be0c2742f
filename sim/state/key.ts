import type { State } from "./state.js";

/** Tells states apart, by where they differ from a trial's start: few words do, however many are declared. */
export class Key {
  /** The most words that one key takes. */
  readonly longest: number;
  private readonly places: Int32Array;
  private scratch: Int32Array | undefined = undefined;

  /** `places` are those in the state that later steps can depend on. */
  constructor(
    readonly state: State,
    places: readonly number[],
  ) {
    this.places = Int32Array.from(places);
    this.longest = 2 * places.length;
  }

  /** Writes the present state as pairs of a place and its value, and gives where they end. */
  write(keys: Int32Array, start: number): number {
    const { places } = this;
    const { words, first } = this.state;
    let end = start;
    for (let at = 0; at < places.length; at++) {
      const place = places[at]!;
      const word = words[place]!;
      if (word === first[place]) continue;
      keys[end++] = place;
      keys[end++] = word;
    }
    return end;
  }

  /** The present state as one number of 53 bits. */
  hash(): number {
    const keys = (this.scratch ??= new Int32Array(this.longest));
    let low = 0;
    let high = 0;
    for (let at = 0, end = this.write(keys, 0); at < end; at++) {
      low = Math.imul(low ^ (low >>> 15) ^ keys[at]!, 0x2c1b3c6d) + 1;
      high = Math.imul((high ^ (high >>> 13)) + keys[at]!, 0x7feb352d) + 1;
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }

  /** Puts the game back in a state that was written. */
  read(keys: Int32Array, start: number, end: number): void {
    const { places, state } = this;
    const { words, first } = state;
    if (2 * places.length > words.length) state.reset();
    else for (let at = 0; at < places.length; at++) words[places[at]!] = first[places[at]!]!;
    for (let at = start; at < end; at += 2) words[keys[at]!] = keys[at + 1]!;
  }
}

/** The key to all of a state but the places that are named. */
export function keyWithout(state: State, unread: readonly number[]): Key {
  const skipped = new Set(unread);
  return new Key(
    state,
    [...state.words.keys()].filter((place) => !skipped.has(place)),
  );
}
