import type { Character } from "../rules/character.js";
import type { Scene, Side } from "../rules/scene.js";
import { shoots } from "../scenario/combatant.js";

/** The one marked so, or else the only one of its kind at the head of several who are all of kinds that recur. */
function leaderOf({ members }: Side): Character | undefined {
  const marked = members.find(({ spec }) => spec.leader);
  const lone = members.filter((one) =>
    members.every((other) => other === one || other.spec.creature !== one.spec.creature),
  );
  return marked ?? (members.length > 1 && lone.length === 1 && lone[0]!.spec.leader !== false ? lone[0] : undefined);
}

function answersTo(one: Character, word: string): boolean {
  if (word === "leader" && one === one.side.leader) return true;
  if (word === "gunman" && shoots(one.spec)) return true;
  return one.name === word || (word === "caster" && one.spec.spells.length > 0);
}

/** Turns the names and roles in everyone's tactics into characters. */
export function castRoles({ sides, characters }: Scene): void {
  for (const side of sides) side.leader = leaderOf(side);
  for (const one of characters) {
    const { singleOut = [], shield } = one.tactics;
    const priorityOf = (other: Character): number =>
      other.side === one.side ? 0 : singleOut.toReversed().findLastIndex((word) => answersTo(other, word)) + 1;
    const priorities = characters.map(priorityOf);
    if (priorities.some(Boolean)) one.priorities = priorities;
    one.choosy = one.priorities.length > 0 ? 1 : one.stays;
    const ward = one.side.members.find(({ name }) => name === shield);
    if (ward) ward.guardian ??= one;
  }
}
