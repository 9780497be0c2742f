import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { didYouMean, quote, spelled } from "../../../sim/suggest.js";
import { childOf, findKey, nameKey, type Key } from "../../text/keys.js";
import { check, type Shape } from "../schema/shapes.js";
import type { Place } from "../source/place.js";
import { checkBulk } from "../source/source.js";
import { yamlSource } from "../source/yaml-source.js";
import { setPath, stepsOf } from "./set-path.js";

export interface Edit {
  readonly path: string;
  /** May be raw command-line text: "60", "true", "1d6+db", "[a, b]". Null takes a stated value away. */
  readonly value: unknown;
}

/** The spot for what is said of an edit as a whole. */
export function placeOfEdit({ path }: Edit, place: Place): Place {
  return place.edited({ path: [], given: path });
}

/** The longest of `names` that `path` starts with, and the steps after it. */
export function splitName(path: string, names: readonly string[]): { name: string; steps: string[] } | undefined {
  const parts = path.split(".");
  for (let taken = parts.length; taken > 0; taken--) {
    const typed = parts.slice(0, taken).join(".");
    const key = nameKey(typed);
    const name = names.find((known) => nameKey(known) === key);
    if (name !== undefined) return { name, steps: stepsOf(parts.slice(taken).join(".")) };
  }
  const name = spelled(parts[0] ?? "", names);
  return name === undefined ? undefined : { name, steps: stepsOf(parts.slice(1).join(".")) };
}

export function checkEdit({ path, value }: Edit): void {
  if (path.length > 1_000 || stepsOf(path).length > LIMITS.nesting)
    throw new Refusal(`${quote(path)} is too long for a path.`);
  checkBulk(value, path);
}

export interface Changed<Data> {
  readonly data: Data;
  /** Knows of the edit, so that later faults in its value name the path given. */
  readonly place: Place;
  readonly path: readonly Key[];
}

/**
 * Sets a value at `steps` under `data`, whose fields `shape` describes, and checks it. Throws a Refusal where the path
 * leads nowhere; gives undefined, with the faults recorded, where the value will not do.
 */
export function applyEdit<Data extends object>(
  { data, place }: { readonly data: Data; readonly place: Place },
  shape: Shape,
  steps: readonly string[],
  edit: Edit,
): Changed<Data> | undefined {
  const [first = "", ...rest] = steps;
  const field = findKey(first, Object.keys(shape));
  const schema = field && shape[field];
  if (!field || !schema)
    throw new Refusal(`there is no field ${quote(first)}. ${didYouMean(first, Object.keys(shape))}`);
  const inner = setPath(childOf(data, field), rest, valueOf(edit));
  const path = [field, ...inner.path];
  const edited = place.edited({ path, given: edit.path });
  if (inner.data === undefined) {
    const others = Object.entries(data).filter(([key]) => key !== field);
    return { data: Object.fromEntries(others) as Data, place: edited, path };
  }
  const clean = check(schema, inner.data, {
    at: (...keys) => faultPlace(edited.inAnyone(), [field, ...keys], path, edit),
  });
  return clean === undefined ? undefined : { data: { ...data, [field]: clean }, place: edited, path };
}

/** The file was sound, so a fault that is not inside the new value is the path's. */
function faultPlace(place: Place, fault: readonly Key[], path: readonly Key[], edit: Edit): Place {
  return fault.length > path.length ? place.at(...fault) : placeOfEdit(edit, place);
}

/** Undefined for a value that is taken away. */
export function valueOf({ path, value }: Edit): unknown {
  if (typeof value !== "string") return value ?? undefined;
  if (value.trim() === "null") return undefined;
  return /^\s*(?:[[{]|".*"\s*$)/.test(value) ? yamlSource(value, `the value for ${path}`).data : value;
}
