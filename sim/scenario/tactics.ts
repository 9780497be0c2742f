import type { Expression } from "./effects.js";

export const MANEUVER_GOALS = ["knock-out", "disarm", "knock-down", "hold"] as const;
export type ManeuverGoal = (typeof MANEUVER_GOALS)[number];

export const DEFENCES = ["fight-back", "dodge", "none", "best"] as const;
export const TARGETS = ["random", "first", "weakest"] as const;

/** What a turn can do about madness: a friend's, or one's own mania. */
export const MADNESS_ORDERS = ["psychoanalysis", "hold back", "indulge"] as const;
export type MadnessOrder = (typeof MADNESS_ORDERS)[number];

export const STYLES = ["plain", "reckless", "sensible", "cautious"] as const;
export type Style = (typeof STYLES)[number];

export const STANCES = ["charge", "let them come", "hold", "keep back"] as const;
export const MORALES = ["unbreakable", "steady", "shaky"] as const;
/** From the readiest to leave. */
export const RETREATS = ["early", "losing", "hopeless", "never"] as const;
export const INTO_MELEE = ["freely", "last", "never"] as const;
/** What `singleOut` takes besides names. */
export const ROLES = ["caster", "leader", "gunman"] as const;
/** As `weapon` or `shots`: chosen afresh for the foe, the range and the moment. */
export const BEST = "best";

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
  /** The one whose habits these include. Nothing in play reads it. */
  readonly style?: Style;
  readonly defend: (typeof DEFENCES)[number];
  readonly policy?: DefencePolicy;
  /** Answer attacks with this maneuver wherever it is possible and would change something; else as `defend` says. */
  readonly counter?: ManeuverGoal;
  readonly target: (typeof TARGETS)[number];
  /** Exact names or `ROLES`, in order: these come before any other target. */
  readonly singleOut?: readonly string[];
  /** Keep to one target for as long as it can be attacked. */
  readonly stay?: boolean;
  /** Whether it shoots at one who is in melee with someone else. */
  readonly intoMelee?: (typeof INTO_MELEE)[number];
  readonly maneuver?: ManeuverGoal;
  /** The Fighting skill that maneuvers use. */
  readonly maneuverSkill: string;
  /** The exact name of one of its weapons, "unarmed" or `BEST`. */
  readonly weapon?: string;
  /** Shots a turn. More than an automatic weapon's `shots` is automatic fire with that many bullets. */
  readonly shots: number | typeof BEST;
  /** Spend a round aiming before each turn of shooting. */
  readonly aim: boolean;
  /** Dive for cover when shot at. */
  readonly dive: boolean;
  /** Flee at this many hit points or fewer, whatever the plan says. */
  readonly fleeAtHp?: number;
  readonly stance?: (typeof STANCES)[number];
  /** Yards from the foes' line at the start, where that is not its side's. */
  readonly distance?: number;
  /** The exact name of an ally, in whose place it takes melee attacks. */
  readonly shield?: string;
  /** When it loses heart, and runs or yields on its own. */
  readonly morale?: (typeof MORALES)[number];
  /** When it leaves together with its side. */
  readonly retreat?: (typeof RETREATS)[number];
  /** As it flees, it takes along a friend who cannot. */
  readonly rescue?: boolean;
  /** It goes after those who flee. */
  readonly pursues?: boolean;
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
