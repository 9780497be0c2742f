import type { RunResult } from "../../analysis/run/run.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { assumptionSections } from "../assumptions/sections.js";
import { chaseFindings } from "../chase/findings.js";
import { combatFindings } from "../combat/findings.js";
import { metricRows } from "../metric-rows.js";
import type { Findings, Provenance, Report } from "../report.js";
import { sanityFindings } from "../sanity/findings.js";
import { storyFindings } from "../story/findings.js";

function findingsOf(result: RunResult, scenario: Scenario): Findings {
  switch (scenario.kind) {
    case "chase":
      return chaseFindings(result, scenario);
    case "combat":
      return combatFindings(result, scenario);
    case "story":
      return storyFindings(result, scenario);
    case "sanity":
      return sanityFindings(result, scenario);
  }
}

/** What are the odds? */
export function runReport(result: RunResult, scenario: Scenario, provenance: Provenance): Report {
  const { answer, sections } = findingsOf(result, scenario);
  return {
    title: scenario.title,
    answer,
    sections: [
      ...sections,
      ...assumptionSections(scenario, result, provenance, [{ scenario, metrics: result.metrics }]),
    ],
    rows: metricRows(result.metrics),
    result,
  };
}
