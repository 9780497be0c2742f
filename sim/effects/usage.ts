import type { Effect, Expression, Rule, Variable } from "../scenario/effects.js";

/** Every object in a tree of plain data, the outermost first. */
export function nodesIn(tree: unknown, found: Record<string, unknown>[] = []): Record<string, unknown>[] {
  if (typeof tree !== "object" || tree === null) return found;
  if (!Array.isArray(tree)) found.push(tree as Record<string, unknown>);
  for (const branch of Object.values(tree)) nodesIn(branch, found);
  return found;
}

export function setsCounter(tree: unknown, name: string): boolean {
  return nodesIn(tree).some(({ variable }) => (variable as { name?: string } | undefined)?.name === name);
}

function textsOf(nodes: readonly unknown[], key: string): Set<string> {
  return new Set(
    nodes
      .map((node) => (node as Record<string, unknown> | undefined)?.[key])
      .filter((text) => typeof text === "string"),
  );
}

const IN_ROUNDS: readonly unknown[] = ["start", "now", "round start", "round end", "turn", "act", "action"];
const COMPARISONS: readonly unknown[] = ["<", "<=", "=", "!=", ">=", ">"];

/** What a scene's effects make use of, so that it can leave out what none of them needs. */
export class Usage {
  readonly triggers: ReadonlySet<string>;
  readonly steps: ReadonlySet<string>;
  /** Read or changed. */
  readonly words: ReadonlySet<string>;
  readonly changes: ReadonlySet<string>;
  /** The last round that any of them tells apart from those after it; -1 where none asks. */
  readonly lastRoundAsked: number;
  /** The same, or -1 where none that asks can fire once the fight is decided. */
  readonly lastRoundAskedLate: number;
  readonly hasLimits: boolean;
  readonly changesSkills: boolean;

  constructor(trees: readonly (Rule | Effect | Expression)[]) {
    const nodes = nodesIn(trees);
    this.hasLimits = nodes.some(({ limit }) => limit);
    this.changesSkills = nodes.some(({ variable }) => (variable as Variable | undefined)?.type === "skill");
    this.triggers = textsOf(nodes, "on");
    this.steps = textsOf(nodes, "step");
    this.words = textsOf(nodes, "word");
    this.changes = textsOf(
      nodes.map(({ variable }) => variable),
      "word",
    );
    const compared = nodes.flatMap(({ operator, operands }) => {
      const sides = COMPARISONS.includes(operator) ? (operands as Expression[]) : [];
      return sides.some(isRound) ? sides.flatMap((side) => (side.type === "number" ? side.value : [])) : [];
    });
    const asked = nodes.filter(isRound).length;
    this.lastRoundAsked = asked > compared.length ? Infinity : compared.reduce((a, b) => Math.max(a, b), -1);
    const asksLate = nodes.some((node) => "on" in node && !IN_ROUNDS.includes(node.on) && nodesIn(node).some(isRound));
    this.lastRoundAskedLate = asksLate ? this.lastRoundAsked : -1;
  }

  mentions(...words: string[]): boolean {
    return words.some((word) => this.words.has(word));
  }

  hears(...triggers: string[]): boolean {
    return triggers.some((trigger) => this.triggers.has(trigger));
  }
}

function isRound(node: object): boolean {
  return "word" in node && node.word === "round";
}
