import { standUp } from "../combat/exchange.js";
import { FAST_MOV } from "../combat/shooting.js";
import { damage, rollBlow } from "../rules/damage.js";
import { letGo } from "../rules/exit.js";
import type { Obstacle } from "../scenario/chase.js";
import { PRONE, RUNNING } from "../state/slots.js";
import { CLEAR } from "./course.js";
import { escape, overtake } from "./outcomes.js";
import { movOf } from "./pace.js";
import { delay, type Race } from "./race.js";
import { CARE, Outcome, type Approach, type Runner } from "./runner.js";
import { dent, rollRam, wreck } from "./vehicles.js";

/** One action spent on getting ahead: a segment, a bonus die for the obstacle, a try at it, or a blow at it. */
export function runOn(race: Race, runner: Runner): void {
  const { course, witness } = race;
  const { who, state } = runner;
  if (who.state[PRONE] !== 0) standUp(who);
  const next = runner.segment + 1;
  const place = course.guardOf(next);
  if (place === CLEAR) {
    witness?.({ type: "runs", who: runner.name, to: next });
    enter(race, runner, next);
    return arrive(race, runner);
  }
  const obstacle = course.track.obstacles[place]!;
  const approach = runner.approaches[place];
  if (!approach) batter(race, runner, obstacle, next);
  else if (state[CARE] >= who.tactics.caution) tackle(race, runner, place, approach);
  else {
    state[CARE]++;
    witness?.({ type: "takes care", who: runner.name, obstacle, dice: state[CARE] });
  }
}

function enter(race: Race, runner: Runner, segment: number): void {
  for (const one of runner.crew) {
    if (one.outcome !== Outcome.Running) continue;
    race.put(one, segment);
    if (race.uses.ranged && one.who.isUp) one.who.state[RUNNING] = +(movOf(runner) >= FAST_MOV);
    // Only a passenger can be moved while in a hold, which that breaks.
    if (one.ride) letGo(one.who.heldBy ?? one.who);
  }
}

/** A pursuer catches even as the hazard fells it. Ruling: a quarry that the last hazard fells has not escaped. */
function arrive(race: Race, runner: Runner): void {
  if (!runner.isQuarry) overtake(race, runner);
  else if (runner.segment === race.course.track.length && runner.isActive) escape(runner, "reached the end");
}

function tackle(race: Race, runner: Runner, place: number, { check, difficulty, isDriving }: Approach): void {
  const { name: who, ride, state } = runner;
  const obstacle = race.course.track.obstacles[place]!;
  const at = runner.segment + 1;
  const penalty = ride && isDriving ? ride.penalty : 0;
  race.witness?.({ type: "tackles", who, obstacle, at, impaired: penalty > 0 });
  const passed = check.at(difficulty).passes(state[CARE] - penalty);
  const how = passed ? "cleared" : obstacle.kind === "hazard" ? "stumbled" : "stopped";
  race.witness?.({ type: "tackled", who, how, at });
  state[CARE] = 0;
  if (how === "stopped") return;
  enter(race, runner, at);
  if (!passed) stumble(race, runner, place);
  arrive(race, runner);
}

/** Ruling: a vehicle takes the damage in place of those aboard. */
function stumble(race: Race, runner: Runner, place: number): void {
  const { who, ride } = runner;
  const harm = race.course.harms[place];
  const points = harm ? race.chance.roll(who.streams.damage, harm.dice) : 0;
  if (points > 0 && ride) dent(ride, points);
  else if (points > 0) damage(who, points, race.nobody, harm!.cause);
  if (runner.isActive) delay(runner);
}

/**
 * Ruling: a barrier cannot be missed. It takes a rolled blow, or a ram that costs half of what the barrier lost. A
 * vehicle that fails to break it is wrecked.
 */
function batter({ course, witness }: Race, { name, who, ride }: Runner, obstacle: Obstacle, at: number): void {
  witness?.({ type: "batters", who: name, obstacle, at, weapon: ride?.spec.name ?? who.blade.name });
  const lost = course.damage(at, ride ? rollRam(ride) : rollBlow(who, who.streams.damage, who.blade.blow));
  witness?.({ type: "battered", who: name, hp: course.hpAt(at) });
  if (ride && course.hpAt(at) > 0) wreck(ride, lost);
  else if (ride) dent(ride, lost >> 1);
}
