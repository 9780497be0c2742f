import { readCharacters, readPaste, type Characters } from "../../import/read.js";
import { duel } from "./duel.js";
import { fight, replay } from "./fight.js";
import { report } from "./report.js";
import { rules } from "./rules.js";
import { bytesOf, encounterFile, encounterIn, scenarioText } from "./source.js";

async function* characters(given: string | File): AsyncGenerator<Characters> {
  yield typeof given === "string" ? readPaste(given) : readCharacters(await bytesOf(given), given.name);
}

/** What the page may ask. Each job gives better and better answers, as plain data, until it is done or stopped. */
export const JOBS = { duel, fight, replay, rules, report, characters, encounterFile, encounterIn, scenarioText };
