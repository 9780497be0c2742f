import { compareVariants, variantsThatFit, type CompareResult } from "../../analysis/compare/compare.js";
import { overallOf, type ComparedEncounter } from "../../analysis/compare/encounters.js";
import { refuseUnsolvable } from "../../analysis/exact/solve.js";
import { inspect } from "../../analysis/policy/inspect.js";
import { headlineOf, metricsOf } from "../../analysis/sampling/headline.js";
import { compareReport } from "../../reports/compare/compare.js";
import { encountersReport } from "../../reports/compare/encounters.js";
import type { Report } from "../../reports/report.js";
import { valueLabel } from "../../reports/words.js";
import { SCENE_RULES } from "../../sim/catalog/scene-rules.js";
import { LIMITS } from "../../sim/limits.js";
import { quote } from "../../sim/suggest.js";
import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Draft, Edit } from "../scenario/load/draft.js";
import { namesOf, spelled } from "../../sim/suggest.js";
import type { Options, Values } from "./option.js";
import { SOLVE_OPTIONS } from "./options.js";
import type { Question } from "./question.js";
import { editsOf, samplingOf, type Context } from "./settings.js";
import { axesOf, combinations, resolveVariant, Variants } from "./vary.js";

export const VARIANT_OPTIONS = {
  vary: { type: "axes", about: "The values to compare, as PATH=A,B; repeat it for every combination" },
  with: { type: "texts", about: "A rule to try: a ready one, a file of them, or one in { }; repeat it to try each" },
} as const satisfies Options;

