import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { fold } from "../../../sim/suggest.js";
import { checkCrowd, checkFigures, tooManyCharacters } from "../crowd.js";
import { listed, note } from "../notes.js";
import { blankTranscript, setField, type Reading, type Transcript } from "../transcript.js";
import { ALL_LABELS } from "../words/labels.js";
import { oneLine } from "../words/signs.js";
import { readFields } from "./fields.js";
import { headingOf, NAME_REACH, type Heading } from "./heading.js";
import { findMarks, type Mark } from "./marks.js";
import { withoutMarkup } from "./markup.js";
import { findRuns, isCharacteristic, isSentence, layoutOf } from "./runs.js";
import { withoutTables } from "./tables.js";

/** How far a block may reach after its characteristics. */
const REACH = 10_000;
/** Text of this length is read whole. */
const SHORT = 200_000;
const MOST_READ = 1_000_000;
const MOST_LABELS = 200_000;
const CLOSE = 300;
const MOST_STRAYS = 20;

const SPELLINGS = [...ALL_LABELS]
  .filter(([spelling, label]) => ["str", "con", "siz", "dex", "pow", "tel"].includes(label) && spelling.length > 1)
  .flatMap(([spelling]) => [spelling, spelling.toUpperCase()])
  .concat("str", "siz", "dex", "pow", "Str", "Siz", "Dex", "Pow", "сил", "вын", "лвк");
const INITIALS = [...new Set(SPELLINGS.map((spelling) => spelling[0]))].join("");
// The first letter is tried on its own, since V8 stops optimising patterns in a process that has compiled many.
const CHARACTERISTIC = new RegExp(`(?=[${INITIALS}])(?:${[...new Set(SPELLINGS)].join("|")})(?![A-Za-zА-Яа-я])`, "g");

/** Every stat block in a text. Blocks are found by their labels, since a PDF's text may come as one line. */
export function readBlocks(source: string): Reading {
  const kept = source.length <= SHORT ? source : passages(source).join("\n\n");
  checkFigures(kept.match(/\d+|<\w/g)?.length ?? 0);
  const reading = readText(plainText(kept));
  if (kept !== source) reading.notes.push(note("passages"));
  if (reading.transcripts.length > 0) return reading;
  throw new Refusal(
    source.slice(0, 10_000).includes("\0")
      ? "no character found: it is not text."
      : `no character found. A stat block needs three characteristics side by side, as in "STR 60 CON 50 SIZ 65"; a CSV party needs them as headings.`,
    { code: "noCharacter" },
  );
}

function tooLong(): Refusal {
  return new Refusal(
    `its stat blocks and the text around them are past the limit of ${MOST_READ / 1e6} MB. Paste only those that you need.`,
    { code: "tooLarge" },
  );
}

/** The parts of a long text that may hold stat blocks. One cheap pass finds them, so that a whole book costs little. */
function passages(text: string): string[] {
  const spans: [number, number][] = [];
  let recent: RegExpExecArray[] = [];
  let [labels, read] = [0, 0];
  for (const label of text.matchAll(CHARACTERISTIC)) {
    if (++labels > MOST_LABELS) throw tooLong();
    recent = [...recent.filter((other) => other[0] !== label[0] && label.index - other.index < CLOSE), label];
    if (recent.length < 3) continue;
    const last = spans.at(-1);
    const [start, end] = [Math.max(last?.[1] ?? 0, label.index - NAME_REACH), label.index + REACH];
    if (last?.[1] === start) last[1] = end;
    else spans.push([start, end]);
    if ((read += end - start) > MOST_READ) throw labels > 5 * LIMITS.combatants ? tooManyCharacters() : tooLong();
  }
  return spans.map(([start, end]) => text.slice(start, end));
}

export function plainText(passage: string): string {
  const gapOf = (gap: string): string =>
    gap.includes("\n") ? (/\n.*\n/s.test(gap) ? "\n\n" : "\n") : gap.includes("\t") ? "\t" : gap.slice(0, 2);
  return withoutTables(withoutMarkup(passage).replace(/\n{3,}/g, "\n\n"))
    .replace(/\s+/g, gapOf)
    .trim();
}

/** Cuts the text into blocks, and the prose that is outside them all. */
function readText(text: string): Reading {
  const marks = findMarks(text);
  const within = (start: number, end: number): Mark[] => marks.slice(firstFrom(marks, start), firstFrom(marks, end));
  const found = findRuns(text, marks);
  const runs = found
    .map((run) => ({ run, layout: layoutOf(run), first: run[0]!.start, last: run.at(-1)!.end }))
    .filter(({ run, first, last }) => found.length === 1 || !isSentence(text, run, within(first, last + 40)));
  checkCrowd(runs.reduce((count, { layout }) => count + layout.size, 0));
  const headings = runs.map(({ first, layout }, place) => {
    const before = runs[place - 1];
    const from = Math.max(place > 1 ? before!.first : 0, first - REACH);
    return headingOf(text, within(from, first + 1), before?.last ?? 0, first, layout.size);
  });
  const reading: Reading = { transcripts: [], prose: [], notes: [] };
  let [reached, read] = [0, 0];
  runs.forEach(({ run, layout, last }, place) => {
    const heading = headings[place]!;
    const start = place === 0 && heading.name === "" ? Math.max(0, heading.start - NAME_REACH) : heading.start;
    const next = headings[place + 1];
    const end = Math.min(next ? topicStart(text, last, next) : text.length, last + REACH);
    // A group's text is read once for each member.
    if ((read += layout.size * (end - start)) > MOST_READ) throw tooLong();
    const members = Array.from({ length: layout.size }, (_, member) => memberOf(heading, member, layout.size));
    readFields(
      { text, start, end, name: heading.name, run, layout, marks: within(start, end) },
      members,
      reading.transcripts,
    );
    reading.transcripts.push(...members);
    reading.prose.push(text.slice(reached, start));
    reached = end;
  });
  reading.prose.push(text.slice(reached));
  const inRuns = new Set(found.flat());
  const strays = marks.filter(
    (mark) => isCharacteristic(mark) && mark.label !== "tel" && !mark.inProse && !inRuns.has(mark),
  );
  const quotes = strays.slice(0, MOST_STRAYS).map(({ start, end }) => oneLine(text.slice(start, end)));
  if (quotes.length > 0) reading.notes.push(note("strays", { text: listed(quotes) }));
  return reading;
}

/** A book tells of a monster under its name before it prints the block, and none of that is about the one before. */
function topicStart(text: string, from: number, { start, name }: Heading): number {
  const lines = text.slice(from, Math.min(start, from + REACH)).matchAll(/(?<=\n).{3,60}(?=\n)/g);
  const stem = (title: string): string => fold(title).replace(/e?s$/, "");
  const title = [...lines].find(([line]) => name !== "" && stem(line) === stem(name));
  return title ? from + title.index : start;
}

function memberOf({ name, age = "", many, members }: Heading, member: number, size: number): Transcript {
  const own = members[member] ?? (size > 1 ? String(member + 1) : "");
  const transcript = blankTranscript(
    /\p{L}{2}/u.test(own) ? own : `${name || (size > 1 ? "Unnamed" : "")} ${own}`.trim(),
  );
  setField(transcript, "age", age);
  if (many && size === 1) transcript.notes.push(note("count", { used: many }));
  return transcript;
}

/** The place in the list of the first mark at or after this place in the text. */
function firstFrom(marks: readonly Mark[], at: number): number {
  let [low, high] = [0, marks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (marks[middle]!.start < at) low = middle + 1;
    else high = middle;
  }
  return low;
}
