import { startParts, type Part } from "../effects/start.js";
import type { Character } from "../rules/character.js";
import { bringBack, keepAway } from "../rules/exit.js";
import { ON_ITS_WAY, STILL_TO_COME } from "../state/slots.js";
import type { Encounter, Surroundings } from "./encounter.js";
import type { Sight } from "./sights.js";

/** Those who come into a fight after a round. */
export class Arrivals {
  readonly latecomers: readonly Character[];

  constructor(
    private readonly scene: Encounter,
    after: number,
  ) {
    this.latecomers = scene.characters.filter(({ spec }) => (spec.arrives ?? 0) > after);
  }

  get rounds(): number[] {
    return [...new Set(this.latecomers.map(({ spec }) => spec.arrives!))];
  }

  /** Before the scene is mustered. */
  holdBack(): void {
    for (const one of this.latecomers.filter(({ isUp }) => isUp)) {
      keepAway(one);
      one.state[ON_ITS_WAY] = 1;
      one.side.state[STILL_TO_COME]++;
    }
  }

  /** Those who are due come in together, then each has its `start`, and then all look about them. */
  parts(isNew: Surroundings["isNew"], sights: readonly Sight[]): Part[] {
    const { scene } = this;
    return this.rounds.flatMap((round) => {
      const due = this.latecomers.filter(({ spec }) => spec.arrives === round);
      const parts = [
        () => this.admit(due),
        ...startParts(scene, scene.effects, due, ({ isUp }) => isUp, isNew),
        ...sights.map((sight) => () => sight.behold()),
      ];
      return parts.map((part) => () => (scene.round === round ? part() : undefined));
    });
  }

  private admit(due: readonly Character[]): void {
    for (const one of due.filter(({ state }) => state[ON_ITS_WAY] !== 0)) {
      one.state[ON_ITS_WAY] = 0;
      one.side.state[STILL_TO_COME]--;
      bringBack(one);
      one.witness?.({ type: "arrives", who: one.name });
    }
    this.scene.muster();
  }
}
