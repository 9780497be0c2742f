// What several ready entries share. One name is one condition in a scenario, so each is written once.
import type { ConditionFields, EffectEntry } from "./entry.js";

export const BY_WEAPON = "(melee or shot or blast)";
/** In a chase `actions` counts movement, so any attack may be the last. */
export const LAST_ATTACK = "actions = 0 or inChase";

/** For a counter that only keeps an entry's books. */
export const HIDDEN = { hidden: true } as const;
/** For one that tracks a number which a position works out afresh. */
export const DERIVED = { hidden: true, derived: true } as const;

/** An ambush, and a round that `now` takes up, have no `round start`. */
export function atEachStart(effect: Omit<EffectEntry, "on">): EffectEntry[] {
  return [
    { ...effect, on: "start" },
    { ...effect, on: "round start" },
  ];
}

export const stunned: readonly EffectEntry[] = [{ on: "turn", do: "actions = 0" }];

export const benighted: readonly EffectEntry[] = [{ on: "roll", if: "attacking and shot", do: "dice -= 1" }];

function heldAs(name: string, ...effects: readonly EffectEntry[]): ConditionFields {
  const stays: EffectEntry = { on: "disengage", do: "leaves = 0" };
  return { endsWithSource: true, effects: [...effects, stays, { on: "down", do: `${name} = 0` }] };
}

export const gripped = heldAs(
  "gripped",
  { on: "turn", if: "not helpless", do: ["actions = 0", { check: "str", against: "source", pass: "gripped = 0" }] },
  { on: "targeted", if: "melee", do: "dice += 1" },
);

/** Ruling: one who is weaker than the biter does better to fight on, and tries to get free only in order to run. */
export const bitten = heldAs(
  "bitten",
  {
    on: "turn",
    if: "not helpless and str >= source.str",
    do: ["actions = 0", { check: "str", against: "source", pass: "bitten = 0" }],
  },
  { on: "disengage", do: { check: "str", against: "source", pass: ["source.victims -= 1", "bitten = 0"] } },
);

export const pinned = {
  ...heldAs("pinned", { on: "turn", do: "actions = 0" }, { on: "targeted", do: 'defence = "none"' }),
  captive: true,
};

export const engulfed = {
  ...heldAs("engulfed", { on: "turn", do: { check: "str", fail: "actions = 0" } }),
  captive: true,
};
