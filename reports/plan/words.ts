import { approachOf, runsAtOnce } from "../../analysis/plan/label.js";
import { foesOf } from "../../analysis/policy/recast.js";
import { ourSide } from "../../analysis/sampling/headline.js";
import { withoutNumber } from "../../analysis/trials/causes.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { BEST, ROLES, type Order, type Tactics } from "../../sim/scenario/tactics.js";
import { MANEUVERS, orderWords } from "../assumptions/tactics.js";
import { groupsOf } from "../groups.js";
import { counted, listed, present } from "../words.js";

// A plan as a Keeper would say it: shorter than the full account of tactics, and with what all do said once.

const APPROACHES = {
  stand: undefined,
  shoot: "open fire",
  charge: "close in",
  "let them come": "let them come to you",
  hold: "hold your ground",
  "keep back": "keep back while others fight",
};
/** For one who stays on a foe, and for one who chooses afresh. */
const TARGETS = {
  random: ["each pick a foe and stay on it", "spread your attacks"],
  first: ["take the foes one by one", "take the foes one by one"],
  weakest: ["gang up on the weakest until it is down", "always go for whoever is weakest"],
} as const;
const RETREATS = {
  early: "leave together as soon as anyone is badly hurt or they look stronger",
  losing: "leave together if it is going badly",
  hopeless: "leave together only if it is hopeless",
  never: "do not run",
};
const INTO_MELEE = { freely: "shoot even into a melee", last: undefined, never: "never shoot into a melee" };
/** The orders that styles and the search give, as they are typed. Any other is told as reports tell it. */
const SPOKEN: readonly (readonly [RegExp, string])[] = [
  [/^first aid when allies( > 0)?$/, "give First Aid to anyone who is hurt"],
  [/^first aid when ally (down|dying)$/, "give First Aid as soon as a friend is $1"],
  [/^first aid when ally dying and foes <= 1$/, "tend the dying once only one foe is left"],
  [/^first aid when ally dying and foes <= (2|min\(2, allies\))$/, "tend the dying once few foes are left"],
  [/^wait when allies$/, "do not attack while a friend stands"],
  [/^wait when hp <= (\d+) and allies$/, "at $1 hit points or fewer, only defend"],
  [/^hold when foes <= 1$/, "pin the last foe"],
  [/^cast (.+) when mp >= \d+$/, "cast $1 while you have the magic points"],
];

function spoken(order: Order): string {
  const { action, written } = order;
  const deed = action.do === "maneuver" ? action.goal : action.do === "cast" ? `cast ${action.spell}` : action.do;
  const typed = `${deed} when ${written}`;
  const [pattern, words] = SPOKEN.find(([one]) => one.test(typed)) ?? [];
  return pattern ? typed.replace(pattern, words!) : orderWords(order);
}

function attackWords({ tactics, weapons }: Combatant, foes: number): string[] {
  const { singleOut = [], target, stay, maneuver, weapon, shots, aim, intoMelee = "freely" } = tactics;
  const first = [
    ...new Set(singleOut.map((one) => (ROLES.some((role) => role === one) ? `the ${one}` : withoutNumber(one)))),
  ];
  const shoots = weapons.some(({ ranged }) => ranged);
  return present([
    first.length > 0 && `go for ${listed(first)} first`,
    foes > 1 && TARGETS[target][stay ? 0 : 1],
    maneuver && `try to ${MANEUVERS[maneuver]} before you strike`,
    weapon !== undefined && weapon !== BEST && (weapon === "unarmed" ? "fight unarmed" : `use the ${weapon}`),
    shoots && aim && "aim before you shoot",
    shoots &&
      (shots === BEST ? weapon === BEST && "shoot as the range allows" : `fire ${counted(shots, "shot")} a turn`),
    shoots && INTO_MELEE[intoMelee],
  ]);
}

function defenceWords({ counter, defend, dive, shield }: Tactics): string[] {
  const usual = { dodge: "dodge", "fight-back": "fight back", none: "make no defence", best: "defend as best you can" }[
    defend
  ];
  return present([
    counter ? `when attacked, try to ${MANEUVERS[counter]}, or else ${usual}` : `${usual} when attacked`,
    dive && "dive for cover when shot at",
    shield !== undefined && `shield ${shield}`,
  ]);
}

function phrasesOf(one: Combatant, fight: CombatScenario): string[] {
  const { tactics } = one;
  const { stance = "charge", plan, fleeAtHp, retreat = "never", rescue } = tactics;
  if (runsAtOnce(tactics))
    return present(["run at once", rescue && "bring along a friend who cannot", ...defenceWords(tactics)]);
  const isUnarmedAtTheBack = stance === "keep back" && !one.weapons.some(({ ranged }) => ranged);
  const waits = plan.some(({ action, written }) => action.do === "wait" && written === "allies");
  return present([
    APPROACHES[approachOf(one, fight)],
    ...plan.map(spoken),
    ...(isUnarmedAtTheBack || waits ? [] : attackWords(one, foesOf(fight, one.name).length)),
    ...defenceWords(tactics),
    fleeAtHp !== undefined && `run at ${counted(fleeAtHp, "hit point")} or fewer`,
    (retreat !== "never" || (fleeAtHp === undefined && !plan.some(({ action }) => action.do === "flee"))) &&
      RETREATS[retreat],
  ]);
}

/** So many who share a phrase have it said to them together. */
const LEAST_TOGETHER = 3;

/** A line for what everyone does, then for what several do, and then for each who does more. */
export function planLines(fight: CombatScenario): string[] {
  const groups = groupsOf(ourSide(fight).members.filter(({ helpless }) => !helpless)).map(({ name, members }) => ({
    name,
    phrases: phrasesOf(members[0], fight),
  }));
  const lines = new Map<string, { readonly size: number; readonly phrases: Set<string> }>();
  for (const { name, phrases } of groups)
    for (const phrase of phrases) {
      const names = groups.filter((one) => one.phrases.includes(phrase)).map((one) => one.name);
      const isAll = names.length === groups.length && names.length > 1;
      const told = isAll || names.length >= LEAST_TOGETHER ? names : [name];
      const whom = isAll ? "Everyone" : listed(told);
      lines.set(whom, { size: told.length, phrases: (lines.get(whom)?.phrases ?? new Set<string>()).add(phrase) });
    }
  return [...lines]
    .toSorted(([, one], [, other]) => other.size - one.size)
    .map(([whom, { phrases }]) => `${whom}: ${[...phrases].join("; ")}.`);
}
