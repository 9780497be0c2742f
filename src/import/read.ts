import type { CombatantEntry } from "../../sim/catalog/entry.js";
import { LIMITS } from "../../sim/limits.js";
import { Refusal } from "../../sim/refusal.js";
import { decodeText, plainLines } from "../text/decode.js";
import { readBlocks } from "./blocks/blocks.js";
import { toEntry } from "./entry/to-entry.js";
import { withOwnNames } from "./names.js";
import { BODY, type Reading, type Sheet } from "./sheet.js";
import { jsonIn, parseDocuments, readExports } from "./sheets/exports.js";
import { readParty } from "./sheets/party.js";
import { readWritten } from "./sheets/written.js";
import { COLOUR } from "./words/signs.js";

export interface Characters {
  readonly entries: CombatantEntry[];
  readonly warnings: string[];
}

/** Files that people try, by their first bytes, and what to do with each. */
const NOT_TEXT: readonly (readonly [RegExp, string])[] = [
  [/^%PDF/, "it is a PDF. Copy the stat block out of it and paste the text."],
  [
    /^PK\cC\cD|^\xD0\xCF\cQ\xE0/,
    "it is a workbook, a document or an archive. Save the party as CSV, or paste the text.",
  ],
  [/^\x89PNG|^\xFF\xD8\xFF|^GIF8|^RIFF/, "it is a picture. Paste the stat block as text."],
  [/^\{\\rtf/, "it is rich text. Save it as plain text, or paste the text."],
];

/** The characters in a file of any format that is read here, which is found from the content. */
export function readCharacters(bytes: Uint8Array, file: string): Characters {
  return naming(file, () => {
    checkSize(bytes.length);
    const start = String.fromCharCode(...bytes.subarray(0, 8));
    const [, advice] = NOT_TEXT.find(([signature]) => signature.test(start)) ?? [];
    if (advice) throw new Refusal(advice);
    return readText(decodeText(bytes));
  });
}

export function readPaste(text: string): Characters {
  return naming("the paste", () => {
    checkSize(text.length);
    return readText(plainLines(text));
  });
}

function naming(source: string, read: () => Characters): Characters {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${source}: ${error.message}`) : error;
  }
}

function checkSize(size: number): void {
  if (size > LIMITS.importBytes)
    throw new Refusal(`it is past the limit of ${LIMITS.importBytes / 1e6} MB for an import.`);
}

function readText(source: string): Characters {
  const text = source.includes("\x1B") ? source.split(COLOUR).join("") : source;
  if (text.trim() === "") throw new Refusal("no character found: it is empty.");
  const written = readWritten(text);
  if (written) return { entries: written, warnings: [] };
  const json = jsonIn(text);
  return toCharacters(json ? readExports(parseDocuments(json)) : (readParty(text) ?? readBlocks(text)));
}

function toCharacters({ sheets, warnings }: Reading): Characters {
  const filled = sheets.filter(hasCharacteristics);
  if (filled.length === 0)
    throw new Refusal("no character found: the sheet is blank, with no value for any characteristic.");
  const blank = sheets.length - filled.length;
  const read = withOwnNames(filled).map(toEntry);
  return {
    entries: read.map(({ entry }) => entry),
    warnings: [
      ...warnings,
      ...(blank > 0 ? [`${blank} of its sheets have no characteristics and are skipped.`] : []),
      ...read.flatMap(({ entry, notes }) => [...new Set(notes)].map((note) => `${entry.name}: ${note}`)),
    ],
  };
}

function hasCharacteristics({ fields }: Sheet): boolean {
  return BODY.some((field) => /\d/.test(fields[field] ?? ""));
}
