import { SWITCH_NAMES } from "../../../sim/scenario/switches.js";
import { closest } from "../../../sim/suggest.js";
import { entriesOf, findKey } from "../../text/keys.js";
import { COMBATANT_FIELDS } from "../schema/entry-schema.js";
import { isBlank } from "../schema/values.js";
import type { Place } from "../source/place.js";
import { IS_CHARACTER } from "../source/yaml-advice.js";

/** Keys that only one kind of file has. */
const KIND_BY_KEY = { command: "study", scenes: "story", events: "sanity", quarry: "chase", pursuers: "chase" };

/** Keys at the top of a character's sheet or stat block. */
const SHEET_KEYS = ["Investigator", "system", "items", "STR", "str"];

/** Names the one slip in a file's outline that would otherwise show as many unknown keys. `known` are its kind's keys. */
export function checkOutline(data: unknown, known: readonly string[], root: Place): void {
  const pairs = entriesOf(data) ?? [];
  const typed = pairs.map(([key]) => key);
  const [, kind] = Object.entries(KIND_BY_KEY).find(([key]) => findKey(key, typed)) ?? [];
  if (kind && !findKey("kind", typed) && !findKey("sides", typed))
    return root.refuse(`a file with no kind is a combat, and this looks like a ${kind}. Add the line "kind: ${kind}".`);

  if (!findKey("sides", typed) && SHEET_KEYS.some((key) => typed.includes(key)))
    return root.coded({ code: "isCharacter" }).refuse(IS_CHARACTER);

  const [, sides = null] = pairs.find(([key]) => findKey(key, ["sides"])) ?? [];
  for (const [key, value] of pairs.filter(([name]) => !findKey(name, known))) {
    const rule = findKey(key, SWITCH_NAMES);
    if (rule) root.at(key).refuse(`this is a switch. It goes under rules, as in "rules: { ${rule}: … }".`, "key");
    else if (known.includes("sides") && isBlank(sides) && Array.isArray(value) && !closest(key, known))
      root.at(key).refuse('a side goes under a line "sides:", indented further than that line.', "key");
  }
  for (const [key, value] of known.includes("sides") ? (entriesOf(sides) ?? []) : []) {
    const spot = root.at("sides", key);
    if (findKey(key, known) && (!Array.isArray(value) || findKey(key, ["expect"])))
      spot.refuse('this is read as a side. Line it up with "sides".', "key");
    else if (findKey(key, Object.keys(COMBATANT_FIELDS)) && !Array.isArray(value))
      spot.refuse("this is read as a side. Line it up with the other keys of its combatant.", "key");
  }
}
