import type { Estimate } from "../metrics/result.js";
import type { Choice } from "../policy/recast.js";
import type { Difference } from "../statistics/difference.js";
import type { MapRow, SkillMap } from "./map.js";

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
  readonly breakEven: readonly BreakEven[];
}

/** For one Fighting on the map. */
export interface BreakEven {
  readonly fighting: number;
  /** The least Dodge on the map from which dodging is better. Null where there is none, or it cannot be told. */
  readonly dodge: number | null;
  readonly tooCloseToCall: boolean;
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

/** More Dodge never makes dodging worse, so a row turns once. One cell that cannot be called hides where. */
function breakEvenOf({ fighting, edges }: MapRow, dodges: readonly number[]): BreakEven {
  const turn = edges.findLastIndex((edge) => clearlyBetter(edge) !== "dodge");
  const tooCloseToCall = edges[turn]?.verdict === "too close to call";
  return { fighting, dodge: tooCloseToCall ? null : (dodges[turn + 1] ?? null), tooCloseToCall };
}

export function ruleOfThumb(map: SkillMap, hitBack: Estimate): RuleOfThumb {
  return {
    says: ruling(hitBack),
    hitBack,
    whereDodge: score(map, "dodge"),
    whereFightBack: score(map, "fight-back"),
    breakEven: map.rows.map((row) => breakEvenOf(row, map.dodges)),
  };
}
