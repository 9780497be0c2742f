import { Status } from "../character/body.js";
import type { Spell } from "../scenario/combatant.js";
import { chooseOrder, NO_ORDER, spellNamed, wantsToFlee } from "../tactics/plan.js";
import { ableFoes, chooseTarget, isWild } from "../tactics/target.js";
import { beginCasting, goOnCasting, release } from "./casting.js";
import type { Idleness } from "../events/combat.js";
import type { Fight } from "./fight.js";
import type { Fighter } from "./fighter.js";
import { patientFor, treat } from "./first-aid.js";
import { canFlee, work } from "./goals.js";
import { leave } from "./harm.js";
import { struggle } from "./maneuver.js";
import { Madness, Reflex } from "./stance.js";

function idle(fight: Fight, actor: Fighter, why: Idleness): void {
  fight.witness?.({ type: "idle", who: actor.name, why });
}

/** Whether it is in command of its turn, and so could cast an instant spell early. */
export function isFree(actor: Fighter): boolean {
  const { stance } = actor;
  const sound = stance.reflex === Reflex.None && stance.madness <= Madness.Disabled;
  return sound && !actor.isHelpless && !stance.heldBy && !stance.holding && !stance.casting;
}

export function wouldCastInstantly(fight: Fight, actor: Fighter): boolean {
  const place = isFree(actor) && !wantsToFlee(actor) ? chooseOrder(fight, actor) : NO_ORDER;
  const action = place === NO_ORDER ? undefined : actor.tactics.plan[place]!.action;
  return action?.do === "cast" && spellNamed(actor, action.spell).rounds === 0;
}

/** A turn is one action. This plays it, or for attacks sets up how many there are. */
export function takeAction(fight: Fight, actor: Fighter): void {
  if (!isFree(actor) && !(isWild(actor) && canAttackWildly(actor))) return actUnderDuress(fight, actor);
  if (isWild(actor)) {
    fight.witness?.({ type: "lashes out", who: actor.name });
    return beginAttacks(fight, actor, NO_ORDER);
  }
  if (wantsToFlee(actor)) return leave(fight, actor, Status.Fled);
  const place = chooseOrder(fight, actor);
  const action = place === NO_ORDER ? undefined : actor.tactics.plan[place]!.action;
  switch (action?.do) {
    case "flee":
      return leave(fight, actor, Status.Fled);
    case "first aid":
      return treat(fight, actor, patientFor(fight, actor)!);
    case "check":
      return work(fight, actor);
    case "wait":
      return idle(fight, actor, "waiting");
    case "cast":
      beginCasting(fight, actor, spellNamed(actor, action.spell));
      return releaseIfReady(fight, actor);
    default:
      return beginAttacks(fight, actor, place);
  }
}

export function canAttackWildly(actor: Fighter): boolean {
  const { stance } = actor;
  return stance.reflex !== Reflex.LoseTurn && !actor.isHelpless && !stance.heldBy && !stance.holding && !stance.casting;
}

function beginAttacks(fight: Fight, actor: Fighter, intent: number): void {
  fight.attacksLeft = actor.attacks;
  fight.yardsLeft = fight.uses.distance ? actor.sheet.mov : 0;
  fight.intent = intent;
}

export function actUnderDuress(fight: Fight, actor: Fighter): void {
  const { stance } = actor;
  const { reflex } = stance;
  stance.reflex = Reflex.None;
  if (actor.isHelpless) {
    idle(fight, actor, "helpless");
    if (stance.spellbound > 0 && --stance.spellbound === 0) fight.witness?.({ type: "recovers", who: actor.name });
  } else if (reflex === Reflex.LoseTurn) idle(fight, actor, "shaken");
  else if (stance.madness === Madness.Passive) idle(fight, actor, "mad");
  else if (stance.heldBy) struggle(fight, actor, stance.heldBy);
  else if (stance.madness === Madness.Panicked && canFlee(actor)) leave(fight, actor, Status.Fled);
  else if (stance.casting) {
    goOnCasting(fight, actor, stance.casting);
    releaseIfReady(fight, actor);
  } else idle(fight, actor, "holding");
}

export function releaseIfReady(fight: Fight, caster: Fighter): void {
  const { casting, castingRounds } = caster.stance;
  if (casting && castingRounds === 0) release(fight, caster, casting, targetOf(fight, caster, casting));
}

function targetOf(fight: Fight, caster: Fighter, spell: Spell): Fighter {
  if (spell.armor) return caster;
  const able = spell.helplessRounds && ableFoes(fight, caster);
  return chooseTarget(fight, caster, able && able.size > 0 ? able : caster.band.foes);
}
