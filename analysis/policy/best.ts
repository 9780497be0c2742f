import { Refusal } from "../../sim/refusal.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { isOut, type Combatant } from "../../sim/scenario/combatant.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { DefencePolicy } from "../../sim/scenario/tactics.js";
import type { Job } from "../trials/play.js";
import { bestPolicy } from "./induction.js";
import type { Question } from "./question.js";
import { awaitsPolicy, defending, everyoneIn, sideOf, withStandIns } from "./recast.js";
import { NEVER_DODGE, searchRules } from "./search.js";

/** The clause in a solver's refusal that says why. Any other error is thrown on. */
export function reasonIn(error: unknown): string {
  const reason =
    error instanceof Refusal && /^Cannot solve this exactly: (.*?)\.( Leave out .*)?$/s.exec(error.message);
  if (!reason) throw error;
  return reason[1]!;
}

export interface Unsolved {
  /** Why not, as a clause. */
  readonly because: string;
}

export function isDuel({ scenario }: Question): boolean {
  return everyoneIn(scenario).filter((one) => !isOut(one)).length === 2;
}

export const NO_DUEL: Unsolved = { because: "it is no duel" };

export function unlessRefused<Solved>(solve: () => Solved): Solved | Unsolved {
  try {
    return solve();
  } catch (error) {
    return { because: reasonIn(error) };
  }
}

/** Solved for a duel where it can be, and otherwise searched. */
function policyFor(question: Question): DefencePolicy {
  const solved = isDuel(question) ? unlessRefused(() => bestPolicy(question)) : NO_DUEL;
  return "because" in solved ? { rule: searchRules(question) } : solved;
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
