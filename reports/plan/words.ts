import { approachOf, runsAtOnce } from "../../analysis/plan/label.js";
import { foesOf } from "../../analysis/policy/recast.js";
import { ourSide } from "../../analysis/sampling/headline.js";
import { withoutNumber } from "../../analysis/trials/causes.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { shoots, type Combatant } from "../../sim/scenario/combatant.js";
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
  "keep back": "keep your distance",
};
/** For one who stays on a foe, and for one who chooses afresh. */
const TARGETS = {
  random: ["each pick a foe and stay on it", "spread your attacks"],
  first: ["take the foes one by one", "take the foes one by one"],
  weakest: ["gang up on the weakest until it is down", "always go for whoever is weakest"],
} as const;
const RETREATS = {
  early:
    "leave together as soon as anyone is badly hurt or they look stronger; if you cannot outrun them, only once it is going badly",
  losing: "leave together if it is going badly",
  hopeless: "leave together only if it is hopeless",
  never: "do not run",
};
const INTO_MELEE = { freely: "shoot even into a melee", last: undefined, never: "never shoot into a melee" };
/** The orders that styles and the search give, as they are typed. Any other is told as reports tell it. */
const SPOKEN: readonly (readonly [RegExp, code: string, string])[] = [
  [
    /^first aid when allies(?: > 0 or ally unconscious)?$/,
    "aid.hurt",
    "give First Aid to the fallen, and to the hurt where that is safe",
  ],
  [/^first aid when ally (down|dying)$/, "aid.at once", "give First Aid as soon as a friend is $1"],
  [/^first aid when ally unconscious$/, "aid.wake", "wake a friend who has passed out"],
  [/^first aid when ally dying and foes <= 1$/, "aid.last", "tend the dying once only one foe is left"],
  [
    /^first aid when ally dying and foes <= (?:2|min\(2, allies\))$/,
    "aid.few",
    "tend the dying once few foes are left",
  ],
  [/^wait when allies$/, "wait", "do not attack while a friend stands"],
  [/^wait when hp <= (\d+) and allies$/, "wait.hurt", "at $1 hit points or fewer, only defend"],
  [/^hold when foes <= 1$/, "pin", "pin the last foe"],
  [/^cast (.+) when mp >= \d+$/, "cast", "cast $1 while you have the magic points"],
];

/** One thing to do: in English, and as a code and the names or numbers in it, for another language. */
export interface Phrase {
  readonly text: string;
  readonly code: string;
  readonly values: readonly (string | number)[];
}

function phrase(code: string, text: string | undefined, ...values: Phrase["values"]): Phrase | undefined {
  return text === undefined ? undefined : { text, code, values };
}

function spoken(order: Order): Phrase | undefined {
  const { action, written, when } = order;
  const deed = action.do === "maneuver" ? action.goal : action.do === "cast" ? `cast ${action.spell}` : action.do;
  const typed = `${deed} when ${written}`;
  const [pattern, code, words] = SPOKEN.find(([one]) => one.test(typed)) ?? [];
  if (pattern) return phrase(code!, typed.replace(pattern, words!), ...pattern.exec(typed)!.slice(1));
  return phrase(when.length > 0 ? "order.sometimes" : "order", orderWords(order), ...Object.values(action));
}

function attackWords({ tactics, weapons }: Combatant, foes: number): Phrase[] {
  const { singleOut = [], target, stay, maneuver, weapon, shots, aim, intoMelee = "freely" } = tactics;
  const marked = [...new Set(singleOut.map(withoutNumber))];
  const first = marked.map((one) => (ROLES.some((role) => role === one) ? `the ${one}` : one));
  const isGunman = shoots({ weapons });
  return present([
    first.length > 0 && phrase("first", `go for ${listed(first)} first`, ...marked),
    foes > 1 && phrase(`target.${target}${stay ? ".stay" : ""}`, TARGETS[target][stay ? 0 : 1]),
    maneuver && phrase("maneuver", `try to ${MANEUVERS[maneuver]} before you strike`, maneuver),
    weapon !== undefined &&
      weapon !== BEST &&
      phrase("weapon", weapon === "unarmed" ? "fight unarmed" : `use the ${weapon}`, weapon),
    isGunman && aim && phrase("aim", "aim before you shoot"),
    isGunman &&
      (shots === BEST
        ? weapon === BEST && phrase("shots.best", "shoot as the range allows")
        : phrase("shots", `fire ${counted(shots, "shot")} a turn`, shots)),
    isGunman && phrase(`into melee.${intoMelee}`, INTO_MELEE[intoMelee]),
  ]);
}

