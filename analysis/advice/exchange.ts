import { ATTACKS, DEFENCES } from "../../sim/state/slots.js";
import { meleeAttack } from "../../sim/combat/melee.js";
import type { TrialEvent } from "../../sim/events/trial.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Estimate } from "../metrics/result.js";
import type { Question } from "../policy/question.js";
import { CHOICES, defending, foeKindsOf, recast, type Choice } from "../policy/recast.js";
import { landed, Rehearsal, repelled } from "./rehearsal.js";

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

/** Present and whole, whatever `start` does to it. Of its `now` only the counters and conditions are kept. */
function unhurt(one: Combatant): Combatant {
  const now = { hp: Infinity, majorWound: false, prone: false, counters: one.now?.counters };
  return { ...one, arrives: undefined, now };
}

export function exchange({ scenario, who }: Question, foe: string, defence: Choice, outnumbered: boolean): Exchange {
  const rehearsal = new Rehearsal({
    ...recast(defending(scenario, who, defence), unhurt),
    surprise: undefined,
  }).takeUp();
  const [defender, attacker] = [rehearsal.fighter(who), rehearsal.fighter(foe)];
  const attack = (): void => {
    if (outnumbered) defender.state[DEFENCES] = defender.state[ATTACKS];
    meleeAttack(attacker, attacker.blade, defender);
  };
  const major = (name: string) => (event: TrialEvent) => event.type === "wound" && event.who === name && event.major;
  const damage = (name: string) => (event: TrialEvent) => event.type === "wound" && event.who === name && event.damage;
  const odds = rehearsal.expect(attack, {
    hit: landed,
    hitBack: repelled,
    majorWoundTaken: major(who),
    majorWoundDealt: major(foe),
    damageTaken: damage(who),
    damageDealt: damage(foe),
  });
  return { foe, weapon: attacker.blade.name, outnumbered, defence, ...odds };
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
