import { attempt } from "../character/luck.js";
import { CheckTable, isSuccess, Level } from "../dice/levels.js";
import { escape } from "./outcomes.js";
import type { Pursuit } from "./pursuit.js";
import type { Runner } from "./runner.js";

/** Gives one more than the change in MOV. */
const speedRolls = new CheckTable((level) => (level >= Level.Extreme ? 2 : isSuccess(level) ? 1 : 0));

function moves(runner: Runner): boolean {
  return runner.isActive && !runner.isPassenger;
}

function movOf(pursuit: Pursuit, runner: Runner): number {
  const { fighter, ride, speedSkill } = runner;
  const mov = ride ? ride.spec.mov : fighter.sheet.mov;
  if (!pursuit.fight.rules.speedRoll) return mov;
  pursuit.witness?.({ type: "speed roll", who: runner.name });
  return mov - 1 + attempt(fighter.who, runner.speedStream, speedRolls.at(speedSkill.value), 0);
}

/** Each runner has one action a round, and one more for each point of MOV over the slowest. A passenger has one. */
export function setPaces(pursuit: Pursuit): void {
  const { runners } = pursuit;
  let slowest = Infinity;
  let fastestPursuer = -Infinity;
  for (const runner of runners) {
    if (!moves(runner)) continue;
    // `pace` holds the MOV until the slowest is known.
    runner.pace = movOf(pursuit, runner);
    slowest = Math.min(slowest, runner.pace);
    if (!runner.isQuarry) fastestPursuer = Math.max(fastestPursuer, runner.pace);
  }
  for (const runner of runners) {
    if (!moves(runner)) continue;
    const mov = runner.pace;
    runner.pace = 1 + mov - slowest;
    pursuit.witness?.({ type: "pace", who: runner.name, mov, actions: runner.pace });
    if (pursuit.fight.rules.speedRoll && runner.isQuarry && mov > fastestPursuer) escape(pursuit, runner, "outran");
  }
}
