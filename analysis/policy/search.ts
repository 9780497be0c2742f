import { LIMITS } from "../../sim/limits.js";
import type { DodgeRule } from "../../sim/scenario/tactics.js";
import { playRange } from "../trials/play.js";
import { inspect } from "./inspect.js";
import { rewardsOf, worthOf, type Question } from "./question.js";
import { defending, everyoneIn, foeKindsOf, type Choice } from "./recast.js";

const ALWAYS_DODGE: DodgeRule = {};
export const NEVER_DODGE: DodgeRule = { foeHpOver: LIMITS.rating };

/** The choice that a rule always makes, if it does. */
export function fixedChoiceOf(rule: DodgeRule): Choice | undefined {
  if (rule.foeHpOver === NEVER_DODGE.foeHpOver) return "fight-back";
  return Object.keys(rule).length === 0 ? "dodge" : undefined;
}

export function ruleOf(how: DodgeRule | Choice): DodgeRule {
  return how === "dodge" ? ALWAYS_DODGE : how === "fight-back" ? NEVER_DODGE : how;
}

/** So few that most blows would finish the attacker. */
const NEARLY_DOWN = 4;
/** Each heat keeps this many rules beside the two fixed choices. Its trials are shared out by the size of the fight. */
const HEATS = [
  { trials: 8_000, keep: 5 },
  { trials: 24_000, keep: 1 },
  { trials: 72_000, keep: 1 },
];

function family({ scenario, who }: Question): DodgeRule[] {
  const creatures = [...new Set(foeKindsOf(scenario, who).map(({ creature }) => creature))];
  const plain = [{}, { hurt: true }, { hurt: false }].flatMap((health) =>
    [{}, { outnumbered: true }, { outnumbered: false }].map((press) => ({ ...health, ...press })),
  );
  return [
    ...plain.slice(1),
    ...plain.map((rule) => ({ ...rule, foeHpOver: NEARLY_DOWN })),
    ...(creatures.length > 1 ? creatures.map((against) => ({ against })) : []),
  ];
}

/**
 * The best of a small family of rules, by paired trials in heats. They are trials that no run can reach, of one fixed
 * seed: the choice depends on the scenario alone, and is never judged on the dice that made it.
 */
export function searchRules(question: Question): DodgeRule {
  const { scenario, who } = question;
  const rewards = rewardsOf(question, inspect(scenario).scoresheet);
  const fixed = [NEVER_DODGE, ALWAYS_DODGE];
  const worth = new Map<DodgeRule, number>();
  const ranked = (rules: readonly DodgeRule[]): DodgeRule[] => rules.toSorted((a, b) => worth.get(b)! - worth.get(a)!);
  let rivals = family(question);
  let last: number = LIMITS.trials;
  for (const { trials, keep } of HEATS) {
    const rules = [...fixed, ...rivals];
    const range = { first: last + 1, last: (last += Math.ceil(trials / everyoneIn(scenario).length)) };
    const { counts } = playRange(
      { scenarios: rules.map((rule) => defending(scenario, who, { rule })), seed: 0 },
      range,
    );
    // Only the last heat decides: what came before picked its finalist, and so flatters it.
    rules.forEach((rule, at) => worth.set(rule, worthOf(counts[at]!, rewards)));
    rivals = ranked(rivals).slice(0, keep);
  }
  return ranked([...fixed, ...rivals])[0]!;
}
