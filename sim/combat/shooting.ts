import type { Grain } from "../dice/chance.js";
import { Difficulty, isSuccess, Level } from "../dice/levels.js";
import { die } from "../dice/rollable.js";
import { Fact, type Cause } from "../rules/cause.js";
import type { Character } from "../rules/character.js";
import { NEVER_MISFIRES } from "../rules/check.js";
import { strike } from "../rules/damage.js";
import { isInMelee } from "../rules/melees.js";
import { Defence } from "../rules/opposed.js";
import type { Scene } from "../rules/scene.js";
import { PLENTY } from "../rules/sheet.js";
import type { Weapon } from "../rules/weapon.js";
import {
  AIMED,
  BUILD,
  BURST_BULLETS,
  BURST_MODIFIERS,
  BURST_TARGET,
  BURST_VOLLEYS,
  BURST_WEAPON,
  DIVED,
  JAMMED,
  LOADED,
  LUCK,
  PRONE,
  RUNNING,
} from "../state/slots.js";
import { divesForCover, triesToDodge } from "../tactics/defence.js";
import { bestShots, volleyOf } from "../tactics/worth.js";
import { declareAttack, resolve } from "./exchange.js";
import { diceFor, Modifier, reasonsFor } from "./modifiers.js";

const LARGE_BUILD = 4;
const SMALL_BUILD = -2;
const LOOSE_ROUNDS = 2;
const JAM_ROUNDS = die(6);

/** A runner this fast is harder to hit. */
export const FAST_MOV = 8;

/** By the roll from which the weapon malfunctions. Levels up to `least` come to the same. */
function grainsFrom(least: Level): Grain[] {
  return Array.from(
    { length: NEVER_MISFIRES + 1 },
    (_, misfiresFrom) => (level, roll) =>
      roll >= misfiresFrom ? -1 : level === Level.Hard ? Level.Regular : Math.max(least, level),
  );
}

const [GRAINS, SURE_GRAINS] = [grainsFrom(Level.Fumble), grainsFrom(Level.Regular)];

/** A turn spent on a gun that will not fire. */
export function tend(shooter: Character, weapon: Weapon): void {
  const { state, name } = weapon;
  if (state[JAMMED] > 0) {
    state[JAMMED]--;
    return shooter.witness?.({ type: "clears", who: shooter.name, weapon: name, turnsLeft: state[JAMMED] });
  }
  weapon.load(weapon.ranged!.magazine ? PLENTY : LOOSE_ROUNDS);
  shooter.witness?.({ type: "reloads", who: shooter.name, weapon: name, loaded: state[LOADED] });
}

export function isFiring({ state }: Scene): boolean {
  return state[BURST_TARGET] !== 0;
}

function ceaseFire({ state }: Scene): void {
  state[BURST_TARGET] = state[BURST_WEAPON] = state[BURST_BULLETS] = state[BURST_MODIFIERS] = state[BURST_VOLLEYS] = 0;
}

/** Sets up a turn's shots at one target, who may dive for cover. */
export function openFire(shooter: Character, weapon: Weapon, target: Character): void {
  const { state } = shooter.scene;
  const ranged = weapon.ranged!;
  const stated = shooter.tactics.shots;
  const shots = typeof stated === "number" ? stated : bestShots(shooter, weapon, target);
  const automatic = (ranged.automatic && shots > ranged.shots) || shots >= (ranged.burst ?? PLENTY);
  const bullets = Math.min(
    shots,
    weapon.state[LOADED],
    automatic ? (ranged.automatic ? PLENTY : ranged.burst!) : ranged.shots,
  );
  let modifiers = shooter.state[AIMED] === 0 ? Modifier.None : Modifier.Aimed;
  shooter.state[AIMED] = 0;
  if (bullets > 1 && !automatic && !ranged.doubleBarrelled) modifiers |= Modifier.SeveralShots;
  if (!ranged.thrown && !target.hasCover && divesForCover(target) && dives(target, shooter, weapon))
    modifiers |= Modifier.Cover;
  state[BURST_TARGET] = target.place + 1;
  state[BURST_WEAPON] = weapon.place;
  state[BURST_BULLETS] = bullets;
  state[BURST_VOLLEYS] = automatic ? 1 : 0;
  state[BURST_MODIFIERS] = modifiers;
}

