import { difficultyNamed } from "../dice/levels.js";
import type { Idleness } from "../events/combat.js";
import type { Character } from "../rules/character.js";
import type { SkillCheck } from "../rules/check.js";
import { giveFirstAid } from "../rules/healing.js";
import { indulge } from "../rules/obsession.js";
import type { Getaway } from "../scenario/chase.js";
import { FOREVER } from "../scenario/effect-words.js";
import type { Action } from "../scenario/tactics.js";
import { ACTIONS, CASTING, DIVED, HELD_BY, HELPLESS, HOLDING, MADNESS, REFLEX } from "../state/slots.js";
import { Madness, Reflex } from "../state/values.js";
import { canFlee, chooseOrder, NO_ORDER, spellNamed, targetsOfAction, wantsToFlee } from "../tactics/plan.js";
import { chooseTarget } from "../tactics/target.js";
import { analyse, holdBack } from "./calming.js";
import { beginCasting, goOnCasting } from "./casting.js";
import { struggle } from "./melee.js";

// What a turn can go to besides attacks, in fights and chases alike.

/** The rest of its turn goes to nothing. */
export function idle(actor: Character, why: Idleness): void {
  actor.state[ACTIONS] = 0;
  actor.witness?.({ type: "idle", who: actor.name, why });
}

/** A hold or a spell has its hands. */
export function isBusy({ state }: Character): boolean {
  return (state[HELD_BY] | state[HOLDING] | state[CASTING]) !== 0;
}

/** Whether it is in command of its turn, and so could act out of it. */
export function isFree(actor: Character): boolean {
  return (actor.state[REFLEX] | actor.state[MADNESS]) === 0 && !actor.isHelpless && !isBusy(actor);
}

/** Whether `act` fires ahead of its turn's first attack. */
export function mayUsePowers(actor: Character): boolean {
  return actor.on.act !== undefined && isFree(actor) && actor.state[DIVED] === 0;
}

export function wouldCastInstantly(actor: Character): boolean {
  const place = isFree(actor) && !wantsToFlee(actor) && actor.foes.size > 0 ? chooseOrder(actor) : NO_ORDER;
  const action = place === NO_ORDER ? undefined : actor.orders[place];
  return action?.do === "cast" && spellNamed(actor, action.spell).rounds === 0;
}

/** Takes the turn of one who is helpless, frozen or lost in a bout, and counts it off. */
export function loseTurnIfUnable(actor: Character): void {
  const { state } = actor;
  const reflex: Reflex = state[REFLEX];
  state[REFLEX] = Reflex.None;
  if (actor.isHelpless) {
    idle(actor, "helpless");
    if (state[HELPLESS] > 0 && state[HELPLESS] < FOREVER && --state[HELPLESS] === 0)
      actor.witness?.({ type: "recovers", who: actor.name });
  } else if (reflex === Reflex.LoseTurn) idle(actor, "shaken");
  else if (state[MADNESS] === Madness.Passive && reflex !== Reflex.LashOut) idle(actor, "mad");
}

export function panics(actor: Character): boolean {
  return actor.state[MADNESS] === Madness.Panicked && canFlee(actor);
}

/** For one who is busy. */
export function carryOn(actor: Character): void {
  const { heldBy } = actor;
  if (heldBy) struggle(actor, heldBy);
  else if (actor.state[CASTING] !== 0) goOnCasting(actor);
  else idle(actor, "holding");
}

/** One try at the check by which a side gets away. */
export function tryCheck(
  worker: Character,
  check: SkillCheck,
  { check: skill, difficulty }: Getaway,
  dice = 0,
): boolean {
  worker.witness?.({ type: "works", who: worker.name, skill });
  return check.at(difficultyNamed(difficulty)).passes(dice);
}

/** The orders that are carried out alike wherever they are given. */
export function follow(actor: Character, action: Action): void {
  if (action.do === "first aid") giveFirstAid(actor, actor.patient);
  else if (action.do === "cast") beginCasting(actor, spellNamed(actor, action.spell));
  else if (action.do === "psychoanalysis") analyse(actor);
  else if (action.do === "hold back") holdBack(actor);
  else if (action.do === "indulge") indulge(actor);
  else if (action.do === "use") {
    const open = targetsOfAction(actor, action.rule);
    if (open.size > 0) actor.actionNamed(action.rule, chooseTarget(actor, open))?.run(actor.trial.pending);
  } else idle(actor, "waiting");
}
