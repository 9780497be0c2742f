import { mayFlee } from "../../sim/combat/features.js";
import { Refusal } from "../../sim/refusal.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Figures, ResultHeading } from "../metrics/result.js";
import { isDuel, refuseRivals, type Unsolved } from "../policy/best.js";
import type { SolvedDuel, Wanted } from "../policy/duel.js";
import { inspect } from "../policy/inspect.js";
import { aimOf, type Question } from "../policy/question.js";
import { awaitsPolicy, defending, everyoneIn, sideOf, withTactics } from "../policy/recast.js";
import { ruleOf } from "../policy/search.js";
import type { Executor } from "../sampling/executor.js";
import { inLanes } from "../sampling/lanes.js";
import { EFFORT_OF_SOLVING, headingOf } from "../sampling/measure.js";
import { playKey } from "../sampling/pair.js";
import type { Sampling } from "../sampling/sampling.js";
import { cardDuel, cardFoes, cardOf, isAtBlows, kindNamed, MOST_CARDS, type Card } from "./card.js";
import { openOptions, pursued, sharesSteps, type Option } from "./deeds.js";
import { exchanges, type Exchange } from "./exchange.js";
import { playedMap, solvedMap, type SkillMap } from "./map.js";
import { sampledMoment, solvedMoment, type Moment } from "./moment.js";
import { weighPolicies, type Policies, type Searched } from "./policies.js";
import { Rehearsal } from "./rehearsal.js";
import { ruleOfThumb, type RuleOfThumb } from "./rule-of-thumb.js";
import { PATIENCE, solved } from "./solving.js";
import { playedTurn, solvedTurn, type TurnAdvice } from "./turn.js";
import { onAShare, type Inquiry } from "./weigh.js";

export type Goal = { readonly goal: "win" | "alive" } | { readonly goal: "hold-out"; readonly rounds: number };

export type Request = Goal & {
  readonly who: string;
  /** False leaves out all that takes long. "card" keeps the cards; and "turn" those and one's own turn, but not the map. */
  readonly extras: boolean | "card" | "turn";
};

interface Core extends ResultHeading, Policies, Pick<Figures, "method" | "trials"> {
  readonly for: string;
  readonly side: string;
  /** The metric behind each `chance`: for staying alive, its opposite. */
  readonly metric: string;
  readonly skills: { readonly fighting: number; readonly dodge: number };
  readonly exchanges: readonly Exchange[];
  readonly moment: Moment;
}

interface Extras {
  /** Against the foe whose turn it is, or else the first; and against each other kind. */
  readonly card?: Card;
  readonly otherCards?: readonly Card[];
  /** The kinds that have none, and why not. */
  readonly noCard?: readonly (Unsolved & { readonly foe: string })[];
  readonly map?: SkillMap;
  readonly ruleOfThumb?: RuleOfThumb;
  readonly turn?: TurnAdvice;
}

export type AdviceResult = Core & Goal & Extras;

/**
 * The fight that is asked about. Tactics that flee for nothing would beat all else, so they are pursued. Holding out is a
 * way for the side to win, so the engine itself stops the fight and judges it.
 */
