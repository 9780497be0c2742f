import type { Stream } from "../dice/chance.js";
import type { Level } from "../dice/levels.js";
import {
  AIMED,
  ARMOR,
  CASTING,
  HOLDING,
  STATUS,
  HP,
  INJURIES,
  LUCK,
  LUCK_TO_STAY_UP,
  MAJOR_WOUND,
  MAX_HP,
  PRONE,
} from "../state/slots.js";
import { isDead, isDying, Status } from "../state/values.js";
import type { Character } from "./character.js";
import { affords } from "./check.js";
import { die, faint, fall, letGo, loseFocus, mourn } from "./exit.js";
import { Fact, type Cause } from "./cause.js";
import type { Hook, Pending } from "./hooks.js";

export function rollBlow({ chance }: Character, stream: Stream, blow: Cause): number {
  const own = chance.roll(stream, blow.rolled);
  return blow.halved === undefined ? own : own + (chance.roll(stream, blow.halved) >> 1);
}

/**
 * Rolls and deals a blow or bullet that has landed. An extreme one does its maximum, and rolls again if it impales. False
 * where it has cost hit points at the most.
 */
export function strike(
  by: Character,
  blow: Cause,
  victim: Character,
  facts: number,
  level: Level,
  extreme: boolean,
  stream = by.streams.damage,
): boolean {
  const points = extreme ? extremeDamage(by, blow) : rollBlow(by, stream, blow);
  if (extreme && blow.facts & Fact.Impaling) facts |= Fact.Impaled;
  if (((by.heedsBlowsDealt | victim.heedsBlowsTaken) & (blow.facts | facts)) === 0)
    return wound(victim, points - victim.state[ARMOR], usualMajorAt(victim), by, blow, facts, level);
  strikeAloud(by, blow, victim, Math.max(0, points) | 0, facts, level, extreme);
  return true;
}

function strikeAloud(
  by: Character,
  blow: Cause,
  victim: Character,
  points: number,
  facts: number,
  level: Level,
  extreme: boolean,
): void {
  const { state } = victim;
  let dealt = isDead(state[STATUS]) ? 0 : Math.max(0, points - state[ARMOR]);
  if (mayBeAltered(by, victim, blow.facts | facts, points))
    dealt = damage(victim, points, by, blow, facts, level, extreme);
  else wound(victim, dealt, usualMajorAt(victim), by, blow, facts, level);
  if (by.on.hit !== undefined) hear(by.on.hit, victim, dealt, blow, facts, level);
}

/** Whether anything may be told of a blow before it wounds. */
function mayBeAltered(by: Character, { on, witness }: Character, facts: number, points: number): boolean {
  if (witness !== undefined || on.struck !== undefined || on.wound !== undefined) return true;
  return by.on["deal damage"]?.mayHold(facts, points) === true || on["take damage"]?.mayHold(facts, points) === true;
}

function extremeDamage(by: Character, { facts, most, own }: Cause): number {
  return facts & Fact.Impaling ? most + by.chance.roll(by.streams.damage, own) : most;
}

/** Half the maximum, rounded up. */
function usualMajorAt({ state }: Character): number {
  return (state[MAX_HP] + 1) >> 1;
}

function hear(hook: Hook, other: Character, points: number, cause: Cause, facts: number, level: number): Pending {
  const pending = other.trial.pending.about(cause, facts);
  pending.damage = points;
  pending.level = level;
  hook.fire(other, pending);
  pending.damage = Math.max(0, pending.damage);
  return pending;
}

/** Every point that anyone loses to a blow, a spell, a hazard or an effect goes through here. Gives what was dealt. */
export function damage(
  victim: Character,
  rolled: number,
  by: Character,
  cause: Cause,
  facts = Fact.None as number,
  level = 0,
  extreme = false,
): number {
  const { on, state } = victim;
  const { pending } = victim.trial;
  const dealing = cause.weapon === 0 ? undefined : by.on["deal damage"];
  const taking = on["take damage"];
  let full = Math.max(0, rolled);
  pending.armor = cause.facts & Fact.PastArmor ? 0 : state[ARMOR];
  if (on.struck !== undefined && !isDead(victim.status)) hear(on.struck, by, full, cause, facts, level);
  if (dealing?.mayHold(cause.facts | facts, full)) full = hear(dealing, victim, full, cause, facts, level).damage;
  pending.armor = Math.max(0, pending.armor);
  const isHeeded = taking?.mayHold(cause.facts | facts, full) && !isDead(victim.status);
  const points = (isHeeded ? hear(taking!, by, full, cause, facts, level).damage : full) - Math.max(0, pending.armor);
  if (victim.witness !== undefined) tellOfBlow(victim, by, cause, full, points, extreme, facts);
  if (points <= 0 || isDead(victim.status)) return 0;
  const majorAt = usualMajorAt(victim);
  if (on.wound !== undefined) return woundPastEffects(victim, points, majorAt, by, cause, facts, level);
  wound(victim, points, majorAt, by, cause, facts, level);
  return points;
}

