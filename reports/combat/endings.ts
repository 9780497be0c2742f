import type { Figures } from "../../analysis/metrics/result.js";
import { shareInterval } from "../../analysis/statistics/intervals.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { percent } from "../figures.js";
import { metricOf } from "../lookup.js";
import { metricName } from "../metric-names.js";
import type { Section } from "../report.js";
import { escapesOf } from "./outcomes.js";

/** Which way fights ended, where an effect can end one. */
export function endingsSection(figures: Figures, { sides }: CombatScenario): Section | undefined {
  const byRule = Object.keys(figures.metrics).filter((name) => name.startsWith("wonBy."));
  if (byRule.length === 0) return undefined;
  const ways = byRule.map((name) => [`Won by "${name.slice("wonBy.".length)}"`, metricOf(figures, name)] as const);
  const draw = metricOf(figures, "draw");
  const escapes = escapesOf(figures, sides).map(({ side, chance }) => [metricName(`escaped.${side}`), chance] as const);
  const value = Math.max(
    0,
    [...ways, ...escapes].reduce((left, [, way]) => left - way.value, 1 - draw.value),
  );
  const usual = shareInterval(value, figures);
  const otherwise = sides.some(({ goal }) => goal)
    ? "Won by the last side standing, or by holding out or a check"
    : "Won by the last side standing";
  const rows = [...ways, [otherwise, usual] as const, ...escapes, ["A draw", draw] as const].map(([way, chance]) => [
    way,
    percent(chance),
  ]);
  return { heading: `How it ends (${figures.method})`, blocks: [{ table: { head: ["Ending", "Fights"], rows } }] };
}
