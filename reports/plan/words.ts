import { runsAtOnce } from "../../analysis/plan/label.js";
import { withoutNumber } from "../../analysis/trials/causes.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { BEST, ROLES, type Order, type Tactics } from "../../sim/scenario/tactics.js";
import { MANEUVERS, orderWords } from "../assumptions/tactics.js";
import { groupsOf } from "../groups.js";
import { capitalised, counted, listed, present } from "../words.js";

// A plan as a Keeper would say it: shorter than the full account of tactics, and with what all do said once.

const STANCES = {
  charge: "close in",
  "let them come": "let them come to you",
  hold: "hold your ground",
  "keep back": "keep out of reach",
};
const TARGETS = { random: "spread your attacks", first: "take the foes in turn", weakest: "gang up on the weakest" };
const RETREATS = {
  early: "leave together as soon as anyone is badly hurt or they look stronger",
  losing: "leave together if it is going badly",
  hopeless: "leave together only if it is hopeless",
  never: "do not run",
};
const INTO_MELEE = { freely: "shoot even into a melee", last: undefined, never: "never shoot into a melee" };
const SPOKEN: Readonly<Record<string, string>> = {
  "first aid: allies": "give First Aid to anyone who is hurt",
  "first aid: ally down": "give First Aid as soon as a friend is down",
  "first aid: ally dying": "give First Aid as soon as a friend is dying",
  "first aid: ally dying and foes <= 2": "tend a dying friend once two foes or fewer are left",
  "first aid: ally dying and foes <= 1": "tend a dying friend once only one foe is left",
  "wait: allies": "do not attack while a friend stands",
  "maneuver: foes <= 1": "pin the last foe",
};

function spoken(order: Order): string {
  const { action, written = "" } = order;
  const hurt = action.do === "wait" && /^hp <= (\d+) and allies$/.exec(written)?.[1];
  if (hurt) return `at ${counted(Number(hurt), "hit point")} or fewer, only defend`;
  if (action.do === "cast" && /^mp >= \d+$/.test(written)) return `cast ${action.spell} while you have the magic points`;
  const isOther = action.do === "maneuver" && action.goal !== "hold";
  return (!isOther && SPOKEN[`${action.do}: ${written}`]) || orderWords(order);
}

function attackWords({ tactics, weapons }: Combatant, foes: number): string[] {
  const { singleOut = [], target, maneuver, weapon, shots, aim, intoMelee = "freely" } = tactics;
  const first = [...new Set(singleOut.map((one) => (ROLES.some((role) => role === one) ? `the ${one}` : withoutNumber(one))))];
  const shoots = weapons.some(({ ranged }) => ranged);
  return present([
    first.length > 0 && `go for ${listed(first)} first`,
    foes > 1 && TARGETS[target],
    maneuver && `try to ${MANEUVERS[maneuver]} before you strike`,
    weapon !== undefined && weapon !== BEST && (weapon === "unarmed" ? "fight unarmed" : `use the ${weapon}`),
    shoots && aim && "aim before you shoot",
    shoots && (shots === BEST ? weapon === BEST && "shoot as the range allows" : `fire ${counted(shots, "shot")} a turn`),
    shoots && INTO_MELEE[intoMelee],
  ]);
}

function defenceWords({ counter, defend, dive, shield }: Tactics): string[] {
  const usual = { dodge: "dodge", "fight-back": "fight back", none: "make no defence", best: "defend as best you can" }[defend];
  return present([
    counter ? `when attacked, try to ${MANEUVERS[counter]}, or else ${usual}` : `${usual} when attacked`,
    dive && "dive for cover when shot at",
    shield !== undefined && `shield ${shield}`,
  ]);
}

function phrasesOf(one: Combatant, foes: number, isApart: boolean): string[] {
  const { tactics } = one;
  const { stance = "charge", plan, fleeAtHp, retreat = "never", rescue } = tactics;
  if (runsAtOnce(tactics)) return present(["run at once", rescue && "bring along a friend who cannot", ...defenceWords(tactics)]);
  const isUnarmedAtTheBack = stance === "keep back" && !one.weapons.some(({ ranged }) => ranged);
  const waits = plan.some(({ action, written }) => action.do === "wait" && written === "allies");
  return present([
    (isApart || stance === "keep back") && STANCES[stance],
    ...plan.map(spoken),
    ...(isUnarmedAtTheBack || waits ? [] : attackWords(one, foes)),
    ...defenceWords(tactics),
    fleeAtHp !== undefined && `run at ${counted(fleeAtHp, "hit point")} or fewer`,
    (retreat !== "never" || fleeAtHp === undefined && !plan.some(({ action }) => action.do === "flee")) && RETREATS[retreat],
  ]);
}

/** A line for what everyone does, and one for each who does more. */
export function planLines(party: readonly Combatant[], foes: number, isApart: boolean): string[] {
  const groups = groupsOf(party.filter(({ helpless }) => !helpless)).map(({ name, members }) => ({
    name,
    phrases: phrasesOf(members[0], foes, isApart),
  }));
  const common = groups.length > 1 ? groups[0]!.phrases.filter((one) => groups.every(({ phrases }) => phrases.includes(one))) : [];
  const lines = new Map<string, string[]>(common.length > 0 ? [[common.join("; "), ["Everyone"]]] : []);
  for (const { name, phrases } of groups) {
    const own = phrases.filter((phrase) => !common.includes(phrase)).join("; ");
    if (own) lines.set(own, [...(lines.get(own) ?? []), name]);
  }
  return Array.from(lines, ([words, names]) => `${listed(names)}: ${capitalised(words)}.`);
}
