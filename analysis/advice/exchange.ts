import { bladeAtHand, orderAtHand } from "../../sim/combat/attack.js";
import { meleeAttack } from "../../sim/combat/melee.js";
import type { TrialEvent } from "../../sim/events/trial.js";
import type { Character } from "../../sim/rules/character.js";
import { positionOf } from "../../sim/rules/position.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { ACTIONS, ACTOR, ATTACKS, DEFENCES, HELPLESS, MARK, UNAWARE } from "../../sim/state/slots.js";
import { Targets } from "../../sim/state/values.js";
import type { Estimate } from "../metrics/result.js";
import type { Question } from "../policy/question.js";
import { CHOICES, defending, foeKindsOf, recast, type Choice } from "../policy/recast.js";
import { landed, Rehearsal } from "./rehearsal.js";

/** One melee attack on the one advised, with both unhurt. Damage is the average, after armor. */
export interface Exchange {
  readonly foe: string;
  readonly weapon: string;
  readonly outnumbered: boolean;
  readonly defence: Choice;
  readonly hit: Estimate;
  readonly hitBack: Estimate;
  readonly majorWoundTaken: Estimate;
  readonly majorWoundDealt: Estimate;
  readonly damageTaken: Estimate;
  readonly damageDealt: Estimate;
}

const UNHURT = { hp: Infinity, majorWound: false, prone: false };

/** The two are there, with no more of their `now` than counters and conditions, and nobody steps between them. */
function facing(scenario: CombatScenario, names: readonly string[]): CombatScenario {
  return recast({ ...scenario, surprise: undefined }, (one) => ({
    ...one,
    tactics: { ...one.tactics, shield: undefined },
    ...(names.includes(one.name) && { arrives: undefined, now: { ...UNHURT, counters: one.now?.counters } }),
  }));
}

/** Up to its first blow. What effects have done to either's health or wits by then is undone. */
function windUp(attacker: Character, defender: Character): void {
  const { state, scene, trial } = attacker;
  scene.state[ACTOR] = attacker.place + 1;
  state[ACTIONS] = state[ATTACKS];
  trial.pending.targets = Targets.Foes;
  attacker.hear(attacker.on.turn);
  for (const one of [attacker, defender]) {
    positionOf(one, UNHURT)();
    one.state[HELPLESS] = one.state[UNAWARE] = 0;
  }
  state[ACTIONS] = Math.max(0, state[ATTACKS] - 1);
  state[MARK] = defender.place + 1;
}

export function exchange({ scenario, who }: Question, foe: string, defence: Choice, outnumbered: boolean): Exchange {
  const rehearsal = new Rehearsal(facing(defending(scenario, who, defence), [who, foe])).takeUp();
  const [defender, attacker] = [rehearsal.fighter(who), rehearsal.fighter(foe)];
  windUp(attacker, defender);
  const weapon = bladeAtHand(attacker, orderAtHand(attacker));
  const attack = (): void => {
    if (outnumbered) defender.state[DEFENCES] = defender.state[ATTACKS];
    meleeAttack(attacker, weapon, defender);
  };
  const major = (name: string) => (event: TrialEvent) => event.type === "wound" && event.who === name && event.major;
  const damage = (name: string) => (event: TrialEvent) => event.type === "wound" && event.who === name && event.damage;
  const odds = rehearsal.expect(attack, {
    hit: landed,
    hitBack: (event) => event.type === "blow" && event.who === who && event.target === foe,
    majorWoundTaken: major(who),
    majorWoundDealt: major(foe),
    damageTaken: damage(who),
    damageDealt: damage(foe),
  });
  return { foe, weapon: weapon.name, outnumbered, defence, ...odds };
}

/** For each kind of foe, under each defence; and outnumbered too, where the foes have the attacks for it. */
export function exchanges(question: Question): Exchange[] {
  const { foes, spec } = new Rehearsal(question.scenario).fighter(question.who);
  let attacks = 0;
  for (let at = 0; at < foes.size; at++) attacks += foes.at(at).state[ATTACKS];
  const pressures = attacks > spec.attacks && !spec.neverOutnumbered ? [false, true] : [false];
  return foeKindsOf(question.scenario, question.who).flatMap(({ name }) =>
    pressures.flatMap((outnumbered) => CHOICES.map((defence) => exchange(question, name, defence, outnumbered))),
  );
}
