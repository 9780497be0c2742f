import { gradeOf } from "../../../analysis/metrics/grade.js";
import type { Plan, PlanGoal, PlanResult } from "../../../analysis/plan/plan.js";
import { ourSide, stakesOf } from "../../../analysis/sampling/headline.js";
import { measure } from "../../../analysis/sampling/measure.js";
import { briefingsOf, type Briefing } from "../../../reports/plan/words.js";
import type { CombatScenario } from "../../../sim/scenario/combat.js";
import { answerPlan } from "../../api/plan.js";
import { samplingOf } from "../../api/settings.js";
import { nameOf, withFields } from "../form/entry.js";
import { withEach } from "../form/position.js";
import type { Encounter, Entry } from "../saved.js";
import { FIRST_TRIALS, type Engines } from "./pool.js";
import { fightIn } from "./source.js";

/** A fifth of the command's search, which takes seconds. */
const TRIALS = 4_000;

type Odds = Pick<Plan, "aim" | "grade" | "metrics">;

export interface PlanAnswer extends Pick<PlanResult, "headline" | "method" | "trials"> {
  /** Each with the encounter in which its orders are given. */
  readonly plans: readonly (Odds & { readonly briefings: readonly Briefing[]; readonly encounter: Encounter })[];
}

/** Orders are by entry; or by member, where those of one entry have to be told apart. */
function withOrders(encounter: Encounter, fight: CombatScenario, orders: Plan["orders"]): Encounter {
  const { name: ours, members } = ourSide(fight);
  const ordered = (entry: Entry, ...names: string[]): Entry => {
    const name = names.find((each) => Object.hasOwn(orders, each));
    return name === undefined ? entry : withFields(entry, { tactics: orders[name] });
  };
  const entries = encounter.sides[ours]!;
  if (Object.keys(orders).every((name) => entries.map(nameOf).includes(name)))
    return {
      ...encounter,
      sides: { ...encounter.sides, [ours]: entries.map((entry) => ordered(entry, nameOf(entry))) },
    };
  return withEach(encounter, (entry, side, place) =>
    side === ours ? ordered(entry, members[place]!.name, nameOf(entry)) : entry,
  );
}

function briefed(odds: Odds, encounter: Encounter): PlanAnswer["plans"][number] {
  return { ...odds, encounter, briefings: briefingsOf(fightIn(encounter).scenario) };
}

/** While the search goes on, the answer is the plan to beat: the one that the party has now. */
export async function* plan(
  { encounter, goal }: { readonly encounter: Encounter; readonly goal: PlanGoal },
  lent: Engines,
): AsyncGenerator<PlanAnswer> {
  const { draft, scenario: fight } = fightIn(encounter);
  const { seed, trials: asked } = samplingOf(draft, {});
  const headline = stakesOf(fight)!;
  const now = await lent((executor) => measure(fight, { seed, trials: Math.min(asked, FIRST_TRIALS) }, executor), 0);
  const odds = { aim: "written", grade: gradeOf(now.metrics[headline[1]]!.value), metrics: now.metrics } as const;
  yield { headline, method: "sampled", trials: now.trials, plans: [briefed(odds, encounter)] };

  const settings = { goal, trials: Math.min(asked, TRIALS) };
  const report = await lent((executor) => answerPlan(draft, settings, { executor, command: "", warn() {} }));
  const result = report.result as PlanResult;
  yield { ...result, plans: result.plans.map((one) => briefed(one, withOrders(encounter, fight, one.orders))) };
}
