import type { ExpressionEntry } from "../catalog/entry.js";
import { grouped, LIMITS } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { Trigger } from "../scenario/effect-words.js";
import type { Whom } from "../scenario/effects.js";
import { BASE_SKILLS, CHARACTERISTICS } from "../scenario/skills.js";
import { didYouMean, fold, quote, spelled } from "../suggest.js";

/** What the scenario around an entry holds. Where a list of weapons is left out, any name is taken as written. */
export interface Setting {
  /** The entry is one of `sceneRules`. */
  readonly ofScene?: boolean;
  readonly names?: readonly string[];
  readonly sides?: readonly string[];
  /** Everyone's. */
  readonly weapons?: readonly string[];
  /** Those that the entry's owners can attack with. */
  readonly ownWeapons?: readonly string[];
  /** Where given, a weapon that is in neither list is taken as written, and told of here. */
  readonly otherWeapon?: (name: string) => void;
  /** Tags, counters and conditions that are declared elsewhere. */
  readonly tags?: readonly string[];
  readonly counters?: readonly string[];
  readonly conditions?: readonly string[];
  /** Every skill that may be named, and the name of one that is typed some other way. */
  readonly skills?: { readonly all: readonly string[]; readonly named: (typed: string) => string | undefined };
}

/** What can be spoken of at one spot in an entry. */
export interface Scope extends Setting {
  readonly tags: readonly string[];
  readonly counters: readonly string[];
  readonly conditions: readonly string[];
  /** The counters and conditions that the entry itself declares. */
  readonly own: readonly string[];
  /** By folded name. */
  readonly params: ReadonlyMap<string, ExpressionEntry>;
  /** Left out in a plan or a spell. */
  readonly trigger?: Trigger;
  /** False in the scene's own effects. */
  readonly hasSelf: boolean;
  readonly hasOther: boolean;
  readonly hasSource: boolean;
  /** Shared by the whole entry. */
  readonly size: { used: number };
}

export function grow({ size }: Scope): void {
  if (++size.used > LIMITS.ruleSize) {
    throw new Refusal(`this entry is past the limit of ${grouped(LIMITS.ruleSize)} words and steps.`);
  }
}

/** The value of the parameter that `written` names, or else `written` itself. */
export function filledIn(written: ExpressionEntry, { params }: Pick<Scope, "params">): string {
  const value = typeof written === "string" && !/[+*/<=>()."]/.test(written) ? params.get(fold(written)) : undefined;
  return String(value ?? written).trim();
}

/** The one of `choices` that is meant. `what` completes "… is not": "a side". */
export function oneOf<Choice extends string>(typed: string, choices: readonly Choice[], what: string): Choice {
  const found = spelled(typed, choices);
  if (found === undefined) throw new Refusal(`${quote(typed)} is not ${what}. ${didYouMean(typed, choices)}`);
  return found;
}

export function weaponIn(typed: string, weapons: readonly string[] | undefined, what: string, scope: Scope): string {
  if (weapons && (!scope.otherWeapon || spelled(typed, weapons))) return oneOf(typed, weapons, what);
  scope.otherWeapon?.(typed);
  return typed;
}

const BASIC_SKILLS = [...CHARACTERISTICS, "dodge", ...BASE_SKILLS.keys()];

/** A characteristic or a skill, by its lower-case name. */
export function skillNamed(typed: string, { skills }: Scope): string | undefined {
  const basic = spelled(typed, BASIC_SKILLS);
  if (basic || skills) return basic ?? skills?.named(typed);
  return /^[\p{L} ]+$/u.test(typed) ? typed.toLowerCase() : undefined;
}

export function skillIn(typed: string, scope: Scope): string {
  const all = [...BASIC_SKILLS, ...(scope.skills?.all ?? [])];
  return skillNamed(typed, scope) ?? oneOf(typed, [...new Set(all)], "a characteristic or a skill");
}

const PRONOUNS = ["self", "other", "source", "scene"] as const;

export function whomIn(typed: string, scope: Scope): Whom {
  const pronoun = spelled(typed, PRONOUNS);
  if (!pronoun) return { name: oneOf(typed, [...(scope.names ?? []), ...PRONOUNS], "the name of anyone here") };
  if (pronoun === "other" && !scope.hasOther) {
    const where = scope.trigger ? `at "${scope.trigger}"` : "here";
    const fix = scope.trigger ? 'Name someone, or go through them with "each".' : "Name someone.";
    throw new Refusal(`there is no "other" ${where}. ${fix}`);
  }
  if (pronoun === "source" && !scope.hasSource) {
    throw new Refusal(`only a condition's effects have a "source": the one who set it. Did you mean "other"?`);
  }
  return pronoun === "self" && !scope.hasSelf ? "scene" : pronoun;
}
