import { Layout, Lifetime, type Block } from "../state/state.js";
import type { Character } from "./character.js";
import type { Scene } from "./scene.js";

const BITS = 32;

function wordOf(place: number): number {
  return place >> 5;
}

/** Two are in melee where they have traded blows in this round or the last. Each has a row of bits for either round,
 * and a last row has those who are in the fight. */
export class Melees {
  /** Set once, as the state is laid out, and so V8 can take it for a constant. */
  state!: Block<0>;
  private readonly row: number;
  /** Where the last round's rows begin. */
  private readonly before: number;

  constructor(scene: Scene) {
    const { length } = scene.characters;
    const layout = new Layout<0>();
    this.row = Math.ceil(length / BITS);
    this.before = length * this.row;
    layout.slot("in melee", Lifetime.Scene, this.before);
    layout.slot("was in melee", Lifetime.Scene, this.before);
    layout.slot("in the fight", Lifetime.Scene, this.row);
    scene.trial.state.claim(layout, this);
  }

  join({ place: one }: Pick<Character, "place">, { place: other }: Pick<Character, "place">): void {
    const { state, row } = this;
    state[(Math.imul(one, row) + wordOf(other)) | 0]! |= 1 << other;
    state[(Math.imul(other, row) + wordOf(one)) | 0]! |= 1 << one;
  }

  joins({ place: one }: Character, { place: other }: Character): boolean {
    const at = one * this.row + wordOf(other);
    return ((this.state[at]! | this.state[at + this.before]!) & (1 << other)) !== 0;
  }

  /** With anyone who is still in the fight. */
  includes({ place }: Character, besides: Character): boolean {
    if (this.row === 1) return (this.rivalsIn(place, 0) & ~besides.bit) !== 0;
    for (let word = 0; word < this.row; word++) {
      const ignored = wordOf(besides.place) === word ? besides.bit : 0;
      if ((this.rivalsIn(place * this.row + word, word) & ~ignored) !== 0) return true;
    }
    return false;
  }

  /** Whenever one has left the fight, or may have joined it. */
  note({ place, isUp }: Character): void {
    const at = 2 * this.before + wordOf(place);
    this.state[at] = (this.state[at]! & ~(1 << place)) | (+isUp << place);
  }

  private rivalsIn(at: number, word: number): number {
    const { state, before } = this;
    return (state[at]! | state[(at + before) | 0]!) & state[((before << 1) + word) | 0]!;
  }

  clear(): void {
    this.state.fill(0, 0, 2 * this.before);
  }

  age(): void {
    const { state, before } = this;
    for (let at = 0; at < before; at++) {
      state[at + before] = state[at]!;
      state[at] = 0;
    }
  }
}

export function isInMelee(who: Character, besides = who): boolean {
  const { melees } = who.scene;
  return melees !== undefined && melees.includes(who, besides);
}
