import { LIMITS } from "../../sim/limits.js";

/** What was written for a scenario, as text. The keys on the way to a value make its path: `Ghoul.count`. */
export interface Inputs {
  readonly [key: string]: Input;
}

export type Input = string | readonly string[] | Inputs;

/** Of a list, the two sides hold only the items that went and came; all of them, where only their order changed. */
export interface InputChange {
  readonly path: string;
  /** Left out where it was not given. */
  readonly before?: Input;
  readonly after?: Input;
}

function isList(input: unknown): input is readonly string[] {
  return Array.isArray(input) && input.every((item) => typeof item === "string");
}

export function isInputs(value: unknown, depth = 0): value is Inputs {
  if (typeof value !== "object" || value === null || Array.isArray(value) || depth > LIMITS.nesting) return false;
  return Object.values(value).every((item) => typeof item === "string" || isList(item) || isInputs(item, depth + 1));
}

/** The items of one list that the other lacks, or has fewer of. */
function beyond(items: readonly string[], others: readonly string[]): string[] {
  const spare = new Map<string, number>();
  for (const item of others) spare.set(item, (spare.get(item) ?? 0) + 1);
  return items.filter((item) => spare.set(item, (spare.get(item) ?? 0) - 1).get(item)! < 0);
}

function changesAt(path: string, before: Input | undefined, after: Input | undefined): InputChange[] {
  if (isInputs(before) && isInputs(after)) return inputChanges(before, after, `${path}.`);
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  if (!isList(before) || !isList(after)) return [{ path, before, after }];
  const [gone, come] = [beyond(before, after), beyond(after, before)];
  return [gone.length + come.length > 0 ? { path, before: gone, after: come } : { path, before, after }];
}

export function inputChanges(before: Inputs, after: Inputs, prefix = ""): InputChange[] {
  const own = (inputs: Inputs, key: string): Input | undefined =>
    Object.hasOwn(inputs, key) ? inputs[key] : undefined;
  const keys = new Set([...Object.keys(after), ...Object.keys(before)]);
  return [...keys].flatMap((key) => changesAt(prefix + key, own(before, key), own(after, key)));
}
