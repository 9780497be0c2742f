import { advise, withGoal, type Goal, type Request } from "../../analysis/advice/advise.js";
import { adviseCaution, withCaution } from "../../analysis/advice/caution.js";
import { everyoneIn, foesOf, withTactics } from "../../analysis/policy/recast.js";
import { ourSide } from "../../analysis/sampling/headline.js";
import { inLanes } from "../../analysis/sampling/lanes.js";
import { headingOf } from "../../analysis/sampling/measure.js";
import { adviceReport } from "../../reports/advice/advice.js";
import { cautionReport } from "../../reports/advice/caution.js";
import { partyReport } from "../../reports/advice/party.js";
import type { Report } from "../../reports/report.js";
import { Refusal } from "../../sim/refusal.js";
import type { ChaseScenario } from "../../sim/scenario/chase.js";
import type { CombatScenario, Side } from "../../sim/scenario/combat.js";
import { isOut, type Combatant } from "../../sim/scenario/combatant.js";
import { didYouMean, quote, spelled } from "../../sim/suggest.js";
import type { Draft } from "../scenario/load/draft.js";
import { nameKey } from "../text/keys.js";
import type { Options, Values } from "./option.js";
import { ADVICE_TRIALS, GOAL_OPTIONS, PLAY_OPTIONS } from "./options.js";
import type { Question } from "./question.js";
import { samplingOf, settle, type Context } from "./settings.js";

const OPTIONS = {
  for: { type: "text", about: "Whom to advise, or a side such as party for a card each (the only investigator)" },
  ...GOAL_OPTIONS,
  exact: { type: "flag", about: "Refuse what cannot be solved, instead of playing trials" },
  ...PLAY_OPTIONS,
  trials: {
    ...PLAY_OPTIONS.trials,
    about: "How many trials to play, where it cannot be solved (100,000; 20,000 each for a side)",
  },
} as const satisfies Options;

export interface AdviseSettings extends Values<typeof OPTIONS> {
  /** False for the verdict, the whole fight and one exchange alone, which take a fraction of a second for a duel. */
  readonly extras?: boolean;
}

function goalOf({ rounds, goal = rounds === undefined ? "win" : "hold-out" }: Asked): Goal {
  if (goal === "hold-out") {
    if (rounds === undefined) throw new Refusal("Say how long to hold out, such as --rounds 3.");
    return { goal, rounds };
  }
  if (rounds !== undefined) throw new Refusal(`--rounds is for the goal hold-out, not ${goal}.`);
  return { goal };
}

function subjectOf(everyone: readonly Combatant[], typed: string | undefined): Combatant {
  const names = everyone.map(({ name }) => name);
  if (typed === undefined) {
    const heroes = everyone.filter(({ hero }) => hero);
    if (heroes.length === 1) return heroes[0]!;
    throw new Refusal(`Say whom to advise, with --for. ${didYouMean("", names)}`);
  }
  const name = names.find((known) => nameKey(known) === nameKey(typed)) ?? spelled(typed, names);
  if (name === undefined) throw new Refusal(`Nobody here is called ${quote(typed)}. ${didYouMean(typed, names)}`);
  return everyone[names.indexOf(name)]!;
}

/** Why one has no choice of defence to make, as a clause. */
function whyNoChoice(one: Combatant): string | undefined {
  if (one.noDodge || one.helpless) return `is marked ${one.noDodge ? "noDodge" : "helpless"}`;
  return isOut(one) ? "is out of the fight" : undefined;
}

/** One who has the name wins over a side. "party" is the investigators' side, whatever it is called. */
function sideNamed(fight: CombatScenario, typed: string | undefined): Side | undefined {
  const isNamed = ({ name }: Side | Combatant): boolean => typed !== undefined && nameKey(name) === nameKey(typed);
  if (typed === undefined || everyoneIn(fight).some(isNamed)) return undefined;
  return fight.sides.find(isNamed) ?? (nameKey(typed) === "party" ? ourSide(fight) : undefined);
}

export const MOST_PLAYERS = 12;

function playersOf({ name, members }: Side): Combatant[] {
  const players = members.filter((one) => whyNoChoice(one) === undefined);
  if (players.length === 0) throw new Refusal(`Nobody of ${quote(name)} has a choice of defence to make.`);
  if (players.length > MOST_PLAYERS)
    throw new Refusal(
      `One sheet holds cards for at most ${MOST_PLAYERS}, and ${quote(name)} has ${players.length}. Ask for one of them by name.`,
    );
  return players;
}

