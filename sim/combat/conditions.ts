import type { Affliction } from "../effects/attach.js";
import type { Character } from "../rules/character.js";
import { NO_SLOT } from "../rules/hooks.js";
import type { Scene } from "../rules/scene.js";
import { FOREVER } from "../scenario/effect-words.js";
import { NOBODY, type SceneSlot } from "../state/slots.js";
import { Lifetime } from "../state/state.js";

/** Counts conditions down. One falls by one at the end of its bearer's turn, if it had it as the turn began. */
export class Conditions {
  /** For each condition, whether the actor had it as its turn began. */
  private readonly hadAtFirst: SceneSlot;

  constructor(
    private readonly scene: Scene,
    private readonly afflictions: readonly Affliction[],
  ) {
    this.hadAtFirst = scene.region.layout.slot("had the condition", Lifetime.Turn, afflictions.length);
  }

  /** As a turn begins. 1 where it has any. */
  note({ state }: Character): number {
    const { afflictions, scene, hadAtFirst } = this;
    let afflicted = 0;
    for (let at = 0; at < afflictions.length; at++)
      afflicted |= scene.state[hadAtFirst + at] = +(state[afflictions[at]!.slot] > 0);
    return afflicted;
  }

  wearOff({ state }: Character): void {
    const { afflictions, scene, hadAtFirst } = this;
    for (let at = 0; at < afflictions.length; at++) {
      const { slot, source } = afflictions[at]!;
      const had = scene.state[hadAtFirst + at];
      scene.state[hadAtFirst + at] = 0;
      if (had === 0 || state[slot] <= 0 || state[slot] === FOREVER) continue;
      if (--state[slot] === 0 && source !== NO_SLOT) state[source] = NOBODY;
    }
  }
}
