import type { Character } from "../rules/character.js";
import { depart, leave, runAway } from "../rules/exit.js";
import type { Scene, Side } from "../rules/scene.js";
import { ALARM, CARRIED_BY, CORNERED, INT, MADNESS, MOV } from "../state/slots.js";
import { Alarm, isDead, isDown, Madness, Status } from "../state/values.js";
import { alarmOf, couldGetAway, laden, mustRunAlone, whyBroken } from "../tactics/morale.js";
import { canFlee } from "../tactics/plan.js";
import { idle } from "./action.js";

/** The race that one side's runaways must win, once nobody of it is left to hold the foes. */
export interface Flight {
  readonly side: Side;
  /** One of any side has fled. */
  hear(runaway: Character): void;
  passTime(): void;
  /** False where there is nobody to run, or nobody to give chase. */
  begin(): boolean;
  readonly isUnderWay: boolean;
  /** One runner's turn. After the last, those who were caught are back in the fight. */
  step(): void;
}

/** Fleeing needs no roll, unless an effect asks for one to get out of a melee or of a foe's grip. */
export function flee(actor: Character): void {
  const why = actor.witness && whyBroken(actor);
  if (why) actor.witness({ type: "loses heart", who: actor.name, why });
  if (!disengages(actor)) return;
  const friend = friendToRescue(actor);
  if (friend && !mustRunAlone(actor)) takeAlong(actor, friend);
  runAway(actor);
}

/** Whether it gets away from the grips that it is in, and with `all` from its melee too. */
export function disengages(actor: Character, from: "all" | "grips" = "all"): boolean {
  const { scene, on, trial } = actor;
  if (on.disengage === undefined) return true;
  const isEngaged = (one: Character): boolean =>
    (from === "all" && scene.melees!.joins(actor, one)) ||
    scene.bonds.some(({ source }) => actor.state[source] === one.place + 1);
  const rivals = scene.characters.filter((one) => one.isUp && one.side !== actor.side && isEngaged(one));
  if (rivals.length === 0) return true;
  const { pending } = trial;
  pending.leaves = 1;
  on.disengage.fire(
    rivals.reduce((best, one) => (one.guard.attack.value > best.guard.attack.value ? one : best)),
    pending,
  );
  const leaves = pending.leaves !== 0;
  if (actor.isUp && !leaves) idle(actor, "pinned");
  return actor.isUp && leaves;
}

/** Down but alive, helpless, or in a bout that does not make it run; and in nobody's grip. */
function isStranded(one: Character): boolean {
  const { state, status } = one;
  if (state[CARRIED_BY] !== 0 || one.heldBy !== undefined) return false;
  if (!one.isUp) return isDown(status) && !isDead(status);
  return one.isHelpless || (state[MADNESS] !== Madness.None && state[MADNESS] !== Madness.Panicked);
}

export function burden({ state }: Pick<Character, "state">): void {
  state[MOV] = laden(state[MOV]);
}

/** Ruling: one friend, who is within MOV yards. */
export function friendToRescue(rescuer: Character): Character | undefined {
  const { state, side, tactics } = rescuer;
  if (!tactics.rescue || state[MADNESS] !== Madness.None) return undefined;
  return side.members.find((one) => one !== rescuer && isStranded(one) && rescuer.yardsTo(one) <= state[MOV]);
}

export function takeAlong(rescuer: Character, friend: Character): void {
  rescuer.witness?.({ type: "rescues", who: rescuer.name, target: friend.name, afoot: friend.isUp });
  friend.state[CARRIED_BY] = rescuer.place + 1;
  burden(rescuer);
  if (friend.isUp) leave(friend, Status.Fled);
}

/** People who have lost heart and cannot run give themselves up. Beasts and monsters fight on. */
export function yields(actor: Character): boolean {
  const why = actor.mayLoseHeart === 1 && !canFlee(actor) && whyBroken(actor);
  if (!why || actor.spec.sanityLoss !== undefined || actor.state[INT] === 0) return false;
  actor.witness?.({ type: "loses heart", who: actor.name, why });
  depart(actor, Status.Subdued);
  return true;
}

/** Whether more of a beaten side's investigators got away, on foot or carried, than were left behind. */
export function hasEscaped({ members }: Side): boolean {
  let margin = 0;
  for (let at = 0; at < members.length; at++) {
    const { status, state, isHero } = members[at]!;
    if (isHero && status !== Status.Absent) margin += status === Status.Fled || state[CARRIED_BY] !== 0 ? 1 : -1;
  }
  return margin > 0;
}

/** Ruling: a side makes up its mind between rounds, so that all of it leaves in the same one. */
export function takeAlarm(scene: Scene, wary: readonly Side[]): void {
  for (let at = 0; at < wary.length && !scene.isDecided; at++) {
    const side = wary[at]!;
    const before: Alarm = side.state[ALARM];
    const alarm = alarmOf(side, scene);
    if (alarm <= before || alarm < side.leavesAt || !isHeeded(side, before, alarm)) continue;
    const isEarly = side.leavesAt === Alarm.Worried && alarm < Alarm.Hopeless;
    if (isEarly && !couldGetAway(side, alarm === Alarm.Losing)) continue;
    side.state[ALARM] = alarm;
    scene.witness?.({ type: "retreat", side: side.name, alarm });
  }
}

function isHeeded({ members }: Side, before: Alarm, alarm: Alarm): boolean {
  for (let at = 0; at < members.length; at++) {
    const { leavesAt, isUp, state } = members[at]!;
    if (before < leavesAt && leavesAt <= alarm && isUp && state[CORNERED] === 0) return true;
  }
  return false;
}
