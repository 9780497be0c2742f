import { EXAMPLES, exampleAt } from "../examples.js";
import { understood } from "../form/understood.js";
import type { Encounter, Saved } from "../saved.js";

/** An example's expectations would hold for no fight that was made from it, and the form does not show them. */
export function exampleFight(file: string): Encounter {
  const { expect: _, ...fight } = understood(exampleAt(file)!.data)!;
  return fight;
}

export const EXAMPLE_FIGHTS = EXAMPLES.filter(({ data }) => data && (data.kind ?? "combat") === "combat");

/** What New makes. */
export const EMPTY: Saved = {
  duel: {
    brawl: "50",
    dodge: "40",
    hp: "12",
    weapon: "unarmed",
    foe: "cultist",
    paste: "",
    pick: 0,
    goal: "win",
    rounds: "3",
  },
  encounter: { style: "sensible", sides: { party: [], foes: [] } },
  rules: { on: "encounter", flips: {} },
  editor: { file: "scenario.yaml", text: "" },
};

/** What a view shows while it has no work of the user's own. */
export const STARTERS: Saved = {
  duel: EMPTY.duel,
  encounter: exampleFight("crypt.yaml"),
  rules: { on: "encounter", flips: { initiative: "skill" } },
  editor: { file: "bad-night.yaml", text: exampleAt("bad-night.yaml")!.text },
};
