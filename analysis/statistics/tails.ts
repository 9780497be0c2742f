import { errorFunction, gammaln } from "simple-statistics";

function logWays(trials: number, hits: number): number {
  return gammaln(trials + 1) - gammaln(hits + 1) - gammaln(trials - hits + 1);
}

/**
 * The chance of as few hits as this, or fewer, where they are below the mean. It is summed term by term, since the
 * normal curve is far too sure of itself where hits are rare.
 */
function lowerTail(hits: number, trials: number, chance: number): number {
  if (chance === 1) return 0;
  let term = Math.exp(logWays(trials, hits) + hits * Math.log(chance) + (trials - hits) * Math.log1p(-chance));
  let sum = term;
  for (let count = hits; count > 0 && term > sum * 1e-12; count--) {
    term *= (count * (1 - chance)) / ((trials - count + 1) * chance);
    sum += term;
  }
  return sum;
}

/** The chance of straying from the mean as far as these hits do, in their direction. */
export function binomialTail(hits: number, trials: number, chance: number): number {
  if (hits === trials * chance) return 1;
  return hits < trials * chance ? lowerTail(hits, trials, chance) : lowerTail(trials - hits, trials, 1 - chance);
}

/** The same for a normal figure this many standard errors from its mean. */
export function normalTail(errors: number): number {
  return (1 - errorFunction(Math.abs(errors) / Math.SQRT2)) / 2;
}

interface Counts {
  readonly hits: number;
  readonly trials: number;
}

/** Fisher's exact test: the chance that two samples of one chance would part this far, in this direction. */
export function fisherTail(one: Counts, other: Counts): number {
  if (one.hits / one.trials > other.hits / other.trials) return fisherTail(other, one);
  const all = one.hits + other.hits;
  const ways = logWays(one.trials, one.hits) + logWays(other.trials, other.hits);
  let term = Math.exp(ways - logWays(one.trials + other.trials, all));
  let sum = term;
  for (let count = one.hits; term > sum * 1e-12; count--) {
    term *= (count * (other.trials - all + count)) / ((one.trials - count + 1) * (all - count + 1));
    sum += term;
  }
  return sum;
}
