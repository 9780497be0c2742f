import { distance } from "fastest-levenshtein";
import { LIMITS } from "../../../sim/limits.js";
import { fold } from "../../../sim/suggest.js";
import { readPaste } from "../../import/read.js";
import { yamlSource } from "../../scenario/source/yaml-source.js";
import { entriesOf } from "../../text/keys.js";
import { isProduct } from "../files/product.js";
import { readText } from "../files/read.js";

/** A file with any of these at its top, or a slip of the finger from one, was meant as a scenario. */
const SCENARIO_KEYS = ["title", "kind", "expect", "sides"];
/** These count only as spelt: a sheet may have "Investigator". */
const KEYS_OF_KINDS = ["investigators", "events", "quarry", "pursuers", "scenes", "scenario"];

export const BY_PRODUCT = "a result, a chart or a schema";

function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function isScenarioKey(key: string): boolean {
  const letters = (word: string): string => word.split("").sort().join("");
  const typed = fold(key.slice(0, 100));
  return (
    KEYS_OF_KINDS.includes(typed) ||
    SCENARIO_KEYS.some((known) => distance(typed, known) <= 1 || letters(typed) === letters(known))
  );
}

function isRule(entry: unknown): boolean {
  const keys = (entriesOf(entry) ?? []).map(([key]) => fold(key));
  return (keys.includes("on") && keys.includes("do")) || (keys.includes("name") && keys.includes("effects"));
}

/** Why a file that does not load is no scenario at all. Where there is any doubt it is a broken one, and has no reason. */
export function whyNoScenario(path: string, isRead: boolean): string | undefined {
  const text = orNothing(() => readText(path, LIMITS.importBytes));
  if (text === undefined) return undefined;
  const data = orNothing(() => JSON.parse(text) as unknown) ?? orNothing(() => yamlSource(text, path).data);
  if (Array.isArray(data) && data.some(isRule)) return "a list of house rules";
  const fields = new Map(entriesOf(data));
  if (isProduct(fields)) return BY_PRODUCT;
  if ([...fields.keys()].some(isScenarioKey)) return undefined;
  if (isRead) return "a sheet that a scenario reads";
  if (fields.size > 0) return "not a scenario, having none of a scenario's keys";
  // An export may be JSON, a line of JSON for each actor, or the list that `import` prints.
  const isSheet =
    !/^[\s-]*"?(sides|title|kind|expect)"?:/m.test(text) && /^\s*[-[]/m.test(text) && orNothing(() => readPaste(text));
  return isSheet ? "a character sheet" : undefined;
}
