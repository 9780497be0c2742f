import type { Plan, PlanGoal, PlanResult } from "../../../analysis/plan/plan.js";
import { ourSide } from "../../../analysis/sampling/headline.js";
import { briefingsOf, type Briefing } from "../../../reports/plan/words.js";
import type { CombatScenario } from "../../../sim/scenario/combat.js";
import { answerPlan } from "../../api/plan.js";
import { nameOf, withFields } from "../form/entry.js";
import { withEach } from "../form/position.js";
import type { Encounter, Entry } from "../saved.js";
import type { Engines } from "./pool.js";
import { draftFrom } from "./source.js";

/** A fifth of the command's search, which a phone does in seconds. A first, rough one gives an idea sooner. */
const [ROUGH_TRIALS, TRIALS] = [160, 4_000];

export interface PlanAnswer extends Omit<PlanResult, "plans"> {
  /** Each with the encounter in which its orders are given. */
  readonly plans: readonly (Plan & { readonly briefings: readonly Briefing[]; readonly encounter: Encounter })[];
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

export async function* plan(
  { encounter, goal }: { readonly encounter: Encounter; readonly goal: PlanGoal },
  lent: Engines,
): AsyncGenerator<PlanAnswer> {
  const draft = draftFrom({ encounter });
  const fight = draft.resolve().scenario as CombatScenario;
  const most = Math.min(draft.trials ?? TRIALS, TRIALS);
  for (const trials of most > 2 * ROUGH_TRIALS ? [ROUGH_TRIALS, most] : [most]) {
    const report = await lent(
      (executor) => answerPlan(draft, { goal, trials }, { executor, command: "", warn() {} }),
      trials / most,
    );
    const result = report.result as PlanResult;
    const plans = result.plans.map((one) => {
      const given = withOrders(encounter, fight, one.orders);
      const briefings = briefingsOf(draftFrom({ encounter: given }).resolve().scenario as CombatScenario);
      return { ...one, briefings, encounter: given };
    });
    yield { ...result, plans };
  }
}
