import type { Character } from "../rules/character.js";
import { canGiveFirstAid } from "../rules/healing.js";
import type { Lineup, Scene } from "../rules/scene.js";
import type { Spell } from "../scenario/combatant.js";
import type { Action, Condition, QUANTITIES } from "../scenario/tactics.js";
import { HP, INJURIES, KNOCKED_OUT, MADNESS, MAJOR_WOUND, MAX_HP, MOV, MP, SAN } from "../state/slots.js";
import { isDown, isDying, Madness, Status } from "../state/values.js";
import { ableFoes, targetsWithin } from "./target.js";
import { isUsable } from "./weapon.js";

export const NO_ORDER = -1;

function amountOf(actor: Character, quantity: (typeof QUANTITIES)[number]): number {
  switch (quantity) {
    case "hp":
      return actor.state[HP];
    case "san":
      return actor.state[SAN];
    case "mp":
      return actor.state[MP];
    case "round":
      return actor.scene.round;
    case "allies":
      return actor.side.standing - 1;
    case "foes":
      return actor.foes.size;
    case "distance":
      return actor.yardsToNearestFoe;
  }
}

function anyAlly({ side: { members } }: Character, is: (status: Status) => boolean): boolean {
  for (let at = 0; at < members.length; at++) if (is(members[at]!.status)) return true;
  return false;
}

function holds(actor: Character, condition: Condition): boolean {
  if ("fact" in condition)
    return condition.fact === "major wound"
      ? actor.state[MAJOR_WOUND] !== 0
      : anyAlly(actor, condition.fact === "ally dying" ? isDying : isDown);
  const excess = amountOf(actor, condition.quantity) - condition.value;
  return condition.is.includes(excess < 0 ? "<" : excess > 0 ? ">" : "=");
}

/** How much good First Aid would do. Ruling: it does not wake the stabilised, the knocked out or one in a faint. */
function urgency({ state, status }: Character): number {
  if (isDying(status)) return 3;
  if (state[INJURIES] <= 0 || state[HP] === state[MAX_HP]) return 0;
  if (status === Status.Unconscious) return state[MADNESS] === Madness.Fainted || state[KNOCKED_OUT] > 0 ? 0 : 2;
  return status === Status.Up ? 1 : 0;
}

/** The ally in most need, the first in turn order among equals. */
export function patientFor(medic: Character): Character | undefined {
  const { order } = medic.scene;
  let patient: Character | undefined;
  for (let at = 0; at < order.size; at++) {
    const one = order.at(at);
    if (one.side === medic.side && urgency(one) > (patient ? urgency(patient) : 0)) patient = one;
  }
  return canGiveFirstAid(medic) ? patient : undefined;
}

export function spellNamed({ spec }: Character, name: string): Spell {
  return spec.spells.find((spell) => spell.name === name)!;
}

/** Ruling: nobody casts a spell that would take their last hit point. */
function isWorthCasting(caster: Character, spell: Spell): boolean {
  const { state, trial } = caster;
  if (spell.magicPoints - state[MP] >= state[HP]) return false;
  return spell.armor ? state[trial.counter("ward")] === 0 : !spell.helplessRounds || ableFoes(caster).size > 0;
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
  return !who.heldBy && !who.isHelpless;
}

export function canBeDone(actor: Character, action: Action): boolean {
  switch (action.do) {
    case "flee":
      return canFlee(actor);
    case "first aid":
      return patientFor(actor) !== undefined;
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

export function wantsToFlee({ tactics, state }: Character): boolean {
  return tactics.fleeAtHp !== undefined && state[HP] <= tactics.fleeAtHp;
}

/** The place of the first order that holds and can be carried out, or `NO_ORDER`. */
export function chooseOrder(actor: Character, can = canBeDone): number {
  const { plan } = actor.tactics;
  for (let place = 0; place < plan.length; place++) {
    const { when, action } = plan[place]!;
    let applies = true;
    for (const condition of when) applies &&= holds(actor, condition);
    if (applies && can(actor, action)) return place;
  }
  return NO_ORDER;
}

function conditionsIn({ characters }: Scene): Condition[] {
  return characters.flatMap(({ tactics }) => tactics.plan.flatMap(({ when }) => when));
}

/** The last round that any order tells apart from the ones after it; -1 where none asks. */
export function lastRoundAskedOf(scene: Scene): number {
  return conditionsIn(scene).reduce(
    (last, one) => ("quantity" in one && one.quantity === "round" ? Math.max(last, one.value) : last),
    -1,
  );
}

export function anyOrderAsksSan(scene: Scene): boolean {
  return conditionsIn(scene).some((one) => "quantity" in one && one.quantity === "san");
}
