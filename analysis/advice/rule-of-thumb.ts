import type { Estimate } from "../metrics/result.js";
import type { Choice } from "../policy/recast.js";
import type { Difference } from "../statistics/difference.js";
import type { SkillMap } from "./map.js";

/** How the rule fares over the cells of the map in which it gives one answer. */
export interface Score {
  readonly cells: number;
  /** The cells that are neither are ties, or too close to call. */
  readonly right: number;
  readonly wrong: number;
  /** The chance that it gives up where it is wrong: on average, and at worst. */
  readonly meanCost: number;
  readonly worst: { readonly fighting: number; readonly dodge: number; readonly cost: number } | null;
}

/** "When unsure that fighting back will succeed, dodge", where unsure is under an even chance of hitting back. */
export interface RuleOfThumb {
  /** For the one advised. */
  readonly says: Choice;
  readonly hitBack: Estimate;
  readonly whereDodge: Score;
  readonly whereFightBack: Score;
  /** For each Fighting on the map, the least Dodge on it at which dodging is better. */
  readonly breakEven: readonly { readonly fighting: number; readonly dodge: number | null }[];
}

function ruling(hitBack: Estimate): Choice {
  return hitBack.value < 0.5 ? "dodge" : "fight-back";
}

/** Undefined where neither is clearly better. `edge` is dodging's. */
export function clearlyBetter({ verdict }: Difference): Choice | undefined {
  return verdict === "higher" ? "dodge" : verdict === "lower" ? "fight-back" : undefined;
}

function score({ rows, dodges }: SkillMap, says: Choice): Score {
  const cells = rows
    .filter(({ hitBack }) => ruling(hitBack) === says)
    .flatMap(({ fighting, edges }) => edges.map((edge, at) => ({ fighting, dodge: dodges[at]!, edge })));
  const costs = cells
    .filter(({ edge }) => (clearlyBetter(edge) ?? says) !== says)
    .map(({ fighting, dodge, edge }) => ({ fighting, dodge, cost: Math.abs(edge.value) }));
  return {
    cells: cells.length,
    right: cells.filter(({ edge }) => clearlyBetter(edge) === says).length,
    wrong: costs.length,
    meanCost: costs.reduce((sum, { cost }) => sum + cost, 0) / Math.max(1, costs.length),
    worst: costs.toSorted((a, b) => b.cost - a.cost)[0] ?? null,
  };
}

export function ruleOfThumb(map: SkillMap, hitBack: Estimate): RuleOfThumb {
  return {
    says: ruling(hitBack),
    hitBack,
    whereDodge: score(map, "dodge"),
    whereFightBack: score(map, "fight-back"),
    breakEven: map.rows.map(({ fighting, edges }) => ({
      fighting,
      dodge: map.dodges.find((_, at) => clearlyBetter(edges[at]!) === "dodge") ?? null,
    })),
  };
}
