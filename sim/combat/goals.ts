import { Status } from "../character/body.js";
import { passesCheck } from "../character/named-check.js";
import { difficultyNamed } from "../dice/levels.js";
import type { Band } from "./band.js";
import { NOBODY, type Fight } from "./fight.js";
import type { Fighter } from "./fighter.js";
import { leave } from "./harm.js";

export function canFlee(fighter: Fighter): boolean {
  return !fighter.stance.heldBy && !fighter.isHelpless;
}

/** One try at the side's check. If it passes the side has won, and all of it who can get away. */
export function work(fight: Fight, worker: Fighter): void {
  const { band, who } = worker;
  if (!band.goal || !("check" in band.goal)) return;
  const { check: skill, difficulty } = band.goal;
  fight.witness?.({ type: "works", who: worker.name, skill });
  const rating = worker.sheet.rating(skill);
  if (!passesCheck(who, worker.streams.for(skill), rating, difficultyNamed(difficulty), 0 - who.dread)) return;
  fight.winner = band.place;
  for (const member of band.members) if (member.isUp && canFlee(member)) leave(fight, member, Status.Fled);
}

export function holdsOutUntil({ goal }: Band): number | undefined {
  return goal && "holdOut" in goal ? goal.holdOut : undefined;
}

/** The round after which a fight stops, whoever is still in it. */
export function lastRound({ bands, combat }: Fight): number {
  return Math.min(combat.maxRounds, ...bands.map((band) => holdsOutUntil(band) ?? Infinity));
}

/** The place of the one side that has held out until this round's end, or `NOBODY`. */
export function heldOut(fight: Fight): number {
  const survivors = fight.bands.filter((band) => band.standing > 0 && holdsOutUntil(band) === fight.round);
  return survivors.length === 1 ? survivors[0]!.place : NOBODY;
}

/** The place of the only side with anyone left in the fight, or `NOBODY`. */
export function lastStanding({ bands, bandsStanding }: Fight): number {
  if (bandsStanding !== 1) return NOBODY;
  let place = 0;
  while (bands[place]!.standing === 0) place++;
  return place;
}