function woundPastEffects(
  victim: Character,
  points: number,
  majorAt: number,
  by: Character,
  cause: Cause,
  facts: number,
  level: number,
): number {
  victim.trial.pending.majorAt = majorAt;
  const pending = hear(victim.on.wound!, by, points, cause, facts, level);
  const dealt = isDead(victim.status) ? 0 : pending.damage;
  wound(victim, dealt, pending.majorAt, by, cause, facts, level);
  return dealt;
}

/** One blow, after armor. False where it has cost hit points at the most. */
function wound(
  victim: Character,
  points: number,
  majorAt: number,
  by: Character,
  cause: Cause,
  facts: number,
  level: number,
): boolean {
  const { state } = victim;
  if (points <= 0 || isDead(state[STATUS])) return false;
  const hp = state[HP];
  state[INJURIES]++;
  // Most wounds are light. One that is not makes a difference negative, and so there is one test.
  if (((hp - points - 1) | (majorAt - points - 1) | (0 - (victim.heedsWounds | state[CASTING] | state[AIMED]))) < 0) {
    suffer(victim, points, majorAt, by, cause, facts, level);
    return true;
  }
  state[HP] = hp - points;
  return false;
}

/** A wound that may do more than cost hit points. */
function suffer(
  victim: Character,
  points: number,
  majorAt: number,
  by: Character,
  cause: Cause,
  facts: number,
  level: number,
): void {
  const { state, scene } = victim;
  const hp = state[HP];
  state[HP] = Math.imul(hp - points, +(points < hp));
  const kills = points >= state[MAX_HP] && killsOutright(victim, points) ? 1 : 0;
  const major = kills | +(points >= majorAt);
  if (victim.witness !== undefined) tellOfWound(victim, by, cause, points, major === 1);
  state[MAJOR_WOUND] |= major;
  state[PRONE] |= major;
  let felled = false;
  if (kills === 1) felled = die(victim, "killed");
  else if (points >= hp) felled = collapse(victim, hp === 0);
  else if (major === 1 && victim.isUp) felled = !victim.stayConscious.passes() && passOut(victim);
  disturb(victim, major === 1);
  const died = kills === 1 && victim.status === Status.Killed;
  if (victim.on.hurt !== undefined) hear(victim.on.hurt, by, points, cause, facts, level);
  if (scene.uses.falls && (felled || died)) mourn(victim, by, felled, died);
}

function killsOutright({ state, scene }: Character, points: number): boolean {
  const { instantDeath } = scene;
  return instantDeath === "at-max" || (instantDeath === "over-max" && points > state[MAX_HP]);
}

/** At 0 hit points. Ruling: Luck keeps one up there only until the next wound. True where it puts one out of the fight. */
function collapse(victim: Character, spent: boolean): boolean {
  if (victim.state[MAJOR_WOUND] !== 0) return !isDying(victim.status) && fall(victim, Status.NewlyDying, "dying");
  if (victim.isUp && !spent) return passOut(victim);
  return victim.status < Status.Unconscious && fall(victim, Status.Unconscious, "unconscious");
}

/** One who is already paying Luck to stay up has paid for this round. */
function passOut(who: Character): boolean {
  if (who.spendsLuck && (who.state[LUCK_TO_STAY_UP] > 0 || buysConsciousness(who))) return false;
  return who.isUp && fall(who, Status.Unconscious, "unconscious");
}

/** One more round on one's feet costs 1, then 2, 4, 8. */
function buysConsciousness(who: Character): boolean {
  const { state } = who;
  const spent = Math.max(1, state[LUCK_TO_STAY_UP]);
  const bought = affords(who, spent);
  state[LUCK_TO_STAY_UP] = bought ? 2 * spent : 0;
  if (!bought) return false;
  state[LUCK] -= spent;
  who.witness?.({ type: "luck", who: who.name, to: "stay conscious", spent, left: state[LUCK] });
  return true;
}

/** Between rounds, for one whom only Luck keeps up. */
export function payToStayUp(who: Character): void {
  if (who.state[LUCK_TO_STAY_UP] > 0 && who.isUp && !buysConsciousness(who)) faint(who);
}

/** Being hurt spoils an aim and ruins a spell, and a major wound ends a hold. */
function disturb(victim: Character, major: boolean): void {
  const { state } = victim;
  if ((state[CASTING] | state[AIMED] | state[HOLDING]) === 0) return;
  if (state[CASTING] !== 0)
    victim.witness?.({ type: "spell ruined", who: victim.name, spell: victim.spec.spells[state[CASTING] - 1]!.name });
  if (state[CASTING] !== 0 || state[AIMED] !== 0) loseFocus(victim);
  if (major) letGo(victim);
}

function tellOfBlow(
  victim: Character,
  by: Character,
  cause: Cause,
  full: number,
  left: number,
  extreme: boolean,
  facts: number,
): void {
  const stopped = full - Math.max(0, left);
  if (cause.weapon === 0 && stopped <= 0) return;
  const how = facts & Fact.Impaled ? "impale" : extreme ? "maximum" : "rolled";
  victim.witness!({ type: "blow", who: by.name, target: victim.name, how, damage: full, stopped });
}

function tellOfWound(
  { name, state, witness }: Character,
  by: Character,
  cause: Cause,
  points: number,
  major: boolean,
): void {
  witness!({ type: "wound", who: name, damage: points, hp: state[HP], major, by: by.name, with: cause.name });
}
