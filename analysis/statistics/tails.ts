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

/** The least and the most that one trial can add to an average. */
export interface Span {
  readonly least: number;
  readonly most: number;
}

export interface Sample {
  readonly mean: number;
  readonly variance: number;
  readonly trials: number;
}

/** Shares of a purse to put at risk on each trial. The smallest suits the most trials that may be played. */
const STAKES = [0.9, ...Array.from({ length: 19 }, (_, halvings) => 0.5 / 2 ** halvings)];

/**
 * At most the chance that an average which is truly `limit` would ever stray this far, in this direction, however often
 * it is looked at. The normal curve knows nothing of a rare, large value that no trial has shown yet; this allows for
 * any within `span`.
 *
 * It bets on each trial falling on the sample's side of the limit. Were that bet fair, the purse would grow k-fold at
 * most 1 time in k (Ville's inequality). Fan's inequality bounds the purse from below by the first two moments.
 */
export function boundedMeanTail({ mean, variance, trials }: Sample, limit: number, { least, most }: Span): number {
  const worstLoss = mean < limit ? most - limit : limit - least;
  if (mean === limit) return 1;
  if (worstLoss <= 0) return 0;
  const gains = (trials * Math.abs(mean - limit)) / worstLoss;
  const squares = ((trials - 1) * variance + trials * (mean - limit) ** 2) / worstLoss ** 2;
  const purses = STAKES.map((stake) => Math.exp(stake * gains + (Math.log1p(-stake) + stake) * squares));
  return Math.min(1, STAKES.length / purses.reduce((sum, purse) => sum + purse));
}
