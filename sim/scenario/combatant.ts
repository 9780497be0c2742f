import { average, type Dice, type SanityLoss } from "../dice/dice.js";
import type { Rule, Step } from "./effects.js";
import type { Position } from "./position.js";
import { baseSkill, CHARACTERISTICS, type Characteristic } from "./skills.js";
import type { Tactics } from "./tactics.js";
import type { Weapon } from "./weapon.js";

/** Hides that are more than a number. */
export const HIDES = ["halves-bullets", "blunts-impales", "one-a-bullet", "one-a-hit", "head-only"] as const;
export type Hide = (typeof HIDES)[number];

export interface Spell {
  readonly name: string;
  readonly magicPoints: number;
  readonly sanityCost: Dice;
  /** Casting time; 0 is instant. */
  readonly rounds: number;
  /** Cast on oneself, unopposed. A spell without it is cast on a foe, by opposed POW. */
  readonly armor?: Dice;
  readonly damage?: Dice;
  readonly helplessRounds?: Dice;
  /** The target makes a Sanity check for this. */
  readonly sanityLoss?: SanityLoss;
  /** The target loses this much SAN with no check, and goes temporarily insane. */
  readonly insanity?: Dice;
  /** What else it does, with `other` the target. */
  readonly do?: readonly Step[];
  /** Cast on oneself, unopposed, though it gives no armor. */
  readonly onSelf?: boolean;
}

/** One being, checked and complete. Optional numbers are derived where left out. */
export interface Combatant extends Readonly<Record<Characteristic, Dice>> {
  /** Unique in the scenario. */
  readonly name: string;
  readonly hp?: number;
  readonly db?: Dice;
  readonly build?: number;
  readonly mov?: number;
  readonly san?: number;
  readonly mp?: number;
  readonly age?: number;
  readonly mythos: number;
  readonly armor: number;
  readonly hide?: Hide;
  /** Hit points regained at the end of each round. */
  readonly regains: number;
  readonly attacks: number;
  /** What it costs to see this one. */
  readonly sanityLoss?: SanityLoss;
  /** The kind of creature, for getting used to it; its catalogue name, or else its name without a number. */
  readonly creature: string;
  /** Stated skills only, by lower-case name. */
  readonly skills: Readonly<Record<string, Dice>>;
  /** Only what is carried. */
  readonly weapons: readonly Weapon[];
  readonly spells: readonly Spell[];
  readonly tactics: Tactics;
  readonly powers?: readonly Rule[];
  /** The round in which it joins a fight. */
  readonly arrives?: number;
  readonly now?: Position;
  /** In a timeline or story, one who is lost for good is followed by a fresh copy of the sheet. */
  readonly replace?: boolean;
  /** An investigator: may spend Luck to stay conscious, and is a hero under `luck: pulp`. */
  readonly hero: boolean;
  /** Its side loses heart when it falls. */
  readonly leader?: boolean;
  readonly readied: boolean;
  readonly helpless: boolean;
  readonly impaired: boolean;
  readonly fearless: boolean;
  readonly neverOutnumbered: boolean;
  readonly noKnockOut: boolean;
  readonly noDodge: boolean;
  /** Half in cover. */
  readonly cover: boolean;
}

/** A characteristic, a skill or a bare percentage; the average, where it is rolled. */
export function usualValue(one: Combatant, name: string | number): number {
  if (typeof name === "number") return name;
  const characteristic = CHARACTERISTICS.find((known) => known === name);
  const dice = characteristic ? one[characteristic] : Object.hasOwn(one.skills, name) && one.skills[name];
  return dice ? average(dice) : baseSkill(name, average(one.dex));
}

/** It has something to shoot or throw. */
export function shoots({ weapons }: Pick<Combatant, "weapons">): boolean {
  return weapons.some(({ ranged }) => ranged);
}

/** Out of the fight as the scenario takes it up. */
export function isOut({ now }: Combatant): boolean {
  return now?.status !== undefined || now?.hp === 0;
}
