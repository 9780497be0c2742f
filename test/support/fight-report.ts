import { runScenario } from "../../analysis/run/run.js";
import { runReport } from "../../reports/run/run.js";
import { withPool } from "../../src/cli/threads/pool.js";
import { draftOf } from "../../src/scenario/load/draft.js";
import { AWKWARD_NAMES } from "./awkward-names.js";

export const DUEL = { sides: { party: [{ name: "Ada", weapons: ["machete"] }], foes: [{ use: "cultist" }] } };

export const CRYPT = {
  sides: {
    party: ["Veteran", "Detective", "Doctor", "Journalist"].map((use) => ({ use })),
    foes: [{ use: "ghoul", count: 2 }],
  },
};

/** As many as a fight may hold, on three sides, under names that are hard to print. */
export const CROWD = {
  title: AWKWARD_NAMES[1],
  sides: {
    [AWKWARD_NAMES[0]!]: AWKWARD_NAMES.map((name) => ({ name, weapons: [{ use: "machete", name }] })),
    "Культ Кровавого Языка из Найроби и окрестностей": [{ use: "cultist", count: 140 }],
    constructor: [{ use: "ghoul", count: 60 - AWKWARD_NAMES.length }],
  },
};

/** Plays a scenario file's data on this thread, and reports it. */
export async function fightReport(file: object, trials = 500) {
  const { scenario, warnings } = draftOf(file).resolve();
  const result = await withPool({ workers: 1 }, (executor) => runScenario(scenario, { seed: 1, trials }, executor));
  return { ...runReport(result, scenario, { command: "cocsim run fight.yaml", warnings }), result };
}
