import { Status } from "../character/body.js";
import { dropOut } from "../combat/harm.js";
import type { Capture, Escape } from "../events/chase.js";
import { isActive, type Pursuit } from "./pursuit.js";
import { Outcome, type Runner } from "./runner.js";

/** Takes one who is still on its feet out of reach of blows, shots and spells. */
export function withdraw({ fight }: Pursuit, { fighter }: Runner, status: Status.Fled | Status.Subdued): void {
  if (!fighter.isUp) return;
  fighter.body.status = status;
  dropOut(fight, fighter);
}

/** All aboard a vehicle escape with it, conscious or not. Those whom nobody pursues stay on the field. */
export function escape(pursuit: Pursuit, { crew }: Runner, how: Escape): void {
  for (const one of crew) {
    if (one.outcome !== Outcome.Running) continue;
    one.outcome = Outcome.Escaped;
    pursuit.atLarge--;
    pursuit.witness?.({ type: "escapes", who: one.name, how });
    if (how !== "unpursued") withdraw(pursuit, one, Status.Fled);
  }
}

function capture(pursuit: Pursuit, one: Runner, how: Capture): void {
  one.outcome = Outcome.Caught;
  pursuit.atLarge--;
  pursuit.witness?.({ type: "caught", who: one.name, how, at: one.segment });
  withdraw(pursuit, one, Status.Subdued);
}

/** A pursuer has entered a segment. Ruling: it catches all who are there, and may then run on after the rest. */
export function overtake(pursuit: Pursuit, pursuer: Runner): void {
  for (const one of pursuit.quarry) {
    if (one.outcome !== Outcome.Running || one.segment !== pursuer.segment) continue;
    one.overtaken = true;
    if (pursuit.chase.onCatch === "stop") capture(pursuit, one, "overtaken");
    else pursuit.witness?.({ type: "catches up", who: pursuer.name, target: one.name });
  }
}

/** One who comes round is not back in the chase, where it has been caught or its vehicle is a wreck. */
export function keepOut(pursuit: Pursuit): void {
  for (const one of pursuit.runners)
    if (one.outcome === Outcome.Caught || one.ride?.build === 0) withdraw(pursuit, one, Status.Subdued);
}

/** A quarry that is out, with nobody to carry it on, is caught. Only then do the rest escape, if no pursuer is left. */
export function takeStock(pursuit: Pursuit): void {
  for (const one of pursuit.quarry)
    if (one.outcome === Outcome.Running && !one.fighter.isUp && !one.crew.some(isActive))
      capture(pursuit, one, "fallen");
  if (pursuit.pursuers[0]!.fighter.band.standing > 0) return;
  for (const one of pursuit.quarry) escape(pursuit, one, "unpursued");
}