function dives(diver: Character, shooter: Character, weapon: Weapon): boolean {
  diver.witness?.({ type: "dives", who: diver.name });
  diver.state[DIVED] = 1;
  return diver.dodge.against(shooter, weapon.blow, Fact.Dodging).passes();
}

/** The next shot or volley of the burst. It meets the target as the last one left it. */
export function fire(shooter: Character): void {
  const { scene } = shooter;
  const { state } = scene;
  const target = scene.characterIn(state[BURST_TARGET]);
  const weapon = shooter.weapons[state[BURST_WEAPON]]!;
  const volleys = state[BURST_VOLLEYS];
  const bullets = volleys === 0 ? 1 : Math.min(state[BURST_BULLETS], volleyOf(weapon));
  const fired = shoot(shooter, weapon, target, state[BURST_MODIFIERS], bullets, Math.max(0, volleys - 1));
  state[BURST_BULLETS] -= bullets;
  state[BURST_MODIFIERS] &= ~Modifier.Aimed;
  if (volleys !== 0) state[BURST_VOLLEYS]++;
  if (!fired || state[BURST_BULLETS] === 0 || !target.isUp || !shooter.isUp || !weapon.canFire || scene.isDecided)
    ceaseFire(scene);
}

function shotModifiers(shooter: Character, weapon: Weapon, target: Character, yards: number): number {
  const { state } = target;
  let modifiers = (target.isImpaired ? Modifier.Impaired : 0) | (target.hasCover ? Modifier.Cover : 0);
  if (weapon.isPointBlank(yards)) modifiers |= Modifier.PointBlank;
  else if (state[PRONE] !== 0) modifiers |= Modifier.LyingFlat;
  if (state[BUILD] >= LARGE_BUILD) modifiers |= Modifier.Large;
  if (state[BUILD] <= SMALL_BUILD) modifiers |= Modifier.Small;
  if (state[RUNNING] !== 0) modifiers |= Modifier.Running;
  return isInMelee(target, shooter) ? modifiers | Modifier.IntoMelee : modifiers;
}

function factsOf(modifiers: number): number {
  return (
    (modifiers & Modifier.PointBlank ? Fact.PointBlank : 0) |
    (modifiers & Modifier.SeveralShots ? Fact.SeveralShots : 0) |
    (modifiers & Modifier.Small ? Fact.SmallTarget : 0) |
    (modifiers & Modifier.IntoMelee ? Fact.IntoMelee : 0)
  );
}

