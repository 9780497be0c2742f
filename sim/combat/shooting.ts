import type { Arm } from "../character/arm.js";
import { attempt } from "../character/luck.js";
import { CheckTable, Difficulty, Level } from "../dice/levels.js";
import { divesForCover } from "../tactics/defence.js";
import { canFire, expend, malfunction } from "./ammunition.js";
import { isInMelee, unluckiestAlly } from "./engagement.js";
import type { Fight } from "./fight.js";
import type { Fighter } from "./fighter.js";
import { strike } from "./harm.js";
import { diceFor, Modifier, reasonsFor } from "./modifiers.js";
import { yardsBetween } from "./movement.js";
import { blowAt, difficultyAt, isPointBlank } from "./range.js";

const LARGE_BUILD = 4;
const SMALL_BUILD = -2;
const SINGLE_SHOTS = -1;
/** An outcome beside the levels. */
const MALFUNCTION = Level.Critical + 1;
const NEVER = 101;

const byMalfunction: CheckTable[] = [];

function shotChecks(from: number): CheckTable {
  return (byMalfunction[from] ??= tabulateShots(from));
}

function tabulateShots(from: number): CheckTable {
  return new CheckTable((level, roll) => (roll >= from ? MALFUNCTION : level === Level.Hard ? Level.Regular : level));
}

/** Sets up a turn's shots at one target, who may dive for cover. */
export function openFire(fight: Fight, shooter: Fighter, arm: Arm, target: Fighter): void {
  const { burst } = fight;
  const ranged = arm.ranged!;
  const automatic = ranged.automatic && shooter.tactics.shots > ranged.shots;
  burst.target = target;
  burst.arm = arm;
  burst.bullets = Math.min(shooter.tactics.shots, arm.loaded, automatic ? arm.loaded : ranged.shots);
  burst.volleys = automatic ? 0 : SINGLE_SHOTS;
  burst.modifiers = shooter.stance.aimed ? Modifier.Aimed : Modifier.None;
  shooter.stance.aimed = false;
  if (ranged.handgun && !automatic && burst.bullets > 1) burst.modifiers |= Modifier.SeveralShots;
  if (target.spec.cover || (divesForCover(target) && dive(fight, target))) burst.modifiers |= Modifier.Cover;
}

/** It costs the diver's next attack, passed or not. */
function dive(fight: Fight, diver: Fighter): boolean {
  fight.witness?.({ type: "dives", who: diver.name });
  diver.stance.dived = true;
  return attempt(diver.who, diver.streams.defence, diver.sheet.dodge.passes, 0) === 1;
}

function shotModifiers(shooter: Fighter, target: Fighter, yards: number): number {
  let modifiers = target.exposure;
  if (isPointBlank(shooter, yards)) modifiers |= Modifier.PointBlank;
  else if (target.body.prone) modifiers |= Modifier.LyingFlat;
  if (target.sheet.build >= LARGE_BUILD) modifiers |= Modifier.Large;
  if (target.sheet.build <= SMALL_BUILD) modifiers |= Modifier.Small;
  if (isInMelee(target, shooter)) modifiers |= Modifier.IntoMelee;
  return modifiers;
}

/** The next shot or volley of the burst. It meets the target as the last one left it. */
export function fire(fight: Fight, shooter: Fighter): void {
  const { burst } = fight;
  const target = burst.target!;
  const arm = burst.arm!;
  const yards = yardsBetween(shooter, target);
  const modifiers = burst.modifiers | shotModifiers(shooter, target, yards);
  const recoil = Math.max(0, burst.volleys);
  const dice = diceFor(modifiers) - arm.penalty - recoil;
  // Each die of recoil past the second penalty die raises the difficulty a step.
  const raised = Math.min(recoil, Math.max(0, -2 - dice + shooter.who.handicap));
  const difficulty = Math.min(Difficulty.Extreme, difficultyAt(shooter, arm, yards) + arm.difficulty) + raised;
  if (difficulty > Difficulty.Extreme) return burst.end();
  const bullets =
    burst.volleys === SINGLE_SHOTS ? 1 : Math.min(burst.bullets, Math.max(3, Math.floor(arm.skill.value / 10)));
  if (fight.witness) {
    const reasons = reasonsFor(modifiers, { "unfamiliar weapon": arm.penalty, recoil, madness: shooter.who.handicap });
    fight.witness({ type: "shot", who: shooter.name, target: target.name, weapon: arm.name, yards, bullets, reasons });
  }
  const failsFrom = arm.ranged!.malfunction ?? NEVER;
  const level = attempt(
    shooter.who,
    shooter.streams.attack,
    shotChecks(failsFrom).at(arm.skill.value, difficulty),
    dice,
    failsFrom,
  );
  burst.bullets -= bullets;
  burst.modifiers &= ~Modifier.Aimed;
  if (burst.volleys !== SINGLE_SHOTS) burst.volleys++;
  if (level === MALFUNCTION) malfunction(fight, shooter, arm);
  else {
    expend(arm, bullets);
    const certain = target.isHelpless && (modifiers & Modifier.PointBlank) !== 0;
    const extreme = level >= (difficulty === Difficulty.Extreme ? Level.Critical : Level.Extreme);
    if (certain || level >= Level.Regular) hit(fight, shooter, arm, target, bullets, extreme);
    else miss(fight, shooter, arm, target, level === Level.Fumble && (modifiers & Modifier.IntoMelee) !== 0);
  }
  if (burst.bullets === 0 || !target.isUp || !canFire(arm)) burst.end();
}

/** A volley hits with half its bullets; an extreme one hits with all, and half of them impale. */
function hit(fight: Fight, shooter: Fighter, arm: Arm, target: Fighter, bullets: number, extreme: boolean): void {
  const half = Math.max(1, Math.floor(bullets / 2));
  const hits = extreme ? bullets : half;
  const blow = blowAt(arm, yardsBetween(shooter, target));
  fight.witness?.({ type: "hits", who: shooter.name, target: target.name, hits, stray: false });
  for (let bullet = 0; bullet < hits && target.isUp; bullet++)
    strike(fight, shooter, arm, blow, target, extreme && bullet < half);
}

function miss(fight: Fight, shooter: Fighter, arm: Arm, target: Fighter, intoMelee: boolean): void {
  const ally = intoMelee ? unluckiestAlly(shooter, target) : undefined;
  fight.witness?.({
    type: "hits",
    who: shooter.name,
    target: (ally ?? target).name,
    hits: ally ? 1 : 0,
    stray: ally !== undefined,
  });
  if (ally) strike(fight, shooter, arm, blowAt(arm, yardsBetween(shooter, target)), ally, false);
}
