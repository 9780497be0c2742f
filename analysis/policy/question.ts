import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Scoresheet } from "../../sim/state/scoresheet.js";
import { sideOf } from "./recast.js";

/** Whom to advise, in which fight, and to what end. Holding out is winning, once it is the side's goal. */
export interface Question {
  readonly scenario: CombatScenario;
  readonly who: string;
  readonly wants: "win" | "alive";
}

/** The metric that a question is about, and whether more of it is better (1) or worse (-1). */
export interface Aim {
  readonly metric: string;
  readonly sign: 1 | -1;
}

export function aimOf({ scenario, who, wants }: Question): Aim {
  return wants === "win"
    ? { metric: `win.${sideOf(scenario, who).name}`, sign: 1 }
    : { metric: `dead.${who}`, sign: -1 };
}

/** The aim that is not asked for settles ties: one who cannot die may as well win. Too small to outweigh anything. */
const TIE_BREAK = 1e-12;

/** What each count of a scoresheet is worth. */
export function rewardsOf(question: Question, { measures, size }: Scoresheet): Float64Array {
  const rewards = new Float64Array(size);
  for (const wants of ["win", "alive"] as const) {
    const { metric, sign } = aimOf({ ...question, wants });
    const { reading, of } = measures.find(({ name }) => name === metric)!;
    const weight = wants === question.wants ? sign : sign * TIE_BREAK;
    for (let value = 0; value < reading.size; value++) rewards[reading.offset + value]! += weight * of(value);
  }
  return rewards;
}

export function worthOf(counts: Float64Array, rewards: Float64Array): number {
  return counts.reduce((sum, count, at) => sum + count * rewards[at]!, 0);
}
