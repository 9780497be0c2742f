import { grouped, LIMITS } from "../../sim/limits.js";
import { Refusal } from "../../sim/refusal.js";

export function tooManyCharacters(): Refusal {
  return new Refusal(`it is past the limit of ${LIMITS.combatants} combatants. Keep only those that you need.`, {
    code: "tooMany",
    most: LIMITS.combatants,
  });
}

export function checkCrowd(characters: number): void {
  if (characters > LIMITS.combatants) throw tooManyCharacters();
}

/** Each number and each label takes work to place, and no list of combatants has more than this. */
const MOST_FIGURES = 150 * LIMITS.combatants;

export function checkFigures(count: number): void {
  if (count <= MOST_FIGURES) return;
  const most = grouped(MOST_FIGURES);
  throw new Refusal(`it is past the limit of ${most} numbers or labels. Keep only the characters that you need.`, {
    code: "tooLarge",
  });
}
