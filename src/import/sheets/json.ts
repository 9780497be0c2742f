/** What lies at this path of parsed JSON, if anything does. */
export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (isRecord(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The number or string at this path as text; empty for anything else. */
export function textAt(value: unknown, ...path: string[]): string {
  const found = at(value, ...path);
  return typeof found === "string" || typeof found === "number" ? String(found).trim() : "";
}

/** A list, though exporters write a list of one as a bare object and an empty one as null. */
export function listAt(value: unknown, ...path: string[]): unknown[] {
  const found = at(value, ...path);
  return Array.isArray(found) ? found : isRecord(found) ? [found] : [];
}

export function isSet(value: unknown, ...path: string[]): boolean {
  const found = at(value, ...path);
  return found === true || found === "true";
}

/** Takes these keys out, so that what is left of a sheet at the end is what has not been read. */
export function drop(value: unknown, ...keys: string[]): void {
  if (isRecord(value)) for (const key of keys) delete value[key];
}

/** The text at this path, which is taken out. */
export function take(value: unknown, ...path: string[]): string {
  const text = textAt(value, ...path);
  if (text !== "") drop(at(value, ...path.slice(0, -1)), path.at(-1)!);
  return text;
}
