import { GRADE_BOUNDS, gradeOf, GRADES, isGradeSure, type Grade } from "../../analysis/metrics/grade.js";
import type { Estimate } from "../../analysis/metrics/result.js";

/** "20% to 50%": how often one of the party dies in a fight of this grade. */
export function gradeRange(grade: Grade): string {
  const place = GRADES.indexOf(grade);
  const [from, to] = [GRADE_BOUNDS[place - 1], GRADE_BOUNDS[place]].map((bound) => bound && `${100 * bound}%`);
  return from && to ? `${from} to ${to}` : to ? `under ${to}` : `${from} or more`;
}

/** "Grade: deadly", or "Grade: risky to deadly" where the sample cannot tell. */
export function gradeWords(death: Estimate): string {
  return `Grade: ${isGradeSure(death) ? gradeOf(death.value) : `${gradeOf(death.low)} to ${gradeOf(death.high)}`}`;
}
