import type { RuleEntry } from "./entry.js";

export const HOUSE_RULES: readonly RuleEntry[] = [
  {
    name: "tiring dodge",
    about: "Each Dodge is at -{penalty} for every defence already made this round.",
    params: { penalty: 10 },
    on: "roll",
    if: "dodging",
    do: "skill -= penalty * defences",
  },
];
