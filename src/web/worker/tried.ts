// What is chosen under House rules, as edits to a scenario. An error in it has a path that starts with "tried".
import { formatDice } from "../../../sim/dice/dice.js";
import { parseDice } from "../../../sim/dice/parse-dice.js";
import type { Draft, Edit, Loaded } from "../../scenario/load/draft.js";
import { roll } from "../../scenario/schema/values.js";
import { ScenarioRefusal, type Finding } from "../../scenario/source/place.js";
import { yamlSource } from "../../scenario/source/yaml-source.js";
import { nameKey } from "../../text/keys.js";
import { fieldsIn, type Fields } from "../form/entry.js";
import { entryOf, kindOf } from "../form/own-rules.js";
import { plain } from "../form/understood.js";
import type { OwnRule, Rules } from "../saved.js";
import { findingsOf, refusal } from "../trouble.js";

export interface Tried {
  readonly path: Finding["path"];
  readonly entry: Fields;
}

function at<Value>(path: Finding["path"], read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new ScenarioRefusal(findingsOf(error).map((finding) => ({ ...finding, path })));
  }
}

function ownEntry(rule: OwnRule, path: Finding["path"]): Fields {
  const kind = kindOf(rule);
  if (!kind)
    return { ...fieldsIn(plain(at([...path, "text"], () => yamlSource(rule.text, "").data))), name: rule.name };
  const amount = kind.asks.includes("amount") ? rule.amount : "0";
  const dice = at([...path, "amount"], () => parseDice(amount));
  if (!roll.safeParse(amount).success) throw refusal({ code: "tooSmall", least: 0 }, [...path, "amount"]);
  return { ...entryOf(rule, kind, formatDice(dice)) };
}

export function entriesOf({ ready = {}, own = [] }: Rules): Tried[] {
  const taken = new Set(Object.keys(ready).map(nameKey));
  const chosen = Object.entries(ready).map(([use, params]) => ({
    path: ["tried", "ready", use],
    entry: Object.keys(params).length > 0 ? { use, params } : { use },
  }));
  const written = own.flatMap((rule, place) => {
    if (!rule.enabled) return [];
    const [path, key] = [["tried", "own", place], nameKey(rule.name)];
    if (!key || taken.has(key))
      throw refusal({ code: key ? "nameTaken" : "blank", name: rule.name }, [...path, "name"]);
    taken.add(key);
    return { path, entry: ownEntry(rule, path) };
  });
  return [...chosen, ...written];
}

/** `present` are the names of the scenario's own house rules. */
export function withTried(
  draft: Draft,
  rules: Rules,
  present: readonly string[],
  others: readonly Edit[] = [],
): Loaded {
  const entries = entriesOf(rules);
  const pathOf = (place: number): string => `houseRules.tried ${place}`;
  try {
    return draft.resolve([
      ...others,
      ...Object.entries(rules.flips).map(([name, value]) => ({ path: `rules.${name}`, value })),
      ...present
        .filter((name) => rules.off?.includes(name))
        .map((name) => ({ path: `houseRules.${name}`, value: false })),
      ...entries.map(({ entry }, place) => ({ path: pathOf(place), value: entry })),
    ]);
  } catch (error) {
    const placed = findingsOf(error).map((finding) => {
      const tried = entries.find((_, place) => finding.edit === pathOf(place));
      return tried ? { ...finding, path: tried.path, fault: finding.fault ?? { code: "badRule" } } : finding;
    });
    throw new ScenarioRefusal(placed);
  }
}
