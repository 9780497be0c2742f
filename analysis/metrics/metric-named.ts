import { closest } from "fastest-levenshtein";
import { Refusal } from "../../sim/refusal.js";

/** The metric that a user means, in any letter case. A misspelt one is refused, never taken for 0. */
export function metricNamed(typed: string, known: readonly string[]): string {
  const wanted = typed.trim().toLowerCase();
  const folded = known.map((name) => name.toLowerCase());
  if (folded.includes(wanted)) return known[folded.indexOf(wanted)]!;
  const nearest = known[folded.indexOf(closest(wanted, folded))]!;
  throw new Refusal(`This scenario has no metric "${typed}". Did you mean "${nearest}"?`);
}
