import type { Figures } from "../../analysis/metrics/result.js";
import { deathMetricOf, ourSide } from "../../analysis/sampling/headline.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { metricOf } from "../lookup.js";
import type { Findings } from "../report.js";
import { present } from "../words.js";
import { deathsSection, deathWords } from "./deaths.js";
import { endingsSection } from "./endings.js";
import { fateSection } from "./fates.js";
import { gradeWords } from "./grade.js";
import { lengthSection } from "./length.js";
import { outcomeSection, victoryWords } from "./outcomes.js";
import { sanitySection } from "./sanity.js";

export function combatFindings(figures: Figures, scenario: CombatScenario): Findings {
  const { sides, rules } = scenario;
  const ours = ourSide(scenario);
  const grade = gradeWords(metricOf(figures, deathMetricOf(ours)));
  return {
    answer: `${victoryWords(figures, sides, ours)}. ${deathWords(figures, ours)}. ${grade}.`,
    sections: present([
      outcomeSection(figures, sides, ours),
      endingsSection(figures, scenario),
      fateSection(figures, sides, ours, rules),
      sanitySection(figures, sides),
      deathsSection(figures, sides, ours),
      lengthSection(figures),
    ]),
  };
}
