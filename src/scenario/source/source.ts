import { grouped, LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { entriesOf, type Key } from "../../text/keys.js";

/** A key, or so many characters into its value. */
export type Part = "key" | number;

/** Unchecked data, and where each part of it was written. */
export interface Source {
  readonly data: unknown;
  /** `file:line:col` of the value at `path` (or of its key), else of the nearest thing above it. */
  where(path: readonly Key[], part?: Part): string;
}

/** Room for the most events, with every field given. */
const MOST_VALUES = 12 * LIMITS.events;

export const TOO_DEEP = `this is nested past the limit of ${LIMITS.nesting} deep.`;

/** Refuses data too deep or too vast to walk: cycles and alias bombs among it. */
export function checkBulk(data: unknown, file: string): void {
  let values = 0;
  const walk = (value: unknown, depth: number): void => {
    if (++values > MOST_VALUES) {
      const most = grouped(MOST_VALUES);
      throw new Refusal(`${file}: with any aliases written out, this is past the limit of ${most} values.`);
    }
    const children = Array.isArray(value) ? (value as unknown[]) : entriesOf(value)?.map(([, child]) => child);
    if (children && depth >= LIMITS.nesting) throw new Refusal(`${file}: ${TOO_DEEP}`);
    for (const child of children ?? []) walk(child, depth + 1);
  };
  walk(data, 0);
}

export function objectSource(data: unknown, file: string): Source {
  checkBulk(data, file);
  return { data, where: () => file };
}
