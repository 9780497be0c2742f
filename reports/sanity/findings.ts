import type { RunResult } from "../../analysis/run/run.js";
import { lossOf, type SanityScenario } from "../../sim/scenario/sanity.js";
import { isCampaign } from "../../sim/scenario/scenario.js";
import type { Findings } from "../report.js";
import { present } from "../words.js";
import { campaignLead } from "./campaign.js";
import { causesSection, causeWords } from "./causes.js";
import { fanSection, goneWords, statesSection } from "./course.js";
import { outcomeSection, outcomeWords } from "./outcomes.js";
import { temperamentSection } from "./temperaments.js";

export function sanityFindings(result: RunResult, scenario: SanityScenario): Findings {
  const { spiral } = result;
  const { investigators, happenings } = scenario;
  // Of one shock there is no asking which.
  const several = spiral && happenings.filter(lossOf).length > 1;
  const lead = isCampaign(scenario) ? campaignLead(result, scenario) : undefined;
  const sentences =
    lead?.sentences ??
    present([
      outcomeWords(result, investigators),
      spiral && goneWords(spiral, result),
      several && causeWords(spiral, result, scenario),
    ]);
  return {
    answer: sentences.map((sentence) => `${sentence}.`).join(" "),
    sections: present([
      ...(lead?.sections ?? []),
      outcomeSection(result, investigators),
      spiral && fanSection(spiral, result, scenario),
      spiral && statesSection(spiral, result, scenario),
      several && causesSection(spiral, result, scenario),
      spiral?.variants && temperamentSection(spiral.variants),
    ]),
  };
}
