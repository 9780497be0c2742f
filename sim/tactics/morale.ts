import type { Dismay } from "../events/combat.js";
import type { Character } from "../rules/character.js";
import type { Side } from "../rules/scene.js";
import { ALARM, HP, MAX_HP, STILL_TO_COME } from "../state/slots.js";
import { Alarm, isDown } from "../state/values.js";

/** Heart is lost once only one part in so many is left, of one's hit points or of one's side. */
const BREAKS_AT = { steady: 4, shaky: 2 };

/** A side's strength over that of its foes, under which it is losing, or has no hope. */
const LOSING = 0.5;
const HOPELESS = 0.1;
/** Over this, even the worried stay to finish it. */
const WINNING = 4;

/** Why it has lost heart, if it has. */
export function whyBroken({ tactics: { morale }, state, side, foes }: Character): Dismay | undefined {
  if (morale === undefined || morale === "unbreakable") return undefined;
  const parts = morale === "shaky" ? BREAKS_AT.shaky : BREAKS_AT.steady;
  const left = side.standing + side.state[STILL_TO_COME];
  if (parts * state[HP] <= state[MAX_HP]) return "hurt";
  if (morale === "shaky" && side.leader !== undefined && isDown(side.leader.status)) return "leaderless";
  return parts * left <= side.members.length && left < foes.size ? "losing" : undefined;
}

export function retreats({ side, leavesAt }: Character): boolean {
  return side.state[ALARM] >= leavesAt;
}

/** Hit points times harm, as in Lanchester's square law. */
function strengthOf(side: Side, own: boolean): number {
  const size = own ? side.members.length : side.foes.size;
  let hp = 0;
  let menace = 0;
  for (let at = 0; at < size; at++) {
    const one = own ? side.members[at]! : side.foes.at(at);
    if (!one.isUp) continue;
    hp += one.state[HP];
    if (!one.isBound) menace += one.menace;
  }
  return hp * menace;
}

function isBadlyHurt({ state, status }: Character): boolean {
  return isDown(status) || 2 * state[HP] <= state[MAX_HP];
}

/** How the fight now looks to a side. One that awaits help does not despair. */
export function alarmOf(side: Side): Alarm {
  const ours = strengthOf(side, true);
  const theirs = strengthOf(side, false);
  if (side.state[STILL_TO_COME] > 0 || ours >= WINNING * theirs) return Alarm.None;
  if (ours < HOPELESS * theirs) return Alarm.Hopeless;
  if (ours < LOSING * theirs) return Alarm.Losing;
  return ours < theirs || side.members.some(isBadlyHurt) ? Alarm.Worried : Alarm.None;
}
