import { compareVariants } from "../../analysis/compare/compare.js";
import { compareReport } from "../../reports/compare/compare.js";
import type { Report } from "../../reports/report.js";
import { valueLabel } from "../../reports/words.js";
import { LIMITS } from "../../sim/limits.js";
import type { Draft, Edit } from "../scenario/load/draft.js";
import { quote } from "../text/suggest.js";
import { samplingOf, type Context } from "./settings.js";
import { axesOf, combinations, Variants, type VarySettings } from "./vary.js";

export interface CompareSettings extends VarySettings {
  /** The metrics to lead with. */
  readonly metric?: readonly string[];
}

function labelOf(edits: readonly Edit[]): string {
  return edits.map(({ path, value }) => (edits.length > 1 ? `${path}=` : "") + valueLabel(value)).join(", ");
}

export async function answerCompare(draft: Draft, settings: CompareSettings, context: Context): Promise<Report> {
  const axes = axesOf(settings, "rules.initiative=dex-int,dex-skill");
  const made = new Variants(draft, settings, context);
  const variants = combinations(axes, LIMITS.variants, "variants").map((edits) => ({
    label: labelOf(edits),
    scenario: made.with(edits),
  }));
  const paths = axes.map(({ path }) => path);
  const comparison = { paths, variants, metrics: settings.metric };
  const result = await compareVariants(comparison, samplingOf(draft, settings), context.executor);
  const first = variants[0]!;
  const alike = result.method === "exact" ? "every figure is" : "every trial came out";
  for (const { label, differs } of result.variants)
    if (differs === false)
      made.warn(`${paths.join(", ")}: ${quote(label)} changes nothing here: ${alike} as with ${quote(first.label)}.`);
  return compareReport(result, first.scenario, made.provenance);
}
