import { Layout, Lifetime, unbound } from "../state/state.js";
import type { Character } from "./character.js";
import type { Scene } from "./scene.js";

const BITS = 32;

function wordOf(place: number): number {
  return place >> 5;
}

/** Two are in melee where they have traded blows in this round or the last. Each has a row of bits for either round,
 * and a last row has those who are in the fight. */
export class Melees {
  state = unbound<0>();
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
    let rivals = this.rivalsIn(0, place, besides.place);
    for (let word = 1; word < this.row; word++) rivals |= this.rivalsIn(word, place, besides.place);
    return rivals !== 0;
  }

  /** Whenever one has left the fight, or may have joined it. */
  note({ place, isUp }: Character): void {
    const at = 2 * this.before + wordOf(place);
    this.state[at] = (this.state[at]! & ~(1 << place)) | (+isUp << place);
  }

  private rivalsIn(word: number, place: number, besides: number): number {
    const { state, before } = this;
    const at = Math.imul(place, this.row) + word;
    return (
      (state[at]! | state[at + before]!) & state[before + before + word]! & ~(+(wordOf(besides) === word) << besides)
    );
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
