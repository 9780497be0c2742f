import type { Dice, Loss } from "../dice/dice.js";
import type { DifficultyName } from "../dice/levels.js";
import type { Combatant, Spell } from "./combatant.js";
import type { Heading } from "./heading.js";

export const CARES = ["private", "institution"] as const;
export type Care = (typeof CARES)[number];

/** Whose object is present while a roll is made. */
export const TRIGGERS = ["phobia", "mania", "both"] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface Tome {
  readonly name: string;
  /** Lost with no check, at the first reading and again at each full study. */
  readonly loss: Dice;
  /** Cthulhu Mythos from the first reading. */
  readonly initial: number;
  /** From a full study, by one whose Cthulhu Mythos is under `rating`. Anyone else gains `initial` again. */
  readonly full: number;
  readonly rating: number;
  /** The skill, or the percentage, that a first reading rolls. Left out where none is rolled. */
  readonly language?: string | number;
  readonly difficulty: DifficultyName;
}

export type Incident =
  | {
      readonly type: "shock";
      readonly loss: Loss;
      readonly mythos: boolean;
      /** The kind of creature, for getting used to it. */
      readonly creature?: string;
      /** Cthulhu Mythos gained after the loss. */
      readonly learn?: Dice;
    }
  | { readonly type: "learning"; readonly learn: Dice }
  | { readonly type: "tome"; readonly tome: Tome; readonly study: boolean }
  | { readonly type: "casting"; readonly spell: Pick<Spell, "name" | "magicPoints" | "sanityCost"> }
  | { readonly type: "reality check" }
  | { readonly type: "check"; readonly skill: string; readonly difficulty: DifficultyName; readonly trigger?: Trigger }
  /** `by` is an investigator's name, or the skill of an analyst from outside. */
  | { readonly type: "psychoanalysis"; readonly by: string | number; readonly trigger?: Trigger }
  | { readonly type: "award"; readonly gain: Dice }
  | { readonly type: "self-help"; readonly keyConnection: boolean }
  | { readonly type: "care"; readonly care: Care }
  | { readonly type: "chapter ends" };

/** One event as it was written, however often it happens. */
export type Happening = Incident & {
  readonly name?: string;
  readonly who: readonly string[];
  /** It passes over those who are sane at the time. */
  readonly onlyInsane: boolean;
};

/** The SAN that an event is there to cost, if any. */
export function lossOf(incident: Incident): Loss | undefined {
  if (incident.type === "tome") return { failed: incident.tome.loss };
  if (incident.type === "casting") return { failed: incident.spell.sanityCost };
  return incident.type === "shock" ? incident.loss : undefined;
}

export interface Occasion {
  /** In hours: 24 times the day, plus the hour. */
  readonly time: number;
  /** A place in `happenings`. */
  readonly happening: number;
}

export interface Timeline {
  readonly happenings: readonly Happening[];
  /** In time order, with every repeat written out. There is at least one. */
  readonly events: readonly Occasion[];
}

export interface SanityScenario extends Heading, Timeline {
  readonly kind: "sanity";
  readonly investigators: readonly Combatant[];
  /**
   * Rising counts of events, after which everyone's SAN and state of mind are noted. Only a run that will chart the
   * spiral asks for any, and they change no roll.
   */
  readonly checkpoints?: readonly number[];
}
