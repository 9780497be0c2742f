export type Comparison = "<" | "<=" | ">=" | ">";

/** A bound on a metric. The limit on a chance is a fraction. */
export interface Limit {
  readonly metric: string;
  readonly is: Comparison;
  readonly limit: number;
}

/** Whether the limit is one that the metric must stay under. */
export function isCeiling({ is }: Limit): boolean {
  return is === "<" || is === "<=";
}

export function meets(value: number, bound: Limit): boolean {
  const { is, limit } = bound;
  return value === limit ? is.endsWith("=") : value < limit === isCeiling(bound);
}
