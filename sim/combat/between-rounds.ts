import type { Part } from "../effects/start.js";
import type { Usage } from "../effects/usage.js";
import { payToStayUp } from "../rules/damage.js";
import { endBout } from "../rules/madness.js";
import type { Scene } from "../rules/scene.js";
import { BOUT_ROUNDS, DEFENCES, LUCK_TO_STAY_UP, type CharacterSlot } from "../state/slots.js";
import { Lifetime, startIn, type Region } from "../state/state.js";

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

/** Ends all that lasts a round. */
export function clearRound({ words, starts }: Scene, roundly: readonly Region<CharacterSlot>[]): void {
  for (let place = 0; place < starts.length; place++) words[startIn(starts, place) + DEFENCES] = 0;
  for (let at = 0; at < roundly.length; at++) roundly[at]!.reset(Lifetime.Round);
}

/** Bouts run out, and those whom Luck keeps conscious pay for another round. */
export function runDownTimers({ words, starts, characters }: Scene): void {
  for (let place = 0; place < starts.length; place++) {
    const at = startIn(starts, place);
    if ((words[at + BOUT_ROUNDS]! | words[at + LUCK_TO_STAY_UP]!) === 0) continue;
    const who = characters[place]!;
    if (who.state[BOUT_ROUNDS] > 0 && --who.state[BOUT_ROUNDS] === 0) endBout(who);
    payToStayUp(who);
  }
}
