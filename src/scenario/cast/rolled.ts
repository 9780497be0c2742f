import { DERIVED } from "../../../sim/catalog/conditions.js";
import { average, formatDice, isRolled } from "../../../sim/dice/dice.js";
import type { Listed } from "../effects/entries.js";
import type { Entry } from "../schema/entry-schema.js";
import type { WrittenRule } from "../schema/rule-schema.js";
import { diceOf } from "../schema/stated.js";
import type { Place } from "../source/place.js";

// Armor and attacks that are dice. The sheet has the average, for tactics to go by, and a power does the rolling.

export function usual(roll: number | string): number {
  const dice = diceOf(roll);
  return isRolled(dice) ? Math.max(1, Math.floor(average(dice))) : dice.flat;
}

const POWERS = {
  armor: (dice: string): WrittenRule => ({
    name: "rolled armor",
    about: `Its armor is ${dice}, rolled for each hit.`,
    on: "struck",
    // Armor that an effect has taken away stays away.
    if: "armor > 0",
    do: [`armor += ${dice} - ${usual(dice)}`],
  }),
  attacks: (dice: string): WrittenRule => ({
    name: "rolled attacks",
    about: `It has ${dice} attacks, rolled for each round.`,
    counters: { attacksRolled: { first: `${usual(dice)}`, ...DERIVED }, attacksGained: DERIVED },
    // What effects have added or taken away since the last roll is carried over.
    effects: ["start", "round start"].map((on) => ({
      on,
      do: ["attacksGained += attacks - attacksRolled", `attacks = ${dice} + attacksGained`, "attacksRolled = attacks"],
    })),
  }),
};

export function rolledPowers(entry: Entry, place: Place): Listed[] {
  return (["armor", "attacks"] as const).flatMap((field): Listed[] => {
    const dice = diceOf(entry[field] ?? 0);
    if (!isRolled(dice)) return [];
    const written = POWERS[field](formatDice(dice));
    return [{ name: written.name!, written, place: place.at(field), shelf: "powers", origin: "catalog" }];
  });
}
