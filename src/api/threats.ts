import { rateThreats } from "../../analysis/threats/threats.js";
import type { Report } from "../../reports/report.js";
import { threatsReport } from "../../reports/threats/threats.js";
import { FOES } from "../../sim/catalog/foes.js";
import { Refusal } from "../../sim/refusal.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { didYouMean, namesOf, quote, spelled } from "../../sim/suggest.js";
import type { Opposition } from "../scenario/load/against.js";
import type { Draft, Edit } from "../scenario/load/draft.js";
import type { Options, Values } from "./option.js";
import { PLAY_OPTIONS, TRIALS } from "./options.js";
import type { Question } from "./question.js";
import { editsOf, samplingOf, type Context } from "./settings.js";

const { precision: _precision, ...SHARED } = PLAY_OPTIONS;

const OPTIONS = {
  against: { type: "texts", about: "Rate only this foe of the catalogue; may be repeated (all)" },
  ...SHARED,
  trials: { ...TRIALS, about: "The most trials for any one number of one foe (16,000)" },
} as const satisfies Options;

/** Enough to tell 4.7% from 5.3%, and 49% from 51%. */
const USUAL_TRIALS = 16_000;

const ORDERS_LEFT_OUT =
  "The party's orders speak of the file's own foes or goals, so its plans, targets and waitFor are left out.";

const CONDITIONS_LEFT_OUT =
  "Some of the party's conditions come from the file's own foes or scene rules, so all are left out.";

const NEEDS_ITS_FOES =
  "Foes are rated without the file's own foes and scene rules, but something here speaks of them. Take it out, or switch it off.";

/** The catalogue's investigators have Luck, and are rated only when asked for. */
function foesMeant(typed: readonly string[] = []): string[] {
  if (typed.length === 0) return namesOf(FOES.filter(({ entry }) => entry.luck === undefined));
  const names = typed.map((one) => {
    const name = spelled(one, namesOf(FOES));
    if (name !== undefined) return name;
    throw new Refusal(`The catalogue has no foe ${quote(one)}. ${didYouMean(one, namesOf(FOES))}`);
  });
  return [...new Set(names)];
}

type LeftOut = Omit<Opposition, "use" | "count">;

/** The least of the party that must be left out, because it speaks of what is no longer there. */
function leftOut(draft: Draft, edits: readonly Edit[], names: readonly string[]): LeftOut {
  const [conditions, orders] = [{ withoutConditions: true }, { withoutOrders: true }];
  let reason = "";
  for (const without of [{}, conditions, orders, { ...conditions, ...orders }])
    try {
      // An order may name one of these foes, and so two are tried.
      for (const use of names.slice(0, 2)) draft.resolve(edits, { use, count: 1, ...without });
      return without;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reason = error.message;
    }
  throw new Refusal(`${NEEDS_ITS_FOES}\n${reason}`);
}

export async function answerThreats(draft: Draft, settings: Values<typeof OPTIONS>, context: Context): Promise<Report> {
  const names = foesMeant(settings.against);
  const edits = editsOf(settings);
  const written = draft.resolve(edits);
  const without = leftOut(draft, edits, names);
  const fight = (use: string, count: number): CombatScenario => ({
    ...(draft.resolve(edits, { use, count, ...without }).scenario as CombatScenario),
    title: written.scenario.title,
  });
  const example = fight(names[0]!, 1);
  const warnings = [
    ...written.warnings,
    ...(without.withoutOrders ? [ORDERS_LEFT_OUT] : []),
    ...(without.withoutConditions ? [CONDITIONS_LEFT_OUT] : []),
  ];
  for (const warning of warnings) context.warn(warning);
  const sampling = samplingOf({ ...draft, trials: Math.min(draft.trials ?? Infinity, USUAL_TRIALS) }, settings);
  const result = await rateThreats({ names, fight }, sampling, context.executor);
  return threatsReport(result, example, { command: context.command, warnings });
}

export const THREATS: Question<typeof OPTIONS> = {
  name: "threats",
  about: "Rate every foe of the catalogue against a file's party",
  options: OPTIONS,
  examples: [
    ["threats crypt.yaml --out report", "How many of each foe are safe, risky, deadly or lethal?"],
    ["threats crypt.yaml --against ghoul --against cultist --set distance=20", "Only these, seen coming"],
  ],
  answer: answerThreats,
};
