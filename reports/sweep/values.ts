import type { Cell } from "../report.js";
import { valueLabel } from "../words.js";

export const MOST_ROWS = 25;

/** At most `most` of the items, evenly spaced from the first. The last is always among them. */
export function spread<Item>(items: readonly Item[], most: number): Item[] {
  const every = Math.ceil((items.length - 1) / (most - 1));
  return items.filter((_, at) => at % every === 0 || at === items.length - 1);
}

/** A varied value in a CSV, where a number stays a number. */
export function cellOf(value: unknown): Cell {
  return typeof value === "number" ? value : valueLabel(value);
}
