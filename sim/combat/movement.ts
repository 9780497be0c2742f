import type { Character } from "../rules/character.js";
import { ANY_DISTANCE } from "../rules/targets.js";
import type { Combat } from "../scenario/combat.js";
import {
  ACTIONS,
  ADVANCING,
  LATE_ATTACKERS,
  DIVED,
  MOV,
  POSITION,
  RUNNING,
  TARGETS,
  TURN,
  YARDS_MOVED,
} from "../state/slots.js";
import { Turn } from "../state/values.js";
import { holdsGround, runOf } from "../tactics/stance.js";
import { foeToRunAt, isWild, targetsWithin } from "../tactics/target.js";
import { idle } from "./action.js";
import { FAST_MOV } from "./shooting.js";

/** An advance is remembered until the end of the next round. */
const SEEN_ADVANCING = 2;

/** The sides stand along a line. The first faces the second, and each of the others the one before it. */
export function firstPositionOf({ side: { place }, tactics }: Character, { distance }: Combat): number {
  const own = tactics.distance ?? distance;
  return place === 0 ? distance - own : (place - 1) * distance + own;
}

/** Negative yards lead away. */
function shift(mover: Character, toward: Character, yards: number): void {
  mover.state[POSITION] += toward.state[POSITION] > mover.state[POSITION] ? yards : 0 - yards;
  mover.scene.survey();
}

export function move(mover: Character, toward: Character, most: number): number {
  const yards = Math.min(most, mover.yardsTo(toward));
  if (yards === 0) return 0;
  shift(mover, toward, yards);
  const type = yards > mover.state[MOV] && toward.side !== mover.side ? "charges" : "moves";
  mover.witness?.({ type, who: mover.name, toward: toward.name, yards, left: mover.yardsTo(toward) });
  return yards;
}

/** Ruling: a run of 5 x MOV yards takes the turn. One who reaches a foe so makes one attack as the round ends. A gunman stops `within` range. */
export function closeIn(actor: Character, first: boolean, within = 0): void {
  const { state, scene } = actor;
  state[ACTIONS] = 0;
  if (!first || actor.foes.size === 0) return;
  if (isWild(actor) && targetsWithin(actor, ANY_DISTANCE).size === 0) return idle(actor, "no target");
  if (!isWild(actor) && holdsGround(actor)) return idle(actor, "holding ground");
  const foe = foeToRunAt(actor);
  if (move(actor, foe, Math.min(runOf(actor), actor.yardsTo(foe) - within)) <= 0) return;
  if (scene.uses.stances && foe.side !== actor.side) actor.side.state[ADVANCING] = SEEN_ADVANCING;
  state[RUNNING] = +(state[MOV] >= FAST_MOV && scene.uses.ranged);
  if (actor.yardsTo(foe) > 0 || state[DIVED] !== 0) return;
  state[TURN] = Turn.Charging + scene.state[TARGETS];
  scene.state[LATE_ATTACKERS]++;
}

/** How far it is behind its place, which is MOV yards behind the friend who is nearest to this foe. */
function lagOf(who: Character, foe: Character): number {
  let front = ANY_DISTANCE;
  const friends = who.scene.standingIn(who.side);
  for (let at = 0, { size } = friends; at < size; at++)
    if (friends.placeAt(at) !== who.place) front = Math.min(front, friends.at(at).yardsTo(foe));
  return who.yardsTo(foe) - front - who.state[MOV];
}

/** The nearest, while none is on it. */
function distantFoe(who: Character): Character | undefined {
  if (!who.scene.isSpread || who.foes.size === 0) return undefined;
  const foe = who.nearestFoe;
  return who.yardsTo(foe) > 0 ? foe : undefined;
}

/** Ruling: no more than MOV yards. False where it stays. */
function stepBack(who: Character, foe: Character, wanted: number): boolean {
  const yards = Math.min(wanted, who.state[MOV]);
  if (yards <= 0) return false;
  shift(who, foe, 0 - yards);
  who.scene.state[YARDS_MOVED] += yards;
  who.witness?.({ type: "steps back", who: who.name, from: foe.name, yards });
  return true;
}

/** One with no gun steps back to its place, or follows its friends forward to be in reach of the fallen. False where it stays. */
export function keepPlace(who: Character): boolean {
  const foe = distantFoe(who);
  if (foe === undefined) return false;
  const lag = lagOf(who, foe);
  return lag < 0 ? stepBack(who, foe, 0 - lag) : move(who, foe, Math.min(lag, runOf(who))) > 0;
}

/** A shooter steps back to its place, though not out of its gun's range. */
export function keepRange(who: Character, range: number): void {
  const foe = distantFoe(who);
  if (foe !== undefined) stepBack(who, foe, Math.min(range - who.yardsTo(foe), 0 - lagOf(who, foe)));
}

/** Ruling: one who minds where it stands runs to a patient, and treats it in that turn if it gets there. */
export function reaches(medic: Character, patient: Character): boolean {
  if (!medic.mindsPlace) return true;
  move(medic, patient, runOf(medic));
  return medic.yardsTo(patient) === 0;
}