export function withGoal(written: CombatScenario, request: Request): CombatScenario {
  const scenario = sideOf(written, request.who).members.some(mayFlee) ? pursued(written, request.who) : written;
  if (request.goal !== "hold-out") return scenario;
  const own = sideOf(scenario, request.who);
  if (own.goal && "check" in own.goal)
    throw new Refusal(`The side of ${request.who} already has a goal, its ${own.goal.check} check. Ask about winning.`);
  const round = scenario.now?.round ?? 1;
  if (request.rounds < round)
    throw new Refusal(
      `Rounds count from the fight's start, and this one is in round ${round}. For ${request.rounds} more, ask for ${round - 1 + request.rounds}.`,
    );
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

/** Where the map cannot share a duel's steps, one of more than these gets a sampled one, to keep it to a few seconds. */
const EXACT_MAP_STEPS = 6_000;
const MAP_SHARE = 0.04;
const TURN_SHARE = 0.2;
const MOMENT_SHARE = 0.5;

async function extrasOf(
  inquiry: Inquiry,
  duel: SolvedDuel | undefined,
  options: readonly Option[],
  core: Core,
  { insists, maps }: { readonly insists: boolean; readonly maps: boolean },
): Promise<Extras> {
  const trials = core.trials || inquiry.sampling.trials;
  const lesser = (share: number, exact: boolean): Inquiry =>
    onAShare({ ...inquiry, sampling: { ...inquiry.sampling, exact: insists || exact } }, trials, share);
  const mapOf = (): SkillMap | Promise<SkillMap> =>
    duel?.map
      ? solvedMap(inquiry.question, duel.map)
      : playedMap(lesser(MAP_SHARE, duel !== undefined && duel.steps <= EXACT_MAP_STEPS));
  const [turn, map] = await Promise.all([
    duel?.ordered
      ? solvedTurn(lesser(TURN_SHARE, true), options, duel)
      : playedTurn(lesser(TURN_SHARE, false), options, core.bestForGoal),
    maps && mapOf(),
  ]);
  const { hitBack } = core.exchanges.find(({ defence }) => defence === "fight-back")!;
  return { ...(map && { map, ruleOfThumb: ruleOfThumb(map, hitBack) }), turn };
}

/** One kind of foe, and the duel with it that its card is made from. */
interface Pairing {
  readonly foe: Combatant;
  readonly duel: Question;
  readonly solution: SolvedDuel | Unsolved;
}

function cardsOf(question: Question, pairings: readonly Pairing[]): Extras {
  const [card, ...otherCards] = pairings.flatMap(({ foe, duel, solution }) =>
    "because" in solution ? [] : cardOf(question, foe, duel, solution),
  );
  const noCard = pairings.flatMap(({ foe, solution }) =>
    "because" in solution ? { foe: kindNamed(question, foe), because: solution.because } : [],
  );
  return { ...(card && { card, otherCards }), ...(noCard.length > 0 && { noCard }) };
}

const TOO_MANY_KINDS: Unsolved = { because: `only ${MOST_CARDS} kinds of foe get one` };

/** Solves the fight itself, if it is a duel, and the duels of its cards. Where the two are the same, it is solved once. */
async function solveDuels(
  question: Question,
  wanted: Wanted,
  { exact }: Sampling,
  executor: Executor,
): Promise<{ whole: SolvedDuel | Unsolved; pairings: Pairing[] }> {
  const duels = cardFoes(question).map((foe) => ({ foe, duel: cardDuel(question, foe) }));
  const isOwnCard = isDuel(question) && duels.some(({ duel }) => playKey(duel.scenario) === playKey(question.scenario));
  const patience = exact ? PATIENCE.all : PATIENCE.some;
  const both = isOwnCard ? await solved(question, wanted, executor, patience) : undefined;
  // Someone at the table is waiting, and has waited once already.
  const left = both && !exact ? PATIENCE.little : patience;
  const whole =
    both && !("because" in both) ? both : await solved(question, { ...wanted, card: undefined }, executor, left);
  if (exact && "because" in whole)
    throw new Refusal(`Cannot solve this exactly: ${whole.because}. Leave out --exact to search by trials.`);
  if (wanted.card !== "all" && !isDuel(question)) return { whole, pairings: [] };
  const pairings = await inLanes([...duels.entries()], executor, async ([at, pairing]) => ({
    ...pairing,
    solution:
      both ??
      (at < MOST_CARDS ? await solved(pairing.duel, { card: wanted.card }, executor, patience) : TOO_MANY_KINDS),
  }));
  return { whole, pairings };
}

async function searched({ because }: Unsolved, question: Question, executor: Executor): Promise<Searched> {
  executor.expect(EFFORT_OF_SOLVING);
  return { because, rule: await executor.run({ name: "search", question }, EFFORT_OF_SOLVING) };
}

/** Exact in a duel that has come to blows, with nothing rolled and no Luck, which its card is true to. */
function momentOf(
  inquiry: Inquiry,
  [pairing]: readonly Pairing[],
  { policies, bestForGoal }: Policies,
): Moment | Promise<Moment> {
  const { question, sampling } = inquiry;
  const isTrue = isAtBlows(question) && inspect(question.scenario).whyUnsolvable() === undefined;
  if (isTrue && pairing && !("because" in pairing.solution)) return solvedMoment(question, pairing.solution.card!.next);
  const { optimal } = policies;
  const same = { seed: sampling.seed, trials: Math.ceil(MOMENT_SHARE * (optimal.trials || sampling.trials)) };
  return sampledMoment(
    { ...inquiry, sampling: same },
    ruleOf(optimal.found === "searched" ? optimal.rule : bestForGoal),
  );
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
  const ranks = extras === true || extras === "turn";
  const options = ranks ? openOptions(question) : [];
  const orders = options.filter(sharesSteps).map(({ order }) => order!);
  const wanted = { card: extras ? "all" : "next", orders, map: extras === true } as const;
  const { whole, pairings } = await solveDuels(question, wanted, sampling, executor);
  const duel = "because" in whole ? undefined : whole;
  const inquiry = { question, sampling: { ...sampling, exact: duel !== undefined }, executor };
  const weighed = await weighPolicies(inquiry, "because" in whole ? await searched(whole, question, executor) : whole);
  const { guard, dodge } = new Rehearsal(question.scenario).takeUp().fighter(who);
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
    moment: await momentOf(inquiry, pairings, weighed),
    exchanges: exchanges(question),
  };
  const rest =
    ranks && (await extrasOf(inquiry, duel, options, core, { insists: sampling.exact ?? false, maps: wanted.map }));
  return { ...core, ...(extras && cardsOf(question, pairings)), ...rest };
}

/** Advice for each of a side, as for one name. */
export type PartyAdvice = ResultHeading & Goal & { readonly for: string; readonly players: readonly AdviceResult[] };
