import { maximum } from "../dice/dice.js";
import type { Character } from "../rules/character.js";
import { mightOf } from "../rules/might.js";
import type { Scene, Side } from "../rules/scene.js";
import { shoots, type Combatant } from "../scenario/combatant.js";

/** No beast leads, nor one with no spells who is less than its followers. */
function couldLead(one: Combatant, followers: readonly Combatant[]): boolean {
  return maximum(one.int) > 0 && (one.spells.length > 0 || followers.every((other) => mightOf(other) <= mightOf(one)));
}

/** The one marked so, or else the only one of its kind among followers who are all of kinds that recur. */
export function leaderAmong(members: readonly Combatant[]): Combatant | undefined {
  const isLone = (one: Combatant): boolean =>
    members.every((other) => other === one || other.creature !== one.creature);
  const followers = members.filter((one) => !isLone(one));
  const [lone, ...rivals] = members.filter((one) => isLone(one) && couldLead(one, followers));
  const hasFollowers = rivals.length === 0 && followers.length > 0;
  return members.find(({ leader }) => leader) ?? (hasFollowers && lone?.leader !== false ? lone : undefined);
}

function leaderOf({ members }: Side): Character | undefined {
  const leader = leaderAmong(members.map(({ spec }) => spec));
  return members.find(({ spec }) => spec === leader);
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
