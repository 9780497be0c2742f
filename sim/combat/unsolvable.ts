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

/** Why a fight has no exact answer, where that can be told without trying. */
export function whyUnsolvable(fight: Scene): string | undefined {
  const { characters } = fight;
  const reason = whoIsUnsolvable(fight);
  if (reason) return reason;
  const turns = characters.reduce((sum, { state }) => sum + state[ATTACKS], 0);
  const positions = characters.reduce((product, { state }) => product * (state[MAX_HP] + 1), turns);
  if (positions <= MOST_POSITIONS) return undefined;
  return `it is too large (${characters.length} combatants with ${characters.reduce((sum, { state }) => sum + state[MAX_HP], 0)} hit points between them; three of ordinary size are about the most)`;
}
