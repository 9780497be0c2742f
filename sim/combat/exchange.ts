import { attempt, buyLevel, rollFor } from "../character/luck.js";
import { CONTEST_WIDTH, type Check } from "../dice/chance.js";
import { CheckTable, isSuccess, Level } from "../dice/levels.js";
import { Defence, isExtreme, lands, Verdict } from "../rules/opposed.js";
import { engage } from "./engagement.js";
import type { Landing } from "../events/combat.js";
import type { Fight, Roller } from "./fight.js";
import type { Fighter } from "./fighter.js";
import { Modifier } from "./modifiers.js";

/** The checks that decide an attack to which there is no defence. The level still decides extreme damage. */
function landingWhere(test: (level: Level) => boolean): CheckTable {
  return new CheckTable((level) =>
    !test(level) ? Verdict.Missed : level >= Level.Extreme ? Verdict.LandedExtreme : Verdict.Landed,
  );
}

const UNOPPOSED: Record<Landing, CheckTable> = {
  always: landingWhere(() => true),
  "unless fumbled": landingWhere((level) => level !== Level.Fumble),
  "on a success": landingWhere(isSuccess),
};

function landingOn(fight: Fight, target: Fighter, maneuver: boolean): Landing {
  return target.isHelpless ? "always" : takesBonusDieWay(fight, target, maneuver) ? "on a success" : "unless fumbled";
}

/** Whether surprise makes this an ordinary check with a bonus die, and not one that lands unless fumbled. */
function takesBonusDieWay(fight: Fight, target: Fighter, maneuver: boolean): boolean {
  return target.stance.unaware && (maneuver || fight.rules.unawareTarget === "bonus-die");
}

export function meleeModifiers(fight: Fight, attacker: Fighter, target: Fighter, maneuver: boolean): number {
  let modifiers = target.exposure;
  if (target.isOutnumbered) modifiers |= Modifier.Outnumbered;
  if (target.body.prone) modifiers |= Modifier.Prone;
  if (fight.uses.any) {
    const { heldBy } = target.stance;
    if (heldBy && heldBy !== attacker) modifiers |= Modifier.Held;
    if (takesBonusDieWay(fight, target, maneuver)) modifiers |= Modifier.Unaware;
  }
  return maneuver ? modifiers & ~Modifier.HeadOnly : modifiers;
}

export function rollUnopposed(
  fight: Fight,
  attacker: Fighter,
  check: Check,
  dice: number,
  target: Fighter,
  maneuver: boolean,
): Verdict {
  const table = UNOPPOSED[landingOn(fight, target, maneuver)];
  return attempt(attacker.who, attacker.streams.attack, table.at(check.skill, check.difficulty), dice);
}

/** Penalty dice on a maneuver against a larger foe. Being bigger gives nothing. */
export function buildPenalty(by: Fighter, on: Fighter): number {
  return Math.max(0, on.sheet.build - by.sheet.build);
}

export function rollOpposed(
  { chance }: Roller,
  attacker: Fighter,
  check: Check,
  dice: number,
  defender: Fighter,
  defence: Defence,
  verdicts: Uint8Array,
): Verdict {
  let answer = defender.guard.check;
  let answerDice = 0 - defender.guard.penalty;
  if (defence !== Defence.FightBack) {
    answer = defence === Defence.Dodge ? defender.sheet.dodge.levels : defender.maneuverSkill.levels;
    answerDice = defence === Defence.Dodge ? 0 : 0 - buildPenalty(defender, attacker);
  }
  dice -= attacker.who.handicap;
  answerDice -= defender.who.handicap;
  if (attacker.who.luckLimit + defender.who.luckLimit > 0)
    return rollWithLuck(attacker, check, dice, defender, answer, answerDice, verdicts);
  return chance.contest(verdicts, attacker.streams.attack, check, dice, defender.streams.defence, answer, answerDice);
}

/** Ruling: with both rolls seen, the attacker may buy the least that lands, then the defender the least that stops it. */
function rollWithLuck(
  attacker: Fighter,
  check: Check,
  dice: number,
  defender: Fighter,
  answer: Check,
  answerDice: number,
  verdicts: Uint8Array,
): Verdict {
  const roll = rollFor(attacker.who, attacker.streams.attack, check, dice);
  const answerRoll = rollFor(defender.who, defender.streams.defence, answer, answerDice);
  let attack = check.outcomes[roll]!;
  let defence = answer.outcomes[answerRoll]!;
  let level = Level.Regular;
  while (level <= Level.Extreme && !lands(verdicts[level * CONTEST_WIDTH + defence]!)) level++;
  if (level <= Level.Extreme) attack = check.outcomes[buyLevel(attacker.who, check, roll, level)]!;
  if (lands(verdicts[attack * CONTEST_WIDTH + defence]!)) {
    level = Level.Regular;
    while (level <= Level.Extreme && lands(verdicts[attack * CONTEST_WIDTH + level]!)) level++;
    if (level <= Level.Extreme) defence = answer.outcomes[buyLevel(defender.who, answer, answerRoll, level)]!;
  }
  return verdicts[attack * CONTEST_WIDTH + defence]!;
}

/** An exchange counts towards being outnumbered, and puts the two in melee. */
export function meet(fight: Fight, attacker: Fighter, defender: Fighter, defence: Defence): void {
  if (defence !== Defence.None) defender.defences += +(defender.defences < defender.attacks);
  if (fight.uses.ranged) engage(attacker, defender);
}

/** One whose defence succeeds, and is not hit, gets up. */
export function standIfAble(fight: Fight, defender: Fighter, verdict: Verdict): void {
  if (defender.body.prone && verdict <= Verdict.Evaded) standUp(fight, defender);
}

export function standUp(fight: Fight, fighter: Fighter): void {
  fighter.body.prone = false;
  fight.witness?.({ type: "stands", who: fighter.name });
}

export function tellOfVerdict({ witness }: Roller, attacker: Fighter, verdict: Verdict): void {
  const failed = verdict === Verdict.Repelled ? "repelled" : verdict === Verdict.Evaded ? "evaded" : "missed";
  witness?.({
    type: "verdict",
    who: attacker.name,
    verdict: isExtreme(verdict) ? "extreme" : lands(verdict) ? "landed" : failed,
  });
}

export function tellOfDefence(fight: Fight, defender: Fighter, defence: Defence, maneuver: boolean): void {
  const how = ["not at all", "dodge", "fight back", defender.tactics.counter!] as const;
  const undefended = defence === Defence.None && { lands: landingOn(fight, defender, maneuver) };
  fight.witness?.({
    type: "defends",
    who: defender.name,
    how: how[defence],
    weapon: defender.guard.name,
    ...undefended,
  });
}
