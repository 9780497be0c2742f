import { compareVariants } from "../../analysis/compare/compare.js";
import { compareReport } from "../../reports/compare/compare.js";
import type { Report } from "../../reports/report.js";
import { valueLabel } from "../../reports/words.js";
import { SCENE_RULES } from "../../sim/catalog/scene-rules.js";
import { LIMITS } from "../../sim/limits.js";
import { quote } from "../../sim/suggest.js";
import type { Draft, Edit } from "../scenario/load/draft.js";
import { namesOf, spelled } from "../../sim/suggest.js";
import type { Options, Values } from "./option.js";
import { SOLVE_OPTIONS } from "./options.js";
import type { Question } from "./question.js";
import { samplingOf, type Context } from "./settings.js";
import { axesOf, combinations, Variants } from "./vary.js";

const OPTIONS = {
  vary: { type: "axes", about: "The values to compare, as PATH=A,B; repeat it for every combination" },
  with: { type: "texts", about: "A rule to try: a ready one, a file of them, or one in { }; repeat it to try each" },
  metric: { type: "texts", about: "A metric to lead with, such as dead.Ada; may be repeated" },
  ...SOLVE_OPTIONS,
} as const satisfies Options;

export type CompareSettings = Values<typeof OPTIONS>;

function labelOf(edits: readonly Edit[], withPaths: boolean): string {
  return edits.map(({ path, value }) => (withPaths ? `${path}=` : "") + valueLabel(value)).join(", ");
}

export function isRuleFile(rule: string): boolean {
  return /^[^{]*\.(?:ya?ml|json)$/i.test(rule.trim());
}

interface Variant {
  readonly label: string;
  readonly edits: readonly Edit[];
}

/** The edits that leave a rule out, where the file may have it, and the variant that plays it. */
function trying(rule: string, at: number): { without: Edit[]; variant: Variant } {
  if (isRuleFile(rule) || rule.trim().startsWith("{")) {
    const name = /\bname"?: *"?([^,}"]+)/.exec(rule)?.[1]?.trim() ?? `new rule${at > 0 ? ` ${at + 1}` : ""}`;
    const [label, value] = isRuleFile(rule) ? [rule.replace(/.*[/\\]/, ""), { from: rule }] : [name, rule];
    return { without: [], variant: { label, edits: [{ path: `houseRules.${name}`, value }] } };
  }
  const path = `${spelled(rule, namesOf(SCENE_RULES)) ? "sceneRules" : "houseRules"}.${rule}`;
  return { without: [{ path, value: "off" }], variant: { label: rule, edits: [{ path, value: "on" }] } };
}

/** What is varied, and each variant's edits. The first is the one that the rest are held against. */
export function variantsOf(settings: Pick<CompareSettings, "vary" | "with">): { paths: string[]; variants: Variant[] } {
  const tried = (settings.with ?? []).map(trying);
  const axes = tried.length > 0 && !settings.vary?.length ? [] : axesOf(settings, "rules.initiative=dex-int,dex-skill");
  const paths = axes.map(({ path }) => path);
  if (tried.length === 0) {
    const all = combinations(axes, LIMITS.variants, "variants");
    return { paths, variants: all.map((edits) => ({ label: labelOf(edits, edits.length > 1), edits })) };
  }
  const without = tried.flatMap((one) => one.without);
  const rules = [{ label: "the rules as they are", edits: [] }, ...tried.map(({ variant }) => variant)];
  const variants = combinations([...axes, { path: "", values: rules }], LIMITS.variants, "variants").map((all) => {
    const [others, rule] = [all.slice(0, -1), all.at(-1)!.value as Variant];
    const label = others.length > 0 ? `${labelOf(others, true)}, ${rule.label}` : rule.label;
    return { label, edits: [...others, ...without, ...rule.edits] };
  });
  return { paths: [...paths, "houseRules"], variants };
}

export async function answerCompare(draft: Draft, settings: CompareSettings, context: Context): Promise<Report> {
  const { paths, variants: asked } = variantsOf(settings);
  const made = new Variants(draft, settings, context);
  const variants = asked.map(({ label, edits }) => ({ label, scenario: made.with(edits) }));
  const comparison = { paths, variants, metrics: settings.metric };
  const result = await compareVariants(comparison, samplingOf(draft, settings), context.executor);
  const first = variants[0]!;
  const alike = result.method === "exact" ? "every figure is" : "every trial came out";
  for (const { label, differs } of result.variants)
    if (differs === false)
      made.warn(`${paths.join(", ")}: ${quote(label)} changes nothing here: ${alike} as with ${quote(first.label)}.`);
  return compareReport(
    result,
    variants.map(({ scenario }) => scenario),
    made.provenance,
  );
}

export const COMPARE: Question<typeof OPTIONS> = {
  name: "compare",
  about: "Play variants on the same dice, and say what each changes",
  options: OPTIONS,
  examples: [
    ["compare crypt.yaml --vary rules.initiative=dex-int,dex-skill,rolled", "Weigh a house rule against the first"],
    ['compare crypt.yaml --with "tiring dodge"', "Try a rule that the file lacks; see cocsim list house-rules"],
    ["compare crypt.yaml --vary rules=house,rulebook --out report", "Compare whole presets, with charts"],
    ['compare crypt.yaml --vary "Ada.weapons=[rapier],[hatchet, small knife]"', "Brackets keep a value's own commas"],
  ],
  answer: answerCompare,
};
