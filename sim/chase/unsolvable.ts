import { goalsOf, ordersOf } from "../combat/features.js";
import { whoIsUnsolvable } from "../combat/unsolvable.js";
import { MAX_HP } from "../state/slots.js";
import type { Pursuit } from "./pursuit.js";
import type { Runner } from "./runner.js";

/** Past this many combinations of segments, lost actions and hit points, the solver would run out of room. */
const MOST_POSITIONS = 800_000;
/** About how many ways there are to have lost actions, or bought bonus dice. */
const DELAYS = 3;
const SPEEDS = 3;
/** About how many times the positions are multiplied by each of the speed roll, blows, holds and spells. */
const COMPLICATION = 3;

function attacks({ who }: Runner): boolean {
  return ordersOf(who.spec).some((order) => order === "attack" || order === "cast");
}

/** Why a chase has no exact answer, where that can be told without trying. */
export function whyUnsolvable(pursuit: Pursuit): string | undefined {
  const { course, chase, runners, rules, turnOrder, uses } = pursuit;
  if (course.isRandom) return "its track is drawn afresh for each trial";
  const reason = whoIsUnsolvable(pursuit);
  if (reason) return reason;
  const shooter = runners.find((runner) => attacks(runner) && runner.who.tactics.shots !== 1);
  if (shooter) return `${shooter.name} fires several shots a turn`;
  const { length, obstacles } = chase.track;
  const violent = chase.onCatch === "fight" || runners.some(attacks);
  const harmful = violent || obstacles.some(({ damage }) => damage);
  const waysOf = ({ who, ride, isPassenger }: Runner): number => {
    const wounds = violent || (harmful && !ride) ? who.state[MAX_HP] + 1 : 1;
    if (isPassenger) return wounds;
    // With nothing in the way, the pace alone says where one is.
    if (!violent && obstacles.length === 0) return rules.speedRoll ? SPEEDS : 1;
    return wounds * (harmful && ride ? ride.spec.build + 1 : 1) * (length + 1) * (obstacles.length > 0 ? DELAYS : 1);
  };
  const barriers = obstacles.reduce((ways, { hp = 0 }) => ways + hp, 1);
  const orders = turnOrder.varies ? runners.reduce((ways, _, at) => ways * (at + 1), 1) : 1;
  const holds = runners.some(({ who }) => goalsOf(who.spec).includes("hold"));
  const complications = [rules.speedRoll, violent, holds, uses.shocks].filter(Boolean).length;
  if (
    runners.reduce((ways, runner) => ways * waysOf(runner), barriers * orders * COMPLICATION ** complications) <=
    MOST_POSITIONS
  )
    return undefined;
  return `it is too large (${runners.length} runners on ${length} segments; where they can be hurt, two on about 20 segments are the most, and fewer with the speed roll or blows)`;
}
