import type { Estimate, Figures } from "../metrics/result.js";
import { chanceBetween, quantileOf } from "./distribution.js";

/** The gap as one round ends, in the chases that go on. */
export interface Gap {
  readonly round: number;
  readonly goesOn: Estimate;
  /** A tenth of those chases have this gap or less; then half of them, and nine tenths. */
  readonly low: number;
  readonly median: number;
  readonly high: number;
}

/** Later rounds are too rare to be worth showing. */
const LEAST_SHARE = 0.01;

/** Round by round, from round 0, which ends with the speed roll and leaves the lead as it was. */
export function gapsOf(figures: Figures, lead: number): Gap[] {
  const started = chanceBetween(figures.distributions["rounds"] ?? [], 1, Infinity, figures);
  const gaps: Gap[] = [{ round: 0, goesOn: started, low: lead, median: lead, high: lead }];
  for (let round = 1; ; round++) {
    const shares = figures.distributions[`gap.${round}`] ?? [];
    const goesOn = chanceBetween(shares, 0, Infinity, figures);
    if (goesOn.value < LEAST_SHARE) return gaps;
    const at = (share: number): number => quantileOf(shares, share * goesOn.value);
    gaps.push({ round, goesOn, low: at(0.1), median: at(0.5), high: at(0.9) });
  }
}
