import { bringBack, keepAway } from "../rules/exit.js";
import { tendAnyDying } from "../sanity/healing.js";
import type { QuietScene } from "../sanity/quiet-scene.js";
import { isDead, Status } from "../state/values.js";
import type { Member } from "./member.js";

/** A story's party in one quiet scene. Time passes for all of it, but effects reach only those who are named. */
export class Gathering {
  private readonly elsewhere: readonly Member[];

  /** `party` is in the order of the scene's characters. */
  constructor(
    private readonly scene: QuietScene,
    private readonly party: readonly Member[],
    named: readonly string[],
  ) {
    this.elsewhere = scene.effects.any ? party.filter(({ name }) => !named.includes(name)) : [];
  }

  /** The taken and the mad are no longer with the party. A trial begins with the scene mustered as if all were up. */
  open(): void {
    const { scene, party } = this;
    let allUp = true;
    for (let at = 0; at < party.length; at++) {
      const member = party[at]!;
      if (member.isAwake) continue;
      allUp = false;
      if (!member.isInStory && !isDead(member.status)) keepAway(member.sheet);
    }
    if (!allUp) scene.muster();
    scene.trial.effectSteps = 0;
    if (scene.opening.length === 0) return;
    this.part();
    for (let at = 0; at < scene.opening.length; at++) scene.opening[at]!();
    this.reunite();
  }

  /** Before anything that may set off an effect. */
  part(): void {
    if (this.elsewhere.length === 0) return;
    for (const member of this.elsewhere) if (member.isInStory) keepAway(member.sheet);
    this.scene.muster();
  }

  /** After it. Ruling: the whole party comes to the aid of the dying. */
  reunite(): void {
    const { scene, party, elsewhere } = this;
    for (const member of elsewhere) if (member.isInStory) bringBack(member.sheet);
    for (const member of party) {
      if (member.status !== Status.Subdued) continue;
      member.leaveBehind(false);
      keepAway(member.sheet);
    }
    if (elsewhere.length > 0) scene.muster();
    tendAnyDying(scene);
  }

  close(played: boolean): void {
    const { scene, party } = this;
    if (played) scene.witness?.({ type: "scene ends" });
    // Only an opening or an effect can have put anyone out here, or left anything that ends with the scene.
    const isStirred = scene.opening.length > 0 || scene.trial.effectSteps > 0;
    for (let at = 0; at < party.length; at++) {
      const member = party[at]!;
      if (isStirred) member.endScene(scene.characters[at]!.weapons, member.isInStory);
      else bringBack(member.sheet);
    }
  }
}
