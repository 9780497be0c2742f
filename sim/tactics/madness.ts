import type { Character } from "../rules/character.js";
import { HP, IN_BOUT, INDEFINITE, MADNESS, MANIA, MOV, PHOBIA, SOOTHED } from "../state/slots.js";
import { Madness, Status } from "../state/values.js";
import { isWorthTrying } from "./target.js";

// Which friend a turn against madness goes to: the first in the file who is within reach and would gain by it.

function friendsNear(helper: Character): Character[] {
  const reach = helper.scene.kind === "chase" ? 0 : helper.state[MOV];
  return helper.side.members.filter((one) => one !== helper && helper.yardsTo(one) <= reach);
}

function canBeSoothed({ state, isUp }: Character): boolean {
  return isUp && state[INDEFINITE] + state[SOOTHED] === 0;
}

function isInBout({ state, status, isUp }: Character): boolean {
  const hasFainted = state[MADNESS] === Madness.Fainted && status === Status.Unconscious && state[HP] > 0;
  return state[IN_BOUT] !== 0 && (isUp || hasFainted);
}

/** Those in the grip of a phobia or mania come first. Where an effect can end a bout, any bout is worth the try. */
export function friendToAnalyse(analyst: Character): Character | undefined {
  const friends = friendsNear(analyst);
  return (
    friends.find((one) => canBeSoothed(one) && one.state[PHOBIA] + one.state[MANIA] > 0) ??
    friends.find((one) => isInBout(one) && (analyst.scene.uses.endsBouts || canBeSoothed(one)))
  );
}

/** Ruling: only the violent need holding, and those who would bolt from a fight. */
export function friendToHoldBack(holder: Character): Character | undefined {
  const bolts = holder.scene.kind === "fight";
  return friendsNear(holder).find((one) => {
    const madness: Madness = one.state[MADNESS];
    const isWild = madness === Madness.Violent || (bolts && madness === Madness.Panicked);
    return isWild && one.isUp && isWorthTrying("hold", holder, one);
  });
}
