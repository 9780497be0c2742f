import { isRolled } from "../../sim/dice/dice.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { isOut, type Combatant } from "../../sim/scenario/combatant.js";
import { CHARACTERISTICS } from "../../sim/scenario/skills.js";
import { DEFAULT_TACTICS, type Action } from "../../sim/scenario/tactics.js";
import type { Estimate } from "../metrics/result.js";
import { isDuel } from "../policy/best.js";
import type { SolvedCard, SolvedDuel } from "../policy/duel.js";
import type { Question } from "../policy/question.js";
import { everyoneIn, foesOf, sheetKey } from "../policy/recast.js";
import { exactDifference } from "../statistics/difference.js";
import { withoutNumber } from "../trials/causes.js";
import { typical } from "./rehearsal.js";
import { weighSolved } from "./weigh.js";

/** Half a point. */
export const HARDLY_MATTERS = 0.005;

export interface CardRow {
  readonly majorWound: boolean;
  readonly outnumbered: boolean;
  readonly hp: number;
  /** The foe's hit points at which to make each choice. Each number is in one of the two. */
  readonly dodge: readonly number[];
  readonly fightBack: readonly number[];
  /** Those of them at which the stake is under `HARDLY_MATTERS`. */
  readonly hardlyMatters: readonly number[];
  /** From the foe's 1 hit point up: the chance that is given up by making the other choice this once. */
  readonly stakes: readonly number[];
}

/** How to meet the next attack of one foe, wherever one stands as its turn begins. */
export interface Card {
  readonly foe: string;
  /** The most that it has. */
  readonly foeHp: number;
  /** Rolled numbers were taken at their average, or Luck was left unspent. */
  readonly typical: boolean;
  /** Where a side is to hold out, the round for which it is right. */
  readonly round?: number;
  readonly rows: readonly CardRow[];
  /** Of reaching the goal against this foe alone by following the card, and how far that falls short of the optimum. */
  readonly chance: Estimate;
  readonly loss: Estimate;
}

export const MOST_CARDS = 8;

/** One of each kind that is still in the fight, or yet to come. The one whose turn it is stands for its kind, and first. */
export function cardFoes({ scenario, who }: Question): Combatant[] {
  const isDue = ({ name }: Combatant): number => Number(name === scenario.now?.turn);
  const foes = foesOf(scenario, who)
    .filter((foe) => !isOut(foe) && !foe.helpless)
    .toSorted((a, b) => isDue(b) - isDue(a));
  const kinds = foes.map((foe) => sheetKey(foe) + foe.tactics.defend);
  return foes.filter((_, at) => kinds.indexOf(kinds[at]!) === at);
}

/** No guns or spells. */
export function inMelee(one: Combatant): Combatant {
  const weapons = one.weapons.filter(({ ranged }) => !ranged);
  if (weapons.length === one.weapons.length && one.spells.length === 0) return one;
  const weapon = weapons.find(({ name }) => name === one.tactics.weapon)?.name;
  return { ...one, weapons, spells: [], readied: false, tactics: { ...one.tactics, weapon, plan: [] } };
}

/** Whatever names one who is left out needs it to exist, so it stays, as one who has gone. */
function gone(one: Combatant): Combatant {
  return {
    ...inMelee(typical(one)),
    sanityLoss: undefined,
    tactics: DEFAULT_TACTICS,
    hp: 1,
    powers: [],
    arrives: undefined,
    now: { status: "fled" },
  };
}

const BLOWS: readonly Action["do"][] = ["attack", "maneuver", "cast", "use"];

/**
 * One who is taken out of a group leaves behind the habits that are about it: alone, it would only run or wait. Its card is
 * for all of its kind, so what holds of it only now is left behind too.
 */
function standingFast(one: Combatant): Combatant {
  const { defend, policy, counter, maneuver, maneuverSkill, weapon, shots, morale, plan } = one.tactics;
  const kept = {
    defend: policy ? "fight-back" : defend,
    counter,
    maneuver,
    maneuverSkill,
    weapon,
    shots,
    morale,
  } as const;
  return {
    ...one,
    now: one.now && { ...one.now, heldBy: undefined, bout: undefined, counters: undefined },
    tactics: { ...DEFAULT_TACTICS, ...kept, plan: plan.filter(({ action }) => BLOWS.includes(action.do)) },
  };
}

