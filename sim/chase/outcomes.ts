import type { Capture, Escape } from "../events/chase.js";
import { leave } from "../rules/exit.js";
import { isPastHelp } from "../rules/sanity.js";
import { Status } from "../state/values.js";
import type { Pursuit } from "./pursuit.js";
import type { Race } from "./race.js";
import { isActive, OUTCOME, Outcome, OVERTAKEN, type Runner } from "./runner.js";

/** Takes one who is still on its feet out of reach of blows, shots and spells. */
export function withdraw({ who }: Runner, status: Status.Fled | Status.Subdued): void {
  if (who.isUp) leave(who, status);
}

/** All aboard a vehicle escape with it, conscious or not. Those whom nobody pursues stay on the field. */
export function escape({ crew }: Runner, how: Escape): void {
  for (const one of crew) {
    if (one.outcome !== Outcome.Running) continue;
    one.state[OUTCOME] = Outcome.Escaped;
    one.who.witness?.({ type: "escapes", who: one.name, how });
    if (how !== "unpursued") withdraw(one, Status.Fled);
  }
}

export function capture(one: Runner, how: Capture): void {
  one.state[OUTCOME] = Outcome.Caught;
  one.who.witness?.({ type: "caught", who: one.name, how, at: one.segment });
  withdraw(one, Status.Subdued);
}

/** A pursuer has entered a segment. Ruling: it catches all who are there, and may then run on after the rest. */
export function overtake(race: Race, pursuer: Runner): void {
  for (const one of race.quarry) {
    if (one.outcome !== Outcome.Running || one.segment !== pursuer.segment) continue;
    one.state[OVERTAKEN] = 1;
    if (race.stopsAtCatch) capture(one, "overtaken");
    else race.witness?.({ type: "catches up", who: pursuer.name, target: one.name });
  }
}

/** One who comes round is not back in the chase, where it has been caught or its vehicle is a wreck. */
export function keepOut({ runners }: Pursuit): void {
  for (const one of runners) if (one.outcome === Outcome.Caught || one.ride?.build === 0) withdraw(one, Status.Subdued);
}

/** Taken alive. One who has lost all SAN is subdued too, but is still aboard. */
function isSeized({ who }: Runner): boolean {
  return who.status === Status.Subdued && !isPastHelp(who.sheet);
}

/**
 * A quarry that is out, with nobody to carry it on, is caught. Only then do the rest escape, if no pursuer is left.
 * True where any is still at large.
 */
export function takeStock({ quarry, sides }: Pursuit): boolean {
  let atLarge = false;
  for (let at = 0; at < quarry.length; at++) {
    const one = quarry[at]!;
    if (one.outcome !== Outcome.Running) continue;
    if (one.who.isUp || (one.crew.some(isActive) && !isSeized(one))) atLarge = true;
    else if (one.who.status === Status.Fled) escape(one, "got away");
    else capture(one, "fallen");
  }
  if (sides[1]!.standing > 0) return atLarge;
  for (const one of quarry) escape(one, "unpursued");
  return false;
}
