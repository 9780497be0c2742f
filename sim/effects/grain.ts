import type { Grain } from "../dice/chance.js";
import { levelReached } from "../dice/levels.js";
import { Pending } from "../rules/hooks.js";
import type { Scene } from "../rules/scene.js";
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

/**
 * All that these rules can tell apart in a roll; undefined where none looks at one. `roll <= 5` makes two kinds of
 * roll, not a hundred, so that the solver can still try every pair of them.
 */
export function grainOf(rules: readonly Rule[], usage: Usage, scene: Scene): Grain | undefined {
  if (!usage.hears("rolled", "opposed") && !usage.mentions("level")) return undefined;
  if (usage.mentions("defenceRoll")) return (_, roll) => roll;
  const questions = questionsAboutRoll(rules).map((question) => compileExpression(question, scene));
  const pending = new Pending(0);
  return (_, roll, { skill, difficulty }) => {
    pending.roll = roll;
    pending.skill = skill;
    return [levelReached(roll, skill, difficulty), ...questions.map((ask) => ask.at(pending))].join();
  };
}
