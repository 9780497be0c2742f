import { maneuverOdds } from "../../analysis/maneuvers/maneuvers.js";
import { maneuversReport } from "../../reports/maneuvers/maneuvers.js";
import type { Report } from "../../reports/report.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { quickDraft } from "./quick-duel.js";

export interface ManeuversOptions {
  /** Of the one who tries it: 50 where left out. */
  readonly brawl?: number;
  /** The target's Dodge and Brawl alike: 50 where left out. */
  readonly against?: number;
}

export function answerManeuvers({ brawl = 50, against = 50 }: ManeuversOptions): Report {
  const { scenario } = quickDraft({ brawl, against: { skills: { brawl: against, dodge: against } } }).resolve();
  return maneuversReport(maneuverOdds(scenario as CombatScenario));
}
