import { runScenario } from "../../analysis/run/run.js";
import { runSpiral } from "../../analysis/run/spiral.js";
import type { Report } from "../../reports/report.js";
import { runReport } from "../../reports/run/run.js";
import type { Draft } from "../scenario/load/draft.js";
import { settle, type Context, type Settings } from "./settings.js";

export async function answerRun(draft: Draft, settings: Settings, context: Context): Promise<Report> {
  if (draft.study) return (await import("./study.js")).answerStudy(draft, draft.study, settings, context);
  const { scenario, sampling, provenance } = settle(draft, settings, context);
  const { executor } = context;
  const result = await (scenario.kind === "sanity"
    ? runSpiral(scenario, sampling, executor)
    : runScenario(scenario, sampling, executor));
  return runReport(result, scenario, provenance);
}
