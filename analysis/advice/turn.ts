import type { Weapon } from "../../sim/rules/weapon.js";
import { isWorthTrying } from "../../sim/tactics/target.js";
import { MANEUVER_GOALS, type ManeuverGoal, type Tactics } from "../../sim/scenario/tactics.js";
import type { Estimate, Figures } from "../metrics/result.js";
import { reasonIn } from "../policy/best.js";
import type { Question } from "../policy/question.js";
import { defending, foesOf, sideOf, withTactics, type Choice } from "../policy/recast.js";
import type { Difference } from "../statistics/difference.js";
import { Rehearsal } from "./rehearsal.js";
import { weigh, type Inquiry, type Weighed } from "./weigh.js";

export type Deed =
  | { readonly do: "as written" | "flee" }
  | { readonly do: "attack"; readonly weapon: string; readonly shots?: number }
  | { readonly do: "maneuver"; readonly goal: ManeuverGoal }
  | { readonly do: "use"; readonly rule: string };

export type RankedDeed = Deed & {
  /** Of reaching the goal by doing this on every turn, and that less the chance by the tactics as written. */
  readonly chance: Estimate;
  readonly edge: Difference;
  readonly win: Estimate;
  readonly dead: Estimate;
};

export interface TurnAdvice extends Pick<Figures, "method" | "trials"> {
  /** How every attack was met meanwhile. */
  readonly defence: Choice;
  /** The best first. */
  readonly ranked: readonly RankedDeed[];
}

const MOST_WEAPONS = 6;

function attacksWith({ name: weapon, ranged }: Weapon): Deed[] {
  if (!ranged || ranged.shots === 1) return [{ do: "attack", weapon }];
  return [1, ranged.shots].map((shots) => ({ do: "attack", weapon, shots }));
}

function deedsOf({ scenario, who }: Question): Deed[] {
  const rehearsal = new Rehearsal(scenario);
  const actor = rehearsal.fighter(who);
  const foes = foesOf(scenario, who).map(({ name }) => rehearsal.fighter(name));
  const goals = MANEUVER_GOALS.filter((goal) => foes.some((foe) => isWorthTrying(goal, actor, foe)));
  const entries = [...(scenario.houseRules ?? []), ...(actor.spec.powers ?? [])];
  const actions = entries.filter(({ effects }) => effects.some(({ on }) => on === "action"));
  return [
    { do: "as written" },
    ...[...new Set([...actor.weapons.slice(0, MOST_WEAPONS), actor.guard])].flatMap(attacksWith),
    ...goals.map((goal): Deed => ({ do: "maneuver", goal })),
    ...actions.map(({ name }): Deed => ({ do: "use", rule: name })),
    { do: "flee" },
  ];
}

function tacticsFor(deed: Deed): Partial<Tactics> {
  switch (deed.do) {
    case "as written":
      return {};
    case "flee":
      return { plan: [{ when: [], action: { do: "flee" } }], maneuver: undefined };
    case "maneuver":
    case "use":
      return { plan: [{ when: [], action: deed }], maneuver: undefined };
    case "attack":
      return { plan: [], maneuver: undefined, weapon: deed.weapon, shots: deed.shots ?? 1 };
  }
}

/** What to do on one's own turns. A duel that can be solved as written may have too many states with a hold in it. */
export async function turnAdvice(inquiry: Inquiry, defence: Choice): Promise<TurnAdvice> {
  const { scenario, who } = inquiry.question;
  const deeds = deedsOf(inquiry.question);
  const ways = deeds.map((deed) => withTactics(defending(scenario, who, defence), who, tacticsFor(deed)));
  const weighed = await weigh(inquiry, ways).catch((error: unknown): Promise<Weighed[]> => {
    reasonIn(error);
    return weigh({ ...inquiry, sampling: { ...inquiry.sampling, exact: false } }, ways);
  });
  const options = weighed.map(({ played: { chance, metrics }, edge }, at) => ({
    ...deeds[at]!,
    chance,
    edge,
    win: metrics[`win.${sideOf(scenario, who).name}`]!,
    dead: metrics[`dead.${who}`]!,
  }));
  const { method, trials } = weighed[0]!.played;
  const ranked = options.toSorted(
    (a, b) => b.chance.value - a.chance.value || b.win.value - a.win.value || a.dead.value - b.dead.value,
  );
  return { method, trials, defence, ranked };
}
