import { checkOdds } from "../../analysis/odds/odds.js";
import { oddsReport } from "../../reports/odds/odds.js";
import type { Report } from "../../reports/report.js";

export interface OddsSettings {
  readonly skill: number;
  readonly bonus?: number;
  readonly penalty?: number;
  readonly against?: number;
}

export function answerOdds({ skill, bonus = 0, penalty = 0, against }: OddsSettings): Report {
  return oddsReport(checkOdds({ skill, bonus, penalty, against }));
}