/** One shot, throw or volley. False where recoil has made it impossible. */
export function shoot(
  shooter: Character,
  weapon: Weapon,
  target: Character,
  given = 0,
  bullets = 1,
  recoil = 0,
): boolean {
  const yards = shooter.yardsTo(target);
  const modifiers = given | shotModifiers(shooter, weapon, target, yards);
  const blow = weapon.blowAt(yards);
  const facts = factsOf(modifiers);
  let dice = (diceFor(modifiers) - weapon.penalty - recoil) | 0;
  // Each die of recoil past the second penalty die raises the difficulty a step.
  const raised = recoil === 0 ? 0 : Math.min(recoil, Math.max(0, -2 - dice));
  const difficulty = Math.min(Difficulty.Extreme, weapon.difficultyAt(yards) + weapon.difficulty) + raised;
  if (difficulty > Difficulty.Extreme) return false;
  if (shooter.witness !== undefined) tellOfShot(shooter, weapon, target, bullets, modifiers, recoil);
  const attack = weapon.attack.at(difficulty);
  const { thrown } = weapon.ranged!;
  let defence = thrown && triesToDodge(target) ? Defence.Dodge : Defence.None;
  if (target.on.targeted !== undefined)
    ({ dice, defence } = declareAttack(shooter, blow, target, facts, dice, defence));
  let lands: boolean;
  let level: Level;
  // Ruling: the only defence against a throw is a dodge, and against a bullet there is none.
  if (thrown && defence !== Defence.None) {
    ({ lands, level } = resolve(attack, blow, target, facts, dice, Defence.Dodge));
  } else {
    const isSure = target.isHelpless && (modifiers & Modifier.PointBlank) !== 0;
    const grain = (isSure ? SURE_GRAINS : GRAINS)[attack.misfiresFrom]!;
    level = attack.against(target, blow, facts | Fact.Attacking).attempt(dice, grain);
    lands = isSure || isSuccess(level);
  }
  if (attack.misfires) return misfire(shooter, weapon);
  weapon.expend(bullets);
  if (lands)
    hit(
      shooter,
      blow,
      target,
      facts,
      bullets,
      level,
      level >= (difficulty === Difficulty.Extreme ? Level.Critical : Level.Extreme),
    );
  else miss(shooter, blow, target, level === Level.Fumble && (modifiers & Modifier.IntoMelee) !== 0);
  return true;
}

/** Revolvers, bolt and break actions only lose the shot. */
function misfire(shooter: Character, weapon: Weapon): boolean {
  const { jams } = weapon.ranged!;
  shooter.witness?.({ type: "malfunction", who: shooter.name, weapon: weapon.name, jams });
  weapon.expend(1);
  if (jams) weapon.state[JAMMED] = shooter.chance.roll(shooter.streams.for("jam"), JAM_ROUNDS);
  return true;
}

/** A volley hits with half its bullets; an extreme one hits with all, and half of them impale. */
function hit(
  shooter: Character,
  blow: Cause,
  target: Character,
  facts: number,
  bullets: number,
  level: Level,
  extreme: boolean,
): void {
  const half = Math.max(1, bullets >> 1);
  const hits = extreme ? bullets : half;
  shooter.witness?.({ type: "hits", who: shooter.name, target: target.name, hits, stray: false });
  for (let bullet = 0; bullet < hits && target.isUp; bullet++)
    strike(shooter, blow, target, facts | Fact.Attacking, level, extreme && bullet < half);
}

function miss(shooter: Character, blow: Cause, target: Character, astray: boolean): void {
  const ally = astray ? unluckiestAlly(shooter, target) : undefined;
  shooter.witness?.({
    type: "hits",
    who: shooter.name,
    target: (ally ?? target).name,
    hits: ally ? 1 : 0,
    stray: ally !== undefined,
  });
  if (ally) strike(shooter, blow, ally, Fact.Attacking, Level.Fumble, false);
}

/** Whom a fumbled shot into melee hits: the shooter's ally there with the least Luck, and of equals one by lot. */
function unluckiestAlly(shooter: Character, target: Character): Character | undefined {
  const there = shooter.side.members.filter(
    (ally) => ally !== shooter && ally.isUp && shooter.scene.melees!.joins(target, ally),
  );
  const least = Math.min(...there.map(({ state }) => state[LUCK]));
  const unlucky = there.filter(({ state }) => state[LUCK] === least);
  return unlucky[unlucky.length > 1 ? shooter.chance.lot(shooter.streams.for("stray shot"), unlucky.length) : 0];
}

function tellOfShot(
  shooter: Character,
  weapon: Weapon,
  target: Character,
  bullets: number,
  modifiers: number,
  recoil: number,
): void {
  const reasons = reasonsFor(modifiers, { "unfamiliar weapon": weapon.penalty, recoil });
  const yards = shooter.yardsTo(target);
  shooter.witness!({
    type: "shot",
    who: shooter.name,
    target: target.name,
    weapon: weapon.name,
    yards,
    bullets,
    thrown: weapon.ranged!.thrown,
    reasons,
  });
}
