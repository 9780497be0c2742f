import type { Goal } from "../../analysis/advice/advise.js";
import type { Estimate } from "../../analysis/metrics/result.js";
import type { Choice } from "../../analysis/policy/recast.js";
import type { DodgeRule } from "../../sim/scenario/tactics.js";
import { COLOURS } from "../charts/theme.js";
import { difference } from "../figures.js";
import { counted, listed, present } from "../words.js";

export const VERBS: Record<Choice, string> = { dodge: "dodge", "fight-back": "fight back" };
export const DOINGS: Record<Choice, string> = { dodge: "dodging", "fight-back": "fighting back" };
export const CHOICE_COLOURS: Record<Choice, string> = { dodge: COLOURS.sky, "fight-back": COLOURS.orange };

export const OUTNUMBERED =
  "You are outnumbered once you have dodged or fought back this round as often as you have attacks, and each later attack gets a bonus die. One foe with several attacks can do that alone.";

export function otherThan(choice: Choice): Choice {
  return choice === "dodge" ? "fight-back" : "dodge";
}

/** Follows "chance of". */
export function goalWords(result: Goal): string {
  if (result.goal === "hold-out") return `holding out for ${counted(result.rounds, "round")}`;
  return result.goal === "win" ? "winning" : "staying alive";
}

/** The size of a difference between chances: "2.7 ± 0.1 points". */
export function points(gap: Estimate): string {
  return difference(gap, "chance").replace(/^[+-]/, "");
}

/** A stake in points, with no more digits than a table needs: "12", "3.4". */
export function stakeDigits(stake: number): string {
  return (100 * stake).toFixed(stake < 0.0995 ? 1 : 0);
}

export function ruleWords(rule: DodgeRule | Choice): string {
  if (typeof rule === "string") return `always ${VERBS[rule]}`;
  const { hurt, outnumbered, foeHpOver, against } = rule;
  const conditions = present([
    against !== undefined && `the attacker is of the kind "${against}"`,
    hurt !== undefined && `you have ${hurt ? "at most" : "more than"} half your hit points`,
    outnumbered !== undefined && `you are ${outnumbered ? "" : "not yet "}outnumbered`,
    foeHpOver !== undefined && `the attacker has more than ${foeHpOver} hit points`,
  ]);
  return `dodge when ${listed(conditions)}, and otherwise fight back`;
}
