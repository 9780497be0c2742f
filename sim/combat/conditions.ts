import type { Affliction } from "../effects/attach.js";
import type { Character } from "../rules/character.js";
import { NO_SLOT } from "../rules/hooks.js";
import type { Trial } from "../rules/trial.js";
import { FOREVER } from "../scenario/effect-words.js";
import { NOBODY, type CharacterSlot } from "../state/slots.js";
import { Lifetime } from "../state/state.js";

/** Counts conditions down. One falls by one at the end of its bearer's turn, if it had it as the turn began. */
export class Conditions {
  /** Each with the slot that says whether it did. */
  private readonly all: readonly (Affliction & { readonly had: CharacterSlot })[];

  constructor(trial: Trial, afflictions: readonly Affliction[]) {
    this.all = afflictions.map(({ slot, source }) => ({
      slot,
      source,
      had: trial.slot(`had condition ${slot}`, Lifetime.Scene),
    }));
  }

  /** As a turn begins. 1 where it has any. */
  note({ state }: Character): number {
    const { all } = this;
    let afflicted = 0;
    for (let at = 0; at < all.length; at++) afflicted |= state[all[at]!.had] = +(state[all[at]!.slot] > 0);
    return afflicted;
  }

  wearOff({ state }: Character): void {
    const { all } = this;
    for (let at = 0; at < all.length; at++) {
      const { slot, source, had } = all[at]!;
      if (state[had] === 0) continue;
      state[had] = 0;
      if (state[slot] > 0 && state[slot] !== FOREVER && --state[slot] === 0 && source !== NO_SLOT)
        state[source] = NOBODY;
    }
  }
}
