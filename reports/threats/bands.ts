import { GRADES } from "../../analysis/metrics/grade.js";
import type { Threat } from "../../analysis/threats/threats.js";

export const BANDS = [...GRADES, "overwhelming"] as const;
export type Band = (typeof BANDS)[number];

/**
 * What to tell a Keeper of each number of a foe, up to the first that is too many. No number is called milder than a
 * smaller one, and a fight that the party mostly loses or flees is not called safe.
 */
export function bandsOf({ safe, risky, deadly, overwhelming, points }: Threat): Band[] {
  const grades = points.map(({ count }) => GRADES[[safe, risky, deadly].filter((most) => count > most).length]!);
  return overwhelming !== null && overwhelming <= risky
    ? [...grades.slice(0, overwhelming - 1), "overwhelming"]
    : grades;
}
