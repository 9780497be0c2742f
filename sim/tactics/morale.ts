import type { Dismay } from "../events/combat.js";
import type { Character } from "../rules/character.js";
import type { Side } from "../rules/scene.js";
import { RETREATS } from "../scenario/tactics.js";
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
  const parts = BREAKS_AT[morale];
  const left = side.standing + side.state[STILL_TO_COME];
  if (parts * state[HP] <= state[MAX_HP]) return "hurt";
  if (morale === "shaky" && side.leader !== undefined && isDown(side.leader.status)) return "leaderless";
  return parts * left <= side.members.length && left < foes.size ? "losing" : undefined;
}

/** The alarm at which it leaves; past the worst for one who never does. */
export function alarmToLeave({ tactics }: Character): Alarm {
  return Alarm.Worried + RETREATS.indexOf(tactics.retreat ?? "never");
}

export function retreats(who: Character): boolean {
  const alarm: Alarm = who.side.state[ALARM];
  return alarm !== Alarm.None && alarm >= alarmToLeave(who);
}

/** Hit points times harm, as in Lanchester's square law. */
function strengthOf(characters: readonly Character[], side: Side, own: boolean): number {
  let hp = 0;
  let menace = 0;
  for (let at = 0; at < characters.length; at++) {
    const one = characters[at]!;
    if (!one.isUp || (one.side === side) !== own) continue;
    hp += one.state[HP];
    if (!one.spec.helpless) menace += one.menace;
  }
  return hp * menace;
}

function isBadlyHurt({ state, status }: Character): boolean {
  return isDown(status) || 2 * state[HP] <= state[MAX_HP];
}

/** How the fight now looks to a side. One that awaits help does not despair. */
export function alarmOf(side: Side, characters: readonly Character[]): Alarm {
  const ours = strengthOf(characters, side, true);
  const theirs = strengthOf(characters, side, false);
  if (side.state[STILL_TO_COME] > 0 || ours >= WINNING * theirs) return Alarm.None;
  if (ours < HOPELESS * theirs) return Alarm.Hopeless;
  if (ours < LOSING * theirs) return Alarm.Losing;
  return ours < theirs || side.members.some(isBadlyHurt) ? Alarm.Worried : Alarm.None;
}
