import { contest, declareAttack, resolve } from "../combat/exchange.js";
import { die } from "../dice/rollable.js";
import { Cause, Fact } from "../rules/cause.js";
import { damage } from "../rules/damage.js";
import { Defence } from "../rules/opposed.js";
import { BUILD } from "../state/slots.js";
import { Status } from "../state/values.js";
import { triesToDodge } from "../tactics/defence.js";
import { withdraw } from "./outcomes.js";
import { BUILD_LEFT, DRIVER, isActive, PACE, type Ride, type Runner } from "./runner.js";

const POINTS_A_BUILD = 10;
const WRECK_DAMAGE = die(10);
const WRECK = new Cause("the wreck", Fact.PastArmor);

/** Each full 10 points of one blow remove 1 Build, up to the most that it can cost. */
export function dent(ride: Ride, points: number, most = ride.build): void {
  const lost = Math.min(Math.floor(points / POINTS_A_BUILD), most, ride.build);
  if (lost === ride.build) return wreck(ride, points);
  ride.state[BUILD_LEFT] -= lost;
  tellOfDent(ride, points);
}

/** Ruling: all aboard a wreck take 1d10, and are out. */
export function wreck(ride: Ride, points: number): void {
  ride.state[BUILD_LEFT] = 0;
  tellOfDent(ride, points);
  for (const one of ride.crew) {
    const { who } = one;
    if (one.isActive) damage(who, who.chance.roll(who.streams.damage, WRECK_DAMAGE), who.scene.nobody, WRECK);
    withdraw(one, Status.Subdued);
  }
}

function tellOfDent({ driver, spec, build }: Ride, points: number): void {
  driver.who.witness?.({ type: "dented", who: driver.name, vehicle: spec.name, damage: points, build });
}

export function rollRam({ driver: { who }, ramDice, build }: Ride): number {
  return who.chance.roll(who.streams.damage, ramDice[build]!);
}

/** Ruling: a ram is met as a blow is by a dodge, with the other driver's skill or, on foot, with Dodge. */
function rams(ride: Ride, { who, ride: other, swerve }: Runner): boolean {
  const { ram: check } = ride.driver;
  let dice = 0 - ride.penalty;
  let defence = triesToDodge(who, other !== undefined) ? Defence.Dodge : Defence.None;
  if (who.on.targeted !== undefined)
    ({ dice, defence } = declareAttack(check.who, ride.cause, who, Fact.None, dice, defence));
  if (defence === Defence.None) return resolve(check, ride.cause, who, Fact.None, dice, defence).lands;
  check.against(who, ride.cause, Fact.Attacking);
  swerve.against(check.who, ride.cause, Fact.Dodging);
  return contest(check, dice, swerve, 0 - (other?.penalty ?? 0), Defence.Dodge, ride.cause, Fact.None).lands;
}

/** A ram deals 1d10 for each point of Build. It costs the rammer half of that, but no more Build than its target had. */
export function ram(ride: Ride, chosen: Runner): void {
  const target = chosen.ride?.driver ?? chosen;
  const { name, who } = ride.driver;
  who.witness?.({ type: "rams", who: name, target: target.name, vehicle: ride.spec.name, impaired: ride.penalty > 0 });
  const lands = rams(ride, target);
  who.scene.melees?.join(who, target.who);
  if (!lands) return;
  const points = rollRam(ride);
  const build = target.ride?.build ?? Math.max(0, target.who.state[BUILD]);
  if (target.ride) dent(target.ride, points);
  else damage(target.who, points, who, ride.cause);
  dent(ride, points >> 1, build);
}

/** Ruling: where the driver is out, the next aboard takes the wheel as the round ends. */
export function changeDriver(ride: Ride): void {
  const next = ride.driver.isActive ? undefined : ride.crew.find(isActive);
  if (!next) return;
  next.state[PACE] = ride.driver.state[PACE];
  ride.state[DRIVER] = ride.crew.indexOf(next);
  next.who.witness?.({ type: "takes the wheel", who: next.name, vehicle: ride.spec.name });
}
