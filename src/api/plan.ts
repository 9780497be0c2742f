import { Document, visit } from "yaml";
import { findPlans, PLAN_GOALS, type Plan, type PlanQuestion } from "../../analysis/plan/plan.js";
import { withOrders } from "../../analysis/plan/trying.js";
import { ourSide } from "../../analysis/sampling/headline.js";
import { withoutNumber } from "../../analysis/trials/causes.js";
import { planReport } from "../../reports/plan/plan.js";
import type { Report } from "../../reports/report.js";
import { Refusal } from "../../sim/refusal.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Draft, Loaded } from "../scenario/load/draft.js";
import type { Options, Values } from "./option.js";
import { PLAY_OPTIONS, TRIALS } from "./options.js";
import type { Question } from "./question.js";
import { editorOf, editsOf, settle, type Context } from "./settings.js";

const { precision: _precision, ...SHARED } = PLAY_OPTIONS;

const OPTIONS = {
  goal: { type: "choice", choices: PLAN_GOALS, about: "What matters: wins less deaths, win or alive (balanced)" },
  ...SHARED,
  trials: {
    ...TRIALS,
    bounds: [1, 10_000_000],
    about: "Trials for each plan's odds; the search plays about 15 times as many (20,000)",
  },
} as const satisfies Options;

/** A counted entry takes one set of orders, for that is all that can be pasted into it. */
function entriesOf(party: readonly Combatant[], { written }: Loaded): PlanQuestion["entries"] {
  const all = party.map(({ name: member }) => {
    const { tactics = {}, inherited = {}, isCounted } = written?.get(member) ?? {};
    return { name: isCounted ? withoutNumber(member) : member, member, tactics, inherited };
  });
  const isShared = (name: string): boolean =>
    new Set(all.flatMap((one) => (one.name === name ? JSON.stringify(one.tactics) : []))).size === 1 &&
    [...(written?.keys() ?? [])].every((one) => withoutNumber(one) !== name || party.some((own) => own.name === one));
  const named = all.map((one) => (isShared(one.name) ? one : { ...one, name: one.member }));
  return named.filter(({ name }, at) => named.findIndex((one) => one.name === name) === at);
}

/** A `tactics` for each name, with a line for each order. */
function toYaml(orders: Plan["orders"]): string {
  const blocks = Object.entries(orders).map(([name, tactics]) => {
    const document = new Document({ tactics }, { aliasDuplicateObjects: false });
    visit(document, {
      Map: (_, map, path) => void (map.flow = path.length > 1 && !map.has("plan")),
      Seq: (_, list) =>
        void (list.flow = !list.items.some((item) => typeof item === "object" && item && "items" in item)),
    });
    return `# ${name}\n${document.toString({ lineWidth: 0 })}`;
  });
  return blocks.join("").trimEnd();
}

export async function answerPlan(draft: Draft, settings: Values<typeof OPTIONS>, context: Context): Promise<Report> {
  const { scenario, sampling, provenance } = settle(draft, settings, context);
  if (scenario.kind !== "combat")
    throw new Refusal(
      `A plan is for one fight, and this is a ${scenario.kind === "sanity" ? "timeline" : scenario.kind}. Write the fight as a scenario of its own.`,
    );
  const edit = editorOf(draft, settings);
  const entries = entriesOf(ourSide(scenario).members, draft.resolve(editsOf(settings)));
  const question = { scenario, edit, entries, goal: settings.goal ?? "balanced" };
  const result = await findPlans(question, { seed: sampling.seed, trials: settings.trials }, context.executor);
  const shown = result.plans.map(({ orders }) => ({ scenario: withOrders(edit, orders), yaml: toYaml(orders) }));
  return planReport(result, scenario, shown, provenance);
}

export const PLAN: Question<typeof OPTIONS> = {
  name: "plan",
  about: "Search for the party's best orders in a fight",
  options: OPTIONS,
  examples: [
    ["plan crypt.yaml", "What should the party do?"],
    ["plan crypt.yaml --goal alive --out report", "How do they all get out alive?"],
  ],
  answer: answerPlan,
};
