import { parseDocument } from "yaml";
import type { CombatantEntry } from "../../../sim/catalog/entry.js";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { checkCrowd } from "../crowd.js";
import { BODY } from "../transcript.js";
import { at, isRecord } from "./json.js";

const ENTRY_KEY = /^\s*(?:\[\s*)?(?:-\s+)?(?:\{\s*)?"?(?:name|schemaVersion|combatants)"? ?:/;
const BODY_KEY = /(?<![\w"])(?:str|con|dex): |"(?:str|con|dex)": ?[\d"]/;

/**
 * Combatants already in a scenario's own form, as `import` prints them and people then tune them. They pass through
 * whole, to be checked as any entry is; read as a stat block they would lose their weapons and tactics.
 */
export function readWritten(text: string): CombatantEntry[] | undefined {
  if (text.length > LIMITS.scenarioBytes) return undefined;
  if (/^(?:sides:| {0,4}"sides":)|^\{ ?"sides":/m.test(text))
    throw new Refusal('it is a scenario, not a character. Play it with "cocsim run".', { code: "isScenario" });
  if (
    !ENTRY_KEY.test(text.replace(/^#.*$/gm, "").trimStart()) ||
    !BODY_KEY.test(text) ||
    /characteristics"?:/.test(text)
  )
    return undefined;
  const document = parseDocument(text);
  const [error] = document.errors;
  if (error && /^ *(?:weapons|skills):/m.test(text) && /^- name:/m.test(text))
    throw new Refusal(`it is broken YAML: ${error.message.split("\n")[0]}`);
  if (error) return undefined;
  const entries = [plain(document)].flat();
  if (
    entries.length === 0 ||
    !entries.every((entry) => isRecord(entry) && BODY.some((field) => at(entry, field) !== undefined))
  )
    return undefined;
  checkCrowd(entries.length);
  return entries as CombatantEntry[];
}

function plain(document: ReturnType<typeof parseDocument>): unknown {
  try {
    return document.toJS({ maxAliasCount: LIMITS.combatants });
  } catch (error) {
    throw new Refusal(`it is broken YAML: ${error instanceof Error ? error.message : String(error)}`);
  }
}
