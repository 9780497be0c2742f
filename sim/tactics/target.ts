import type { Flag } from "../flag.js";
import { ANY_MARK, Stance, Targeting, type Character } from "../rules/character.js";
import { isInMelee } from "../rules/melees.js";
import type { Lineup } from "../rules/lineup.js";
import { canBeShaken } from "../rules/sanity.js";
import { ANY_DISTANCE, isTarget } from "../rules/targets.js";
import type { Weapon } from "../rules/weapon.js";
import type { Spell } from "../scenario/combatant.js";
import { FOREVER } from "../scenario/effect-words.js";
import type { ManeuverGoal } from "../scenario/tactics.js";
import { BUILD, HELPLESS, HP, MARK, NOBODY, POSITION, PRONE, TARGETS } from "../state/slots.js";
import { Targets } from "../state/values.js";

/** A target this many Builds larger cannot be maneuvered. */
export const IMPOSSIBLE_BUILD = 3;

/** Penalty dice on a maneuver against a larger foe. Being bigger gives nothing. */
export function buildPenalty(by: Character, on: Character): number {
  return Math.max(0, on.state[BUILD] - by.state[BUILD]);
}

export function canBeTaken(weapon: Weapon): boolean {
  return !weapon.isLost && !weapon.spec.natural;
}

/** Whether a maneuver is possible, and would change anything. */
export function isWorthTrying(goal: ManeuverGoal, by: Character, on: Character): boolean {
  if (buildPenalty(by, on) >= IMPOSSIBLE_BUILD) return false;
  switch (goal) {
    case "knock-out":
      return by.scene.rules.knockOut && !on.spec.noKnockOut;
    case "disarm":
      return on.weapons.some(canBeTaken);
    case "knock-down":
      return on.state[PRONE] === 0;
    case "hold":
      return !on.heldBy && !by.holding && !by.heldBy;
  }
}

/** Whether madness or an effect has turned the one whose turn it is on others than its foes. */
export function isWild({ scene }: Character): boolean {
  return scene.state[TARGETS] !== Targets.Foes;
}

/** Those within so many yards whom it would attack; with a goal, only those on whom that is worth trying. */
export function targetsWithin(actor: Character, yards: number, goal?: ManeuverGoal): Lineup {
  const { scene, foes } = actor;
  const targets: Targets = scene.state[TARGETS];
  if (targets !== Targets.Foes || goal !== undefined) return siftedTargets(actor, targets, yards, goal);
  if (!scene.isSpread) return foes;
  scene.shortlist.takeWithin(foes, actor.state[POSITION], yards);
  return scene.shortlist;
}

function siftedTargets(actor: Character, targets: Targets, yards: number, goal: ManeuverGoal | undefined): Lineup {
  const { foes } = actor;
  const { shortlist, characters } = actor.scene;
  shortlist.clear();
  for (let at = 0; at < (targets === Targets.Foes ? foes.size : characters.length); at++) {
    const one = targets === Targets.Foes ? foes.at(at) : characters[at]!;
    if (!one.isUp || !isTarget(one, actor, targets)) continue;
    if (actor.yardsTo(one) <= yards && (goal === undefined || isWorthTrying(goal, actor, one)))
      shortlist.add(one.place);
  }
  return shortlist;
}

/** The foe that it is staying on, where that is within so many yards and no other could come before it. */
export function markWithin(actor: Character, yards: number): Character | undefined {
  const mark = actor.state[MARK];
  if (mark === NOBODY || actor.priorities.length > 0 || actor.scene.uses.captives || isWild(actor)) return undefined;
  const foe = actor.scene.characterIn(mark);
  return foe.isUp && foe.side !== actor.side && actor.yardsTo(foe) <= yards ? foe : undefined;
}

/** Its choice among those within so many yards, if there are any. Most often it need not look past its mark. */
export function targetWithin(actor: Character, yards: number): Character | undefined {
  return markWithin(actor, yards) ?? anyOf(actor, targetsWithin(actor, yards));
}

