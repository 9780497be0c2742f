import type { Grain } from "../dice/chance.js";
import { levelReached } from "../dice/levels.js";
import { BY_ROLL, type Grains } from "../rules/check.js";
import { Pending } from "../rules/hooks.js";
import type { Scene } from "../rules/scene.js";
import type { Trigger } from "../scenario/effect-words.js";
import type { Expression, Rule } from "../scenario/effects.js";
import { compileExpression } from "./expressions.js";
import { nodesIn, type Usage } from "./usage.js";

function isWord(node: Record<string, unknown>, ...words: string[]): boolean {
  return node.type === "pending" && words.includes(node.word as string);
}

/** The largest parts of the rules that ask about the roll, and about nothing else but the skill. */
function questionsAboutRoll(tree: unknown): Expression[] {
  if (typeof tree !== "object" || tree === null) return [];
  const nodes = nodesIn(tree);
  if (!nodes.some((node) => isWord(node, "roll", "doubles"))) return [];
  const isPure = nodes.every(
    (node) => node.type === "number" || node.type === "operation" || isWord(node, "roll", "doubles", "skill"),
  );
  return isPure && !Array.isArray(tree) ? [tree as Expression] : Object.values(tree).flatMap(questionsAboutRoll);
}

function grainOf(questions: readonly Expression[], scene: Scene): Grain {
  const formulas = questions.map((question) => compileExpression(question, scene));
  const pending = new Pending(0);
  return (_, roll, { skill, difficulty }) => {
    pending.roll = roll;
    pending.skill = skill;
    return [levelReached(roll, skill, difficulty), ...formulas.map((ask) => ask.at(pending))].join();
  };
}

/**
 * All that these rules can tell apart in a roll; undefined where none looks at one. `roll <= 5` makes two kinds of
 * roll, not a hundred, so that the solver can still try every pair of them.
 */
export function grainsOf(rules: readonly Rule[], usage: Usage, scene: Scene): Grains | undefined {
  if (!usage.hears("rolled", "opposed") && !usage.mentions("level")) return undefined;
  const askedAt = (trigger: Trigger): Expression[] =>
    questionsAboutRoll(nodesIn(rules).filter(({ on }) => on === trigger));
  const any = grainOf(askedAt("rolled"), scene);
  return {
    any,
    attack: grainOf([...askedAt("rolled"), ...askedAt("opposed")], scene),
    answer: usage.mentions("defenceRoll") ? BY_ROLL : any,
  };
}
