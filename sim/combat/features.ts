import type { Ruleset } from "../scenario/switches.js";
import type { Combat } from "../scenario/combat.js";
import type { Combatant } from "../scenario/combatant.js";
import type { Action, ManeuverGoal } from "../scenario/tactics.js";

/** What can come up in one fight. It pays, in time and in the solver's states, only for these. */
export interface Features {
  /** False for a plain melee, in which every turn is an attack and only the body can change. */
  readonly any: boolean;
  readonly distance: boolean;
  readonly ranged: boolean;
  readonly holds: boolean;
  readonly spells: boolean;
  readonly firstAid: boolean;
  /** Someone may act out of turn. */
  readonly delays: boolean;
  /** A monster is in sight, under `sanityInCombat`. */
  readonly horrors: boolean;
  readonly surprise: boolean;
  readonly luck: boolean;
}

export function featuresOf(combat: Combat, rules: Ruleset): Features {
  const all = combat.sides.flatMap((side) => side.members);
  const ordered = (test: (action: Action) => boolean): boolean =>
    all.some(({ tactics }) => tactics.plan.some(({ action }) => test(action)));
  const spells = ordered((action) => action.do === "cast");
  const features = {
    distance: combat.distance > 0,
    ranged: all.some(({ weapons }) => weapons.some((weapon) => weapon.ranged)),
    holds: all.some((one) => goalsOf(one).includes("hold")),
    spells,
    firstAid: ordered((action) => action.do === "first aid"),
    delays: spells || all.some(({ tactics }) => tactics.waitFor !== undefined),
    horrors: rules.sanityInCombat && all.some((one) => one.sanityLoss),
    surprise: combat.surprise !== undefined,
    luck: rules.luck !== "none",
  };
  const unusual = (one: Combatant): boolean =>
    one.helpless ||
    one.regains > 0 ||
    one.tactics.plan.length > 0 ||
    one.tactics.fleeAtHp !== undefined ||
    goalsOf(one).length > 0;
  return { any: Object.values(features).includes(true) || all.some(unusual), ...features };
}

function goalsOf({ tactics }: Combatant): ManeuverGoal[] {
  const planned = tactics.plan.map(({ action }) => (action.do === "maneuver" ? action.goal : undefined));
  return [tactics.maneuver, tactics.counter, ...planned].filter((goal) => goal !== undefined);
}
