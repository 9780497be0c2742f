import type { State } from "./state.js";

const [LOW, HIGH] = [0x2c1b3c6d, 0x7feb352d];

function mixed(place: number, value: number, by: number): number {
  let bits = Math.imul(place + 1, by);
  bits = Math.imul(bits ^ (bits >>> 15) ^ value, by);
  bits = Math.imul(bits ^ (bits >>> 13), by);
  return bits ^ (bits >>> 16);
}

/** Tells states apart, by where they differ from a trial's start: few words do, however many are declared. */
export class Key {
  /** The most words that one key takes. */
  readonly longest: number;
  private readonly places: Int32Array;
  private readonly isRead: Uint8Array;
  /** The pairs of neighbouring words that hold any of them. */
  private readonly twos: Int32Array;
  private readonly wordTwos: Float64Array;
  private readonly firstTwos: Float64Array;
  private scratch: Int32Array | undefined = undefined;
  private hashOfFirst: readonly number[] | undefined = undefined;

  /** `places` are those in the state that later steps can depend on. */
  constructor(
    readonly state: State,
    places: readonly number[],
  ) {
    this.places = Int32Array.from(places);
    this.isRead = new Uint8Array(state.words.length + 1);
    for (const place of places) this.isRead[place] = 1;
    this.twos = Int32Array.from(new Set(places.map((place) => place >> 1)));
    this.wordTwos = new Float64Array(state.words.buffer);
    this.firstTwos = new Float64Array(state.first.buffer);
    this.longest = 2 * places.length;
  }

  /** Writes the present state as pairs of a place and its value, and gives where they end. */
  write(keys: Int32Array, start: number): number {
    const { twos, isRead, wordTwos, firstTwos } = this;
    const { words, first } = this.state;
    let end = start;
    for (let at = 0; at < twos.length; at++) {
      const two = twos[at]!;
      // Two words are compared as one double. A NaN differs from itself, and is then looked at word by word.
      if (wordTwos[two] === firstTwos[two]) continue;
      for (let place = 2 * two; place < 2 * two + 2; place++) {
        if (isRead[place] === 0 || words[place] === first[place]) continue;
        keys[end++] = place;
        keys[end++] = words[place]!;
      }
    }
    return end;
  }

  /**
   * The present state as one number of 53 bits. It is a sum over the words, so it does not depend on how a trial
   * starts, which is otherwise for a replay.
   */
  hash(): number {
    const keys = (this.scratch ??= new Int32Array(this.longest));
    const { first } = this.state;
    const start = (this.hashOfFirst ??= [LOW, HIGH].map((by) =>
      this.places.reduce((sum, place) => (sum + mixed(place, first[place]!, by)) | 0, 0),
    ));
    let low = start[0]!;
    let high = start[1]!;
    for (let at = 0, end = this.write(keys, 0); at < end; at += 2) {
      const place = keys[at]!;
      low = (low + mixed(place, keys[at + 1]!, LOW) - mixed(place, first[place]!, LOW)) | 0;
      high = (high + mixed(place, keys[at + 1]!, HIGH) - mixed(place, first[place]!, HIGH)) | 0;
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }

  without(places: readonly number[]): Key {
    return new Key(
      this.state,
      [...this.places].filter((place) => !places.includes(place)),
    );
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

export function keyToAll(state: State): Key {
  return new Key(state, [...state.words.keys()]);
}