const OPTIONS = {
  ...VARIANT_OPTIONS,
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

function losesAny(draft: Draft, without: readonly Edit[]): boolean {
  const [whole, cut] = [[], without].map((edits) => JSON.stringify(draft.resolve(edits).scenario));
  return whole !== cut;
}

/** What is varied, and each variant's edits. The first is the one that the rest are held against. `drafts` bear on its label. */
export function variantsOf(
  settings: Pick<CompareSettings, "vary" | "with">,
  drafts: readonly Draft[] = [],
): { paths: string[]; variants: Variant[] } {
  const tried = (settings.with ?? []).map(trying);
  const axes = tried.length > 0 && !settings.vary?.length ? [] : axesOf(settings, "rules.initiative=dex-int,dex-skill");
  const paths = axes.map(({ path }) => path);
  if (tried.length === 0) {
    const all = combinations(axes, LIMITS.variants, "variants");
    return { paths, variants: all.map((edits) => ({ label: labelOf(edits, edits.length > 1), edits })) };
  }
  const without = tried.flatMap((one) => one.without);
  const isCut = without.length > 0 && drafts.some((draft) => losesAny(draft, without));
  const base = isCut ? `the rules without ${tried.length > 1 ? "these" : "it"}` : "the rules as they are";
  const rules = [{ label: base, edits: [] }, ...tried.map(({ variant }) => variant)];
  const variants = combinations([...axes, { path: "", values: rules }], LIMITS.variants, "variants").map((all) => {
    const [others, rule] = [all.slice(0, -1), all.at(-1)!.value as Variant];
    const label = others.length > 0 ? `${labelOf(others, true)}, ${rule.label}` : rule.label;
    return { label, edits: [...others, ...without, ...rule.edits] };
  });
  return { paths: [...paths, "houseRules"], variants };
}

async function compared(
  draft: Draft,
  settings: CompareSettings,
  context: Context,
  { paths, variants: asked } = variantsOf(settings, [draft]),
): Promise<{ result: CompareResult; scenarios: Scenario[]; made: Variants }> {
  const made = new Variants(draft, settings, context);
  const variants = variantsThatFit(asked, ({ label, edits }) => ({ label, scenario: made.with(edits) }));
  const comparison = { paths, variants, metrics: settings.metric };
  const result = await compareVariants(comparison, samplingOf(draft, settings), context.executor);
  return { result, scenarios: variants.map(({ scenario }) => scenario), made };
}

export async function answerCompare(draft: Draft, settings: CompareSettings, context: Context): Promise<Report> {
  const { result, scenarios, made } = await compared(draft, settings, context);
  const first = result.variants[0]!;
  const alike = result.method === "exact" ? "every figure is" : "every trial came out";
  for (const { label, differs } of result.variants)
    if (differs === false)
      made.warn(
        `${result.vary.join(", ")}: ${quote(label)} changes nothing here: ${alike} as with ${quote(first.label)}.`,
      );
  return compareReport(result, scenarios, made.provenance);
}

export interface Encounter {
  readonly file: string;
  readonly draft: Draft;
}

/** Each of several encounters gets fewer trials than one alone would. */
const TRIALS_OF_EACH = 100_000;

/** Why a change cannot be made to an encounter, such as to a foe that it lacks. It is sound without it, or this throws. */
function whyLeftOut(draft: Draft, settings: CompareSettings): string | undefined {
  draft.resolve([]);
  try {
    const scenarios = variantsOf(settings).variants.map(
      ({ edits }) => resolveVariant(draft, editsOf(settings), edits).scenario,
    );
    headlineOf(
      scenarios[0]!,
      scenarios.flatMap((scenario) => [...metricsOf(scenario).keys()]),
      settings.metric,
    );
    if (settings.exact) for (const scenario of scenarios) refuseUnsolvable(inspect(scenario));
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** The same variants of each of several scenarios. */
export async function answerCompareAll(
  encounters: readonly Encounter[],
  settings: CompareSettings,
  context: Context,
): Promise<Report> {
  // A fault in the options is nobody's reason to be left out.
  variantsOf(settings);
  const reasons = encounters.map(({ draft }) => whyLeftOut(draft, settings));
  const leftOut = encounters.flatMap(({ file }, at) => (reasons[at] === undefined ? [] : { file, why: reasons[at] }));
  if (leftOut.length === encounters.length)
    throw new Refusal(leftOut[0] ? `${leftOut[0].file}: ${leftOut[0].why}` : "There is no scenario to compare.");
  const warnings: string[] = [];
  const warn = (warning: string): void => context.warn(warnings[warnings.push(warning) - 1]!);
  for (const { file, why } of leftOut) context.warn(`${file} is left out. ${why}`);
  const scenarios: ComparedEncounter[] = [];
  const kept = encounters.filter((_, at) => reasons[at] === undefined);
  const asked = variantsOf(
    settings,
    kept.map(({ draft }) => draft),
  );
  for (const { file, draft } of kept) {
    // Among many files' warnings, each must say whose it is.
    const own = {
      ...context,
      warn: (warning: string) => warn(/^\S.*?:\d+:\d+ /.test(warning) ? warning : `${file}: ${warning}`),
    };
    const { result } = await compared({ ...draft, trials: draft.trials ?? TRIALS_OF_EACH }, settings, own, asked);
    scenarios.push({ file, ...result });
  }
  const { schemaVersion, engineVersion } = scenarios[0]!;
  const result = { schemaVersion, engineVersion, vary: asked.paths, scenarios, overall: overallOf(scenarios), leftOut };
  return encountersReport(result, { command: context.command, warnings });
}

export const COMPARE: Question<typeof OPTIONS> = {
  name: "compare",
  about: "Play variants on the same dice, and say what each changes",
  options: OPTIONS,
  examples: [
    ["compare crypt.yaml --vary rules.initiative=dex-int,dex-skill,rolled", "Weigh a house rule against the first"],
    ['compare crypt.yaml --with "tiring dodge"', "Try a rule that the file lacks; see cocsim list house-rules"],
    ["compare campaign --vary rules.initiative=dex-int,skill --out report", "One row for each encounter in a folder"],
    ["compare crypt.yaml --vary party.hp=+0,+5", "A sign is relative to what each one has"],
    ["compare crypt.yaml --vary rules=house,rulebook --out report", "Compare whole presets, with charts"],
    ['compare crypt.yaml --vary "Ada.weapons=[rapier],[hatchet, small knife]"', "Brackets keep a value's own commas"],
  ],
  answer: answerCompare,
};
