import type { CombatEvent, Reasons } from "../../sim/events/combat.js";
import { sideDoes } from "../metric-names.js";
import { capitalised, counted, present, skillName } from "../words.js";
import type { Phrasebook } from "./phrasebook.js";

type Of<Type> = CombatEvent & { readonly type: Type };

const IDLE = {
  helpless: "is helpless",
  shaken: "is too shaken to act",
  mad: "is lost in madness, and only defends",
  waiting: "holds back, and only defends",
  holding: "keeps hold",
  dived: "cannot attack, having dived for cover",
  pinned: "fails to get out of the melee",
  "no target": "has nobody to attack",
  "no action": "does no more in this turn",
  "holding fire": "holds fire until they are close",
  "holding ground": "stands ready, and lets them come",
  "no clear shot": "has no clear shot, and holds fire",
  deadlock: "waits in vain, and loses the turn",
};

const DISMAY = {
  hurt: "is badly hurt",
  leaderless: "has nobody left to follow",
  losing: "sees that the fight is lost",
};
const ALARMS = ["", "it is too dangerous", "the fight is going badly", "there is no hope of winning"];

const VERDICTS = {
  missed: "It misses.",
  evaded: "It is dodged.",
  repelled: "The defender wins the exchange.",
  landed: "It lands.",
  extreme: "It lands, at an extreme level.",
};

function tries(goal: Of<"maneuver">["goal"], target: string): string {
  const verbs = {
    "knock-out": "knock out",
    disarm: "disarm",
    "knock-down": "knock down",
    hold: "hold",
    "break free": "break free of",
  };
  return `${verbs[goal]} ${target}`;
}

function because({ bonus, penalty }: Reasons): string {
  const parts = present([
    bonus.length > 0 && `bonus: ${bonus.join(", ")}`,
    penalty.length > 0 && `penalty: ${penalty.join(", ")}`,
  ]);
  return parts.length === 0 ? "" : ` (${parts.join("; ")})`;
}

function wielding(weapon: string): string {
  return weapon === "unarmed" ? "unarmed" : `with ${weapon}`;
}

function advance({ type, who, toward, yards, left }: Of<"moves" | "charges">): string {
  // A charger picks its target on arrival, from all who stand there.
  const there = type === "charges" ? `to where ${toward} stands` : `to reach ${toward}`;
  return `${who} ${type} ${counted(yards, "yard")} ${left === 0 ? there : `toward ${toward}, with ${left} to go`}.`;
}

const UNDEFENDED = {
  always: "is helpless, so it cannot miss",
  "unless fumbled": "does not defend, so only a fumble misses",
  "on a success": "is taken unaware, and does not defend",
};

function defence({ who, how, weapon, lands }: Of<"defends">): string {
  if (how === "not at all") return `${who} ${UNDEFENDED[lands!]}.`;
  if (how === "dodge") return `${who} tries to dodge.`;
  return how === "fight back"
    ? `${who} fights back ${wielding(weapon)}.`
    : `${who} tries to ${tries(how, "the attacker")} in return.`;
}

function goalReached({ who, target, goal, weapon }: Of<"goal">): string {
  if (goal === "disarm") return `${target} is disarmed: the ${weapon} is lost.`;
  return goal === "hold"
    ? `${who} has hold of ${target}.`
    : `${target} is knocked ${goal === "knock-out" ? "out" : "prone"}.`;
}

function blow({ target, how, damage, stopped }: Of<"blow">): string[] {
  return present([
    how === "maximum" && damage > 0 && `Maximum damage: ${damage}.`,
    how === "impale" && `It impales: maximum damage and that roll make ${damage}.`,
    stopped > 0 && `${target} is protected from ${stopped === damage ? "it all" : `${stopped} of the ${damage}`}.`,
    damage === 0 && stopped === 0 && "It does no damage.",
  ]);
}

function shot({ who, target, weapon, yards, bullets, thrown, reasons }: Of<"shot">): string {
  const fires = bullets > 1 ? `fires a volley of ${bullets} at` : "shoots at";
  const deed = thrown ? `throws the ${weapon} at ${target}` : `${fires} ${target} with ${weapon}`;
  return `${who} ${deed}${yards > 0 ? `, at ${counted(yards, "yard")}` : ""}${because(reasons)}.`;
}

function hits({ target, hits: count, stray }: Of<"hits">): string {
  if (stray) return `The shot goes astray, and hits ${target}.`;
  return count === 0 ? "It misses." : count === 1 ? "It hits." : `${count} bullets hit.`;
}

function ending({ round, winner, by, rule }: Of<"fight ends">): string {
  const when = round === 0 ? "in the ambush" : `in round ${round}`;
  if (winner === null)
    return `The fight ends ${when} as a draw: ${by === "time" ? "time is up" : "nobody is left in it"}.`;
  const how =
    by === "check" ? ", by getting away" : by === "holding out" ? ", by holding out" : rule ? `, by “${rule}”` : "";
  return `${capitalised(sideDoes(winner, "win"))} ${when}${how}.`;
}

