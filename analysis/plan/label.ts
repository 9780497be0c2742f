import type { Combatant } from "../../sim/scenario/combatant.js";
import { ROLES, type Tactics } from "../../sim/scenario/tactics.js";
import { withoutNumber } from "../trials/causes.js";

const APPROACHES = {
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

/** The first of those that are met most often. */
function commonest<Item>(items: readonly Item[]): Item | undefined {
  const count = (item: Item): number => items.filter((one) => one === item).length;
  return items.toSorted((one, other) => count(other) - count(one))[0];
}

/** What most of the party does, in a few words: "let them come, Hierophant first, never run". */
export function gistOf(party: readonly Combatant[], distance: number): string {
  const all = party.filter(({ helpless }) => !helpless).map(({ tactics }) => tactics);
  const staying = all.filter((tactics) => !runsAtOnce(tactics));
  if (staying.length === 0) return "run at once";
  const fighters = staying.filter(({ stance }) => stance !== "keep back");
  const stance = fighters.length === 0 ? "keep back" : commonest(fighters.map((one) => one.stance ?? "charge"))!;
  const focus = commonest(staying.map(({ singleOut }) => singleOut?.[0]));
  const maneuver = commonest(staying.flatMap((one) => one.maneuver ?? []));
  const retreat = commonest(staying.map((one) => (one.fleeAtHp === undefined ? RETREATS[one.retreat ?? "never"] : "leave when hurt")));
  return [
    distance === 0 && stance !== "keep back" ? "stand and fight" : APPROACHES[stance],
    focus && `${ROLES.some((role) => role === focus) ? `the ${focus}` : withoutNumber(focus)} first`,
    maneuver && MANEUVERS[maneuver],
    staying.length < all.length && "send some away",
    retreat,
  ]
    .filter(Boolean)
    .join(", ");
}
