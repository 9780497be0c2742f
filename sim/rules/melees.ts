import { Layout, Lifetime, unbound } from "../state/state.js";
import type { Character } from "./character.js";
import type { Scene } from "./scene.js";

const BITS = 32;

/** Two are in melee where they have traded blows in this round or the last. Each has a row of bits for either round. */
export class Melees {
  state = unbound<0>();
  private readonly row: number;
  /** Where the last round's rows begin. */
  private readonly before: number;

  constructor(private readonly scene: Scene) {
    const { length } = scene.characters;
    const layout = new Layout<0>();
    this.row = Math.ceil(length / BITS);
    this.before = length * this.row;
    layout.slot("in melee", Lifetime.Scene, this.before);
    layout.slot("was in melee", Lifetime.Scene, this.before);
    scene.trial.state.claim(layout, this);
  }

  join({ place: one }: Character, { place: other }: Character): void {
    this.state[one * this.row + (other >> 5)]! |= 1 << other;
    this.state[other * this.row + (one >> 5)]! |= 1 << one;
  }

  joins({ place: one }: Character, { place: other }: Character): boolean {
    const at = one * this.row + (other >> 5);
    return ((this.state[at]! | this.state[at + this.before]!) & (1 << other)) !== 0;
  }

  /** With anyone who is still in the fight. */
  includes({ place }: Character, besides?: Character): boolean {
    const { state, row, before } = this;
    for (let word = 0; word < row; word++) {
      const at = place * row + word;
      for (let bits = state[at]! | state[at + before]!; bits !== 0; bits &= bits - 1) {
        const other = this.scene.characters[word * BITS + BITS - 1 - Math.clz32(bits & -bits)]!;
        if (other.isUp && other !== besides) return true;
      }
    }
    return false;
  }

  clear(): void {
    this.state.fill(0);
  }

  age(): void {
    const { state, before } = this;
    for (let at = 0; at < before; at++) {
      state[at + before] = state[at]!;
      state[at] = 0;
    }
  }
}

export function isInMelee(who: Character, besides?: Character): boolean {
  return who.scene.melees?.includes(who, besides) ?? false;
}
