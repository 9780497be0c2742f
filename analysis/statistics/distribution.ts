import type { Estimate, Figures } from "../metrics/result.js";
import { shareInterval } from "./intervals.js";

/** The least value that this share of the trials, or more, does not pass. */
export function quantileOf(shares: readonly number[], share: number): number {
  let reached = 0;
  const value = shares.findIndex((each) => (reached += each) >= share - 1e-12);
  return value < 0 ? shares.length - 1 : value;
}

/** The chance of a value from `from` to `to`, both included. */
export function chanceBetween(
  shares: readonly number[],
  from: number,
  to: number,
  figures: Pick<Figures, "method" | "trials">,
): Estimate {
  const share = shares.slice(from, to + 1).reduce((sum, each) => sum + each, 0);
  return shareInterval(Math.min(1, share), figures);
}

/** The shares for one picked at random from several, each with its own distribution. */
export function mixture(distributions: readonly (readonly number[])[]): number[] {
  const length = Math.max(...distributions.map((shares) => shares.length));
  return Array.from(
    { length },
    (_, value) => distributions.reduce((sum, shares) => sum + (shares[value] ?? 0), 0) / distributions.length,
  );
}
