import type { Hide } from "../scenario/combatant.js";
import { BY_WEAPON, HIDDEN } from "./conditions.js";
import type { RuleEntry } from "./entry.js";

// Rules of the game itself that are written as any house rule is. The engine knows none of them.

const THICK = { name: "hide", on: "take damage" } as const;

/** What each `hide` stands for. */
export const HIDE_POWERS: Readonly<Record<Hide, RuleEntry>> = {
  "halves-bullets": { ...THICK, if: "shot and not (blast or fire)", do: "damage = damage / 2" },
  "blunts-impales": { ...THICK, if: "impaling", do: "damage = min(damage, weapon.min)" },
  "one-a-bullet": { ...THICK, if: "firearm and not fire", do: "damage = min(damage, if(impaled, 2, 1))" },
  "one-a-hit": { ...THICK, if: BY_WEAPON, do: "damage = min(damage, 1)" },
  "head-only": { name: "only head hits count", on: "targeted", if: "not maneuver", do: "dice -= 1" },
};

export function regaining(points: number): RuleEntry {
  return { name: "regains", on: "round end", if: "hp < maxHp", do: { heal: points } };
}

/** What a spell's `armor` does. */
export const WARD: RuleEntry = {
  name: "ward",
  counters: { ward: 0, soaked: HIDDEN },
  on: "wound",
  if: "ward > 0 and not pastArmor",
  do: ["soaked = min(ward, damage)", "ward -= soaked", "damage -= soaked", "soaked = 0"],
};

const NO_SANITY_CHECK = 'purpose != "sanity"';

export const MADNESS_RULES: readonly RuleEntry[] = [
  { name: "disability", on: "roll", if: `disabled and ${NO_SANITY_CHECK}`, do: "dice -= 2" },
  { name: "mania", on: "roll", if: `mania and ${NO_SANITY_CHECK}`, do: "dice -= 1" },
  {
    name: "phobia",
    on: "roll",
    if: `phobia and ${NO_SANITY_CHECK} and purpose != "fighting" and purpose != "moving" and purpose != "insight"`,
    do: "dice -= 1",
  },
];

/** Under `luck: pulp`, for all. */
export const PULP_RULES: readonly RuleEntry[] = [
  {
    name: "leaving a melee",
    on: "disengage",
    do: { check: "dodge", against: "other", with: "fighting", fail: "leaves = 0" },
  },
];

/** Under `luck: pulp`, for heroes. Their hit points are a derived value. */
export const PULP_HERO_RULES: readonly RuleEntry[] = [
  {
    name: "no lasting major wound",
    effects: [
      { on: "hurt", if: "majorWound and hp > 0", do: "majorWound = 0" },
      { on: "start", if: "majorWound", do: "majorWound = 0" },
      { on: "now", if: "majorWound and hp > 0", do: "majorWound = 0" },
      { on: "heal", if: "majorWound", do: "majorWound = 0" },
    ],
  },
  {
    name: "cheating death",
    counters: { luckless: 0 },
    on: "death",
    if: "luck >= 30 and not luckless",
    do: ["luck = 0", "survives = 1d6 + 1", "majorWound = 0"],
  },
  {
    name: "Luck against madness",
    on: "shock",
    if: "failed and 2 * loss <= min(luck, luckLimit)",
    do: ["luck -= 2 * loss", "loss = loss / 2"],
  },
  {
    name: "heroic healing",
    effects: [
      { on: "heal", if: 'how = "first aid" or how = "medicine"', do: "amount = 1d4" },
      { on: "heal", if: 'how = "rest"', do: "amount = 2 * amount" },
    ],
  },
];
