import type { ZodMiniType } from "zod/mini";

export type Area = "localStorage" | "sessionStorage";

const PREFIX = "cocsim.";

/** Undefined where nothing fit is stored, or the browser allows no storage. */
export function recall<Value>(area: Area, key: string, shape: ZodMiniType<Value>): Value | undefined {
  try {
    const text = window[area].getItem(PREFIX + key);
    return text === null ? undefined : shape.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Says whether it was stored: the browser may allow no storage, or have no room. Undefined removes the key. */
export function store(area: Area, key: string, value: unknown): boolean {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** What follows `start` in each of the lasting keys that begin with it. */
export function keysAfter(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => restOf(key, start) ?? []);
  } catch {
    return [];
  }
}

export function restOf(key: string, start: string): string | undefined {
  return key.startsWith(PREFIX + start) ? key.slice((PREFIX + start).length) : undefined;
}
