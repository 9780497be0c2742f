import type { Executor } from "./executor.js";

/** Works on enough items at once to keep the executor busy, and no more, so that memory stays flat. */
export async function inLanes<Item, Output>(
  items: readonly Item[],
  executor: Executor,
  work: (item: Item) => Promise<Output>,
): Promise<Output[]> {
  const outputs: Output[] = [];
  let next = 0;
  const lane = async (): Promise<void> => {
    try {
      for (let at = next++; at < items.length; at = next++) outputs[at] = await work(items[at]!);
    } catch (error) {
      next = items.length;
      throw error;
    }
  };
  await Promise.all(Array.from({ length: 2 * executor.width }, lane));
  return outputs;
}
