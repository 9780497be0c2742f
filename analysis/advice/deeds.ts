import { natureOf } from "../../sim/catalog/natures.js";
import { isBusy } from "../../sim/combat/action.js";
import type { Character } from "../../sim/rules/character.js";
import type { Weapon } from "../../sim/rules/weapon.js";
import { USUAL_ESCAPE } from "../../sim/scenario/chase.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { shoots, type Combatant } from "../../sim/scenario/combatant.js";
import type { Expression } from "../../sim/scenario/effects.js";
import { MADNESS_ORDERS, MANEUVER_GOALS, type Action, type Tactics } from "../../sim/scenario/tactics.js";
import { CURSOR, HP } from "../../sim/state/slots.js";
import { canBeDone, wantsToFlee } from "../../sim/tactics/plan.js";
import { isWorthTrying } from "../../sim/tactics/target.js";
import type { TrialOrder } from "../policy/duel.js";
import type { Question } from "../policy/question.js";
import { everyoneIn, foesOf, recast, sheetKey, withTactics } from "../policy/recast.js";
import { Rehearsal } from "./rehearsal.js";

export type Deed =
  | Exclude<Action, { do: "attack" }>
  | { readonly do: "as written" | "dive" }
  | { readonly do: "single out"; readonly foe: string }
  | { readonly do: "attack"; readonly weapon: string; readonly shots?: number; readonly aim?: boolean };

/** A deed, and how it is played. */
export interface Option {
  readonly deed: Deed;
  /** What is put at the head of the plan. One that is done once has the round of the coming turn. */
  readonly order?: TrialOrder;
  /** What else must change. */
  readonly tactics?: Partial<Tactics>;
}

const MOST_WEAPONS = 6;
const MOST_MARKS = 4;

function attacksWith({ name: weapon, ranged }: Weapon, actor: Character): Option[] {
  const { tactics, scene } = actor;
  const order = { action: { do: "attack", weapon } } as const;
  if (!ranged) {
    const isUsual = actor.onlyStrikes && weapon === actor.usualBlade.name;
    return [{ deed: order.action, ...(!isUsual && { order }) }];
  }
  const firing = (shots: number, aim: boolean): Option => ({
    deed: { do: "attack", weapon, ...(ranged.shots > 1 && { shots }), ...(aim && { aim }) },
    order,
    ...((shots !== tactics.shots || aim !== tactics.aim) && { tactics: { shots, aim } }),
  });
  const plain = [...new Set([1, ranged.shots])].map((shots) => firing(shots, false));
  return scene.isSpread ? [...plain, firing(1, true)] : plain;
}

/** Whom to single out, where foes differ in kind or in hit points. */
function marksFor({ tactics }: Character, foes: readonly Character[]): Option[] {
  const kinds = foes.map(({ spec, state }) => `${sheetKey(spec)} ${state[HP]}`);
  const marks = foes.filter((_, at) => kinds.indexOf(kinds[at]!) === at).slice(0, MOST_MARKS);
  return (marks.length > 1 ? marks : []).map(({ name: foe }) => ({
    deed: { do: "single out", foe },
    tactics: { singleOut: [foe, ...(tactics.singleOut ?? [])] },
  }));
}

function roundOfNextTurn(actor: Character): number {
  const { order, state, round } = actor.scene;
  let place = 0;
  while (place < order.size && order.at(place) !== actor) place++;
  return Math.max(1, round) + Number(place < state[CURSOR]);
}

function optionsOf(actor: Character, { houseRules = [] }: CombatScenario): Option[] {
  const { spec, side, scene } = actor;
  const foes = scene.characters.filter((one) => one.isUp && one.side !== side);
  const goals = MANEUVER_GOALS.filter((goal) => foes.some((foe) => isWorthTrying(goal, actor, foe)));
  const uses = [...houseRules, ...(spec.powers ?? [])].filter(({ effects }) =>
    effects.some(({ on }) => on === "action"),
  );
  const open = (action: Exclude<Action, { do: "attack" }>, until?: number): Option[] =>
    canBeDone(actor, action) ? [{ deed: action, order: { action, until } }] : [];
  const weapons = [...new Set([...actor.weapons.slice(0, MOST_WEAPONS), actor.guard])];
  const isShotAt = foes.some(({ spec }) => shoots(spec));
  return [
    ...weapons.flatMap((weapon) => attacksWith(weapon, actor)),
    ...marksFor(actor, foes),
    ...goals.map((goal): Option => ({ deed: { do: "maneuver", goal }, order: { action: { do: "maneuver", goal } } })),
    ...spec.spells.flatMap(({ name }) => open({ do: "cast", spell: name })),
    ...uses.flatMap(({ name }) => open({ do: "use", rule: name })),
    ...(side.goal && "check" in side.goal ? open({ do: "check" }) : []),
    ...open({ do: "first aid" }, roundOfNextTurn(actor)),
    ...MADNESS_ORDERS.flatMap((order) => open({ do: order }, roundOfNextTurn(actor))),
    ...open({ do: "wait" }),
    ...(isShotAt && !spec.tactics.dive ? [{ deed: { do: "dive" }, tactics: { dive: true } } as const] : []),
    ...open({ do: "flee" }),
  ];
}

/** All that one could do from where the scenario stands, with the tactics as written first. */
export function openOptions({ scenario, who }: Question): Option[] {
  const actor = new Rehearsal(scenario).takeUp().fighter(who);
  const options = isBusy(actor) ? [] : optionsOf(actor, scenario);
  // These come before any order, so they would have every one of them flee.
  const resolute = { fleeAtHp: undefined, morale: undefined, retreat: undefined };
  const staying = (option: Option): Option =>
    option.order && wantsToFlee(actor) ? { ...option, tactics: { ...option.tactics, ...resolute } } : option;
  return [{ deed: { do: "as written" } }, ...options.map(staying)];
}

const SHARED: readonly Action["do"][] = ["attack", "maneuver", "use", "check", "first aid", "wait"];

/** Whether it is no more than an order that leaves the rest of a duel's steps as they are. */
export function sharesSteps({ order, tactics }: Option): boolean {
  return order !== undefined && !tactics && SHARED.includes(order.action.do);
}

/** Where a scenario lets those who flee go, foes whose nature it is go after them, over the usual ground. */
export function pursued(scenario: CombatScenario, who: string): CombatScenario {
  if (scenario.escape) return scenario;
  const foes = foesOf(scenario, who);
  const chasing = (one: Combatant): Combatant =>
    foes.includes(one)
      ? { ...one, tactics: { ...one.tactics, pursues: one.tactics.pursues ?? natureOf(one).pursues } }
      : one;
  return { ...recast(scenario, chasing), escape: USUAL_ESCAPE };
}

function upTo(round: number): Expression {
  const operands: Expression[] = [
    { type: "scene", word: "round" },
    { type: "number", value: round },
  ];
  return { type: "operation", operator: "<=", operands };
}

export function following(scenario: CombatScenario, who: string, { order, tactics }: Option): CombatScenario {
  const changed = withTactics(scenario, who, tactics ?? {});
  if (!order) return changed;
  const { plan } = everyoneIn(scenario).find(({ name }) => name === who)!.tactics;
  const when = order.until === undefined ? [] : [upTo(order.until)];
  return withTactics(changed, who, { plan: [{ when, action: order.action }, ...plan] });
}
