/** Yes or no, for a field that is read in every turn. V8 tests a boolean field as if it might hold anything. */
export type Flag = 0 | 1;

export function flag(holds: unknown): Flag {
  return holds ? 1 : 0;
}
