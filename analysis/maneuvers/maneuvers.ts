import { isWorthTrying } from "../../sim/tactics/target.js";
import { maneuver } from "../../sim/combat/melee.js";
import { PRESETS, type PresetName } from "../../sim/scenario/switches.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Tactics } from "../../sim/scenario/tactics.js";
import { landed, Rehearsal, repelled } from "../advice/rehearsal.js";
import { SCHEMA_VERSION, type Estimate } from "../metrics/result.js";
import { everyoneIn, recast } from "../policy/recast.js";

export const ANSWERS = ["dodge", "fight-back", "counter"] as const;
export type Answer = (typeof ANSWERS)[number];

const BUILDS = [-3, -2, -1, 0, 1, 2, 3];
/** Every goal is rolled alike, and every preset allows this one. */
const GOAL = "knock-down";

export interface ManeuverOdds {
  readonly preset: PresetName;
  /** The Build of the one who tries it, less the target's. */
  readonly build: number;
  readonly defence: Answer;
  /** False where Build rules out the maneuver, or the counter-maneuver. The chances are then left out. */
  readonly possible: boolean;
  readonly lands?: Estimate;
  /** It lands, and deals damage too. */
  readonly wounds?: Estimate;
  /** The target's blow or counter-maneuver lands instead. */
  readonly backfires?: Estimate;
}

export interface ManeuversResult {
  readonly schemaVersion: number;
  readonly kind: "maneuvers";
  readonly method: "exact";
  readonly brawl: number;
  readonly against: number;
  readonly odds: readonly ManeuverOdds[];
}

function oddsOf(duel: CombatScenario, preset: PresetName, build: number, defence: Answer): ManeuverOdds {
  const [first] = everyoneIn(duel);
  const answer: Partial<Tactics> = defence === "counter" ? { counter: GOAL } : { defend: defence };
  const cast = recast(duel, (one) =>
    one === first ? { ...one, build } : { ...one, build: 0, tactics: { ...one.tactics, ...answer } },
  );
  const rehearsal = new Rehearsal({ ...cast, preset, rules: PRESETS[preset] });
  const { fight } = rehearsal;
  const [by, on] = [fight.characters[0]!, fight.characters[1]!];
  const possible = isWorthTrying(GOAL, by, on) && (defence !== "counter" || isWorthTrying(GOAL, on, by));
  const chances =
    possible &&
    rehearsal.expect(() => maneuver(by, GOAL, on), {
      lands: landed,
      wounds: (event) => event.type === "blow" && event.who === by.name,
      backfires: repelled,
    });
  return { preset, build, defence, possible, ...chances };
}

/** One maneuver by the first of two on the second, at each difference in Build, against each answer, in each preset. */
export function maneuverOdds(duel: CombatScenario): ManeuversResult {
  const [brawl, against] = new Rehearsal(duel).fight.characters.map((one) => one.maneuver.value);
  const odds = (Object.keys(PRESETS) as PresetName[]).flatMap((preset) =>
    BUILDS.flatMap((build) => ANSWERS.map((defence) => oddsOf(duel, preset, build, defence))),
  );
  return { schemaVersion: SCHEMA_VERSION, kind: "maneuvers", method: "exact", brawl: brawl!, against: against!, odds };
}