/** The same for a shot, with a care for its friends. */
export function clearShotWithin(shooter: Character, yards: number): Character | undefined {
  const mark = markWithin(shooter, yards);
  if (mark !== undefined && awkwardness(shooter, mark, shooter.yardsTo(mark)) === 0) return mark;
  return anyOf(shooter, clearShots(shooter, yards));
}

function anyOf(actor: Character, among: Lineup): Character | undefined {
  return among.size === 0 ? undefined : chooseTarget(actor, among);
}

/** `among` must not be empty. */
export function chooseTarget(actor: Character, among: Lineup): Character {
  return actor.choosy && !isWild(actor) ? chooseWithCare(actor, among) : pick(actor, among);
}

function pick(actor: Character, among: Lineup): Character {
  const { size } = among;
  if (size === 1) return among.at(0);
  if (actor.targeting === Targeting.Random || actor.scene.state[TARGETS] === Targets.Anyone)
    return among.at(actor.chance.lot(actor.streams.target, size));
  return actor.targeting === Targeting.First ? among.at(0) : weakest(among, actor.stays);
}

/** Of those whom it singles out, or else of all, the one that it is on, or else its usual pick. */
function chooseWithCare(actor: Character, all: Lineup): Character {
  const { state } = actor;
  const among = butForCaptives(actor, foremost(actor, all));
  if (!actor.stays) return pick(actor, among);
  const mark = actor.scene.characterIn(state[MARK]);
  if (mark.isUp && among.includes(mark)) return mark;
  const target = pick(actor, among);
  state[MARK] = target.place + 1;
  return target;
}

function singlesOut({ priorities }: Character, { place }: Character): boolean {
  return priorities.length > 0 && priorities[place]! > 0;
}

/** One who stays on a foe leaves for last any who is helpless for good, unless it has singled that one out. */
function canWait(actor: Character, foe: Character): boolean {
  const isCaptive =
    foe.isBound || foe.state[HELPLESS] === FOREVER || foe.scene.captivities.some((slot) => foe.state[slot] > 0);
  return isCaptive && actor.stays === 1 && !singlesOut(actor, foe) && !isWild(actor);
}

function pressing(actor: Character, among: Lineup): Character[] {
  return Array.from({ length: among.size }, (_, at) => among.at(at)).filter((one) => !canWait(actor, one));
}

/** All of them, where all can wait. */
function butForCaptives(actor: Character, among: Lineup): Lineup {
  const { shortlist, uses } = actor.scene;
  const others = uses.captives ? pressing(actor, among) : undefined;
  if (others === undefined || others.length === 0) return among;
  shortlist.clear();
  for (const { place } of others) shortlist.add(place);
  return shortlist;
}

function highestPriority({ priorities }: Character, among: Lineup): number {
  let highest = 0;
  for (let at = 0; at < among.size; at++) highest = Math.max(highest, priorities[among.placeAt(at)]!);
  return highest;
}

/** Whether it charges one whom it singles out, past these; or all of these can wait, while some other foe cannot. */
export function wouldPassBy(actor: Character, among: Lineup, mayRun: boolean): boolean {
  const seeks = mayRun && actor.priorities.length > 0 && actor.stance === Stance.Charge && !isWild(actor);
  if (seeks && highestPriority(actor, among) < highestPriority(actor, actor.foes)) return true;
  return actor.scene.uses.captives && pressing(actor, among).length === 0 && pressing(actor, actor.foes).length > 0;
}

/** The nearest; or between two who are as near on either hand, its usual pick. */
export function foeToRunAt(actor: Character): Character {
  if (isWild(actor)) return targetsWithin(actor, ANY_DISTANCE).nearestTo(actor.state[POSITION]);
  const foe = nearestTarget(actor);
  const isTorn = actor.foes.hasAnyWithin(2 * actor.state[POSITION] - foe.state[POSITION], 0);
  return isTorn ? chooseTarget(actor, targetsWithin(actor, actor.yardsTo(foe))) : foe;
}

/** The nearest of those whom it would run at. */
export function nearestTarget(actor: Character): Character {
  const { stance, foes } = actor;
  const sought = stance === Stance.Charge ? foremost(actor, foes) : foes;
  return butForCaptives(actor, sought).nearestTo(actor.state[POSITION]);
}

