import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { quote } from "../../text/suggest.js";
import { checkCrowd } from "../crowd.js";
import type { Reading } from "../sheet.js";
import { isDholesHouse, readDholesHouse } from "./dholes-house.js";
import { isFoundryActor, readFoundryActor } from "./foundry.js";
import { at, listAt, textAt } from "./json.js";

const MOST_OBJECTS = 1_000_000;
const MOST_DOCUMENTS = 20_000;

/** The JSON that a text is, without a code fence around it or comments over it; undefined for any other text. */
export function jsonIn(text: string): string | undefined {
  const [lead] =
    /^(?:\s*(?:```|\/\/|#).*\n){0,5}\s*(?=(?:\[\s*)?\{\s*["}]|\[\s*\]\s*$)/.exec(text.slice(0, 2_000)) ?? [];
  if (lead === undefined) return undefined;
  // The lead's line ends stay, so that a fault is told on its own line.
  const json = lead.replace(/.+/g, "") + text.slice(lead.length).trimEnd();
  return json.endsWith("```") ? json.slice(0, -3) : json;
}

/** One JSON document, or one on each line as in a Foundry `.db` pack. */
export function parseDocuments(text: string): unknown[] {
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
  return new Refusal(`${what} starts as JSON but is broken or cut short (${cause}). Export it again.`);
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
      throw new Refusal(`it is past the limit of ${MOST_OBJECTS.toLocaleString("en")} values.`);
    else if ((sign === "{" || sign === "[") && ++depth > LIMITS.nesting) {
      throw new Refusal(`it is nested past the limit of ${LIMITS.nesting} deep.`);
    }
  }
}

export function readExports(documents: readonly unknown[]): Reading {
  // An adventure or a compendium export wraps its actors.
  const all = documents.flatMap((document) => {
    const inner = isFoundryActor(document) ? [] : ["actors", "items"].flatMap((key) => listAt(document, key));
    return inner.some(isFoundryActor) ? inner : [document];
  });
  const characters = all.filter((document) => isDholesHouse(document) || isFoundryActor(document));
  checkCrowd(characters.length);
  const others = all.filter((document) => !characters.includes(document));
  const named = others
    .filter((document) => textAt(document, "type") !== "")
    .slice(0, 5)
    .map((document) => `${quote(textAt(document, "name"))} (${textAt(document, "type").slice(0, 30)})`)
    .join(", ");
  if (characters.length === 0) {
    throw new Refusal(
      `no character found: it is JSON, but neither a Dhole's House investigator nor a Foundry CoC7 character, NPC or creature.${named && ` It holds ${named}.`}`,
    );
  }
  return {
    sheets: characters.map((document) =>
      isDholesHouse(document) ? readDholesHouse(document) : readFoundryActor(document),
    ),
    warnings:
      others.length > 0
        ? [`${others.length} of its records are no characters and are skipped${named && `: ${named}`}.`]
        : [],
  };
}
