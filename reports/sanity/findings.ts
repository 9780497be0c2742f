import type { RunResult } from "../../analysis/run/run.js";
import type { SanityScenario } from "../../sim/scenario/sanity.js";
import type { Findings } from "../report.js";
import { present } from "../words.js";
import { causesSection, causeWords } from "./causes.js";
import { fanSection, statesSection } from "./course.js";
import { outcomeSection, outcomeWords } from "./outcomes.js";
import { temperamentSection } from "./temperaments.js";

export function sanityFindings(result: RunResult, scenario: SanityScenario): Findings {
  const { spiral } = result;
  const { investigators, happenings } = scenario;
  // Of one shock there is no asking which.
  const several = spiral && happenings.filter(({ type }) => type === "shock").length > 1;
  const sentences = present([outcomeWords(result, investigators), several && causeWords(spiral, result, scenario)]);
  return {
    answer: sentences.map((sentence) => `${sentence}.`).join(" "),
    sections: present([
      outcomeSection(result, investigators),
      spiral && fanSection(spiral, result, scenario),
      spiral && statesSection(spiral, result, scenario),
      several && causesSection(spiral, result, scenario),
      spiral?.variants && temperamentSection(spiral.variants),
    ]),
  };
}
