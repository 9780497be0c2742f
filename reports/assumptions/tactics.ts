import { shoots, type Combatant } from "../../sim/scenario/combatant.js";
import type { Expression } from "../../sim/scenario/effects.js";
import type { Ruleset } from "../../sim/scenario/switches.js";
import { BEST, ROLES, type Action, type ManeuverGoal, type Order, type Tactics } from "../../sim/scenario/tactics.js";
import { groupsOf } from "../groups.js";
import { counted, listed, present, skillName } from "../words.js";

// Tactics are worded as orders, which read alike for one combatant and for many.

const DEFENCES: Record<Tactics["defend"], string> = {
  "fight-back": "fight back",
  dodge: "dodge",
  none: "make no defence",
  best: "dodge or fight back, whichever is best at the time",
};
const TARGETS: Record<Tactics["target"], string> = {
  random: "a random foe",
  first: "the first foe listed",
  weakest: "the foe with the fewest hit points",
};
export const MANEUVERS: Record<ManeuverGoal, string> = {
  "knock-out": "knock out",
  disarm: "disarm",
  "knock-down": "knock down",
  hold: "hold",
};
const QUANTITIES: Partial<Record<string, string>> = {
  hp: "hit points are",
  san: "SAN is",
  mp: "magic points are",
  round: "the round is",
  allies: "allies left are",
  foes: "foes left are",
  distance: "yards to the nearest foe are",
};
const COMPARISONS: Partial<Record<string, string>> = {
  "<": "under ",
  "<=": "at most ",
  "=": "",
  ">=": "at least ",
  ">": "over ",
};
const EXTREMES: Partial<Record<string, string>> = { min: "lesser", max: "greater" };
const FACTS: Partial<Record<string, string>> = {
  allyDying: "an ally is dying",
  allyDown: "an ally is down",
  allyUnconscious: "an ally can be woken",
  majorWound: "majorly wounded",
};
const PLAIN_ACTIONS = {
  flee: "flee",
  "first aid": "give First Aid",
  check: "try the goal's check",
  wait: "only defend",
  psychoanalysis: "try Psychoanalysis on a maddened friend",
  "hold back": "hold back a friend who is violent or panicking",
  indulge: "spend the turn on a mania",
};

function wordOf(value: Expression | undefined): string {
  return value?.type === "scene" || (value?.type === "own" && value.who === "self") ? value.word : "";
}

/** A number, one of the quantities, or the lesser or greater of such. */
function amountWords(amount: Expression | undefined): string | undefined {
  if (amount?.type === "number") return String(amount.value);
  if (amount?.type !== "operation") return QUANTITIES[wordOf(amount)]?.replace(/ (is|are)$/, "");
  const [which, parts] = [EXTREMES[amount.operator], present(amount.operands.map(amountWords))];
  return which && parts.length === amount.operands.length ? `the ${which} of ${listed(parts)}` : undefined;
}

/** Only the simplest tests read better as prose than as they were typed. */
function testWords(test: Expression): string | undefined {
  if (test.type !== "operation") return FACTS[wordOf(test)];
  const [left, right] = test.operands;
  const [quantity, comparison, amount] = [QUANTITIES[wordOf(left)], COMPARISONS[test.operator], amountWords(right)];
  return quantity && comparison !== undefined && amount ? `${quantity} ${comparison}${amount}` : undefined;
}

function actionWords(action: Action): string {
  if (action.do === "attack") return action.weapon === undefined ? "attack" : `attack with ${action.weapon}`;
  if (action.do === "maneuver") return `try to ${MANEUVERS[action.goal]}`;
  if (action.do === "use") return `use ${action.rule}`;
  return action.do === "cast" ? `cast ${action.spell}` : PLAIN_ACTIONS[action.do];
}

/** Tests that styles write, as they would be said. */
const IDIOMS = new Map<string | undefined, string>([
  ["allies > 0 or ally unconscious", "anyone needs it and someone else is left to fight"],
  ["ally dying and foes <= min(2, allies)", "an ally is dying and few foes are left"],
]);

export function orderWords({ when, written, action }: Order): string {
  const tests = present(when.map(testWords));
  const words = IDIOMS.get(written) ?? (tests.length === when.length ? listed(tests) : written);
  return `${actionWords(action)} ${when.length > 0 ? `when ${words}` : "whenever possible"}`;
}

const INTO_MELEE = {
  freely: undefined,
  last: "shoot into a melee only for want of a clear shot",
  never: "never shoot into a melee",
};
const STANCES = {
  charge: undefined,
  "let them come": "let the foes come, unless most of them can shoot",
  hold: "hold the line",
  "keep back": "keep back, and come to blows only where that helps or no fighter is left",
};
const MORALES = {
  unbreakable: undefined,
  steady: "run or yield at a quarter of one's hit points, or of one's side",
  shaky: "run or yield at half one's hit points, with the leader out, or with half the side out and outnumbered",
};
const RETREATS = {
  early:
    "leave together once anyone is badly hurt or the foes look stronger, unless they are all but beaten; from foes too fast to outrun, only once it is going badly",
  losing: "leave together once the fight is going badly",
  hopeless: "leave together once there is no hope of winning",
  never: undefined,
};

