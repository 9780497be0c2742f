import { Refusal } from "../../sim/refusal.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { DefencePolicy, DodgeRule } from "../../sim/scenario/tactics.js";
import type { Job } from "../trials/play.js";
import { bestPolicy, solveDuel, type SolvedDuel } from "./induction.js";
import type { Question } from "./question.js";
import { awaitsPolicy, defending, everyoneIn, sideOf, withStandIns } from "./recast.js";
import { NEVER_DODGE, searchRules } from "./search.js";

export interface Searched {
  readonly rule: DodgeRule;
  /** Why it could not be solved, as a clause. */
  readonly because: string;
}

export type Optimum = SolvedDuel | Searched;

/** The clause in a solver's refusal that says why. Any other error is thrown on. */
export function reasonIn(error: unknown): string {
  const reason =
    error instanceof Refusal && /^Cannot solve this exactly: (.*?)\.( Leave out .*)?$/s.exec(error.message);
  if (!reason) throw error;
  return reason[1]!;
}

/** Solved for a duel where it can be, and otherwise searched, unless only an exact answer will do. */
function solvedOrSearched<Solved>(
  question: Question,
  solve: (duel: Question) => Solved,
  exact = false,
): Solved | Searched {
  let because = "it is no duel";
  try {
    if (everyoneIn(question.scenario).length === 2) return solve(question);
  } catch (error) {
    because = reasonIn(error);
  }
  if (exact) throw new Refusal(`Cannot solve this exactly: ${because}. Leave out --exact to search by trials.`);
  return { rule: searchRules(question), because };
}

export function optimum(question: Question, exact = false): Optimum {
  return solvedOrSearched(question, solveDuel, exact);
}

function policyFor(question: Question): DefencePolicy {
  const found = solvedOrSearched(question, bestPolicy);
  return "because" in found ? { rule: found.rule } : found;
}

const MOST_PLAYERS = 8;

export function refuseRivals(scenario: CombatScenario, players: readonly Combatant[]): void {
  const [first] = players;
  const rival = players.find(({ name }) => sideOf(scenario, name) !== sideOf(scenario, first!.name));
  if (rival)
    throw new Refusal(
      `No best defence can be worked out for both ${first!.name} and ${rival.name}: they are foes, so each one's depends on the other's. Give one side "defend: dodge" or "defend: fight-back".`,
    );
  if (players.length > MOST_PLAYERS)
    throw new Refusal(
      `"defend: best" is searched for one combatant at a time, and for at most ${MOST_PLAYERS}, not ${players.length}. Give the rest dodge or fight-back.`,
    );
}

/** Allies take turns, in the order listed: each makes the best of the policies found so far. */
function workOut(scenario: CombatScenario, players: readonly Combatant[]): CombatScenario {
  refuseRivals(scenario, players);
  return players.reduce(
    (known, { name: who, noDodge }) =>
      defending(known, who, noDodge ? { rule: NEVER_DODGE } : policyFor({ scenario: known, who, wants: "win" })),
    withStandIns(scenario),
  );
}

/** A thread gets range after range of a few scenarios. */
const MOST_REMEMBERED = 64;
const remembered = new Map<string, Scenario>();

/** Gives a policy to all who have `defend: best`. It depends on the scenario alone, so every thread finds the same. */
export function withPolicies(scenario: Scenario): Scenario {
  if (scenario.kind !== "combat") return scenario;
  const players = everyoneIn(scenario).filter(awaitsPolicy);
  if (players.length === 0) return scenario;
  const key = JSON.stringify(scenario);
  const ready = remembered.get(key) ?? workOut(scenario, players);
  remembered.set(key, ready);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value!);
  return ready;
}

export function jobWithPolicies(job: Job): Job {
  return { ...job, scenarios: job.scenarios.map(withPolicies) };
}