/** Of those whom it singles out first, this one or else the nearest. Undefined where none is in the fight. */
export function soughtBy(actor: Character, rather: Character): Character | undefined {
  if (actor.priorities.length === 0 || isWild(actor)) return undefined;
  const first = foremost(actor, actor.foes);
  if (first === actor.foes) return undefined;
  return first.includes(rather) ? rather : first.nearestTo(actor.state[POSITION]);
}

/** Whom it has in mind as it weighs its blows, of those who are as near as this one. */
export function likeliestBeside(actor: Character, foe: Character): Character {
  if (actor.foesDiffer === 0 || isWild(actor)) return foe;
  const yards = actor.yardsTo(foe);
  const near = targetsWithin(actor, yards);
  return markWithin(actor, yards) ?? weakest(butForCaptives(actor, foremost(actor, near)), 1);
}

/** `among` may be the shortlist itself, which is written no faster than it is read. */
function foremost(actor: Character, among: Lineup): Lineup {
  const {
    priorities,
    scene: { shortlist },
  } = actor;
  const { size } = among;
  const highest = priorities.length === 0 ? 0 : highestPriority(actor, among);
  if (highest === 0) return among;
  shortlist.clear();
  for (let at = 0; at < size; at++) if (priorities[among.placeAt(at)] === highest) shortlist.add(among.placeAt(at));
  return shortlist;
}

/**
 * How poor a mark this one is for a careful shot: one in a friend's melee is the worst, and then the further off.
 * Neither counts against one whom it singles out, unless it never shoots into a melee.
 */
function awkwardness(shooter: Character, target: Character, yards: number): number {
  if (!singlesOut(shooter, target)) return 2 * +isInMelee(target, shooter) + +(yards > 0);
  return shooter.tactics.intoMelee === "never" ? 2 * +isInMelee(target, shooter) : 0;
}

/** Those within so many yards whom it would soonest shoot at, for its friends' sake and its own. */
function clearShots(shooter: Character, yards: number): Lineup {
  const { mostAwkward, scene } = shooter;
  if (mostAwkward === ANY_MARK || isWild(shooter)) return targetsWithin(shooter, yards);
  const foes = scene.uses.captives ? butForCaptives(shooter, targetsWithin(shooter, yards)) : shooter.foes;
  const { shortlist } = scene;
  let least = mostAwkward;
  let kept = 0;
  for (let at = 0, { size } = foes; at < size; at++) {
    const target = foes.at(at);
    const away = shooter.yardsTo(target);
    const trouble = away > yards ? ANY_MARK : awkwardness(shooter, target, away);
    // Sums, where a test would be a branch that the processor cannot foresee.
    const isBetter = +(trouble < least);
    kept *= 1 - isBetter;
    least += isBetter * (trouble - least);
    shortlist.put(kept, target.place);
    kept += +(trouble === least);
  }
  shortlist.cut(kept);
  return shortlist;
}

/** Of equals the first; or for one who will stay on it, the mightiest, so that the order of lines does not pick its fight. */
function weakest(among: Lineup, stays: Flag): Character {
  let found = among.at(0);
  let least = found.state[HP];
  for (let at = 1, { size } = among; at < size; at++) {
    const one = among.at(at);
    const hp = one.state[HP];
    if (hp > least || (hp === least && (stays === 0 || one.might <= found.might))) continue;
    found = one;
    least = hp;
  }
  return found;
}

export function onlyShakes({ insanity, sanityLoss, damage, helplessRounds, do: steps }: Spell): boolean {
  return (insanity ?? sanityLoss) !== undefined && !damage && !helplessRounds && !steps;
}

function isWastedOn(foe: Character, spell: Spell): boolean {
  return spell.helplessRounds ? foe.isHelpless : onlyShakes(spell) && !canBeShaken(foe.spec);
}

/** Those on whom a spell is not wasted: who are not helpless already, or who have a mind for it to shake. */
export function fitFoes({ foes, scene }: Character, spell: Spell): Lineup {
  const { shortlist } = scene;
  shortlist.clear();
  for (let at = 0; at < foes.size; at++) if (!isWastedOn(foes.at(at), spell)) shortlist.add(foes.placeAt(at));
  return shortlist;
}
