/** What a range of trials came to. Every number is whole, so tallies add up to the same in any order. */
export interface Tally {
  trials: number;
  /** For each scenario, its readings' counts laid end to end. */
  readonly counts: readonly Float64Array[];
  /** For each scenario after the first, the sum of squared differences from the first, by its own measures. */
  readonly squares: readonly Float64Array[];
}

/** The counts that are not 0. A long timeline has millions of places, and a range of trials comes to few of them. */
export interface SparseCounts {
  readonly size: number;
  readonly places: readonly number[];
  readonly counts: readonly number[];
}

/** A tally as it is passed between threads. */
export interface SparseTally extends Omit<Tally, "counts"> {
  readonly counts: readonly SparseCounts[];
}

/** Writes no 0, so that the pages of memory which hold nothing else are never taken up. */
function addSums(total: readonly Float64Array[], more: readonly Float64Array[]): void {
  total.forEach((sums, scenario) => more[scenario]!.forEach((count, at) => count !== 0 && (sums[at]! += count)));
}

/** Adds `more` into `total`. */
export function addTally(total: Tally, more: Tally): Tally {
  total.trials += more.trials;
  addSums(total.counts, more.counts);
  addSums(total.squares, more.squares);
  return total;
}

/** Adds `more` into `total`, or into a new tally. */
export function addSparse(total: Tally | undefined, more: SparseTally): Tally {
  total ??= {
    trials: 0,
    counts: more.counts.map(({ size }) => new Float64Array(size)),
    squares: more.squares.map(({ length }) => new Float64Array(length)),
  };
  total.trials += more.trials;
  total.counts.forEach((sums, scenario) => {
    const { places, counts } = more.counts[scenario]!;
    places.forEach((place, at) => (sums[place]! += counts[at]!));
  });
  addSums(total.squares, more.squares);
  return total;
}
