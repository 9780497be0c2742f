import type { CombatScenario, Side } from "../../sim/scenario/combat.js";
import { isOut, type Combatant } from "../../sim/scenario/combatant.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { DefencePolicy, Tactics } from "../../sim/scenario/tactics.js";

export const CHOICES = ["dodge", "fight-back"] as const;
export type Choice = (typeof CHOICES)[number];

export function everyoneIn({ sides }: CombatScenario): Combatant[] {
  return sides.flatMap(({ members }) => members);
}

export function sideOf({ sides }: CombatScenario, who: string): Side {
  return sides.find(({ members }) => members.some(({ name }) => name === who))!;
}

export function recast(scenario: CombatScenario, change: (one: Combatant) => Combatant): CombatScenario {
  return { ...scenario, sides: scenario.sides.map((side) => ({ ...side, members: side.members.map(change) })) };
}

export function withTactics(scenario: CombatScenario, who: string, tactics: Partial<Tactics>): CombatScenario {
  return recast(scenario, (one) => (one.name === who ? { ...one, tactics: { ...one.tactics, ...tactics } } : one));
}

export function defending(scenario: CombatScenario, who: string, how: Choice | DefencePolicy): CombatScenario {
  return withTactics(scenario, who, typeof how === "string" ? { defend: how } : { defend: "best", policy: how });
}

export function awaitsPolicy({ tactics }: Combatant): boolean {
  return tactics.defend === "best" && !tactics.policy;
}

/** Those whose policy is yet to be worked out fight back meanwhile. Never for figures that are reported. */
export function withStandIns<Given extends Scenario>(scenario: Given): Given {
  if (scenario.kind !== "combat") return scenario;
  return recast(scenario, (one) =>
    awaitsPolicy(one) ? { ...one, tactics: { ...one.tactics, defend: "fight-back" } } : one,
  ) as Given;
}

export function foesOf(scenario: CombatScenario, who: string): Combatant[] {
  const own = sideOf(scenario, who);
  return scenario.sides.flatMap((side) => (side === own ? [] : side.members));
}

const MOST_KINDS = 4;

/** The same for those whose sheets are alike. */
export function sheetKey(one: Combatant): string {
  return JSON.stringify({ ...one, name: undefined, now: undefined, tactics: undefined, arrives: undefined });
}

/** The first foe of each kind, for the first few kinds. Those who are out count only where all are. */
export function foeKindsOf(scenario: CombatScenario, who: string): Combatant[] {
  const all = foesOf(scenario, who);
  const foes = all.every(isOut) ? all : all.filter((foe) => !isOut(foe));
  const kinds = foes.map(sheetKey);
  return foes.filter((_, at) => kinds.indexOf(kinds[at]!) === at).slice(0, MOST_KINDS);
}
