import { Refusal } from "../refusal.js";
import type { Character, Policy } from "../rules/character.js";
import type { DodgeRule } from "../scenario/tactics.js";
import { HP, MAX_HP, type CharacterSlot } from "../state/slots.js";
import { Lifetime } from "../state/state.js";

function bySituation(situations: readonly (readonly number[])[], situation: () => number): Policy {
  const known = new Map(situations.map((changes) => [changes[0]!, changes]));
  return ({ scene }) => {
    const changes = known.get(situation());
    let passed = 0;
    while (changes && passed + 1 < changes.length && changes[passed + 1]! <= scene.round) passed++;
    return passed % 2 === 1;
  };
}

function byRule({ hurt, outnumbered, foeHpOver = -1, against }: DodgeRule): Policy {
  return (defender, attacker) =>
    (hurt === undefined || hurt === 2 * defender.state[HP] <= defender.state[MAX_HP]) &&
    (outnumbered === undefined || outnumbered === defender.isOutnumbered) &&
    (against === undefined || against === attacker.spec.creature) &&
    attacker.state[HP] > foeHpOver;
}

function afterFirst(dodges: boolean, met: CharacterSlot, later: Policy): Policy {
  return (defender, attacker) => {
    if (defender.state[met] !== 0) return later(defender, attacker);
    defender.state[met] = 1;
    return dodges;
  };
}

/** The first round in which anyone's policy is not what it was at the start. */
export function firstChangeOfPolicy(characters: readonly Character[]): number {
  return characters
    .flatMap(({ tactics: { policy } }) => (policy && "situations" in policy ? policy.situations : []))
    .reduce((first, [, ...rounds]) => Math.min(first, rounds.find((round) => round > 0) ?? first), Infinity);
}

/** Undefined for one who always defends in the same way. */
export function policyOf(
  { name, tactics: { defend, policy }, trial }: Character,
  situation: () => number,
): Policy | undefined {
  if (defend !== "best") return undefined;
  if (!policy)
    throw new Refusal(
      `${name} has "defend: best", which can be worked out only for a fight that is a scenario of its own. Choose dodge or fight-back.`,
    );
  if ("situations" in policy) return bySituation(policy.situations, situation);
  const rule = byRule(policy.rule);
  return policy.first ? afterFirst(policy.first === "dodge", trial.slot("has defended", Lifetime.Scene), rule) : rule;
}
