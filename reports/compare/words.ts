import type { ComparedVariant, CompareResult } from "../../analysis/compare/compare.js";
import type { Difference } from "../../analysis/statistics/difference.js";
import { difference } from "../figures.js";
import { metricPhrase } from "../metric-names.js";

/** What stands in a table for a metric that a variant lacks. */
export const ABSENT = "–";

/** A word speaks for itself; a number or a flag needs its path. */
export function variantName({ vary }: Pick<CompareResult, "vary">, { label }: Pick<ComparedVariant, "label">): string {
  return vary.length > 1 || /^(?!(true|false|null)$)[\p{L}[]/u.test(label) ? label : `${vary[0]}=${label}`;
}

/** "raises the chance that the party wins by 2.7 ± 0.1 points". */
export function effectWords(metric: string, change: Difference): string {
  const [subject, amount] = [metricPhrase(metric, change.kind), difference(change, change.kind)];
  if (change.verdict === "no difference") return `makes no difference to ${subject}`;
  if (change.verdict === "too close to call") return `is too close to call on ${subject} (${amount})`;
  return `${change.verdict === "higher" ? "raises" : "lowers"} ${subject} by ${amount.replace(/^[-+]/, "")}`;
}
