import { ENGINE_VERSION } from "../../sim/version.js";
import { SCHEMA_VERSION } from "../metrics/result.js";
import { ERROR_RATE } from "../sampling/decide.js";
import type { Earlier } from "./baseline.js";
import { changesSince } from "./changes.js";
import { worstOf, type BatchResult, type Entry } from "./result.js";

export interface Comparing {
  readonly baseline?: readonly Earlier[];
  readonly failOnChange?: number;
  /** Of the engine that played the scenarios, where they come from shards. */
  readonly engineVersion?: number;
}

export function batchResult(
  scenarios: readonly Entry[],
  { baseline, failOnChange, engineVersion = ENGINE_VERSION }: Comparing,
): BatchResult {
  const changes = baseline && changesSince(baseline, scenarios, failOnChange);
  return {
    schemaVersion: SCHEMA_VERSION,
    engineVersion,
    kind: "batch",
    outcome: worstOf([...scenarios.map(({ outcome }) => outcome), changes?.outcome ?? "pass"]),
    errorRate: ERROR_RATE,
    scenarios,
    baseline: changes,
  };
}
