import { advise, withGoal, type AdviceResult, type Goal } from "../../../analysis/advice/advise.js";
import { weigh } from "../../../analysis/advice/weigh.js";
import type { Estimate } from "../../../analysis/metrics/result.js";
import type { Question } from "../../../analysis/policy/question.js";
import { defending } from "../../../analysis/policy/recast.js";
import type { Choice } from "../../../analysis/policy/recast.js";
import type { Executor } from "../../../analysis/sampling/executor.js";
import type { Difference } from "../../../analysis/statistics/difference.js";
import type { CombatScenario } from "../../../sim/scenario/combat.js";
import { checkOptions } from "../../api/option.js";
import { ADVICE_TRIALS, DUEL_OPTIONS } from "../../api/options.js";
import { quickDraft, type QuickDuel } from "../../api/quick-duel.js";
import { readPaste } from "../../import/read.js";
import { viewOf, type CombatantView } from "../../import/view.js";
import type { Engines } from "./pool.js";

export interface DuelQuestion extends Omit<QuickDuel, "against"> {
  /** A name from the catalogue, or a paste and the place in it of the one meant. */
  readonly against: string | { readonly paste: string; readonly pick: number };
  readonly goal: Goal;
  readonly hp?: number;
  /** The damage bonus, where there is one. */
  readonly db?: string;
}

export interface DuelAnswer {
  readonly question: DuelQuestion;
  readonly foe: CombatantView;
  /** Everyone in the paste. */
  readonly names: readonly string[];
  readonly warnings: readonly string[];
  readonly chances: Readonly<Record<Choice, Estimate>>;
  /** Dodging's chance, less that of fighting back. */
  readonly edge: Difference;
  /** Missing from the first, rough answer. */
  readonly advice?: AdviceResult;
}

const ROUGH = { seed: 1, trials: 2_000 };

/** A hardy foe takes seconds to solve, and a few trials give an idea at once. */
async function roughly(question: Question, executor: Executor): Promise<Pick<DuelAnswer, "chances" | "edge">> {
  const ways = (["fight-back", "dodge"] as const).map((choice) => defending(question.scenario, question.who, choice));
  const [fighter, dodger] = await weigh({ question, sampling: ROUGH, executor }, ways);
  return { chances: { dodge: dodger!.played.chance, "fight-back": fighter!.played.chance }, edge: dodger!.edge };
}

export async function* duel(question: DuelQuestion, lent: Engines): AsyncGenerator<DuelAnswer> {
  const { against, goal, db } = question;
  const { entries, warnings } = typeof against === "string" ? { entries: [], warnings: [] } : readPaste(against.paste);
  const foe = typeof against === "string" ? against : (entries[against.pick] ?? entries[0]!);
  const edits = db ? [{ path: "Investigator.db", value: db }] : [];
  const own = checkOptions(DUEL_OPTIONS, question, ["against", "goal", "db"]);
  const melee = quickDraft({ ...own, against: foe }).resolve(edits).scenario as CombatScenario;
  const [self, other] = melee.sides.map(({ members }) => members[0]!);
  const known = { question, foe: viewOf(other!), names: entries.map(({ name = "" }) => name), warnings };
  const request = { ...goal, who: self!.name, extras: "card" } as const;
  const scenario = withGoal(melee, request);
  const wants = goal.goal === "alive" ? "alive" : "win";
  yield { ...known, ...(await lent((executor) => roughly({ scenario, who: request.who, wants }, executor), 0)) };
  const advice = await lent((executor) => advise(scenario, request, { ...ROUGH, trials: ADVICE_TRIALS }, executor), 0);
  const { dodge, "fight-back": fightBack } = advice.policies;
  yield { ...known, chances: { dodge: dodge.chance, "fight-back": fightBack.chance }, edge: advice.edge, advice };
}
