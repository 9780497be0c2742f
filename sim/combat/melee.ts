import { Level } from "../dice/levels.js";
import { Cause, Fact } from "../rules/cause.js";
import type { Character } from "../rules/character.js";
import { damage, strike } from "../rules/damage.js";
import { depart, faint, letGo, takeHold } from "../rules/exit.js";
import { Defence } from "../rules/opposed.js";
import type { Weapon } from "../rules/weapon.js";
import type { ManeuverGoal } from "../scenario/tactics.js";
import { ACTIONS, AIMED, FAILED_BREAKS, KNOCKED_OUT, LOST, PRONE } from "../state/slots.js";
import { Status } from "../state/values.js";
import { chooseDefence } from "../tactics/defence.js";
import { interposed } from "../tactics/stance.js";
import { buildPenalty, canBeTaken, IMPOSSIBLE_BUILD, isWorthTrying } from "../tactics/target.js";
import { exchange, takesBonusDieWay } from "./exchange.js";
import { diceFor, Modifier, reasonsFor } from "./modifiers.js";

const BREAKS_TO_SUBDUE = 3;
const GRAPPLE = new Cause("maneuver", Fact.Melee | Fact.Maneuver);
const KNOCK_OUT = new Cause("knock-out", Fact.PastArmor);

function meleeModifiers(attacker: Character, target: Character, facts: number): number {
  // Sums, where a test would be a branch that the processor cannot foresee.
  const usual = Modifier.Outnumbered * +target.isOutnumbered + Modifier.Prone * target.state[PRONE];
  if (!target.scene.uses.troubles) return usual;
  const { heldBy } = target;
  return (
    usual |
    (target.isImpaired ? Modifier.Impaired : 0) |
    (heldBy !== undefined && heldBy !== attacker ? Modifier.Held : 0) |
    (takesBonusDieWay(target, facts) ? Modifier.Unaware : 0)
  );
}

function factsOf(modifiers: number): number {
  return Fact.Outnumbered * (modifiers & Modifier.Outnumbered);
}

/** One attack, its defence, and whichever blows land. */
export function meleeAttack(attacker: Character, weapon: Weapon, meant: Character): void {
  const target = meant.guardian === undefined ? meant : interposed(meant, attacker);
  const chosen = chooseDefence(target, attacker);
  const modifiers = meleeModifiers(attacker, target, Fact.None);
  if (attacker.witness !== undefined) tellOfAttack(attacker, weapon, target, modifiers);
  const { blow } = weapon;
  const dice = diceFor(modifiers) - weapon.penalty;
  const { lands, repelled, defence, level, defenceLevel } = exchange(
    weapon.attack,
    blow,
    target,
    factsOf(modifiers),
    dice,
    chosen,
  );
  attacker.scene.melees?.join(attacker, target);
  if (lands) strike(attacker, blow, target, Fact.Attacking, level, level >= Level.Extreme);
  if (repelled) hitBack(target, attacker, defence, defenceLevel);
}

/** A blow won by fighting back is never maximised. */
function hitBack(defender: Character, attacker: Character, defence: Defence, level: Level): void {
  if (defence === Defence.FightBack)
    strike(defender, defender.guard.blow, attacker, Fact.FightingBack, level, false, defender.streams.damageBack);
  else if (defence === Defence.Counter) achieve(defender.tactics.counter!, defender, attacker);
}

/** The first melee weapon in hand that uses the skill rolled. A knock-out uses none that impales. */
function woundsWith(by: Character, goal: ManeuverGoal | "break free"): Weapon {
  const fits = (weapon: Weapon): boolean =>
    !weapon.isLost &&
    !weapon.ranged &&
    weapon.attack.slot === by.maneuver.slot &&
    !(goal === "knock-out" && weapon.spec.impale);
  return by.weapons.find(fits) ?? by.unarmed;
}

/** Rolls a maneuver and deals any damage that comes of it. True where it lands. */
function grapple(by: Character, goal: ManeuverGoal | "break free", on: Character): boolean {
  const chosen = chooseDefence(on, by);
  const modifiers = meleeModifiers(by, on, Fact.Maneuver);
  const penalty = buildPenalty(by, on);
  by.witness?.({
    type: "maneuver",
    who: by.name,
    target: on.name,
    goal,
    reasons: reasonsFor(modifiers, { "larger Build": penalty }),
  });
  const facts = factsOf(modifiers) | Fact.Maneuver;
  const { lands, repelled, defence, level, defenceLevel } = exchange(
    by.maneuver,
    GRAPPLE,
    on,
    facts,
    diceFor(modifiers) - penalty,
    chosen,
  );
  by.scene.melees?.join(by, on);
  // Ruling: one who holds a friend back never wounds that friend.
  const gentle = by.side !== on.side ? undefined : goal === "hold" ? by : on;
  // Under `maneuverDamage`, one that beats a fight-back by at least a level wounds as an attack would.
  if (lands && by !== gentle && by.scene.rules.maneuverDamage && defence === Defence.FightBack && level > defenceLevel)
    strike(by, woundsWith(by, goal).blow, on, Fact.Attacking | Fact.Maneuver, level, level >= Level.Extreme);
  if (repelled && on !== gentle) hitBack(on, by, defence, defenceLevel);
  return lands;
}

/** Where its damage has put the target out, the goal adds nothing. */
export function maneuver(by: Character, goal: ManeuverGoal, on: Character): void {
  if (grapple(by, goal, on)) achieve(goal, by, on);
}

/** Ruling: three failed breaks in a row subdue the one held, and a break that Build makes impossible fails. */
export function struggle(held: Character, holder: Character): void {
  const possible = buildPenalty(held, holder) < IMPOSSIBLE_BUILD;
  if (!possible) held.witness?.({ type: "too weak", who: held.name });
  const free = possible && grapple(held, "break free", holder);
  if (held.heldBy !== holder) return;
  if (free) letGo(holder);
  else if (++held.state[FAILED_BREAKS] === BREAKS_TO_SUBDUE) depart(held, Status.Subdued);
}

function achieve(goal: ManeuverGoal, by: Character, on: Character): void {
  // Wounds and effects may have changed things since the goal was chosen.
  if (!on.isUp || (goal === "hold" && !by.isUp) || (goal !== "knock-down" && !isWorthTrying(goal, by, on))) return;
  const taken = goal === "disarm" ? on.weapons.find(canBeTaken) : undefined;
  by.witness?.({ type: "goal", who: by.name, target: on.name, goal, ...(taken && { weapon: taken.name }) });
  by.scene.maneuverLands(on);
  if (taken) {
    taken.state[LOST] = 1;
    if (taken.ranged) on.state[AIMED] = 0;
  } else if (goal === "knock-out") knockOut(by, on);
  else if (goal === "knock-down") on.state[PRONE] = 1;
  else {
    takeHold(by, on);
    // It is the turn of one of the two, who now has its hands full.
    by.state[ACTIONS] = on.state[ACTIONS] = 0;
  }
}

/** The point of damage is past armor, and may itself leave the target dying. */
function knockOut(by: Character, on: Character): void {
  on.state[KNOCKED_OUT] = 1;
  damage(on, 1, by, KNOCK_OUT);
  if (on.isUp) faint(on, by);
}

function tellOfAttack(attacker: Character, weapon: Weapon, target: Character, modifiers: number): void {
  const reasons = reasonsFor(modifiers, { "unfamiliar weapon": weapon.penalty });
  attacker.witness!({ type: "attack", who: attacker.name, target: target.name, weapon: weapon.name, reasons });
}
