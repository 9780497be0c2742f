import type { TacticsEntry } from "../../sim/catalog/entry.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { gradeOf, type Grade } from "../metrics/grade.js";
import type { Metrics, ResultHeading } from "../metrics/result.js";
import { onBudget } from "../sampling/budget.js";
import type { Editor } from "../sampling/editor.js";
import type { Executor } from "../sampling/executor.js";
import { ourSide, stakesOf } from "../sampling/headline.js";
import { headingOf, measure } from "../sampling/measure.js";
import { effortOfTrial } from "../sampling/sampling.js";
import { canBeAlone, choicesOf, circumstancesOf, isKnockOut, type Choice, type Player } from "./choices.js";
import { gistOf } from "./label.js";
import { alone, costOfPass, Search, together, type Move } from "./search.js";
import { ordersByName, Trying, withOrders, type Candidate, type Worths } from "./trying.js";

export const PLAN_GOALS = ["balanced", "win", "alive"] as const;
export type PlanGoal = (typeof PLAN_GOALS)[number];

/** What a plan was found for: a goal, doing without knock-outs, having nothing to remember, or being the file's own. */
export type Aim = PlanGoal | "no knock-outs" | "simple" | "written";

export interface Plan {
  /** Its aim and its gist. */
  readonly label: string;
  /** What most of the party does, in a few words. */
  readonly gist: string;
  readonly aim: Aim;
  /** Each one's whole `tactics`, by the name of its entry. */
  readonly orders: Readonly<Record<string, TacticsEntry>>;
  readonly grade: Grade;
  /** Those of a run with these orders, the same seed and `trials`. The search saw none of its dice. */
  readonly metrics: Metrics;
}

type Found = Omit<Plan, "label">;

export interface PlanResult extends ResultHeading {
  readonly goal: PlanGoal;
  readonly method: "sampled";
  /** For each plan's `metrics`. */
  readonly trials: number;
  /** The chances of a win and of a death, by which plans are weighed. */
  readonly headline: readonly [string, string];
  /** The best first. */
  readonly plans: readonly Plan[];
  /** The file as it stands, on the same trials. */
  readonly written: Pick<Plan, "grade" | "metrics">;
}

export interface PlanQuestion {
  readonly scenario: CombatScenario;
  readonly edit: Editor;
  /** The party's entries, each with the name of one of its members. */
  readonly entries: readonly {
    readonly name: string;
    readonly member: string;
    readonly tactics: TacticsEntry;
    readonly inherited: TacticsEntry;
  }[];
  readonly goal: PlanGoal;
}

/** What a win is worth, and what a death costs. A goal of one alone keeps a little of the other, to settle near ties. */
const WEIGHTS: Readonly<Record<PlanGoal, readonly [number, number]>> = {
  balanced: [1, 1],
  win: [1, 0.05],
  alive: [0.05, 1],
};
export const AIMS: Readonly<Record<Aim, string>> = {
  balanced: "Best balance",
  win: "Win at any cost",
  alive: "Stay alive",
  "no knock-outs": "Without knock-outs",
  simple: "Just play sensibly",
  written: "As written",
};

const USUAL_TRIALS = 20_000;
const LEAST_TRIALS = 1_000;
/** For one plan's trials, where they are not stated. A crowd gets fewer. */
const MOST_EFFORT = 4_000_000;
const UNITS = 80;
const MOST_PASSES = 3;
/** In a larger party, the rest get only the orders that all get. */
const MOST_ALONE = 8;
const BROAD_TOPICS = ["style", "retreat", "flight", "stance", "defend", "aid"];
/** Plans whose wins and deaths are both closer than this are one plan. */
const DISTINCT = 0.02;

function playersOf({ entries, edit }: PlanQuestion): { players: Player[]; sensible: CombatScenario } {
  const bare = entries.map(
    ({ name, tactics, inherited }) => [name, { ...circumstancesOf(tactics, inherited), style: "sensible" }] as const,
  );
  const sensible = withOrders(edit, Object.fromEntries(bare));
  const players = entries.map(({ name, member, tactics, inherited }) => ({
    name,
    sensible: ourSide(sensible).members.find((one) => one.name === member)!,
    written: tactics,
    inherited,
  }));
  return { players, sensible };
}

/** `broad` are the few, made by all together, that can trade wins for lives or lives for wins. */
function movesOf(choices: readonly (readonly Choice[])[]): { broad: Move[]; all: Move[] } {
  const distinct = [...new Map(choices.flat().map((choice) => [`${choice.topic} ${choice.name}`, choice])).values()];
  const own = choices
    .slice(0, MOST_ALONE)
    .flatMap((some, at) => some.filter(({ topic }) => canBeAlone(topic)).map((choice) => alone(at, choice)));
  return {
    broad: distinct.filter(({ topic }) => BROAD_TOPICS.includes(topic)).map((choice) => together(choices, choice)),
    all: [...distinct.map((choice) => together(choices, choice)), ...own],
  };
}

function asksLess({ aim }: Found): boolean {
  return aim === "simple" || aim === "no knock-outs";
}

