import { Refusal } from "../../sim/refusal.js";
import { didYouMean, quote, spelled } from "../text/suggest.js";

/** The choice that was given for the option `name`, in any letter case. */
export function checkChoice<Choice extends string>(name: string, given: string, choices: readonly Choice[]): Choice {
  const choice = spelled(given, choices);
  if (choice !== undefined) return choice;
  throw new Refusal(`${name} cannot be ${quote(given)}. ${didYouMean(given, choices)}`);
}
