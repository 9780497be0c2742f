import { parseAllDocuments } from "yaml";
import { grouped, LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { checkCrowd, checkFigures } from "../crowd.js";
import { listed, note } from "../notes.js";
import type { Reading, Transcript } from "../transcript.js";
import { isCocofolia, readCocofolia } from "./dice-bots.js";
import { isDholesHouse, readDholesHouse } from "./dholes-house.js";
import { isFoundryActor, readFoundryActor } from "./foundry.js";
import { at, isRecord, textAt } from "./json.js";
import { isOtherSheet, readOtherSheet } from "./other-fields.js";
import { isRoll20, readRoll20 } from "./roll20.js";

const FORMATS: readonly (readonly [fits: (json: unknown) => boolean, read: (json: unknown) => Transcript])[] = [
  [isDholesHouse, readDholesHouse],
  [isFoundryActor, readFoundryActor],
  [isRoll20, readRoll20],
  [isCocofolia, readCocofolia],
  [isOtherSheet, readOtherSheet],
];

/** YAML is slow to parse. */
const LONGEST_YAML = 300_000;
/** An adventure, a compendium or a bestiary wraps its characters this deep at most. */
const DEEPEST = 4;
const MOST_NAMED = 5;
const MOST_OBJECTS = 1_000_000;
const MOST_DOCUMENTS = 20_000;

/** The characters in JSON or in Foundry's YAML; undefined for any other text. */
export function readExports(text: string): Reading | undefined {
  const json = jsonIn(text);
  if (json) return readDocuments(parseJson(json));
  const top = text.slice(0, LONGEST_YAML);
  return /^(?:- | {2})?(?:system|data): *\n/m.test(top) && /^ +characteristics:/m.test(top)
    ? readDocuments(parseYaml(text))
    : undefined;
}

function parseYaml(text: string): unknown[] {
  if (text.length > LONGEST_YAML)
    throw new Refusal(
      `it is YAML past the limit of ${LONGEST_YAML / 1e6} MB. Keep only the characters that you need, or export JSON.`,
    );
  try {
    return parseAllDocuments(text.replace(/^```.*/gm, ""), { uniqueKeys: false }).flatMap((document): unknown => {
      if (document.errors[0]) throw document.errors[0];
      // Through JSON, which refuses an alias that holds itself.
      return parseJson(JSON.stringify(document.toJS({ maxAliasCount: LIMITS.combatants })));
    });
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal(`it is broken YAML: ${error.message.split("\n")[0]}`);
  }
}

/** The JSON that a text is, without a code fence around it or comments over it; undefined for any other text. */
function jsonIn(text: string): string | undefined {
  const [lead] =
    /^(?:\s*(?:```|\/\/|#).*\n){0,5}\s*(?=(?:\[\s*)?\{\s*["}]|\[\s*\]\s*$)/.exec(text.slice(0, 2_000)) ?? [];
  if (lead === undefined) return undefined;
  // The lead's line ends stay, so that a fault is told on its own line.
  const json = lead.replace(/.+/g, "") + text.slice(lead.length).trimEnd();
  return json.endsWith("```") ? json.slice(0, -3) : json;
}

/** One JSON document, or one on each line as in a Foundry `.db` pack. */
function parseJson(text: string): unknown[] {
  checkShape(text);
  try {
    return [JSON.parse(text)].flat();
  } catch (error) {
    const lines = text.trim().split("\n", MOST_DOCUMENTS + 1);
    if (lines.length === 1 || !/^\{.*\}\s*$/.test(lines[0] ?? "")) throw broken("it", error, text);
    if (lines.length > MOST_DOCUMENTS) throw new Refusal(`it is past the limit of ${MOST_DOCUMENTS} lines in a pack.`);
    return latest(lines.flatMap((line, index) => parseLine(line, index + 1)));
  }
}

function parseLine(line: string, number: number): unknown[] {
  try {
    return line.trim() === "" ? [] : [JSON.parse(line)];
  } catch (error) {
    throw broken(`line ${number}`, error);
  }
}

/** With the text, the parser's count of characters is told as a line. */
function broken(what: string, error: unknown, text?: string): Refusal {
  const cause = (error instanceof Error ? error.message : String(error))
    .replace(/\s+/g, " ")
    .replace(/at position (\d+).*/, (whole, at: string) =>
      text ? `on line ${text.slice(0, Number(at)).split("\n").length}` : whole,
    );
  return new Refusal(`${what} starts as JSON but is broken or cut short (${cause}). Export it again.`, {
    code: "brokenFile",
  });
}

/** A pack is a log: a later line replaces or deletes an earlier one with the same id. */
function latest(documents: readonly unknown[]): unknown[] {
  const byId = new Map(documents.map((document, line) => [textAt(document, "_id") || line, document]));
  return [...byId.values()].filter((document) => !at(document, "$$deleted"));
}

/** Refuses, before parsing, JSON that would take long to build. */
function checkShape(text: string): void {
  let [depth, objects, quoted] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const sign = text[index];
    if (sign === "\\") index++;
    else if (sign === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (sign === "}" || sign === "]") depth--;
    else if (sign === "," && ++objects > MOST_OBJECTS)
      throw new Refusal(`it is past the limit of ${grouped(MOST_OBJECTS)} values.`);
    else if ((sign === "{" || sign === "[") && ++depth > LIMITS.nesting) {
      throw new Refusal(`it is nested past the limit of ${LIMITS.nesting} deep.`);
    }
  }
}

function readDocuments(documents: readonly unknown[]): Reading {
  const found: (() => Transcript)[] = [];
  const others: string[] = [];
  let looked = 0;
  const search = (json: unknown, depth: number): void => {
    if (typeof json !== "object" || json === null) return;
    checkFigures(++looked);
    const [, read] = (isRecord(json) && FORMATS.find(([fits]) => fits(json))) || [];
    const before = found.length;
    if (read) checkCrowd(found.push(() => read(json)));
    else if (depth < DEEPEST && at(json, "system") === undefined)
      for (const inner of Object.values(json)) search(inner, depth + 1);
    const [name, type] = [textAt(json, "name"), textAt(json, "type")];
    if (found.length === before && name && depth < 3) others.push(type ? `${name} (${type})` : name);
  };
  for (const document of documents) search(document, 0);
  const text = listed(others, MOST_NAMED);
  if (found.length === 0)
    throw new Refusal(
      `no character found: nothing in it has a name and characteristics.${text && ` It holds ${text}.`}`,
      { code: "noCharacter" },
    );
  let parts = 0;
  const transcripts = found.map((read) => {
    const one = read();
    checkFigures((parts += one.skills.length + one.attacks.length + one.prose.length + one.unused.length));
    return one;
  });
  return { transcripts, prose: [], notes: text ? [note("skipped", { text })] : [] };
}
