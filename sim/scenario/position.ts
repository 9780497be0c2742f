export const STATUSES = ["unconscious", "dying", "dead", "fled"] as const;

export const BOUTS = [
  "amnesia",
  "disability",
  "violence",
  "paranoia",
  "mistaken identity",
  "faint",
  "panic",
  "hysterics",
  "phobia",
  "mania",
] as const;
export type Bout = (typeof BOUTS)[number];

/** How one combatant stands as the scenario takes it up. What is left out is as the sheet and `start` leave it. */
export interface Position {
  readonly hp?: number;
  readonly majorWound?: boolean;
  readonly prone?: boolean;
  readonly defences?: number;
  readonly status?: (typeof STATUSES)[number];
  readonly mp?: number;
  readonly luck?: number;
  readonly san?: number;
  /** SAN lost today, which is already off `san`. */
  readonly lostToday?: number;
  /** Hours of temporary insanity that are left. */
  readonly temporary?: number;
  readonly indefinite?: boolean;
  readonly hadMythosBout?: boolean;
  readonly bout?: { readonly kind: Bout; readonly rounds: number };
  readonly phobias?: number;
  readonly manias?: number;
  /** SAN lost so far, by kind of creature. */
  readonly lostTo?: Readonly<Record<string, number>>;
  /** Rounds loaded, by the weapon's exact name. */
  readonly ammunition?: Readonly<Record<string, number>>;
  /** The exact name of the one who holds it. */
  readonly heldBy?: string;
  /** Counters and conditions. `source` is the exact name of the one who set a condition. */
  readonly counters?: readonly { readonly name: string; readonly value: number; readonly source?: string }[];
}

/** Where a fight is taken up: as this one's turn begins, or with the first turn of the round. */
export interface Moment {
  readonly round: number;
  readonly turn?: string;
  /** Those of `sceneRules`. */
  readonly counters?: Readonly<Record<string, number>>;
}
