import type { Figures } from "../../analysis/metrics/result.js";
import { chanceBetween, quantileOf } from "../../analysis/statistics/distribution.js";
import type { Bin } from "./histogram.js";

const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
/** The rarest values share the last bin, or one freak trial would stretch the axis. */
const TAIL = 0.002;

/** A distribution in about `most` bins of equal width from the value `first`: "3", "6–10", and last "11+". */
export function binsOf(
  shares: readonly number[],
  first: number,
  most: number,
  figures: Pick<Figures, "method" | "trials">,
): Bin[] {
  const last = Math.max(first, quantileOf(shares, 1 - TAIL));
  const step = STEPS.find((each) => last - first < each * most) ?? Math.ceil((last - first + 1) / most);
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, bin) => {
    const from = first + bin * step;
    const to = from + step - 1;
    const open = to >= last && shares.length - 1 > to;
    const end = Math.min(to, Math.max(from, shares.length - 1));
    const label = open ? `${from}+` : end === from ? `${from}` : `${from}–${end}`;
    return { label, chance: chanceBetween(shares, from, open ? Infinity : to, figures) };
  });
}
