import { HP, POSITION } from "../state/slots.js";
import { Layout, Lifetime, type Block, type State } from "../state/state.js";
import type { Character } from "./character.js";

/** A list of characters in a row of slots: its size, then their places. */
export class Lineup {
  state: Block<0>;

  /** Without a state to claim its row from, it is only room to work in. */
  constructor(
    private readonly characters: readonly Character[],
    most: number,
    owner?: { readonly state: State; readonly name: string },
  ) {
    this.state = new Int32Array(new ArrayBuffer(4 * (most + 1))) as Block<0>;
    if (!owner) return;
    const layout = new Layout<0>();
    layout.slot(owner.name, Lifetime.Scene, most + 1);
    owner.state.claim(layout, this);
  }

  get size(): number {
    return this.state[0];
  }

  get hitPoints(): number {
    let sum = 0;
    for (let at = 0, { size } = this; at < size; at++) sum += this.at(at).state[HP];
    return sum;
  }

  /** Whether there are any, and all in one place. */
  get areTogether(): boolean {
    const { state, characters } = this;
    const last = state[0];
    if (last === 0) return false;
    const position = characters[state[1]!]!.state[POSITION];
    for (let at = 2; at <= last; at++) if (characters[state[at]!]!.state[POSITION] !== position) return false;
    return true;
  }

  at(index: number): Character {
    return this.characters[this.state[index + 1]!]!;
  }

  placeAt(index: number): number {
    return this.state[index + 1]!;
  }

  includes({ place }: Character): boolean {
    const { state } = this;
    for (let at = 1, last = state[0]; at <= last; at++) if (state[at] === place) return true;
    return false;
  }

  put(index: number, place: number): void {
    this.state[index + 1] = place;
  }

  add(place: number): void {
    this.state[++this.state[0]] = place;
  }

  /** To its first so many. */
  cut(size: number): void {
    this.state[0] = size;
  }

  clear(): void {
    this.state[0] = 0;
  }

  /** Becomes those of another list who stand within so many yards of a place. */
  takeWithin({ state: from, characters }: Lineup, position: number, yards: number): void {
    const { state } = this;
    let size = 0;
    for (let at = 1, last = from[0]; at <= last; at++) {
      const place = (state[size + 1] = from[at]!);
      size += +(Math.abs(characters[place]!.state[POSITION] - position) <= yards);
    }
    state[0] = size;
  }

  hasAnyWithin(position: number, yards: number): boolean {
    const { state, characters } = this;
    for (let at = 1, last = state[0]; at <= last; at++)
      if (Math.abs(characters[state[at]!]!.state[POSITION] - position) <= yards) return true;
    return false;
  }

  /** The first of the nearest to a place. */
  nearestTo(position: number): Character {
    const { state, characters } = this;
    let nearest = characters[state[1]!]!;
    let least = Math.abs(nearest.state[POSITION] - position);
    for (let at = 2, last = state[0]; at <= last && least > 0; at++) {
      const one = characters[state[at]!]!;
      const yards = Math.abs(one.state[POSITION] - position);
      if (yards < least) nearest = one;
      least = Math.min(least, yards);
    }
    return nearest;
  }

  /** Into a list that is in the order of places. */
  insert(place: number): void {
    const { state } = this;
    let at = ++state[0];
    for (; at > 1 && state[at - 1]! > place; at--) state[at] = state[at - 1]!;
    state[at] = place;
  }

  /** The rest keep their order, and the slot left over is wiped, so that equal lists are equal states. */
  remove(place: number): void {
    const { state } = this;
    const size = state[0]--;
    // It steps over the one by a sum, since a search would end where the processor cannot foresee.
    for (let to = 1, from = 1; to < size; to++, from++) {
      from += +(state[from] === place);
      state[to] = state[from]!;
    }
    state[size] = 0;
  }
}
