import { PRESETS, type PresetName, type SwitchName } from "../../../sim/scenario/switches.js";
import { nameKey } from "../../text/keys.js";
import type { Encounter, Rules } from "../saved.js";
import { ruleName, withFields, type Fields } from "./entry.js";
import { plain } from "./understood.js";

/** The encounter with all that was tried on it written in. `added` are the entries of the ready and own rules. */
export function withRulesAdopted(
  encounter: Encounter,
  { flips, off = [] }: Rules,
  added: readonly Fields[],
): Encounter {
  const { preset = "house", ...own } =
    typeof encounter.rules === "object" ? encounter.rules : { preset: encounter.rules };
  const switches = Object.entries({ ...own, ...flips }).filter(
    ([name, value]) => PRESETS[preset as PresetName][name as SwitchName] !== value,
  );
  const keyOf = (rule: unknown): string => nameKey(ruleName(rule));
  const kept = [encounter.houseRules ?? []].flat().filter((rule) => !off.includes(ruleName(rule)));
  const houseRules = [...new Map([...kept, ...added].map((rule) => [keyOf(rule), plain(rule)])).values()];
  return withFields(encounter, {
    rules: plain({ preset, ...Object.fromEntries(switches) }),
    houseRules: houseRules.length > 0 ? houseRules : undefined,
  });
}
