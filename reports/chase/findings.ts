import type { Figures } from "../../analysis/metrics/result.js";
import type { Chase } from "../../sim/scenario/chase.js";
import { sanitySection } from "../combat/sanity.js";
import type { Findings } from "../report.js";
import { present } from "../words.js";
import { catchSection } from "./catches.js";
import { gapSection } from "./gap.js";
import { harmSection } from "./harm.js";
import { escapeWords, outcomeSection } from "./outcomes.js";

export function chaseFindings(figures: Figures, chase: Chase): Findings {
  return {
    answer: `${escapeWords(figures, chase)}.`,
    sections: present([
      outcomeSection(figures, chase),
      gapSection(figures, chase),
      catchSection(figures, chase),
      harmSection(figures, chase),
      sanitySection(figures, [{ members: chase.quarry }, { members: chase.pursuers }], "chase"),
    ]),
  };
}
