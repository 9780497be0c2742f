import type { Dismay } from "../events/combat.js";
import type { Character } from "../rules/character.js";
import type { Lineup } from "../rules/lineup.js";
import type { Scene, Side } from "../rules/scene.js";
import { HELPLESS, HP, MAX_HP, ON_ITS_WAY, PHASE, STILL_TO_COME } from "../state/slots.js";
import { Alarm, isDead, isDown, Phase, Status } from "../state/values.js";
import { hasFoeAtHand, hasShots, runOf } from "./stance.js";
import { worthOfShots } from "./worth.js";

/** A side's strength over that of its foes, under which it is losing, or has no hope. */
const LOSING = 1 / 2;
const HOPELESS = 1 / 8;
/** Under this too, for one that has yet to come to blows. */
const NOT_WORTH_BEGINNING = 1 / 4;
/** And under this, for one that could then get away. */
const ALL_BUT_HOPELESS = 1 / 3;
/** Over this, even the worried stay to finish it. */
const WINNING = 4;
/** From so many yards, those who run at once are clear before any foe has closed the gap. */
const HEAD_START = 120;
/** One who leaves from so many is past the end of the usual way out. */
const CLEAR = 80;
/** One that leaves only when all is lost waits for help so many rounds longer than it can expect to last. */
const HOPING = 5;

/** Why it has lost heart, if it has. */
export function whyBroken({ breaksAt: parts, needsLeader, state, side, foes }: Character): Dismay | undefined {
  if (parts === 0) return undefined;
  const left = side.standing + side.state[STILL_TO_COME];
  if (parts * state[HP] <= state[MAX_HP]) return "hurt";
  if (needsLeader && side.leader !== undefined && side.leader.status > Status.Absent) return "leaderless";
  return parts * left <= side.members.length && left < foes.size && isCutTo(side, parts) ? "losing" : undefined;
}

/** Whether one part in so many is left of its might too, so that nobody runs for the loss of a hanger-on. */
function isCutTo({ members }: Side, parts: number): boolean {
  let margin = 0;
  for (const { isUp, state, might } of members) margin += might * (isUp || state[ON_ITS_WAY] !== 0 ? 1 - parts : 1);
  return margin >= 0;
}

/** Ruling: to bring someone along costs 2 MOV. */
export function laden(mov: number): number {
  return Math.max(1, mov - 2);
}

/** By MOV. One alone may chance it against a foe a little faster. A party has its fallen to carry, and must be faster. */
export function outruns(runners: readonly number[], pursuers: readonly number[]): boolean {
  return Math.min(...runners) - Math.max(...pursuers) >= (runners.length === 1 ? -1 : 1);
}

/** The MOV of those who would give chase, unless they are so many yards off. */
function pursuersOf(runners: readonly Character[], farOff: number): number[] {
  const { scene, side } = runners[0]!;
  const all = scene.characters.filter((one) => one.side !== side && one.isUp && one.tactics.pursues);
  const areFarOff = runners.every((one) => all.every((foe) => one.yardsTo(foe) >= farOff));
  return areFarOff ? [] : all.map(({ topSpeed }) => topSpeed);
}

/** Whether to run now is a fair bet, with the fallen carried. For a side that is losing, it is enough to be no slower. */
export function couldGetAway(side: Side, isLosing = false): boolean {
  const runners = side.members.filter(({ isUp, status }) => isUp || (isDown(status) && !isDead(status)));
  const [ours, theirs] = [runners.map(({ topSpeed }) => topSpeed), pursuersOf(runners, HEAD_START)];
  const fastest = Math.max(...theirs);
  const carriers = runners.filter(({ isUp, topSpeed }) => isUp && laden(topSpeed) >= fastest);
  if (carriers.length < runners.length - side.standing && theirs.length > 0) return false;
  return outruns(ours, theirs) || (isLosing && Math.min(...ours) >= fastest);
}

