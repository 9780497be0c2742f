import { formatDice } from "../../sim/dice/dice.js";
import type { Obstacle } from "../../sim/scenario/chase.js";
import { capitalised, counted, present, skillName } from "../words.js";

/** "the gap between roofs", or "the hazard" for one with no name. */
export function obstacleName({ name, kind }: Obstacle): string {
  return name !== undefined && /^(the|an?) /i.test(name) ? name : `the ${name ?? kind}`;
}

/** "Hard Jump", and nothing for a barrier that can only be broken. */
export function checkOf({ skill, difficulty }: Pick<Obstacle, "skill" | "difficulty">): string {
  return skill === undefined
    ? ""
    : `${difficulty === "regular" ? "" : `${capitalised(difficulty)} `}${skillName(skill)}`;
}

/** "Hard Jump, 1d6 damage". */
export function termsOf(obstacle: Obstacle): string {
  const { skill, damage, hp } = obstacle;
  return present([
    skill !== undefined && checkOf(obstacle),
    damage && `${formatDice(damage)} damage`,
    hp !== undefined && counted(hp, "hit point"),
  ]).join(", ");
}

export function cautionWords(caution: number): string {
  return caution === 0 ? "buy no bonus dice" : `buy ${counted(caution, "bonus die", "bonus dice")} at each obstacle`;
}
