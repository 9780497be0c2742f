import type { Combatant } from "../scenario/combatant.js";
import type { Tactics } from "../scenario/tactics.js";

export type Nature = Required<Pick<Tactics, "morale" | "pursues">>;

const FANATIC: Nature = { morale: "unbreakable", pursues: true };
const HUNTER: Nature = { morale: "steady", pursues: true };
const BULLY: Nature = { morale: "shaky", pursues: true };
const GUARD: Nature = { morale: "steady", pursues: false };
const SKITTISH: Nature = { morale: "shaky", pursues: false };

/** The project's own reading of the catalogue's creatures. Those not named here go by the rule below. */
// prettier-ignore
export const NATURES = new Map<string, Nature>([
  ...["mook", "thug", "dog", "wolf", "deep one hybrid", "sand-dweller", "ghast"].map((name) => [name, BULLY] as const),
  ...["beat cop", "bear", "lion", "ghoul", "deep one", "mi-go", "werewolf", "vampire", "serpent person", "elder thing", "gnoph-keh", "shantak"].map((name) => [name, HUNTER] as const),
  ...["crocodile", "constrictor", "sorcerer", "crawling one"].map((name) => [name, GUARD] as const),
  ...["venomous snake", "rat pack", "rat-thing"].map((name) => [name, SKITTISH] as const),
]);

/** The MOV of those who take to the air after one who flees from a fight. */
// prettier-ignore
const ON_THE_WING = new Map([
  ["byakhee", 16], ["mi-go", 13], ["hunting horror", 11], ["elder thing", 10], ["flying polyp", 12],
  ["hound of tindalos", 20], ["nightgaunt", 12], ["shantak", 18], ["star vampire", 9],
]);

export function wingsOf({ creature }: Combatant): number {
  return ON_THE_WING.get(creature.toLowerCase()) ?? 0;
}

/** Any other monster or fanatic never breaks, and anyone else is steady. Investigators pursue nobody. */
export function natureOf({
  creature,
  hero,
  fearless,
  sanityLoss,
}: Pick<Combatant, "creature" | "hero" | "fearless" | "sanityLoss">): Nature {
  if (hero) return { morale: "unbreakable", pursues: false };
  return NATURES.get(creature.toLowerCase()) ?? (fearless || sanityLoss ? FANATIC : HUNTER);
}
