import { cast } from "./cast.js";
import { completions } from "./completions.js";
import { duel } from "./duel.js";
import { fight, why } from "./fight.js";
import { plan } from "./plan.js";
import { position, replay } from "./replay.js";
import { charted, report } from "./report.js";
import { compare } from "./rules.js";
import { characters, encounterIn, encounterText, scenarioText } from "./source.js";

/** What the page may ask. Each job gives better and better answers, as plain data, until it is done or stopped. */
export const JOBS = {
  duel,
  cast,
  fight,
  why,
  plan,
  replay,
  position,
  compare,
  report,
  charted,
  completions,
  characters,
  encounterText,
  encounterIn,
  scenarioText,
};
