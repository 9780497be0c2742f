import type { RuleEntry } from "./entry.js";

export const POWERS: readonly RuleEntry[] = [
  {
    name: "regeneration",
    about: "Regains {amount} hit points at the end of each round.",
    params: { amount: 2 },
    on: "round end",
    do: { heal: "amount" },
  },
];
