import { fixed } from "../../sim/dice/dice.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Estimate, Figures } from "../metrics/result.js";
import type { Question } from "../policy/question.js";
import { defending, foesOf, recast } from "../policy/recast.js";
import { inLanes } from "../sampling/lanes.js";
import type { Difference } from "../statistics/difference.js";
import { exchange } from "./exchange.js";
import { Rehearsal } from "./rehearsal.js";
import { weigh, type Inquiry } from "./weigh.js";

export interface MapRow {
  readonly fighting: number;
  /** The chance that one fight-back lands, against the first foe. */
  readonly hitBack: Estimate;
  /** For each Dodge, the chance of reaching the goal by always dodging, less that by always fighting back. */
  readonly edges: readonly Difference[];
}

/** The same fight, for one who has other skills. */
export interface SkillMap extends Pick<Figures, "method" | "trials"> {
  readonly dodges: readonly number[];
  readonly rows: readonly MapRow[];
}

export const FINE_GRID = [10, 20, 30, 40, 50, 60, 70, 80, 90];
export const COARSE_GRID = [10, 30, 50, 70, 90];

function withSkill(scenario: CombatScenario, who: string, skill: string, value: number): CombatScenario {
  return recast(scenario, (one) =>
    one.name === who ? { ...one, skills: { ...one.skills, [skill]: fixed(value) } } : one,
  );
}

/** Fighting is the skill of the weapon that one fights back with, and of all that share it. */
function withFighting({ scenario, who }: Question, value: number): CombatScenario {
  const { skill, name } = new Rehearsal(scenario).fighter(who).guard.spec;
  if (typeof skill === "string") return withSkill(scenario, who, skill, value);
  return recast(scenario, (one) =>
    one.name === who
      ? { ...one, weapons: one.weapons.map((weapon) => (weapon.name === name ? { ...weapon, skill: value } : weapon)) }
      : one,
  );
}

export async function skillMap(inquiry: Inquiry, grid: readonly number[]): Promise<SkillMap> {
  const { question, sampling, executor } = inquiry;
  const { who } = question;
  const foe = foesOf(question.scenario, who)[0]!.name;
  const rows = await inLanes(grid, executor, async (fighting) => {
    const scenario = withFighting(question, fighting);
    const dodging = grid.map((dodge) => defending(withSkill(scenario, who, "dodge", dodge), who, "dodge"));
    const [, ...weighed] = await weigh(inquiry, [defending(scenario, who, "fight-back"), ...dodging]);
    const { hitBack } = exchange({ ...question, scenario }, foe, "fight-back", false);
    return { fighting, hitBack, edges: weighed.map(({ edge }) => edge) };
  });
  const method = sampling.exact
    ? { method: "exact" as const, trials: 0 }
    : { method: "sampled" as const, trials: sampling.trials };
  return { ...method, dodges: grid, rows };
}
