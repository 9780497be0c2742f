import type { CombatantEntry } from "../../sim/catalog/entry.js";
import { LIMITS } from "../../sim/limits.js";
import { Refusal } from "../../sim/refusal.js";
import { decodeText, encodingNamed, encodingOf, isUnicode, plainLines } from "../text/decode.js";
import { nameKey } from "../text/keys.js";
import { readBlocks } from "./blocks/blocks.js";
import { notesOnStrayProse } from "./entry/prose.js";
import { toEntry } from "./entry/to-entry.js";
import { inOrder, listed, note, sentenceOf, type Note } from "./notes.js";
import { readSt } from "./sheets/dice-bots.js";
import { readExports } from "./sheets/exports.js";
import { readParty } from "./sheets/party.js";
import { readWritten } from "./sheets/written.js";
import { BODY, type Transcript } from "./transcript.js";
import { COLOUR, oneLine } from "./words/signs.js";

export interface Characters {
  readonly entries: CombatantEntry[];
  /** Those that change the odds come first. */
  readonly notes: Note[];
  /** The same, as sentences. */
  readonly warnings: string[];
}

export interface ImportOptions {
  /** Takes each sheet as it stands, with its wounds, madness and spent points. */
  readonly now?: boolean;
  /** A file's encoding, where it is not to be detected. */
  readonly encoding?: string;
}

const LONGEST_NAME = 80;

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
export function readCharacters(bytes: Uint8Array, file: string, options: ImportOptions = {}): Characters {
  return naming(file, bytes.length, () => {
    const start = String.fromCharCode(...bytes.subarray(0, 8));
    const [, advice] = NOT_TEXT.find(([signature]) => signature.test(start)) ?? [];
    if (advice) throw new Refusal(advice, { code: "notText" });
    const used = options.encoding === undefined ? encodingOf(bytes) : encodingNamed(options.encoding);
    const text = decodeText(bytes, used);
    const guessed = !options.encoding && !isUnicode(used);
    return readText(
      text,
      options,
      text.includes("\uFFFD") ? [note("lostLetters", { used })] : guessed ? [note("encoding", { used })] : [],
    );
  });
}

export function readPaste(text: string, options: ImportOptions = {}): Characters {
  return naming("the paste", text.length, () => readText(plainLines(text), options, []));
}

function naming(source: string, size: number, read: () => Characters): Characters {
  try {
    if (size > LIMITS.importBytes)
      throw new Refusal(`it is past the limit of ${LIMITS.importBytes / 1e6} MB for an import.`, { code: "tooLarge" });
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${source}: ${error.message}`, error.fault) : error;
  }
}

function readText(source: string, { now = false }: ImportOptions, notes: Note[]): Characters {
  const text = source.includes("\x1B") ? source.split(COLOUR).join("") : source;
  if (text.trim() === "") throw new Refusal("no character found: it is empty.", { code: "noCharacter" });
  const written = readWritten(text);
  if (written) return { entries: written, notes, warnings: notes.map(sentenceOf) };
  const reading = readExports(text) ?? readSt(text) ?? readParty(text) ?? readBlocks(text);
  const filled = reading.transcripts.filter(({ fields }) => BODY.some((field) => /\d/.test(fields[field] ?? "")));
  if (filled.length === 0)
    throw new Refusal("no character found: the sheet is blank, with no value for any characteristic.", {
      code: "noCharacter",
    });
  const blank = reading.transcripts.filter((one) => !filled.includes(one)).map(({ name }) => name);
  const read = withOwnNames(filled).map((transcript) => toEntry(transcript, now));
  const all = inOrder([
    ...notes,
    ...reading.notes,
    ...(blank.length > 0 ? [note("blank", { text: listed(blank) })] : []),
    ...read.flatMap((one) => one.notes.map((own) => ({ ...own, who: one.entry.name }))),
    ...notesOnStrayProse(reading.prose),
  ]);
  return { entries: read.map(({ entry }) => entry), notes: all, warnings: all.map(sentenceOf) };
}

/** Gives each a name that no other has, as a scenario demands. */
function withOwnNames(transcripts: readonly Transcript[]): Transcript[] {
  const taken = new Set<string>();
  return transcripts.map((transcript) => {
    const given = oneLine(transcript.name, LONGEST_NAME).normalize("NFC");
    const stem = /[\p{L}\p{N}]/u.test(given) ? given : "Unnamed";
    let name = stem;
    for (let number = 2; taken.has(nameKey(name)); number++) name = `${stem} ${number}`;
    taken.add(nameKey(name));
    const notes = stem !== given ? [note("unnamed")] : name !== stem ? [note("renamed", { name: stem })] : [];
    return { ...transcript, name, notes: [...notes, ...transcript.notes] };
  });
}
