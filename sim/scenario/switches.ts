export interface Switch<Value> {
  /** The first is the `house` preset's. */
  readonly values: readonly [Value, ...Value[]];
  readonly about: string;
  /** The kinds of scene that it bears on. */
  readonly affects: readonly ("combat" | "sanity" | "chase")[];
}

/** Every rule that tables differ on. The schema, `list rules`, `compare` and the page are all built from this. */
export const SWITCHES = {
  initiative: {
    values: ["dex-int", "dex-skill", "skill", "rolled"],
    about: "Who acts first: DEX then INT, DEX then combat skill, combat skill then DEX, or one DEX check",
    affects: ["combat", "chase"],
  },
  maneuverDamage: {
    values: [true, false],
    about: "A maneuver that beats a fight-back by a level also wounds",
    affects: ["combat"],
  },
  thrownBonus: {
    values: ["none", "half"],
    about: "How much of the damage bonus thrown weapons and bows get",
    affects: ["combat"],
  },
  speedRoll: {
    values: [false, true],
    about: "A chase opens with a CON or Drive Auto check that may change MOV",
    affects: ["chase"],
  },
  knockOut: {
    values: [true, false],
    about: "The knock-out maneuver is allowed",
    affects: ["combat"],
  },
  aftermath: {
    values: ["abandoned", "tended"],
    about: "The dying with no ally standing die, or are tended by the winners",
    affects: ["combat"],
  },
  sanityInCombat: {
    values: [true, false],
    about: "Seeing a monster calls for a Sanity check before the fight",
    affects: ["combat"],
  },
  instantDeath: {
    values: ["over-max", "at-max", "never"],
    about: "One blow kills when it is over the maximum hit points, when it equals them too, or never",
    affects: ["combat", "chase"],
  },
  unawareTarget: {
    values: ["auto-hit", "bonus-die"],
    about: "A melee attack on a surprised target lands unless fumbled, or is rolled with a bonus die",
    affects: ["combat"],
  },
  indefiniteAt: {
    values: ["rounded-fifth", "exact-fifth"],
    about: "Whether the fifth of SAN that brings indefinite insanity is rounded down",
    affects: ["sanity", "combat"],
  },
  luck: {
    values: ["none", "core", "pulp"],
    about: "Luck cannot be spent, can be spent on rolls and staying conscious, or makes Pulp heroes",
    affects: ["combat", "sanity", "chase"],
  },
} as const satisfies Record<string, Switch<string | boolean>>;

export type SwitchName = keyof typeof SWITCHES;
export type Ruleset = { readonly [Name in SwitchName]: (typeof SWITCHES)[Name]["values"][number] };

export const SWITCH_NAMES = Object.keys(SWITCHES) as SwitchName[];

const house = Object.fromEntries(SWITCH_NAMES.map((name) => [name, SWITCHES[name].values[0]])) as Ruleset;
const rulebook: Ruleset = {
  ...house,
  initiative: "dex-skill",
  maneuverDamage: false,
  thrownBonus: "half",
  speedRoll: true,
  knockOut: false,
};
const pulp: Ruleset = { ...rulebook, luck: "pulp", knockOut: true, instantDeath: "at-max" };

export const PRESETS = { house, rulebook, pulp } as const;
export type PresetName = keyof typeof PRESETS;
