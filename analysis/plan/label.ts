import type { CombatScenario } from "../../sim/scenario/combat.js";
import { isOut, shoots, type Combatant } from "../../sim/scenario/combatant.js";
import { ROLES, type Tactics } from "../../sim/scenario/tactics.js";
import { UNARMED } from "../../sim/scenario/weapon.js";
import { foesOf } from "../policy/recast.js";
import { ourSide } from "../sampling/headline.js";
import { withoutNumber } from "../trials/causes.js";

const APPROACHES = {
  stand: "stand and fight",
  shoot: "open fire",
  charge: "close in",
  "let them come": "let them come",
  hold: "hold the line",
  "keep back": "keep your distance",
};
const MANEUVERS = { disarm: "disarm them", "knock-out": "knock them out", "knock-down": "knock them down", hold: "" };
const RETREATS = {
  early: "leave early",
  losing: "leave if it goes badly",
  hopeless: "leave only if it is hopeless",
  never: "never run",
};

export function runsAtOnce({ plan: [first] }: Tactics): boolean {
  return first?.action.do === "flee" && first.when.length === 0;
}

export type Approach = keyof typeof APPROACHES;

function meansToShoot({ weapons, tactics }: Combatant): boolean {
  const named = weapons.filter(({ name }) => name === tactics.weapon);
  return tactics.weapon !== UNARMED.name && (named.length > 0 ? named : weapons).some(({ ranged }) => ranged);
}

/** What a stance comes to in this fight: nobody waits where most foes can shoot or cast, or walks up to one with a gun in hand. */
export function approachOf(one: Combatant, fight: CombatScenario): Approach {
  const { stance = "charge", distance = fight.distance } = one.tactics;
  if (stance === "keep back") return stance;
  if (distance === 0) return "stand";
  const foes = foesOf(fight, one.name);
  const areComing = 2 * foes.filter((foe) => !shoots(foe) && foe.spells.length === 0).length > foes.length;
  if (stance === "hold" || (stance === "let them come" && areComing)) return stance;
  return meansToShoot(one) ? "shoot" : "charge";
}

/** The first of those that are met most often. */
function commonest<Item>(items: readonly Item[]): Item | undefined {
  const count = (item: Item): number => items.filter((one) => one === item).length;
  return items.toSorted((one, other) => count(other) - count(one))[0];
}

/** What most of the party does, in a few words: "let them come, Hierophant first, never run". */
export function gistOf(fight: CombatScenario): string {
  const all = ourSide(fight).members.filter((one) => !one.helpless && !isOut(one));
  const stayers = all.filter(({ tactics }) => !runsAtOnce(tactics));
  if (stayers.length === 0) return all.length === 0 ? "lie still" : "run at once";
  if (stayers.every(({ arrives }) => arrives !== undefined) && stayers.length < all.length)
    return "run at once, and leave it to those who arrive";
  const staying = stayers.map(({ tactics }) => tactics);
  const approach = commonest(stayers.map((one) => approachOf(one, fight)).filter((one) => one !== "keep back"));
  const focus = commonest(staying.map(({ singleOut }) => singleOut?.[0]));
  const maneuver = commonest(staying.flatMap((one) => one.maneuver ?? []));
  const retreat = commonest(
    staying.map((one) => (one.fleeAtHp === undefined ? RETREATS[one.retreat ?? "never"] : "leave when hurt")),
  );
  return [
    APPROACHES[approach ?? "keep back"],
    focus && `${ROLES.some((role) => role === focus) ? `the ${focus}` : withoutNumber(focus)} first`,
    maneuver && MANEUVERS[maneuver],
    staying.length < all.length && "send some away",
    retreat,
  ]
    .filter(Boolean)
    .join(", ");
}
