import type { Character } from "../rules/character.js";
import { purposeOf } from "../rules/check.js";
import { depart } from "../rules/exit.js";
import { giveFirstAid, tendTheDying } from "../rules/healing.js";
import { targetsOf } from "../rules/targets.js";
import { ACTIONS, ATTACKS_MADE, INTENT } from "../state/slots.js";
import { Status, Targets } from "../state/values.js";
import { canFlee, intentOf, NO_ORDER, wantsToFlee } from "../tactics/plan.js";
import { isWild } from "../tactics/target.js";
import { carryOn, follow, idle, isBusy, isFree, mayUsePowers, panics, tryCheck } from "./action.js";
import { pressAttack } from "./attack.js";
import type { Fight } from "./fight.js";
import { flee, friendToRescue, takeAlong, yields } from "./leaving.js";
import { keepPlace, reaches } from "./movement.js";

/** A turn is one action. Where that is to attack, it goes on for as many attacks as it has. */
export function choose(fight: Fight, actor: Character): void {
  if (fight.state[ATTACKS_MADE] !== 0) return pressAttack(actor);
  const wild = isWild(actor);
  if (!wild && yields(actor)) return;
  if (isBusy(actor) || actor.foes.size === 0 || (!wild && (panics(actor) || wantsToFlee(actor))))
    return doUnbidden(actor);
  if (targetsOf(actor) === Targets.Anyone) actor.witness?.({ type: "lashes out", who: actor.name });
  carryOut(fight, actor, wild ? NO_ORDER : intentOf(actor));
}

/** `intent` is what `intentOf` gave. */
export function carryOut(fight: Fight, actor: Character, intent: number): void {
  const action = intent < 0 ? undefined : actor.orders[intent];
  if (action === undefined ? intent === NO_ORDER : action.do === "attack" || action.do === "maneuver") {
    fight.state[INTENT] = intent + 1;
    if (actor.on.act === undefined || usePowers(fight, actor)) pressAttack(actor);
    return;
  }
  if (action === undefined) keepBack(actor);
  else if (action.do === "first aid") treat(actor, actor.patient);
  else if (action.do === "flee") flee(actor);
  else if (action.do === "check") work(fight, actor);
  else follow(actor, action);
  actor.state[ACTIONS] = 0;
}

/** False where they leave it no attack to make. */
function usePowers(fight: Fight, actor: Character): boolean {
  if (!mayUsePowers(actor)) return true;
  actor.hear(actor.on.act);
  fight.judge();
  if (!isFree(actor)) actor.state[ACTIONS] = 0;
  return actor.state[ACTIONS] > 0;
}

function treat(medic: Character, patient: Character): void {
  if (reaches(medic, patient)) giveFirstAid(medic, patient);
}

function keepBack(actor: Character): void {
  if (!keepPlace(actor)) idle(actor, "waiting");
}

function doUnbidden(actor: Character): void {
  if (isBusy(actor) && !panics(actor)) carryOn(actor);
  else if (actor.foes.size === 0 && !panics(actor)) tendTheDying(actor);
  else flee(actor);
  actor.state[ACTIONS] = 0;
}

/** One try at the side's check. If it passes the side has won, and all of it who can get away. */
function work(fight: Fight, worker: Character): void {
  const { side } = worker;
  const { goal } = side;
  if (!goal || !("check" in goal) || !tryCheck(worker, worker.check(goal.check, purposeOf(goal.check)), goal)) return;
  for (const member of side.members) {
    if (!member.isUp || !canFlee(member)) continue;
    const friend = friendToRescue(member);
    if (friend) takeAlong(member, friend);
    depart(member, Status.Fled);
  }
  if (!fight.isDecided) fight.decide(side, "check");
}
