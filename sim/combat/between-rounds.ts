import type { Part } from "../effects/start.js";
import type { Usage } from "../effects/usage.js";
import type { Scene } from "../rules/scene.js";
import type { CharacterSlot } from "../state/slots.js";
import type { Region } from "../state/state.js";

// What there is to do as a round ends and the next starts.

/** One for the scene's rules, then one for each owner in the order of the file. */
export function partsAt({ keeper, characters }: Scene, trigger: "round start" | "round end"): Part[] {
  const owners = [keeper, ...characters].filter(({ on }) => on[trigger]);
  return owners.map((who) => () => (who.isUp || who === keeper ? who.hear(who.on[trigger]) : undefined));
}

/** Those to be reset. Where nobody waits or is surprised, and no effect has a limit, only `defences` can have changed. */
export function roundlyRegions(scene: Scene, usage: Usage): Region<CharacterSlot>[] {
  const { uses } = scene;
  const changes = uses.delays || uses.surprise || usage.mentions("unaware", "actions") || uses.limits;
  return changes ? scene.counters : [];
}