export const COMBAT_LINES: Phrasebook<CombatEvent> = {
  roster: ({ fighters }) => [
    { heading: "Before the fight" },
    ...[...new Set(fighters.map(({ side }) => side))].map((side) => ({
      deed: `${capitalised(side)}: ${fighters.flatMap((one) => (one.side === side ? `${one.name} (${one.hp} hp, DEX ${one.dex})` : [])).join(", ")}.`,
    })),
  ],
  order: ({ names, byLot }) => ({
    deed: `Order of play${byLot ? ", with ties settled by lot" : ""}: ${names.join(", ")}.`,
  }),
  "keeps watch": ({ who }) => ({ deed: `${who} has a chance to notice something.` }),
  notices: ({ who, noticed }) => ({ detail: `${who} ${noticed ? "notices the ambush" : "is taken unawares"}.` }),
  round: ({ round }) => ({ heading: round === 0 ? "The ambush" : `Round ${round}` }),
  "fight ends": (event) => ({ deed: ending(event) }),
  aftermath: () => ({ heading: "A round for the dying" }),
  stands: ({ who }) => ({ deed: `${who} gets up.` }),
  flees: ({ who }) => ({ deed: `${who} flees.` }),
  "lashes out": ({ who }) => ({ deed: `${who} lashes out, at friend or foe.` }),
  aims: ({ who }) => ({ deed: `${who} takes aim.` }),
  dives: ({ who }) => ({ deed: `${who} comes under fire, and dives for cover.` }),
  subdued: ({ who }) => ({ detail: `${who} is subdued, and out of the fight.` }),
  "too weak": ({ who }) => ({ deed: `${who} is too small to break free.` }),
  recovers: ({ who }) => ({ detail: `The spell on ${who} wears off.` }),
  idle: ({ who, why }) => ({ deed: `${who} ${IDLE[why]}.` }),
  delays: ({ who, until }) => ({ deed: `${who} waits for ${until}.` }),
  moves: (event) => ({ deed: advance(event) }),
  charges: (event) => ({ deed: advance(event) }),
  "steps back": ({ who, from, yards }) => ({ deed: `${who} backs ${counted(yards, "yard")} away from ${from}.` }),
  shields: ({ who, target }) => ({ deed: `${who} steps in front of ${target}.` }),
  rescues: ({ who, target, afoot }) => ({ deed: `${who} ${afoot ? "pulls" : "drags"} ${target} along.` }),
  "loses heart": ({ who, why }) => ({ deed: `${who} ${DISMAY[why]}, and loses heart.` }),
  retreat: ({ side, alarm }) => ({ deed: `${capitalised(sideDoes(side, "decide"))} to leave: ${ALARMS[alarm]}.` }),
  pursuit: ({ quarry, pursuers, length }) => [
    { heading: "The pursuit" },
    { deed: `Giving chase, from segment 0 of ${length}: ${pursuers.join(", ")}.` },
    { deed: `Running: ${quarry.map(({ name, segment }) => `${name} (on ${segment})`).join(", ")}.` },
  ],
  "side escapes": ({ round, side }) => ({ deed: `${capitalised(sideDoes(side, "escape"))} in round ${round}.` }),
  attack: ({ who, target, weapon, reasons }) => ({
    deed: `${who} attacks ${target} ${wielding(weapon)}${because(reasons)}.`,
  }),
  maneuver: ({ who, target, goal, reasons }) => ({
    deed: `${who} tries to ${tries(goal, target)}${because(reasons)}.`,
  }),
  defends: (event) => ({ detail: defence(event) }),
  verdict: ({ verdict }) => ({ detail: VERDICTS[verdict] }),
  blow: (event) => blow(event).map((detail) => ({ detail })),
  goal: (event) => ({ detail: goalReached(event) }),
  "lets go": ({ who, target }) => ({ detail: `${target} is free of ${who}.` }),
  shot: (event) => ({ deed: shot(event) }),
  hits: (event) => ({ detail: hits(event) }),
  malfunction: ({ weapon, jams }) => ({ detail: `The ${weapon} ${jams ? "jams" : "fails to fire"}.` }),
  reloads: ({ who, weapon, loaded }) => ({ deed: `${who} reloads the ${weapon}, which now holds ${loaded}.` }),
  clears: ({ who, weapon, turnsLeft }) => ({
    deed: `${who} ${turnsLeft === 0 ? "clears" : "works at"} the jammed ${weapon}.`,
  }),
  casts: ({ who, spell, roundsLeft }) => ({
    deed: `${who} casts ${spell}${roundsLeft > 0 ? `, with ${counted(roundsLeft, "round")} to go` : ""}.`,
  }),
  pays: ({ mp, hp }) => ({
    detail: `It costs ${counted(mp, "magic point")}${hp > 0 ? ` and ${counted(hp, "hit point")}` : ""}.`,
  }),
  spell: ({ who, target }) => ({ detail: `The spell goes off${target === who ? "" : ` at ${target}`}.` }),
  resists: ({ who }) => ({ detail: `${who} resists it.` }),
  "spell ruined": ({ who, spell }) => ({ detail: `The wound ruins the ${spell} that ${who} was casting.` }),
  spellbound: ({ who, rounds }) => ({ detail: `${who} is helpless for ${counted(rounds, "round")}.` }),
  warded: ({ who, armor }) => ({ detail: `${who} is warded against ${counted(armor, "point")} of damage.` }),
  arrives: ({ who }) => ({ deed: `${who} arrives.` }),
  works: ({ who, skill }) => ({ deed: `${who} tries ${skillName(skill)}.` }),
};
