import { Refusal } from "../../sim/refusal.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Figures, ResultHeading } from "../metrics/result.js";
import { refuseRivals, type Optimum } from "../policy/best.js";
import { aimOf, type Question } from "../policy/question.js";
import { awaitsPolicy, defending, everyoneIn, sideOf, withTactics } from "../policy/recast.js";
import type { Executor } from "../sampling/executor.js";
import { EFFORT_OF_SOLVING, headingOf } from "../sampling/measure.js";
import type { Sampling } from "../sampling/sampling.js";
import { cardOf, type Card } from "./card.js";
import { exchanges, type Exchange } from "./exchange.js";
import { COARSE_GRID, FINE_GRID, skillMap, type SkillMap } from "./map.js";
import { weighPolicies, type Policies } from "./policies.js";
import { Rehearsal } from "./rehearsal.js";
import { ruleOfThumb, type RuleOfThumb } from "./rule-of-thumb.js";
import { turnAdvice, type TurnAdvice } from "./turn.js";
import { onAShare, type Inquiry } from "./weigh.js";

export type Goal = { readonly goal: "win" | "alive" } | { readonly goal: "hold-out"; readonly rounds: number };

export type Request = Goal & {
  readonly who: string;
  /** False leaves out all that takes long: the card, the map, the rule of thumb and one's own turn. */
  readonly extras: boolean | "card";
};

interface Core extends ResultHeading, Policies, Pick<Figures, "method" | "trials"> {
  readonly for: string;
  readonly side: string;
  /** The metric behind each `chance`: for staying alive, its opposite. */
  readonly metric: string;
  readonly skills: { readonly fighting: number; readonly dodge: number };
  readonly exchanges: readonly Exchange[];
}

interface Extras {
  /** Only a duel that was solved has one. */
  readonly card?: Card;
  readonly map?: SkillMap;
  readonly ruleOfThumb?: RuleOfThumb;
  readonly turn?: TurnAdvice;
}

export type AdviceResult = Core & Goal & Extras;

/** Holding out is a way for the side to win, so the engine itself stops the fight and judges it. */
export function withGoal(scenario: CombatScenario, request: Request): CombatScenario {
  if (request.goal !== "hold-out") return scenario;
  const own = sideOf(scenario, request.who);
  if (own.goal && "check" in own.goal)
    throw new Refusal(`The side of ${request.who} already has a goal, its ${own.goal.check} check. Ask about winning.`);
  const sides = scenario.sides.map((side) => (side === own ? { ...side, goal: { holdOut: request.rounds } } : side));
  return { ...scenario, sides, maxRounds: Math.max(scenario.maxRounds, request.rounds) };
}

/** Allies who play `best` settle on their policies first, and keep them whatever the one advised does. */
async function questionOf(written: CombatScenario, { who, goal }: Request, executor: Executor): Promise<Question> {
  const open = defending(withTactics(written, who, { counter: undefined }), who, "fight-back");
  const others = everyoneIn(open).filter(awaitsPolicy);
  refuseRivals(open, [everyoneIn(open).find(({ name }) => name === who)!, ...others]);
  const scenario =
    others.length > 0 ? await executor.run({ name: "policies", scenario: open }, EFFORT_OF_SOLVING) : open;
  return { scenario: scenario as CombatScenario, who, wants: goal === "alive" ? "alive" : "win" };
}

/** A duel of more states than these gets a coarse map, and then a sampled one, to keep it to a few seconds. */
const FINE_MAP_STATES = 6_000;
const EXACT_EXTRAS_STATES = 20_000;
const MAP_SHARE = 0.04;
const TURN_SHARE = 0.2;

async function extrasOf(inquiry: Inquiry, optimum: Optimum, core: Core, insists: boolean): Promise<Extras> {
  const states = "states" in optimum ? optimum.states : Infinity;
  const trials = core.trials || inquiry.sampling.trials;
  const lesser = { ...inquiry, sampling: { ...inquiry.sampling, exact: insists || states <= EXACT_EXTRAS_STATES } };
  const card = "card" in optimum && cardOf(inquiry.question, optimum);
  const [turn, map] = await Promise.all([
    turnAdvice(onAShare(lesser, trials, TURN_SHARE), core.bestForGoal),
    skillMap(onAShare(lesser, trials, MAP_SHARE), states <= FINE_MAP_STATES ? FINE_GRID : COARSE_GRID),
  ]);
  const { hitBack } = core.exchanges.find(({ defence }) => defence === "fight-back")!;
  return { ...(card && card.rows.length > 0 && { card }), map, ruleOfThumb: ruleOfThumb(map, hitBack), turn };
}

/** Dodge or fight back? `scenario` has been through `withGoal`. A duel is solved wherever it can be, asked or not. */
export async function advise(
  scenario: CombatScenario,
  request: Request,
  sampling: Sampling,
  executor: Executor,
): Promise<AdviceResult> {
  const { who, extras, ...goal } = request;
  const question = await questionOf(scenario, request, executor);
  executor.expect(EFFORT_OF_SOLVING);
  const optimum = await executor.run({ name: "optimum", question, exact: sampling.exact }, EFFORT_OF_SOLVING);
  const inquiry = { question, sampling: { ...sampling, exact: "states" in optimum }, executor };
  const weighed = await weighPolicies(inquiry, optimum);
  const { guard, dodge } = new Rehearsal(question.scenario).fighter(who);
  const core = {
    ...headingOf(scenario, sampling.seed),
    method: weighed.policies.dodge.method,
    trials: weighed.policies.dodge.trials,
    for: who,
    side: sideOf(scenario, who).name,
    ...goal,
    metric: aimOf(question).metric,
    skills: { fighting: guard.attack.value, dodge: dodge.value },
    ...weighed,
    exchanges: exchanges(question),
  };
  if (extras === "card") return "card" in optimum ? { ...core, card: cardOf(question, optimum) } : core;
  return { ...core, ...(extras && (await extrasOf(inquiry, optimum, core, sampling.exact ?? false))) };
}
