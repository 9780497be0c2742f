import type { Check, Stream } from "../dice/chance.js";
import { Difficulty, Level, levelOf, numberNeeded, rolls } from "../dice/levels.js";
import type { Character } from "./character.js";

const LEAST_TO_CHEAT_DEATH = 30;

function affords(who: Character, cost: number): boolean {
  return cost <= who.luckLimit && cost <= who.luck;
}

function spend(who: Character, spent: number, to: "stay conscious" | "cheat death" | "halve the loss"): void {
  who.luck -= spent;
  who.stage.witness?.({ type: "luck", who: who.name, to, spent, left: who.luck });
}

/** The bare roll behind a check, for one who may want to change it. */
export function rollFor(who: Character, stream: Stream, check: Check, dice: number): number {
  return who.stage.chance.check(stream, rolls.at(check.skill, check.difficulty), dice);
}

/** The highest roll that reaches a level of success. */
function highestFor(level: Level, check: Check): number {
  const atLevel =
    level === Level.Regular ? Difficulty.Regular : level === Level.Hard ? Difficulty.Hard : Difficulty.Extreme;
  return Math.min(99, numberNeeded(check.skill, Math.max(atLevel, check.difficulty)));
}

/** Lowers a roll to a level of success where that can be afforded. Fumbles stand, and no critical can be bought. */
export function buyLevel(who: Character, check: Check, roll: number, level: Level): number {
  const bought = highestFor(level, check);
  const spent = roll - bought;
  if (spent <= 0 || bought < 2 || !affords(who, spent)) return roll;
  if (levelOf(roll, check.skill, check.difficulty) === Level.Fumble) return roll;
  who.luck -= spent;
  who.stage.witness?.({ type: "luck on a roll", who: who.name, spent, left: who.luck, roll: bought });
  return bought;
}

/**
 * An unopposed check of one's own, under one's handicap. Luck turns a failure into a success where that changes the
 * outcome, unless the roll is `standsFrom` or more.
 */
export function attempt(who: Character, stream: Stream, check: Check, dice: number, standsFrom = 101): number {
  if (who.luckLimit === 0) return who.stage.chance.check(stream, check, dice - who.handicap);
  const roll = rollFor(who, stream, check, dice - who.handicap);
  const matters = roll < standsFrom && check.outcomes[roll] !== check.outcomes[highestFor(Level.Regular, check)];
  return check.outcomes[matters ? buyLevel(who, check, roll, Level.Regular) : roll]!;
}

/** One more round on one's feet costs 1, then 2, 4, 8. */
export function buysConsciousness(who: Character): boolean {
  const cost = Math.max(1, who.luckToStayUp);
  const bought = affords(who, cost);
  if (bought) spend(who, cost, "stay conscious");
  who.luckToStayUp = bought ? 2 * cost : 0;
  return bought;
}

export function cheatsDeath(who: Character): boolean {
  if (!who.pulpHero || who.luck < LEAST_TO_CHEAT_DEATH) return false;
  spend(who, who.luck, "cheat death");
  return true;
}

/** A Pulp hero may halve a Sanity loss for twice as much Luck. */
export function softenLoss(who: Character, loss: number): number {
  if (!who.pulpHero || loss === 0 || !affords(who, 2 * loss)) return loss;
  spend(who, 2 * loss, "halve the loss");
  return Math.floor(loss / 2);
}