function shootingWords({ shots, aim }: Tactics): string {
  const count = shots === BEST ? "as many shots as the range makes worth it" : `${counted(shots, "shot")} a turn`;
  return `${aim ? "aim for a round, then " : ""}fire ${count}`;
}

function targetWords({ target, singleOut = [], stay, weapon }: Tactics): string {
  const first = singleOut.map((one) => (ROLES.some((role) => role === one) ? `the ${one}` : one));
  const held =
    weapon === "unarmed"
      ? " unarmed"
      : weapon && (weapon === BEST ? ", using the best weapon for it" : ` with ${weapon}`);
  return `attack ${first.length > 0 ? `${listed(first)} first, then ` : ""}${TARGETS[target]}${held ?? ""}${stay ? ", and stay on it" : ""}`;
}

function habitWords({ stance, distance, shield, morale, retreat, rescue, pursues }: Tactics): string[] {
  return present([
    distance !== undefined && `start ${counted(distance, "yard")} from the foes`,
    stance && STANCES[stance],
    shield !== undefined && `shield ${shield}`,
    morale && MORALES[morale],
    retreat && RETREATS[retreat],
    rescue && "bring a fallen friend along in flight",
    pursues && "go after those who flee",
  ]);
}

function turnWords({ tactics, weapons }: Combatant): string[] {
  const { maneuver, maneuverSkill, intoMelee, counter, plan } = tactics;
  const maneuvers = maneuver ?? counter ?? plan.find(({ action }) => action.do === "maneuver");
  return present([
    maneuver && `try to ${MANEUVERS[maneuver]} before attacking`,
    targetWords(tactics),
    shoots({ weapons }) && shootingWords(tactics),
    intoMelee && INTO_MELEE[intoMelee],
    ...habitWords(tactics),
    maneuvers && maneuverSkill !== "brawl" && `maneuver with ${skillName(maneuverSkill)}`,
  ]);
}

/** Every tactic that bears on a fight under these rules, as sentences that follow a name and a colon. */
export function tacticsWords(combatant: Combatant, rules: Ruleset): string {
  const { counter, defend, dive, fleeAtHp, waitFor, luckLimit, plan } = combatant.tactics;
  const defence = defend === "dodge" && combatant.noDodge ? DEFENCES.none : DEFENCES[defend];
  // Only Luck keeps anyone on their feet at 0 hit points.
  const flees = fleeAtHp !== undefined && (fleeAtHp > 0 || rules.luck !== "none");
  const cheats = rules.luck === "pulp" && combatant.hero;
  const standing = present([
    counter ? `answer attacks by trying to ${MANEUVERS[counter]}, or else ${defence}` : defence,
    dive && "dive for cover when shot at",
    waitFor !== undefined && `act after ${waitFor}`,
    ...turnWords(combatant),
    flees && `flee at ${counted(fleeAtHp, "hit point")} or fewer`,
    rules.luck !== "none" &&
      luckLimit > 0 &&
      `spend up to ${luckLimit} Luck at a time${cheats ? ", even out of the 30 that would cheat death" : ""}`,
  ]);
  const orders = plan.map((order, at) => `${plan.length > 1 ? `(${at + 1}) ` : ""}${orderWords(order)}`);
  return `${standing.join("; ")}.${plan.length > 0 ? ` Before all else: ${orders.join("; ")}.` : ""}`;
}

/** More names than this are not worth reading where "everyone else" will do. */
const MOST_NAMES = 6;

export function tacticsLines(combatants: readonly Combatant[], rules: Ruleset): string[] {
  return linesByTactics(combatants, (one) => tacticsWords(one, rules));
}

/** One line for each different set of tactics, naming all who play it. */
export function linesByTactics(combatants: readonly Combatant[], wordsOf: (one: Combatant) => string): string[] {
  const players = new Map<string, string[]>();
  const groups = groupsOf(combatants).flatMap(({ name, members }) => {
    const alike = members.every((one) => wordsOf(one) === wordsOf(members[0]));
    return alike
      ? { name, words: wordsOf(members[0]) }
      : members.map((one) => ({ name: one.name, words: wordsOf(one) }));
  });
  for (const { name, words } of groups) {
    players.set(words, [...(players.get(words) ?? []), name]);
  }
  const [commonest, names] = [...players].reduce((most, next) => (next[1].length > most[1].length ? next : most));
  if (players.size === 1) return [`Everyone: ${commonest}`];
  const rest = names.length > MOST_NAMES && players.delete(commonest) ? [`Everyone else: ${commonest}`] : [];
  return [...Array.from(players, ([words, who]) => `${listed(who)}: ${words}`), ...rest];
}
