import { wordTable } from "../dice/tables.js";

/**
 * One whole number of each, to be read by place. A table is one step, where the way through a `Character` is several; and
 * where all have the same number, V8 leaves out the step, and whatever that number rules out.
 */
export function byPlace<Each>(all: readonly Each[], numberOf: (one: Each) => number): (place: number) => number {
  const table = wordTable(all.length, (place) => numberOf(all[place]!));
  const first = table[0]!;
  const isSame = table.every((number) => number === first);
  return (place) => (isSame ? first : table[place]!);
}
