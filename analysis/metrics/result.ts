import type { Ruleset } from "../../sim/scenario/switches.js";
import type { Scenario } from "../../sim/scenario/scenario.js";

/** Rises when the shape of the JSON changes in a way that a reader of the old shape would notice. */
export const SCHEMA_VERSION = 1;

/** `low` and `high` bound a 95% interval, and equal `value` where the figure is exact. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly exact: boolean;
}

export interface Metric extends Estimate {
  /** A chance is a fraction from 0 to 1. */
  readonly kind: "chance" | "mean";
}

export type Metrics = Readonly<Record<string, Metric>>;

/** All that was measured of one scenario. */
export interface Figures {
  readonly method: "sampled" | "exact";
  /** 0 where the figures are exact. */
  readonly trials: number;
  readonly metrics: Metrics;
  /**
   * The share of trials with each value, from 0 up to the last that occurred. A combat has `rounds`, `deaths.SIDE`,
   * `hpLost.NAME` and `fate.NAME`, whose values are places in `FATES`.
   */
  readonly distributions: Readonly<Record<string, readonly number[]>>;
}

/** How the JSON of every command that plays a scenario begins. */
export interface ResultHeading {
  readonly schemaVersion: number;
  readonly engineVersion: number;
  readonly kind: Scenario["kind"];
  readonly title: string;
  readonly seed: number;
  readonly rules: Ruleset;
}
