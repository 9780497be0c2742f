import { Stance, type Character } from "../rules/character.js";
import { canBeWoken, canGiveFirstAid } from "../rules/healing.js";
import { canPay } from "../rules/magic.js";
import type { Lineup } from "../rules/lineup.js";
import type { Spell } from "../scenario/combatant.js";
import type { Action } from "../scenario/tactics.js";
import { CARRIED_BY, CORNERED, HP, INJURIES, MANIA, MAX_HP, MOV } from "../state/slots.js";
import { isDying, Status } from "../state/values.js";
import { friendToAnalyse, friendToHoldBack } from "./madness.js";
import { whyBroken } from "./morale.js";
import { isShielded, keepsOut } from "./stance.js";
import { fitFoes, targetsWithin } from "./target.js";
import { isUsable } from "./weapon.js";

export const NO_ORDER = -1;
const KEEPS_OUT = -2;

/** How much good First Aid would do. */
function urgency(one: Character): number {
  const { state, status } = one;
  if (status === Status.Up) return +(state[INJURIES] > 0 && state[HP] !== state[MAX_HP]);
  return isDying(status) && state[CARRIED_BY] === 0 ? 3 : canBeWoken(one) ? 2 : 0;
}

/**
 * Nobody runs into a melee to treat one who is on their feet. One who keeps back runs nowhere for that, and does not do it
 * while a foe is at hand, unless it is shielded.
 */
function leavesForLater(medic: Character, patient: Character): boolean {
  const isApart = medic.mindsPlace === 1 && medic.yardsTo(patient) > 0;
  if (medic.stance !== Stance.KeepBack) return isApart && patient.hasFoeWithin(0);
  return isApart || (medic.hasFoeWithin(0) && !isShielded(medic));
}

/** The ally in most need, the first in turn order among equals, becomes its `patient`. False where there is none. */
export function findPatient(medic: Character): boolean {
  const { members } = medic.side;
  let patient = medic;
  let most = 0;
  for (let at = 0; at < members.length; at++) {
    const one = members[at]!;
    const need = urgency(one);
    if (need === 0 || need < most || (need === 1 && leavesForLater(medic, one))) continue;
    if (need > most || actsBefore(one, patient)) patient = one;
    most = need;
  }
  medic.patient = patient;
  return most > 0 && canGiveFirstAid(medic);
}

function actsBefore(one: Character, other: Character): boolean {
  const { order } = one.scene;
  let at = 0;
  while (order.at(at) !== one && order.at(at) !== other) at++;
  return order.at(at) === one;
}

export function spellNamed({ spec }: Character, name: string): Spell {
  return spec.spells.find((spell) => spell.name === name)!;
}

function isWorthCasting(caster: Character, spell: Spell): boolean {
  const { state, trial } = caster;
  if (!canPay(caster, spell.magicPoints)) return false;
  return spell.armor ? state[trial.counter("ward")] === 0 : fitFoes(caster, spell).size > 0;
}

/** The foes against whom an entry's action could be taken now. */
export function targetsOfAction(actor: Character, name: string): Lineup {
  const { foes, scene } = actor;
  const open = Array.from({ length: foes.size }, (_, at) => foes.at(at)).filter((foe) => actor.actionNamed(name, foe));
  scene.shortlist.clear();
  for (const { place } of open) scene.shortlist.add(place);
  return scene.shortlist;
}

export function canFlee(who: Character): boolean {
  return !who.heldBy && !who.isHelpless && who.state[CORNERED] === 0;
}

/** For First Aid, this leaves the actor with its `patient`. */
export function canBeDone(actor: Character, action: Action): boolean {
  switch (action.do) {
    case "flee":
      return canFlee(actor);
    case "first aid":
      return findPatient(actor);
    case "psychoanalysis":
      return friendToAnalyse(actor) !== undefined;
    case "hold back":
      return friendToHoldBack(actor) !== undefined;
    case "indulge":
      return actor.state[MANIA] !== 0;
    case "cast":
      return isWorthCasting(actor, spellNamed(actor, action.spell));
    case "use":
      return targetsOfAction(actor, action.rule).size > 0;
    case "maneuver":
      return targetsWithin(actor, actor.state[MOV], action.goal).size > 0;
    case "attack":
      return action.weapon === undefined || isUsable(actor, actor.weaponNamed(action.weapon)!);
    default:
      return true;
  }
}

export function wantsToFlee(who: Character): boolean {
  if (!who.mayLoseHeart) return false;
  const { state } = who;
  return (state[HP] <= who.fleesAt || who.retreats || whyBroken(who) !== undefined) && state[CORNERED] === 0;
}

/** The place of the first order that holds and can be carried out, or `NO_ORDER`. */
export function chooseOrder(actor: Character, can = canBeDone): number {
  const { orders } = actor;
  if (actor.awaitsDying && !actor.side.mayHaveDying) return NO_ORDER;
  for (let place = 0; place < orders.length; place++) {
    const order = orders[place]!;
    if ((order.test === undefined || order.test.applies()) && can(actor, order)) return place;
  }
  return NO_ORDER;
}

/** What a turn of its own in a fight goes to: the place of an order, or with `NO_ORDER` attacks, or else keeping out of it. */
export function intentOf(actor: Character): number {
  const place = chooseOrder(actor);
  return place === NO_ORDER && keepsOut(actor) ? KEEPS_OUT : place;
}
