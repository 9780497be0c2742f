import type { Grain } from "../dice/chance.js";
import { Difficulty, isSuccess, Level } from "../dice/levels.js";
import type { Landing } from "../events/combat.js";
import { Fact, NO_CAUSE, type Cause } from "../rules/cause.js";
import type { Character } from "../rules/character.js";
import { clamp, type SkillCheck } from "../rules/check.js";
import type { Pending } from "../rules/hooks.js";
import { attackLands, ATTACKS_ON, Defence, HARDEST_ATTACKS_ON, MANEUVERS_ON } from "../rules/opposed.js";
import { DEFENCES, PRONE, UNAWARE } from "../state/slots.js";
import { buildPenalty } from "../tactics/target.js";

/** How the latest attack and its defence went. It is read at once, before anything else can be played. */
class Exchange {
  defence = Defence.None;
  lands = false;
  /** The defence has worked. Both may hold, by a house rule. */
  repelled = false;
  level = Level.Failure;
  defenceLevel = Level.Failure;
}

const latest = new Exchange();

/** When an attack that meets no defence lands. The level still decides extreme damage. */
const LANDS: Record<Landing, (level: Level) => boolean> = {
  always: () => true,
  "unless fumbled": (level) => level !== Level.Fumble,
  "on a success": isSuccess,
};

const grainWhere =
  (lands: (level: Level) => boolean): Grain =>
  (level) =>
    +lands(level) + +(level >= Level.Extreme);
const LANDING_GRAINS = new Map(Object.values(LANDS).map((lands) => [lands, grainWhere(lands)]));

function landingOn(target: Character, facts: number): Landing {
  return target.isHelpless ? "always" : takesBonusDieWay(target, facts) ? "on a success" : "unless fumbled";
}

/** Whether surprise makes this an ordinary check with a bonus die, and not one that lands unless fumbled. */
export function takesBonusDieWay({ state, scene }: Character, facts: number): boolean {
  return state[UNAWARE] !== 0 && ((facts & Fact.Maneuver) !== 0 || scene.rules.unawareTarget === "bonus-die");
}

/** Tells the target's effects of an attack, and gives what they have made of its dice and defence. */
export function declareAttack(
  attacker: Character,
  cause: Cause,
  target: Character,
  facts: number,
  dice: number,
  defence: Defence,
): Pending {
  const pending = target.trial.pending.about(cause, facts | Fact.Attacking);
  pending.dice = dice;
  pending.defence = defence;
  target.on.targeted!.fire(attacker, pending);
  const isCounter = pending.defence === Defence.Counter && target.tactics.counter !== undefined;
  if (!isCounter) pending.defence = clamp(pending.defence, Defence.None, Defence.FightBack);
  return pending;
}

/** Rolls a blow, a maneuver, a throw or a ram against its defence. What lands is the caller's to deal. */
export function exchange(
  attack: SkillCheck,
  cause: Cause,
  target: Character,
  facts: number,
  dice: number,
  defence: Defence,
): Exchange {
  if (target.on.targeted !== undefined)
    ({ dice, defence } = declareAttack(attack.who, cause, target, facts, dice, defence));
  return resolve(attack, cause, target, facts, dice, defence);
}

/** The same, once it has been declared. */
export function resolve(
  attack: SkillCheck,
  cause: Cause,
  target: Character,
  facts: number,
  dice: number,
  defence: Defence,
): Exchange {
  const attacker = attack.who;
  if (target.witness !== undefined) tellOfDefence(target, defence, facts);
  attack.against(target, cause, facts | Fact.Attacking);
  if (defence === Defence.None) return undefended(attack, target, facts, dice);
  const guard = target.guard;
  let answer = guard.fightBack.against(attacker, guard.blow, Fact.FightingBack);
  let answerDice = 0 - guard.penalty;
  if (defence !== Defence.FightBack) {
    answer = otherAnswer(attacker, cause, target, facts, defence);
    answerDice = defence === Defence.Dodge ? 0 : 0 - buildPenalty(target, attacker);
  }
  return contest(attack, dice, answer, answerDice, defence, cause, facts);
}

function otherAnswer(
  attacker: Character,
  cause: Cause,
  target: Character,
  facts: number,
  defence: Defence,
): SkillCheck {
  if (defence === Defence.Dodge) return target.dodge.against(attacker, cause, Fact.Dodging | (facts & Fact.Maneuver));
  return target.counter.against(attacker, NO_CAUSE, Fact.FightingBack | Fact.Melee | Fact.Maneuver);
}

export function contest(
  attack: SkillCheck,
  dice: number,
  answer: SkillCheck,
  answerDice: number,
  defence: Defence,
  cause: Cause,
  facts: number,
): Exchange {
  const attacker = attack.who;
  const target = answer.who;
  const attacks = attack.difficulty === Difficulty.Extreme ? HARDEST_ATTACKS_ON : ATTACKS_ON;
  attack.oppose(dice, answer, answerDice, (facts & Fact.Maneuver ? MANEUVERS_ON : attacks)[defence]!);
  const { level } = attack;
  const lands = attackLands(level, answer.level, defence) && !(cause.facts & Fact.Shot && attack.misfires);
  latest.defence = defence;
  latest.level = level;
  latest.defenceLevel = answer.level;
  latest.lands = lands;
  latest.repelled = !lands && isSuccess(answer.level);
  if (attacker.on.opposed !== undefined) hearOpposed(attack, answer, cause, facts);
  target.state[DEFENCES]++;
  if (attacker.witness !== undefined) tellOfVerdict(attacker);
  if (target.state[PRONE] !== 0 && latest.repelled && !latest.lands && target.isUp) standUp(target);
  return latest;
}

function undefended(attack: SkillCheck, target: Character, facts: number, dice: number): Exchange {
  const lands = LANDS[landingOn(target, facts)];
  const level = attack.attempt(dice, LANDING_GRAINS.get(lands)!);
  latest.defence = Defence.None;
  latest.level = level;
  latest.lands = lands(level);
  latest.repelled = false;
  if (target.witness !== undefined) tellOfVerdict(attack.who);
  return latest;
}

function hearOpposed(attack: SkillCheck, answer: SkillCheck, cause: Cause, facts: number): void {
  const { defence, level, defenceLevel, lands, repelled } = latest;
  const pending = attack.answeredBy(answer, defence, level, defenceLevel).about(cause, facts | Fact.Attacking);
  pending.lands = +lands;
  pending.repelled = +repelled;
  attack.who.on.opposed!.fire(answer.who, pending);
  // An effect may have made an attack of its own meanwhile.
  latest.defence = defence;
  latest.level = level;
  latest.defenceLevel = defenceLevel;
  latest.lands = pending.lands !== 0;
  latest.repelled = pending.repelled !== 0;
}

export function standUp(who: Character): void {
  who.state[PRONE] = 0;
  who.witness?.({ type: "stands", who: who.name });
}

function tellOfVerdict({ name, witness }: Character): void {
  const { lands, repelled, level, defence } = latest;
  const failed = !repelled ? "missed" : defence === Defence.Dodge ? "evaded" : "repelled";
  witness!({ type: "verdict", who: name, verdict: !lands ? failed : level >= Level.Extreme ? "extreme" : "landed" });
}

function tellOfDefence(defender: Character, defence: Defence, facts: number): void {
  const how = ["not at all", "dodge", "fight back", defender.tactics.counter!] as const;
  const undefended = defence === Defence.None && { lands: landingOn(defender, facts) };
  defender.witness!({
    type: "defends",
    who: defender.name,
    how: how[defence],
    weapon: defender.guard.name,
    ...undefended,
  });
}
