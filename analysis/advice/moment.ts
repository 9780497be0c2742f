import { nodesIn } from "../../sim/effects/usage.js";
import { isOut } from "../../sim/scenario/combatant.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { DodgeRule } from "../../sim/scenario/tactics.js";
import type { Estimate, Figures } from "../metrics/result.js";
import { isDuel } from "../policy/best.js";
import type { NextAttack } from "../policy/positions.js";
import { aimOf, type Question } from "../policy/question.js";
import { CHOICES, defending, foesOf, type Choice } from "../policy/recast.js";
import { judged, negated, type Difference } from "../statistics/difference.js";
import { exactly } from "../statistics/intervals.js";
import { HARDLY_MATTERS, tidied } from "./card.js";
import { weigh, type Inquiry } from "./weigh.js";

export interface RankedDefence {
  readonly do: Choice;
  /** Of reaching the goal by meeting the next attack so, and every later one by the optimal policy. */
  readonly chance: Estimate;
  /** What that gives up beside the best. */
  readonly cost: Estimate;
}

/** How to meet the attack that is coming. */
export interface Moment extends Pick<Figures, "method" | "trials"> {
  /** Left out where it may be any of several. */
  readonly attacker?: string;
  readonly best: Choice;
  /** The chance by dodging it, less that by fighting back. */
  readonly edge: Difference;
  /** The stake is known to be under half a point. */
  readonly hardlyMatters: boolean;
  /** The best first. */
  readonly defences: readonly RankedDefence[];
}

function momentOf(
  { scenario, who }: Question,
  how: Pick<Figures, "method" | "trials">,
  chances: Readonly<Record<Choice, Estimate>>,
  edge: Difference,
  dodges = edge.value > 0,
): Moment {
  const foes = foesOf(scenario, who).filter((foe) => !isOut(foe));
  const attacker = foes.length === 1 ? foes[0]!.name : undefined;
  const [best, other] = (dodges ? CHOICES : CHOICES.toReversed()) as [Choice, Choice];
  const { value, low, high, exact } = dodges ? edge : negated(edge);
  return {
    ...how,
    attacker,
    best,
    edge,
    hardlyMatters: Math.max(-edge.low, edge.high) < HARDLY_MATTERS,
    defences: [
      { do: best, chance: chances[best], cost: exactly(0) },
      { do: other, chance: chances[other], cost: { value, low, high, exact } },
    ],
  };
}

export function solvedMoment(question: Question, next: NextAttack): Moment {
  const chanceBy = (choice: Choice): Estimate => exactly(tidied(next[choice] + Number(aimOf(question).sign < 0)));
  const chances = { dodge: chanceBy("dodge"), "fight-back": chanceBy("fight-back") };
  const edge = judged(exactly(tidied(next.edge)), "chance");
  return momentOf(question, { method: "exact", trials: 0 }, chances, edge, next.edge > 0);
}

/** In a duel within reach and with no ambush, that does not say whose turn it is, the foe's is about to begin. */
function underAttack(question: Question): CombatScenario {
  const { scenario, who } = question;
  const foe = foesOf(scenario, who).find((one) => !isOut(one) && one.arrives === undefined);
  const isOpen = scenario.now ? scenario.now.turn === undefined : scenario.surprise === undefined;
  // A position is past its round's start.
  const mustStart = !scenario.now && nodesIn(scenario).some(({ on }) => on === "round start");
  if (!foe || !isDuel(question) || !isOpen || mustStart || scenario.distance > 0) return scenario;
  return { ...scenario, now: { round: 1, ...scenario.now, turn: foe.name } };
}

/** On paired trials that differ in the first defence alone. `later` is how the rest are chosen. */
export async function sampledMoment(inquiry: Inquiry, later: DodgeRule): Promise<Moment> {
  const { question } = inquiry;
  const scenario = underAttack(question);
  const ways = (["fight-back", "dodge"] as const).map((first) =>
    defending(scenario, question.who, { rule: later, first }),
  );
  const [fighter, dodger] = await weigh(inquiry, ways);
  const { method, trials, chance } = dodger!.played;
  return momentOf(question, { method, trials }, { dodge: chance, "fight-back": fighter!.played.chance }, dodger!.edge);
}
