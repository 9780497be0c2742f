import type { Scene } from "../rules/scene.js";
import { BEST } from "../scenario/tactics.js";
import { ATTACKS, MAX_HP } from "../state/slots.js";

/** Past this many combinations of hit points and turns, the solver would run out of room. */
const MOST_POSITIONS = 60_000;

/** Who has too many ways to go for the solver, however small the scenario. */
export function whoIsUnsolvable({ characters }: Scene): string | undefined {
  for (const { name, sheet, spendsLuck, weapons, tactics } of characters) {
    if (sheet.rolled.length > 0) return `${name} has numbers that are rolled afresh for each trial`;
    if (spendsLuck) return `${name} may spend Luck`;
    if (weapons.some(({ ranged }) => ranged?.automatic && (tactics.shots === BEST || tactics.shots > ranged.shots)))
      return `${name} uses automatic fire`;
  }
  return undefined;
}

/** Few fights see more shots than this from one gun. */
const MOST_SHOTS = 7;

/** A second gun multiplies the ways that the first can stand: loaded, empty or jammed. */
function loadsOf({ characters }: Scene): number {
  const loads = characters.map(({ weapons }) => {
    const guns = weapons.flatMap(({ ranged }) => (ranged?.capacity ? 1 + Math.min(MOST_SHOTS, ranged.capacity) : []));
    return guns.length > 1 ? guns[0]! * guns[1]! : 1;
  });
  return Math.max(...loads);
}

/** Why a fight has no exact answer, where that can be told without trying. */
export function whyUnsolvable(fight: Scene): string | undefined {
  const { characters } = fight;
  const reason = whoIsUnsolvable(fight);
  if (reason) return reason;
  const turns = characters.reduce((sum, { state }) => sum + state[ATTACKS], 0);
  const positions = characters.reduce((product, { state }) => product * (state[MAX_HP] + 1), turns * loadsOf(fight));
  if (positions <= MOST_POSITIONS) return undefined;
  return `it is too large (${characters.length} combatants with ${characters.reduce((sum, { state }) => sum + state[MAX_HP], 0)} hit points between them${loadsOf(fight) > 1 ? ", and two guns to one" : ""}; three of ordinary size are about the most)`;
}
