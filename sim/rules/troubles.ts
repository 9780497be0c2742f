import {
  DISABLED,
  DIVED,
  HELD_BY,
  HELPLESS,
  HOLDING,
  MADNESS,
  MANIA,
  PHOBIA,
  REFLEX,
  UNAWARE,
} from "../state/slots.js";

// Each reads the character's block that starts at `at`, and is 0 where nothing of the kind holds.

/** A disability, a phobia or a mania, which bear on its rolls. */
export function impediments(words: Int32Array, at = 0): number {
  return words[at + DISABLED]! | words[at + PHOBIA]! | words[at + MANIA]!;
}

/** Fright, a spell, a hold or a dive, which bear on its turn. */
export function troubles(words: Int32Array, at = 0): number {
  const holds = words[at + HELD_BY]! | words[at + HOLDING]!;
  return words[at + REFLEX]! | words[at + MADNESS]! | words[at + HELPLESS]! | holds | words[at + DIVED]!;
}

/** The words by which an effect can set what `exposures` reads. */
export const EXPOSING_WORDS = ["unaware", "helpless", "dived"];

/** What keeps it from defending as usual. */
export function exposures(words: Int32Array, at: number): number {
  return words[at + UNAWARE]! | words[at + HELPLESS]! | words[at + DIVED]! | words[at + HELD_BY]!;
}
