/** The least SAN of each band. "Sane" says only that no insanity has hold just now, and these say how near the next is. */
export const SAN_BANDS = [0, 1, 20, 40, 60] as const;

const BAND_OF = Uint8Array.from({ length: 100 }, (_, san) => SAN_BANDS.findLastIndex((least) => san >= least));

/** A place in `SAN_BANDS`. */
export function bandOf(san: number): number {
  return BAND_OF[san]!;
}