/** Whether it is as fast as the pursuers alone, and slower with a friend. */
export function mustRunAlone(who: Character): boolean {
  const theirs = Math.max(...pursuersOf([who], CLEAR));
  return who.topSpeed >= theirs && laden(who.topSpeed) < theirs;
}

function isHopeless(side: Side, ours: number, theirs: number): boolean {
  if (ours < HOPELESS * theirs) return true;
  if (ours >= ALL_BUT_HOPELESS * theirs || side.members.some(hasFoeAtHand)) return false;
  return ours < NOT_WORTH_BEGINNING * theirs || couldGetAway(side);
}

function menaceOf(one: Character): number {
  return one.menaceUnloaded === undefined || hasShots(one) ? one.menace : one.menaceUnloaded;
}

/** What its shots do from where it stands, or else what it will do up close, less for each turn that it must run. */
function menaceFromAfar(one: Character): number {
  const foe = one.nearestFoe;
  const yards = one.yardsTo(foe);
  let most = menaceOf(one) / (1 + Math.floor(yards / Math.max(1, runOf(one)))) ** 2;
  for (const gun of one.weapons)
    if (gun.ranged && !gun.isLost && gun.hasAmmunition && yards <= gun.furthestShot)
      most = Math.max(most, worthOfShots(one, gun, foe, yards));
  return Math.min(most, menaceOf(one));
}

/** Whether the foes have no need to come closer. */
function shootFromAfar({ foes }: Side, scene: Scene): boolean {
  if (!scene.isSpread || !scene.uses.ranged) return false;
  let shooters = 0;
  for (let at = 0; at < foes.size; at++) shooters += +hasShots(foes.at(at));
  return 2 * shooters >= foes.size;
}

/** Hit points times harm, as in Lanchester's square law. One who is helpless for more than a turn does none. */
function strengthOf(lineup: Lineup, isFirefight = false): number {
  let hp = 0;
  let menace = 0;
  for (let at = 0, { size } = lineup; at < size; at++) {
    const one = lineup.at(at);
    hp += one.state[HP];
    if (one.state[HELPLESS] <= 1) menace += isFirefight ? menaceFromAfar(one) : menaceOf(one);
  }
  return hp * menace;
}

function isBadlyHurt({ state, status }: Character): boolean {
  return isDown(status) || 2 * state[HP] <= state[MAX_HP];
}

/** Those in the fight, and those on their way who may be in time. */
function withHelp(side: Side, scene: Scene): Lineup {
  const lasting = (scene.standingIn(side).hitPoints * side.foes.hitPoints) / strengthOf(side.foes);
  const patience = lasting + (side.leavesAt < Alarm.Hopeless ? 0 : HOPING);
  const next = scene.round + +(scene.state[PHASE] !== Phase.Opening);
  const { shortlist } = scene;
  shortlist.clear();
  for (const { isUp, state, spec, place } of side.members)
    if (isUp || (state[ON_ITS_WAY] !== 0 && spec.arrives! - next <= patience)) shortlist.add(place);
  return shortlist;
}

/** How the fight now looks to a side. Only the cautious worry. */
export function alarmOf(side: Side, scene: Scene): Alarm {
  if (side.standing === 0) return Alarm.None;
  const isFirefight = side.foes.size > 0 && shootFromAfar(side, scene);
  const ours = strengthOf(side.state[STILL_TO_COME] > 0 ? withHelp(side, scene) : scene.standingIn(side), isFirefight);
  const theirs = strengthOf(side.foes, isFirefight);
  if (ours >= WINNING * theirs) return Alarm.None;
  if (isHopeless(side, ours, theirs)) return Alarm.Hopeless;
  if (ours < LOSING * theirs) return Alarm.Losing;
  const worries = side.leavesAt === Alarm.Worried && (ours < theirs || side.members.some(isBadlyHurt));
  return worries ? Alarm.Worried : Alarm.None;
}
