/** Yes or no, for a field that is read in every turn. V8 takes five times as long to find that a boolean field is true. */
export type Flag = 0 | 1;

export function flag(holds: unknown): Flag {
  return holds ? 1 : 0;
}
