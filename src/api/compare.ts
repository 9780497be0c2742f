import { compareVariants } from "../../analysis/compare/compare.js";
import { compareReport } from "../../reports/compare/compare.js";
import type { Report } from "../../reports/report.js";
import { valueLabel } from "../../reports/words.js";
import { LIMITS } from "../../sim/limits.js";
import type { Draft, Edit } from "../scenario/load/draft.js";
import { quote } from "../text/suggest.js";
import type { Options, Values } from "./option.js";
import { SOLVE_OPTIONS } from "./options.js";
import type { Question } from "./question.js";
import { samplingOf, type Context } from "./settings.js";
import { axesOf, combinations, Variants } from "./vary.js";

const OPTIONS = {
  vary: { type: "axes", required: true, about: "The values to compare, as PATH=A,B; repeat it for every combination" },
  metric: { type: "texts", about: "A metric to lead with, such as dead.Ada; may be repeated" },
  ...SOLVE_OPTIONS,
} as const satisfies Options;

export type CompareSettings = Values<typeof OPTIONS>;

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

export const COMPARE: Question<typeof OPTIONS> = {
  name: "compare",
  about: "Play variants on the same dice, and say what each changes",
  options: OPTIONS,
  examples: [
    ["compare crypt.yaml --vary rules.initiative=dex-int,dex-skill,rolled", "Weigh a house rule against the first"],
    ["compare crypt.yaml --vary rules=house,rulebook --out report", "Compare whole presets, with charts"],
    ['compare crypt.yaml --vary "Ada.weapons=[rapier],[hatchet, small knife]"', "Brackets keep a value's own commas"],
  ],
  answer: answerCompare,
};
