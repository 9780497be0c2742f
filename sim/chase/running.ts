import { standUp } from "../combat/exchange.js";
import { FAST_MOV } from "../combat/shooting.js";
import { damage, rollBlow } from "../rules/damage.js";
import { letGo } from "../rules/exit.js";
import type { Obstacle } from "../scenario/chase.js";
import { PRONE, RUNNING } from "../state/slots.js";
import { CLEAR } from "./course.js";
import { escape, overtake } from "./outcomes.js";
import { movOf } from "./pace.js";
import type { Pursuit } from "./pursuit.js";
import { CARE, Outcome, type Approach, type Runner } from "./runner.js";
import { dent, rollRam, wreck } from "./vehicles.js";

/** One action spent on getting ahead: a segment, a bonus die for the obstacle, a try at it, or a blow at it. */
export function runOn(pursuit: Pursuit, runner: Runner): void {
  const { course, witness } = pursuit;
  const { who, state } = runner;
  if (who.state[PRONE] !== 0) standUp(who);
  const next = runner.segment + 1;
  const place = course.guardOf(next);
  if (place === CLEAR) {
    witness?.({ type: "runs", who: runner.name, to: next });
    enter(pursuit, runner, next);
    return arrive(pursuit, runner);
  }
  const obstacle = course.track.obstacles[place]!;
  const approach = runner.approaches[place];
  if (!approach) batter(pursuit, runner, obstacle, next);
  else if (state[CARE] >= who.tactics.caution) tackle(pursuit, runner, place, approach);
  else {
    state[CARE]++;
    witness?.({ type: "takes care", who: runner.name, obstacle, dice: state[CARE] });
  }
}

function enter(pursuit: Pursuit, runner: Runner, segment: number): void {
  for (const one of runner.crew) {
    if (one.outcome !== Outcome.Running) continue;
    pursuit.put(one, segment);
    if (pursuit.uses.ranged && one.who.isUp) one.who.state[RUNNING] = +(movOf(runner) >= FAST_MOV);
    // Only a passenger can be moved while in a hold, which that breaks.
    if (one.ride) letGo(one.who.heldBy ?? one.who);
  }
}

/** A pursuer catches even as the hazard fells it. Ruling: a quarry that the last hazard fells has not escaped. */
function arrive(pursuit: Pursuit, runner: Runner): void {
  if (!runner.isQuarry) overtake(pursuit, runner);
  else if (runner.segment === pursuit.chase.track.length && runner.isActive) escape(runner, "reached the end");
}

function tackle(pursuit: Pursuit, runner: Runner, place: number, { check, difficulty, isDriving }: Approach): void {
  const { name: who, ride, state } = runner;
  const obstacle = pursuit.chase.track.obstacles[place]!;
  const at = runner.segment + 1;
  const penalty = ride && isDriving ? ride.penalty : 0;
  pursuit.witness?.({ type: "tackles", who, obstacle, at, impaired: penalty > 0 });
  const passed = check.at(difficulty).passes(state[CARE] - penalty);
  const how = passed ? "cleared" : obstacle.kind === "hazard" ? "stumbled" : "stopped";
  pursuit.witness?.({ type: "tackled", who, how, at });
  state[CARE] = 0;
  if (how === "stopped") return;
  enter(pursuit, runner, at);
  if (!passed) stumble(pursuit, runner, place);
  arrive(pursuit, runner);
}

/** Ruling: a vehicle takes the damage in place of those aboard. */
function stumble(pursuit: Pursuit, runner: Runner, place: number): void {
  const { who, ride } = runner;
  const harm = pursuit.course.harms[place];
  const points = harm ? pursuit.chance.roll(who.streams.damage, harm.dice) : 0;
  if (points > 0 && ride) dent(ride, points);
  else if (points > 0) damage(who, points, pursuit.nobody, harm!.cause);
  if (runner.isActive) pursuit.delay(runner);
}

/**
 * Ruling: a barrier cannot be missed. It takes a rolled blow, or a ram that costs half of what the barrier lost. A
 * vehicle that fails to break it is wrecked.
 */
function batter({ course, witness }: Pursuit, { name, who, ride }: Runner, obstacle: Obstacle, at: number): void {
  witness?.({ type: "batters", who: name, obstacle, at, weapon: ride?.spec.name ?? who.blade.name });
  const lost = course.damage(at, ride ? rollRam(ride) : rollBlow(who, who.streams.damage, who.blade.blow));
  witness?.({ type: "battered", who: name, hp: course.hpAt(at) });
  if (ride && course.hpAt(at) > 0) wreck(ride, lost);
  else if (ride) dent(ride, lost >> 1);
}
