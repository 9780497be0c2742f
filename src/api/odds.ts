import { checkOdds } from "../../analysis/odds/odds.js";
import { oddsReport } from "../../reports/odds/odds.js";
import type { Report } from "../../reports/report.js";
import type { Options, Values } from "./option.js";
import { SKILL } from "./options.js";
import type { Lookup } from "./question.js";

const OPTIONS = {
  skill: { ...SKILL, required: true, about: "The skill's value, such as 50" },
  bonus: { type: "whole", bounds: [0, 10], about: "Bonus dice (0)" },
  penalty: { type: "whole", bounds: [0, 10], about: "Penalty dice (0)" },
  against: { ...SKILL, about: "The skill of one who dodges or fights back" },
} as const satisfies Options;

export type OddsSettings = Values<typeof OPTIONS>;

export function answerOdds({ skill, bonus = 0, penalty = 0, against }: OddsSettings): Report {
  return oddsReport(checkOdds({ skill, bonus, penalty, against }));
}

export const ODDS: Lookup<typeof OPTIONS> = {
  name: "odds",
  about: "Give the exact odds of one check, or one exchange",
  options: OPTIONS,
  examples: [
    ["odds 50 --bonus 1", "Each level of success at 50, with a bonus die"],
    ["odds 60 --against 40", "How often an attack at 60 lands on a defender at 40"],
  ],
  answer: answerOdds,
};
