import { fixed } from "../../sim/dice/dice.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Estimate, Figures } from "../metrics/result.js";
import { COARSE_GRID, type SolvedDuel } from "../policy/duel.js";
import type { Question } from "../policy/question.js";
import { defending, foeKindsOf, recast } from "../policy/recast.js";
import { inLanes } from "../sampling/lanes.js";
import { judged, judgedAmongMany, type Difference } from "../statistics/difference.js";
import { exactly } from "../statistics/intervals.js";
import { tidied } from "./card.js";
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

/** With 25 cells, this many errors from 0 leaves one map in twenty with any cell that is called by luck alone. */
const Z_OF_A_MAP = 3.09;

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

function hitBackWith(question: Question, fighting: number): Estimate {
  const foe = foeKindsOf(question.scenario, question.who)[0]!.name;
  return exchange({ ...question, scenario: withFighting(question, fighting) }, foe, "fight-back", false).hitBack;
}

export function solvedMap(question: Question, { grid, edges }: NonNullable<SolvedDuel["map"]>): SkillMap {
  const rows = grid.map((fighting, at) => ({
    fighting,
    hitBack: hitBackWith(question, fighting),
    edges: edges[at]!.map((edge) => judged(exactly(tidied(edge)), "chance")),
  }));
  return { method: "exact", trials: 0, dodges: grid, rows };
}

/** Each pair of skills is a fight of its own, solved or sampled. */
export async function playedMap(inquiry: Inquiry): Promise<SkillMap> {
  const { question, sampling, executor } = inquiry;
  const { who } = question;
  const rows = await inLanes(COARSE_GRID, executor, async (fighting) => {
    const scenario = withFighting(question, fighting);
    const dodging = COARSE_GRID.map((dodge) => defending(withSkill(scenario, who, "dodge", dodge), who, "dodge"));
    const [, ...weighed] = await weigh(inquiry, [defending(scenario, who, "fight-back"), ...dodging]);
    const edges = weighed.map(({ edge }) => judgedAmongMany(edge, Z_OF_A_MAP));
    return { fighting, hitBack: hitBackWith(question, fighting), edges };
  });
  const method = sampling.exact
    ? { method: "exact" as const, trials: 0 }
    : { method: "sampled" as const, trials: sampling.trials };
  return { ...method, dodges: COARSE_GRID, rows };
}
