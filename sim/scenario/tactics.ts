import type { Expression } from "./effects.js";

export const MANEUVER_GOALS = ["knock-out", "disarm", "knock-down", "hold"] as const;
export type ManeuverGoal = (typeof MANEUVER_GOALS)[number];

export const DEFENCES = ["fight-back", "dodge", "none", "best"] as const;
export const TARGETS = ["random", "first", "weakest"] as const;

/** What a turn can do about madness: a friend's, or one's own mania. */
export const MADNESS_ORDERS = ["psychoanalysis", "hold back", "indulge"] as const;
export type MadnessOrder = (typeof MADNESS_ORDERS)[number];

export type Action =
  /** `check` works on the side's goal; `wait` defends only. */
  | { readonly do: "flee" | "first aid" | "check" | "wait" }
  | { readonly do: MadnessOrder }
  | { readonly do: "attack"; readonly weapon?: string }
  | { readonly do: "maneuver"; readonly goal: ManeuverGoal }
  | { readonly do: "cast"; readonly spell: string }
  /** A house rule or power that has an `action` effect. */
  | { readonly do: "use"; readonly rule: string };

/** "When this, do that". Every test must hold, so none means always. */
export interface Order {
  readonly when: readonly Expression[];
  /** The tests as they were typed, for reports. */
  readonly written?: string;
  readonly action: Action;
}

/** Dodge where all that is stated holds, and else fight back. */
export interface DodgeRule {
  /** True: at half one's hit points or fewer. False: above that. */
  readonly hurt?: boolean;
  readonly outnumbered?: boolean;
  /** The attacker has more hit points than this. */
  readonly foeHpOver?: number;
  /** The attacker is this kind of creature. */
  readonly against?: string;
}

/**
 * A duel's optimum. Each list is a number from `situationOf`, then the rounds at which the choice changes there: to
 * dodging at the first, back at the second, and so on. Situations that are not listed call for fighting back.
 */
type Situations = readonly (readonly number[])[];

/** What `defend: best` plays. Analysis works it out. */
export type DefencePolicy =
  | { readonly situations: Situations }
  /** `first` is how the first attack is met, whatever the rule says. */
  | { readonly rule: DodgeRule; readonly first?: "dodge" | "fight-back" };

export interface Tactics {
  readonly defend: (typeof DEFENCES)[number];
  readonly policy?: DefencePolicy;
  /** Answer attacks with this maneuver wherever it is possible and would change something; else as `defend` says. */
  readonly counter?: ManeuverGoal;
  readonly target: (typeof TARGETS)[number];
  readonly maneuver?: ManeuverGoal;
  /** The Fighting skill that maneuvers use. */
  readonly maneuverSkill: string;
  /** The exact name of one of its weapons, or "unarmed". */
  readonly weapon?: string;
  /** Shots a turn. More than an automatic weapon's `shots` is automatic fire with that many bullets. */
  readonly shots: number;
  /** Spend a round aiming before each turn of shooting. */
  readonly aim: boolean;
  /** Dive for cover when shot at. */
  readonly dive: boolean;
  /** Flee at this many hit points or fewer, whatever the plan says. */
  readonly fleeAtHp?: number;
  /** The exact name of another combatant. */
  readonly waitFor?: string;
  readonly caution: number;
  /** In a chase, break a barrier that has hit points, and do not roll to get past it. */
  readonly breakBarriers?: boolean;
  /** The most Luck to spend on one roll, or on one round of staying conscious. */
  readonly luckLimit: number;
  /** The first order that holds and can be carried out is followed; with none, the fields above decide. */
  readonly plan: readonly Order[];
}

export const DEFAULT_TACTICS: Tactics = {
  defend: "fight-back",
  target: "random",
  maneuverSkill: "brawl",
  shots: 1,
  aim: false,
  dive: false,
  caution: 0,
  luckLimit: 0,
  plan: [],
};

/** Ruling: the `luckLimit` of an investigator who states none. */
export const HERO_LUCK_LIMIT = 10;
