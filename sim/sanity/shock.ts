import type { Character } from "../character/character.js";
import { attempt, softenLoss } from "../character/luck.js";
import { d, maximum } from "../dice/dice.js";
import { CheckTable, isSuccess, Level } from "../dice/levels.js";
import { maximumSanity } from "../rules/derived.js";
import type { Combatant, SanityLoss } from "../scenario/combatant.js";
import type { Familiarity } from "./mind.js";

/** Something that one character may lose SAN to. */
export class Horror {
  readonly worst: number;

  constructor(
    readonly loss: SanityLoss,
    readonly mythos: boolean,
    /** For a creature, to which one gets used. */
    readonly familiarity?: Familiarity,
  ) {
    this.worst = Math.max(0, maximum(loss.failed));
  }
}

/** What came of a shock, as flags. */
export const enum Shaken {
  No = 0,
  Failed = 1,
  Bout = 2,
}

const TEMPORARY_FROM = 5;
export const MOST_TEMPORARY_HOURS = 10;
const HOURS = d(1, MOST_TEMPORARY_HOURS);
const sanityChecks = new CheckTable((level) => (isSuccess(level) ? Level.Regular : level));

/** Monsters and the fearless never lose SAN. */
export function canBeShaken({ sanityLoss, fearless }: Combatant): boolean {
  return !sanityLoss && !fearless;
}

function isNumb(who: Character): boolean {
  return who.mind.inBout || who.mind.san === 0;
}

/** A Sanity check and all that follows from it. What a bout looks like is the scene's business. */
export function shock(who: Character, horror: Horror): number {
  if (isNumb(who)) return Shaken.No;
  const { chance } = who.stage;
  const level: Level = chance.check(who.streams.sanity, sanityChecks.at(who.mind.san), 0);
  const dice = isSuccess(level) ? horror.loss.passed : horror.loss.failed;
  const full = level === Level.Fumble ? horror.worst : Math.max(0, chance.roll(who.streams.sanityLoss, dice));
  const { familiarity } = horror;
  const capped = familiarity ? Math.max(0, Math.min(full, horror.worst - familiarity.lost)) : full;
  const loss = softenLoss(who, capped);
  if (familiarity) familiarity.lost += loss;
  return (isSuccess(level) ? Shaken.No : Shaken.Failed) | suffer(who, loss, horror.mythos, false, capped < full);
}

/** A loss with no check. `maddening` brings temporary insanity without the INT check. */
export function loseSanity(who: Character, loss: number, mythos: boolean, maddening: boolean): Shaken {
  return isNumb(who) ? Shaken.No : suffer(who, softenLoss(who, Math.max(0, loss)), mythos, maddening, false);
}

function suffer(who: Character, loss: number, mythos: boolean, maddening: boolean, usedToIt: boolean): Shaken {
  const { mind, stage } = who;
  mind.san = Math.max(0, mind.san - loss);
  mind.dayMargin = Math.max(0, mind.dayMargin - loss);
  stage.witness?.({ type: "sanity loss", who: who.name, loss, san: mind.san, usedToIt });
  const bout = mind.san > 0 && loss > 0 && goesMad(who, loss, maddening);
  if (bout) {
    mind.bouts++;
    mind.soothed = false;
    if (mythos) gainMythos(who);
  }
  if (mind.san === 0) stage.witness?.({ type: "insanity", who: who.name, kind: "permanent" });
  return bout ? Shaken.Bout : Shaken.No;
}

function goesMad(who: Character, loss: number, maddening: boolean): boolean {
  const { mind, stage } = who;
  if (mind.dayMargin === 0 && !mind.indefinite) {
    mind.indefinite = mind.everIndefinite = true;
    stage.witness?.({ type: "insanity", who: who.name, kind: "indefinite" });
  } else if (mind.isInsane) {
    stage.witness?.({ type: "insanity", who: who.name, kind: "relapse" });
  } else if (maddening || (loss >= TEMPORARY_FROM && understands(who))) {
    mind.everTemporary = true;
    stage.witness?.({ type: "insanity", who: who.name, kind: "temporary" });
    mind.temporaryHours = stage.chance.roll(who.streams.madness, HOURS);
  } else return false;
  return true;
}

/** Passing is the bad outcome, so nobody spends Luck on it. */
function understands(who: Character): boolean {
  return attempt(who, who.streams.insight, who.sheet.int.passes, 0, 0) === 1;
}

/** The cut to the new maximum is no part of the day's loss. */
function gainMythos(who: Character): void {
  const { mind } = who;
  const gain = mind.hadMythosBout ? 1 : 5;
  mind.hadMythosBout = true;
  mind.mythos = Math.min(99, mind.mythos + gain);
  mind.san = Math.min(mind.san, maximumSanity(mind.mythos));
  who.stage.witness?.({ type: "mythos", who: who.name, gain, mythos: mind.mythos, san: mind.san });
}