/** The fight that a card is worked out for: these two alone, come to blows, with the shock of first sight behind them. */
export function cardDuel(question: Question, foe: Combatant): Question {
  const { scenario, who } = question;
  const engaged = (given: Combatant): Combatant => {
    const one = isVaried(given, scenario) ? typical(given) : given;
    return { ...one, arrives: undefined, tactics: { ...one.tactics, distance: undefined } };
  };
  const self = everyoneIn(scenario).find(({ name }) => name === who)!;
  const pair = [self, inMelee(foe)].map(engaged).map((one) => (isDuel(question) ? one : standingFast(one)));
  const named = JSON.stringify([pair, scenario.houseRules, scenario.sceneRules]);
  const kept = (one: Combatant): Combatant | [] =>
    pair.find(({ name }) => name === one.name) ?? (named.includes(JSON.stringify(one.name)) ? gone(one) : []);
  const sides = scenario.sides
    .map((side) => ({ ...side, members: side.members.flatMap(kept) }))
    .filter(({ members }) => members.length > 0);
  const { now } = scenario;
  const turn = pair.find(({ name }) => name === now?.turn)?.name;
  const shocks = pair.some(({ sanityLoss }) => sanityLoss);
  const setting = {
    distance: 0,
    surprise: undefined,
    escape: isDuel(question) ? scenario.escape : undefined,
    now: now && { ...now, turn },
    rules: shocks ? { ...scenario.rules, sanityInCombat: false } : scenario.rules,
  };
  return { ...question, scenario: { ...scenario, sides, ...setting } };
}

/** Whether its card's duel is the very fight, as far as the next attack goes. */
export function isAtBlows(question: Question): boolean {
  const { scenario, who } = question;
  const { distance, surprise, now } = scenario;
  const isThere = ({ arrives = 0, tactics }: Combatant): boolean => arrives <= (now?.round ?? 0) && !tactics.distance;
  const foes = foesOf(scenario, who).filter((foe) => !isOut(foe));
  const self = everyoneIn(scenario).find(({ name }) => name === who)!;
  const isAmbush = surprise !== undefined && now === undefined;
  return (
    isDuel(question) &&
    !isAmbush &&
    distance === 0 &&
    [self, ...foes].every(isThere) &&
    foes.every((foe) => inMelee(foe) === foe)
  );
}

function isVaried(one: Combatant, { rules }: CombatScenario): boolean {
  const dice = [...CHARACTERISTICS.map((name) => one[name]), ...Object.values(one.skills)];
  return dice.some(isRolled) || (rules.luck !== "none" && one.tactics.luckLimit > 0);
}

/** Digits past these are rounding error, or the aim that only settles ties. */
export function tidied(chance: number): number {
  return Number(chance.toFixed(10)) + 0;
}

function rowOf(cells: SolvedCard["cells"]): CardRow {
  const { majorWound, outnumbered, hp } = cells[0]!;
  const where = (test: (edge: number) => boolean): number[] =>
    cells.filter(({ edge }) => test(edge)).map(({ foeHp }) => foeHp);
  return {
    majorWound,
    outnumbered,
    hp,
    dodge: where((edge) => edge > 0),
    fightBack: where((edge) => edge <= 0),
    hardlyMatters: where((edge) => Math.abs(edge) < HARDLY_MATTERS),
    stakes: cells.map(({ edge }) => tidied(Math.abs(edge))),
  };
}

/** Without its number, unless a foe of another kind has that name too. */
export function kindNamed({ scenario, who }: Question, foe: Combatant): string {
  const name = withoutNumber(foe.name);
  const namesakes = foesOf(scenario, who).filter((other) => withoutNumber(other.name) === name);
  return namesakes.every((other) => sheetKey(other) === sheetKey(foe)) ? name : foe.name;
}

/** `duel` is the `cardDuel` of the question and the foe, and `solved` has all its cells. */
export function cardOf(question: Question, foe: Combatant, duel: Question, solved: SolvedDuel): Card {
  const { cells, chances } = solved.card!;
  const { foeHp } = cells.at(-1)!;
  const [byCard, ideal] = weighSolved(duel, [chances, solved.chances.optimal]);
  const { chance } = byCard!.played;
  const { scenario, who } = question;
  return {
    foe: kindNamed(question, foe),
    foeHp,
    typical: everyoneIn(scenario).some((one) => (one === foe || one.name === who) && isVaried(one, scenario)),
    ...(scenario.sides.some(({ goal }) => goal && "holdOut" in goal) && { round: scenario.now?.round ?? 1 }),
    rows: Array.from({ length: cells.length / foeHp }, (_, at) => rowOf(cells.slice(at * foeHp, (at + 1) * foeHp))),
    chance,
    loss: exactDifference(ideal!.played.chance, chance),
  };
}
