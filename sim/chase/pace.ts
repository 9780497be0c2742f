import type { Grain } from "../dice/chance.js";
import { isSuccess, Level } from "../dice/levels.js";
import { Status } from "../state/values.js";
import { escape, withdraw } from "./outcomes.js";
import type { Race } from "./race.js";
import { PACE, type Runner } from "./runner.js";

function changeOfMov(level: Level): number {
  return level >= Level.Extreme ? 1 : isSuccess(level) ? 0 : -1;
}

const SPEED_ROLL: Grain = changeOfMov;

function moves(runner: Runner): boolean {
  return runner.isActive && !runner.isPassenger;
}

export function movOf({ ride, who }: Runner): number {
  return ride ? ride.spec.mov : who.topSpeed;
}

/** Each runner has one action a round, and one more for each point of MOV over the slowest. A passenger has one. */
export function setPaces({ runners, rules, witness }: Race): void {
  let fastestPursuer = -Infinity;
  let slowestQuarry = Infinity;
  for (const runner of runners) {
    if (!moves(runner)) continue;
    if (rules.speedRoll) witness?.({ type: "speed roll", who: runner.name });
    // The slot holds the MOV until the slowest is known.
    const mov = (runner.state[PACE] =
      movOf(runner) + (rules.speedRoll ? changeOfMov(runner.speedRoll.attempt(0, SPEED_ROLL)) : 0));
    if (runner.isQuarry) slowestQuarry = Math.min(slowestQuarry, mov);
    else fastestPursuer = Math.max(fastestPursuer, mov);
  }
  // Where the speed roll leaves any pursuer in the chase, those slower than every quarry set nobody's pace.
  const isOutpaced = (one: Runner): boolean =>
    rules.speedRoll && fastestPursuer >= slowestQuarry && one.state[PACE] < slowestQuarry;
  let slowest = Infinity;
  for (const runner of runners)
    if (moves(runner) && !isOutpaced(runner)) slowest = Math.min(slowest, runner.state[PACE]);
  for (const runner of runners) {
    if (!moves(runner)) continue;
    const mov = runner.state[PACE];
    const outpaced = isOutpaced(runner);
    runner.state[PACE] = outpaced ? 1 : 1 + mov - slowest;
    if (outpaced) leaveBehind(runner);
    else witness?.({ type: "pace", who: runner.name, mov, actions: runner.state[PACE] });
    if (rules.speedRoll && runner.isQuarry && mov > fastestPursuer) escape(runner, "outran");
  }
}

function leaveBehind({ crew }: Runner): void {
  for (const one of crew) {
    if (one.isActive) one.who.witness?.({ type: "outpaced", who: one.name });
    withdraw(one, Status.Fled);
  }
}
