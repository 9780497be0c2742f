import { Refusal } from "../../../sim/refusal.js";
import { didYouMean, quote, spelled } from "../../../sim/suggest.js";
import { childOf, entriesOf, findKey, type Key } from "../../text/keys.js";

/** `weapons[0].damage` and `weapons.0.damage` give the same steps. */
export function stepsOf(path: string): string[] {
  return path
    .split(/[.[\]]/)
    .map((step) => step.trim())
    .filter(Boolean);
}

/** A copy of `data` with `value` at the end of `steps`, and the keys that led there. Undefined takes a value away. */
export function setPath(data: unknown, steps: readonly string[], value: unknown): { data: unknown; path: Key[] } {
  if (steps.length === 0) return { data: value, path: [] };
  if (data === undefined && steps[0] === "0") return setPath([], steps, value);
  const pairs = Array.isArray(data) ? [] : entriesOf(data ?? {});
  if (!pairs) throw new Refusal(`this goes too far: there is no ${quote(steps[0] ?? "")} inside a single value.`);
  const keys = pairs.map(([key]) => key);
  const [key, taken] = Array.isArray(data) ? itemKey(data, steps) : mapKey(keys, steps);
  const inner = setPath(childOf(data, key), steps.slice(taken), value);
  const path = [key, ...inner.path];
  const items = inner.data === undefined ? [] : [inner.data];
  if (Array.isArray(data)) return { data: (data as unknown[]).toSpliced(Number(key), 1, ...items), path };
  return { data: new Map<Key, unknown>(pairs).set(key, inner.data), path };
}

// These two give a key and the number of steps that it took, since a name may hold dots.

function mapKey(keys: readonly string[], steps: readonly string[]): [Key, number] {
  for (let taken = steps.length; taken > 1; taken--) {
    const key = spelled(steps.slice(0, taken).join("."), keys);
    if (key?.includes(".")) return [key, taken];
  }
  const [first = ""] = steps;
  return [findKey(first, keys) ?? first, 1];
}

function itemKey(items: readonly unknown[], steps: readonly string[]): [Key, number] {
  const names = items.map(
    (item) => (childOf(item, "title") ?? childOf(item, "name") ?? childOf(item, "use") ?? "") as string,
  );
  const [first = ""] = steps;
  const index = /^\d+$/.test(first) ? Number(first) : undefined;
  // One past the end adds a whole item.
  if (index !== undefined && index < items.length + Number(steps.length === 1)) return [index, 1];
  for (let taken = steps.length; taken > 0; taken--) {
    const name = spelled(steps.slice(0, taken).join("."), names);
    if (name !== undefined) return [names.indexOf(name), taken];
  }
  if (items.length === 0) throw new Refusal("there is nothing in this list.");
  if (index !== undefined)
    throw new Refusal(`there is no [${index}] in this list, which runs from [0] to [${items.length - 1}].`);
  throw new Refusal(`there is no ${quote(first)} in this list. ${didYouMean(first, names.filter(Boolean))}`);
}
