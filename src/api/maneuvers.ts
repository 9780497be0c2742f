import { maneuverOdds } from "../../analysis/maneuvers/maneuvers.js";
import { maneuversReport } from "../../reports/maneuvers/maneuvers.js";
import type { Report } from "../../reports/report.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Options, Values } from "./option.js";
import { SKILL } from "./options.js";
import type { Lookup } from "./question.js";
import { quickDraft } from "./quick-duel.js";

const OPTIONS = {
  brawl: { ...SKILL, about: "The skill of the one who tries it (50)" },
  against: { ...SKILL, about: "The target's Dodge and Brawl (50)" },
} as const satisfies Options;

export type ManeuversSettings = Values<typeof OPTIONS>;

export function answerManeuvers({ brawl = 50, against = 50 }: ManeuversSettings): Report {
  const { scenario } = quickDraft({ brawl, against: { skills: { brawl: against, dodge: against } } }).resolve();
  return maneuversReport(maneuverOdds(scenario as CombatScenario));
}

export const MANEUVERS: Lookup<typeof OPTIONS> = {
  name: "maneuvers",
  about: "Give a maneuver's exact odds, by the difference in Build",
  options: OPTIONS,
  examples: [
    ["maneuvers", "Brawl 50 against 50, under each preset"],
    ["maneuvers --brawl 65 --against 40 --out maneuvers", "A brawler against a cultist, with charts"],
  ],
  answer: answerManeuvers,
};
