import { fixed, plus } from "../../sim/dice/dice.js";
import { Refusal } from "../../sim/refusal.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { baseSkill, CHARACTERISTICS } from "../../sim/scenario/skills.js";
import type { Editor, Setting } from "../sampling/editor.js";

/** One thing that a table could do otherwise, and the scenario with it done; or why it cannot be tried. */
export type Change = { readonly label: string } & ({ readonly scenario: Scenario } | { readonly reason: string });

export const RAISE = 10;

export function withSkillRaised(one: Combatant, skill: string, by = RAISE): Combatant {
  const characteristic = CHARACTERISTICS.find((name) => name === skill);
  if (characteristic) return { ...one, [characteristic]: plus(one[characteristic], fixed(by)) };
  const now = Object.hasOwn(one.skills, skill) ? one.skills[skill]! : fixed(baseSkill(skill, one.dex.flat));
  return { ...one, skills: { ...one.skills, [skill]: plus(now, fixed(by)) } };
}

/** A change that is made to the file, so that styles, names and goals follow it. */
export function setting(label: string, edit: Editor, settings: readonly Setting[]): Change {
  try {
    return { label, scenario: edit(settings) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { label, reason: "cannot be tried in this scenario" };
  }
}