/** The best for the goal comes first, and of two with the same odds only the better stays. */
function distinctPlans(plans: readonly Found[], goal: PlanGoal, [win, death]: readonly [string, string]): Plan[] {
  const odds = ({ metrics }: Found): [number, number] => [metrics[win]!.value, -metrics[death]!.value];
  const weights = WEIGHTS[goal].map((weight) => (weight < 1 ? 1e-9 : 1));
  const score = (plan: Found): number => odds(plan).reduce((sum, value, at) => sum + weights[at]! * value, 0);
  const kept: Found[] = [];
  for (const plan of plans.toSorted((one, other) => score(other) - score(one))) {
    const gains = kept.map((better) => odds(plan).map((value, at) => value - odds(better)[at]!));
    // Those that ask less of the table stay though they are worse in every way.
    const offers = (gain: number): boolean => (asksLess(plan) ? Math.abs(gain) : gain) >= DISTINCT;
    if (gains.every((both) => both.some(offers))) kept.push(plan);
  }
  // A search toward one goal may end nearer to another, so each is named for what it is best at, and no name is given twice.
  const isBestAt = (at: number, plan: Found): boolean => kept.every((other) => odds(other)[at]! <= odds(plan)[at]!);
  const aimOf = (plan: Found): Aim => {
    if (asksLess(plan) || plan.aim === "written") return plan.aim;
    return plan === kept[0] ? goal : isBestAt(0, plan) ? "win" : isBestAt(1, plan) ? "alive" : "balanced";
  };
  const named = kept.filter((plan, at) => kept.findIndex((other) => aimOf(other) === aimOf(plan)) === at);
  return named.map((plan) => ({ label: `${AIMS[aimOf(plan)]}: ${plan.gist}`, ...plan, aim: aimOf(plan) }));
}

/** What should the party do? `trials` sizes the search as well as the final measure. */
export async function findPlans(
  question: PlanQuestion,
  { seed, trials: asked }: { readonly seed: number; readonly trials?: number | undefined },
  given: Executor,
): Promise<PlanResult> {
  const { scenario, edit, goal, entries } = question;
  const { players, sensible } = playersOf(question);
  const stakes = stakesOf(scenario)!;
  const effort = effortOfTrial({ scenarios: [sensible], seed });
  const trials = asked ?? Math.min(USUAL_TRIALS, LEAST_TRIALS * Math.ceil(MOST_EFFORT / effort / LEAST_TRIALS));
  const unit = Math.ceil(trials / UNITS);
  const choices = players.map((player) => choicesOf(player, sensible));
  const { broad, all } = movesOf(choices);
  const units =
    costOfPass(all.length) + (goal === "balanced" ? 0 : costOfPass(all.length)) + MOST_PASSES * costOfPass();
  const executor = onBudget(given, effort * (units * unit + 4 * trials));
  const trying = new Trying({ players, edit, stakes, seed, executor, effortEach: effort });
  const searchFor = (aim: PlanGoal): Search => {
    const [win, death] = WEIGHTS[aim];
    return new Search(trying, [0, win, -death, win - death] satisfies Worths, unit, executor);
  };

  // Every goal sets out from the balanced plan, since one who cares only to live would never learn to fight.
  const simple = trying.candidate(players.map(() => ({})))!;
  const balanced = await searchFor("balanced").climb(simple, all, goal === "balanced" ? MOST_PASSES : 1);
  const found: [Aim, Candidate][] = [["balanced", balanced]];
  for (const aim of ["win", "alive"] as const)
    found.push([aim, await searchFor(aim).climb(balanced, aim === goal ? all : broad, aim === goal ? MOST_PASSES : 1)]);
  const [, best] = found.find(([aim]) => aim === goal)!;
  if (best.orders.some((own) => Object.values(own).some(isKnockOut))) {
    const others = movesOf(choices.map((own) => own.filter((choice) => !isKnockOut(choice)))).all;
    found.push(["no knock-outs", await searchFor(goal).climb(simple, others, 1)]);
  }

  const measured = async (aim: Aim, orders: Plan["orders"], played = withOrders(edit, orders)): Promise<Found> => {
    const { metrics } = await measure(played, { seed, trials }, executor);
    return { gist: gistOf(played), aim, orders, grade: gradeOf(metrics[stakes[1]]!.value), metrics };
  };
  const candidates = [
    ["simple", simple] as const,
    ...found.toSorted(([one], [other]) => +(other === goal) - +(one === goal)),
  ];
  const plans = await Promise.all([
    ...candidates
      .filter(([, one], at) => candidates.findIndex(([, other]) => other.key === one.key) === at)
      .map(([aim, { orders }]) => measured(aim, ordersByName(players, orders))),
    measured("written", Object.fromEntries(entries.map(({ name, tactics }) => [name, tactics])), scenario),
  ]);
  const { grade, metrics } = plans.at(-1)!;
  return {
    ...headingOf(scenario, seed),
    goal,
    method: "sampled",
    trials,
    headline: stakes,
    plans: distinctPlans(plans, goal, stakes),
    written: { grade, metrics },
  };
}
