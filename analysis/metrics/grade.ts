import type { Estimate } from "./result.js";

export const GRADES = ["safe", "risky", "deadly", "lethal"] as const;
export type Grade = (typeof GRADES)[number];

/** The chance of a death in the party that each grade stays under. The last has no such bound. */
export const GRADE_BOUNDS: readonly number[] = [0.05, 0.2, 0.5];

export function gradeOf(death: number): Grade {
  return GRADES[GRADE_BOUNDS.filter((bound) => death >= bound).length]!;
}

/** Whether the whole interval has one grade. */
export function isGradeSure({ low, high }: Estimate): boolean {
  return gradeOf(low) === gradeOf(high);
}
