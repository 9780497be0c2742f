import type { DodgeRule } from "../../sim/scenario/tactics.js";
import type { Unsolved } from "../policy/best.js";
import type { SolvedDuel } from "../policy/duel.js";
import { defending, sideOf, type Choice } from "../policy/recast.js";
import { fixedChoiceOf } from "../policy/search.js";
import { judged, type Difference } from "../statistics/difference.js";
import { exactly } from "../statistics/intervals.js";
import { weigh, weighSolved, type Inquiry, type Played, type Weighed } from "./weigh.js";

export interface Searched extends Unsolved {
  readonly rule: DodgeRule;
}

export type Optimal = Played & {
  /** Its chance less that of `bestForGoal`. */
  readonly gain: Difference;
} & (
    | { readonly found: "solved" }
    | { readonly found: "searched"; readonly because: string; readonly rule: DodgeRule | Choice }
  );

export interface Policies {
  /** The better fixed choice for winning, whatever the goal. A side that is to hold out wins by doing so. */
  readonly best: Choice;
  readonly bestForGoal: Choice;
  /** The chance by always dodging, less that by always fighting back. */
  readonly edge: Difference;
  readonly policies: { readonly dodge: Played; readonly "fight-back": Played; readonly optimal: Optimal };
}

interface Weighing {
  readonly fighter: Weighed;
  readonly dodger: Weighed;
  readonly optimal: Optimal;
}

function betterBy(dodgingsEdge: number): Choice {
  return dodgingsEdge > 0 ? "dodge" : "fight-back";
}

function ofSolved({ question }: Inquiry, { chances }: SolvedDuel): Weighing {
  const [fighter, dodger] = weighSolved(question, [chances["fight-back"], chances.dodge]);
  const { played, edge } = weighSolved(question, [chances[betterBy(dodger!.edge.value)], chances.optimal])[1]!;
  return { fighter: fighter!, dodger: dodger!, optimal: { found: "solved", gain: edge, ...played } };
}

/** The search had dice of its own. A rule that does not clearly beat the better fixed choice on these gives way to it. */
async function ofSearched(inquiry: Inquiry, { rule, because }: Searched): Promise<Weighing> {
  const { scenario, who } = inquiry.question;
  const [fighting, dodging] = [defending(scenario, who, "fight-back"), defending(scenario, who, "dodge")];
  const choosing = defending(scenario, who, fixedChoiceOf(rule) ?? { rule });
  const [fighter, dodger, chooser] = await weigh(inquiry, [fighting, dodging, choosing]);
  const both = { fighter: fighter!, dodger: dodger! };
  const habit = betterBy(dodger!.edge.value);
  const fixed = (habit === "dodge" ? dodger! : fighter!).played;
  const found = { found: "searched", because } as const;
  const givenWay = { ...both, optimal: { ...found, rule: habit, gain: judged(exactly(0), "chance"), ...fixed } };
  if (chooser!.played.chance.value <= fixed.chance.value) return givenWay;
  const same = { ...inquiry, sampling: { seed: inquiry.sampling.seed, trials: fixed.trials } };
  const { edge: gain } = habit === "dodge" ? (await weigh(same, [dodging, choosing]))[1]! : chooser!;
  return gain.verdict === "higher" ? { ...both, optimal: { ...found, rule, gain, ...chooser!.played } } : givenWay;
}

/** The whole fight under each fixed choice and under the optimum. */
export async function weighPolicies(inquiry: Inquiry, optimum: SolvedDuel | Searched): Promise<Policies> {
  const { fighter, dodger, optimal } =
    "because" in optimum ? await ofSearched(inquiry, optimum) : ofSolved(inquiry, optimum);
  const { scenario, who } = inquiry.question;
  const wins = ({ played }: Weighed): number => played.metrics[`win.${sideOf(scenario, who).name}`]!.value;
  return {
    best: betterBy(wins(dodger) - wins(fighter)),
    bestForGoal: betterBy(dodger.edge.value),
    edge: dodger.edge,
    policies: { dodge: dodger.played, "fight-back": fighter.played, optimal },
  };
}
