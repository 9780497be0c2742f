import type { Stream } from "../dice/chance.js";
import { passes, type Difficulty } from "../dice/levels.js";
import type { Character } from "./character.js";
import { attempt } from "./luck.js";
import type { Rating } from "./sheet.js";

/** A check of whatever a scenario names. A Luck roll is against the Luck that is left, and none can be spent on it. */
export function passesCheck(
  who: Character,
  stream: Stream,
  rating: Rating,
  difficulty: Difficulty,
  dice: number,
): boolean {
  return rating === who.sheet.luck
    ? attempt(who, stream, passes.at(who.luck, difficulty), dice, 0) === 1
    : attempt(who, stream, passes.at(rating.value, difficulty), dice) === 1;
}