function defenceWords({ counter, defend, dive, shield }: Tactics): Phrase[] {
  const usual = { dodge: "dodge", "fight-back": "fight back", none: "make no defence", best: "defend as best you can" }[
    defend
  ];
  return present([
    counter
      ? phrase("counter", `when attacked, try to ${MANEUVERS[counter]}, or else ${usual}`, counter, defend)
      : phrase("defend", `${usual} when attacked`, defend),
    dive && phrase("dive", "dive for cover when shot at"),
    shield !== undefined && phrase("shield", `shield ${shield}`, shield),
  ]);
}

function phrasesOf(one: Combatant, fight: CombatScenario): Phrase[] {
  const { tactics } = one;
  const { stance = "charge", plan, fleeAtHp, retreat = "never", rescue } = tactics;
  if (runsAtOnce(tactics)) {
    const rescuing = rescue && phrase("rescue", "bring along a friend who cannot");
    return present([phrase("run", "run at once"), rescuing, ...defenceWords(tactics)]);
  }
  const hasFighters = ourSide(fight).members.some(
    (other) => !other.helpless && (other.tactics.stance !== "keep back" || shoots(other)),
  );
  const isUnarmedAtTheBack = stance === "keep back" && !shoots(one) && hasFighters && tactics.maneuver === undefined;
  const attacksAt = plan.findIndex(({ action, when }) => action.do === "attack" && !action.weapon && when.length === 0);
  const waits = plan.some(({ action, written }) => action.do === "wait" && written === "allies");
  const approach = approachOf(one, fight);
  return present([
    phrase(`approach.${approach}`, APPROACHES[approach]),
    ...(attacksAt < 0 ? plan : plan.slice(0, attacksAt)).map(spoken),
    ...(isUnarmedAtTheBack || waits ? [] : attackWords(one, foesOf(fight, one.name).length)),
    ...defenceWords(tactics),
    fleeAtHp !== undefined && phrase("run.hurt", `run at ${counted(fleeAtHp, "hit point")} or fewer`, fleeAtHp),
    (retreat !== "never" || (fleeAtHp === undefined && !plan.some(({ action }) => action.do === "flee"))) &&
      phrase(`retreat.${retreat}`, RETREATS[retreat]),
  ]);
}

/** So many who share a phrase have it said to them together. */
const LEAST_TOGETHER = 3;

export interface Briefing {
  readonly whom: readonly string[];
  readonly isAll: boolean;
  readonly phrases: readonly Phrase[];
}

/** What everyone does, then what several do, and then what each does besides. */
export function briefingsOf(fight: CombatScenario): Briefing[] {
  const groups = groupsOf(ourSide(fight).members.filter(({ helpless }) => !helpless)).map(({ name, members }) => ({
    name,
    phrases: phrasesOf(members[0], fight),
  }));
  const briefings = new Map<string, Briefing>();
  for (const { name, phrases } of groups)
    for (const one of phrases) {
      const isSame = ({ text }: Phrase): boolean => text === one.text;
      const names = groups.filter((group) => group.phrases.some(isSame)).map((group) => group.name);
      const isAll = names.length === groups.length && names.length > 1;
      const whom = isAll || names.length >= LEAST_TOGETHER ? names : [name];
      const said = briefings.get(listed(whom))?.phrases ?? [];
      if (!said.some(isSame)) briefings.set(listed(whom), { whom, isAll, phrases: [...said, one] });
    }
  return [...briefings.values()].toSorted((one, other) => other.whom.length - one.whom.length);
}

export function planLines(fight: CombatScenario): string[] {
  return briefingsOf(fight).map(
    ({ whom, isAll, phrases }) =>
      `${isAll ? "Everyone" : listed(whom)}: ${phrases.map(({ text }) => text).join("; ")}.`,
  );
}