async function adviseOnFight(
  fight: CombatScenario,
  { sampling, provenance: given }: ReturnType<typeof settle>,
  settings: Asked,
  context: Context,
): Promise<Report> {
  const side = sideNamed(fight, settings.for);
  const players = side ? playersOf(side) : [subjectOf(everyoneIn(fight), settings.for)];
  const first = players[0]!;
  if (whyNoChoice(first))
    throw new Refusal(`${first.name} ${whyNoChoice(first)}, so has no choice of defence to make.`);
  if (foesOf(fight, first.name).every(isOut)) throw new Refusal(`No foe of ${first.name} is left in the fight.`);
  const notes = players.flatMap(({ name, tactics }) =>
    tactics.counter
      ? `The advice is about dodging and fighting back, so the counter tactic of ${name} is left out.`
      : [],
  );
  const absent = (side?.members ?? []).filter((one) => !players.includes(one));
  notes.push(...absent.map((one) => `${one.name} ${whyNoChoice(one)}, so has no card.`));
  for (const note of notes) context.warn(note);
  const provenance = { ...given, warnings: [...given.warnings, ...notes] };
  const goal = goalOf(settings);
  const asked = players.map(({ name: who }) => {
    const request = { ...goal, who, extras: settings.extras ?? true };
    return { request, scenario: withTactics(withGoal(fight, request), who, { defend: "best", counter: undefined }) };
  });
  const { executor } = context;
  const results = await inLanes(asked, executor, ({ scenario, request }) =>
    advise(scenario, request, sampling, executor),
  );
  if (!side) return adviceReport(results[0]!, asked[0]!.scenario, provenance);
  const result = { ...headingOf(fight, sampling.seed), for: side.name, ...goal, players: results };
  return partyReport(result, withGoal(fight, asked[0]!.request), provenance);
}

async function adviseOnChase(
  chase: ChaseScenario,
  { sampling, provenance }: ReturnType<typeof settle>,
  settings: Asked,
  { executor }: Context,
): Promise<Report> {
  if (settings.goal === "hold-out" || settings.rounds !== undefined)
    throw new Refusal("Holding out is for fights. In a chase the goal is win or alive.");
  const { name: who } = subjectOf([...chase.quarry, ...chase.pursuers], settings.for);
  const goal = goalOf(settings).goal === "alive" ? "alive" : "win";
  const result = await adviseCaution(chase, { who, goal }, sampling, executor);
  return cautionReport(result, withCaution(chase, who, result.best), provenance);
}

/** Those of the command, which leaves the map of other skills out of a terminal's answer. */
interface Asked extends Omit<AdviseSettings, "extras"> {
  readonly extras?: Request["extras"];
}

/** For each of a side. */
const TRIALS_OF_EACH = 20_000;

export async function answerAdvise(draft: Draft, settings: Asked, context: Context): Promise<Report> {
  const settled = settle({ ...draft, trials: draft.trials ?? ADVICE_TRIALS }, settings, context);
  const { scenario } = settled;
  const kind: string = scenario.kind;
  if (scenario.kind === "combat") {
    const each =
      sideNamed(scenario, settings.for) && samplingOf({ ...draft, trials: draft.trials ?? TRIALS_OF_EACH }, settings);
    return adviseOnFight(scenario, { ...settled, sampling: each ?? settled.sampling }, settings, context);
  }
  if (scenario.kind === "chase") return adviseOnChase(scenario, settled, settings, context);
  throw new Refusal(
    `advise is for fights and chases, and this is a ${kind} scenario. "cocsim compare" weighs any choice in it.`,
  );
}

export const ADVISE: Question<typeof OPTIONS> = {
  name: "advise",
  about: "Say whether to dodge or fight back, or how much caution to buy in a chase",
  options: OPTIONS,
  examples: [
    ["advise --brawl 50 --dodge 40 --against ghoul", "Dodge or fight back, with no file"],
    [
      "advise --brawl 50 --dodge 40 --hp 4/12 --against cultist --foe-hp 7 --foes 2",
      "The same when hurt, with two on you",
    ],
    ["advise crypt.yaml --for party --out cards", "A card for each player, on one sheet"],
    ["advise crypt.yaml --for Ada --goal alive", "What keeps Ada alive in this fight"],
    ["advise duel.yaml --goal hold-out --rounds 3 --out advice", "Last three rounds, with a card to print"],
    ["advise chase.yaml --for Nell", "How many bonus dice to buy at each obstacle"],
  ],
  answer: answerAdvise,
};
