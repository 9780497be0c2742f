/** What the untrained have. Dodge is derived from DEX. */
export const BASE_SKILLS: ReadonlyMap<string, number> = new Map([
  ["brawl", 25],
  ["handgun", 20],
  ["rifle/shotgun", 25],
  ["submachine gun", 15],
  ["machine gun", 10],
  ["bow", 15],
  ["throw", 20],
  ["sword", 20],
  ["spear", 20],
  ["axe", 15],
  ["first aid", 30],
  ["listen", 20],
  ["spot hidden", 25],
  ["psychology", 10],
  ["stealth", 20],
  ["climb", 20],
  ["jump", 20],
  ["swim", 20],
  ["drive auto", 20],
  ["locksmith", 1],
  ["psychoanalysis", 1],
  ["medicine", 1],
  ["ride", 5],
  ["flail", 10],
  ["garrote", 15],
  ["whip", 5],
  ["chainsaw", 10],
  ["flamethrower", 10],
]);

/** It is the sheet's `mythos`. */
export const MYTHOS_SKILL = "cthulhu mythos";

/** Any of these may be named where a check asks for a skill. */
export const CHARACTERISTICS = ["str", "con", "siz", "dex", "int", "pow", "luck"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

/** Ruling: a skill with no printed base starts at 1. */
export function baseSkill(name: string, dex: number): number {
  return name === "dodge" ? Math.floor(dex / 2) : (BASE_SKILLS.get(name) ?? 1);
}
