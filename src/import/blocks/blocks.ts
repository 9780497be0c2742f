import { Refusal } from "../../../sim/refusal.js";
import { quote } from "../../text/suggest.js";
import { checkCrowd } from "../crowd.js";
import { blankSheet, type Reading, type Sheet } from "../sheet.js";
import { oneLine } from "../words/signs.js";
import { layoutOf } from "./cells.js";
import { readFields, type Block } from "./fields.js";
import { withLabelsFirst } from "./figures-first.js";
import { headingOf, type Heading } from "./heading.js";
import { findMarks, type Mark } from "./marks.js";
import { withoutMarkup } from "./markup.js";
import { REACH, worthReading } from "./passages.js";
import { findRuns, isCharacteristic, isSentence } from "./runs.js";
import { withoutTables } from "./tables.js";

const MOST_QUOTED = 20;

/** Every stat block in a text. Blocks are found by their labels, since a PDF's text may come as one line. */
export function readBlocks(source: string): Reading {
  const reading = readText(plainText(worthReading(source)));
  if (reading.sheets.length > 0) return reading;
  throw new Refusal(
    source.slice(0, 10_000).includes("\0")
      ? "no character found: it is not text."
      : `no character found. A stat block needs three characteristics side by side, as in "STR 60 CON 50 SIZ 65"; a CSV party needs them as headings.`,
  );
}

function plainText(passage: string): string {
  const tidy = (text: string): string =>
    text.replace(/\s+/g, (gap) =>
      gap.includes("\n") ? (/\n.*\n/s.test(gap) ? "\n\n" : "\n") : gap.includes("\t") ? "\t" : gap.slice(0, 2),
    );
  return tidy(withoutTables(withLabelsFirst(withoutMarkup(passage))));
}

function readText(text: string): Reading {
  const marks = findMarks(text);
  const within = (start: number, end: number): Mark[] => marks.slice(firstFrom(marks, start), firstFrom(marks, end));
  const found = findRuns(text, marks);
  const sentences =
    found.length > 1 ? found.filter((run) => isSentence(text, run, within(startOf(run), endOf(run) + 40))) : [];
  const runs = found.filter((run) => !sentences.includes(run)).map((run) => ({ run, layout: layoutOf(run) }));
  checkCrowd(runs.reduce((count, { layout }) => count + layout.size, 0));
  const headings = runs.map(({ run, layout }, place) => {
    const before = runs[place - 1]?.run;
    const from = Math.max(place > 1 && before ? startOf(before) : 0, startOf(run) - REACH.after);
    return headingOf(text, within(from, startOf(run) + 1), before ? endOf(before) : 0, startOf(run), layout.size);
  });
  const sheets = runs.flatMap(({ run, layout }, place) => {
    const heading = headings[place]!;
    const next = headings[place + 1]?.start ?? text.length;
    const start = place === 0 && heading.name === "" ? Math.max(0, heading.start - REACH.before) : heading.start;
    const end = Math.min(next, endOf(run) + REACH.after);
    return readBlock({ text, start, end, run, layout, marks: within(start, end) }, heading, end < next);
  });
  const quoted = sentences.slice(0, MOST_QUOTED).map((run) => quote(oneLine(text.slice(startOf(run), endOf(run)))));
  const inRuns = new Set(found.flat());
  const strays = marks
    .filter((mark) => isCharacteristic(mark) && mark.label !== "tel" && !mark.inProse && !inRuns.has(mark))
    .slice(0, MOST_QUOTED)
    .map(({ start, end }) => quote(oneLine(text.slice(start, end))));
  const warnings = quoted.map((words) => `${words} is taken to be part of a sentence, not a character.`);
  if (strays.length > 0)
    warnings.push(
      `in no stat block, and left out: ${strays.join(", ")}. If blocks stand side by side, paste one under the other.`,
    );
  return { sheets, warnings };
}

function readBlock(block: Block, heading: Heading, cutShort: boolean): Sheet[] {
  const { size } = block.layout;
  const members = Array.from({ length: size }, (_, member) => memberSheet(heading, member, size));
  readFields(block, members);
  for (const { fields, notes } of members) {
    fields.age = heading.age ?? fields.age;
    if (heading.many && size === 1)
      notes.push(`its heading seems to count ${heading.many}; one is read. Add "count: ${heading.many}" for all.`);
    if (cutShort) notes.push(`only ${REACH.after.toLocaleString("en")} characters after its characteristics are read.`);
  }
  return members;
}

function memberSheet({ name, members }: Heading, member: number, size: number): Sheet {
  const own = members[member] ?? (size > 1 ? String(member + 1) : "");
  return blankSheet(/\p{L}{2}/u.test(own) ? own : `${name || (size > 1 ? "Unnamed" : "")} ${own}`.trim());
}

function startOf(run: readonly Mark[]): number {
  return run[0]?.start ?? 0;
}

function endOf(run: readonly Mark[]): number {
  return run.at(-1)?.end ?? 0;
}

/** The place in the list of the first mark at or after this place in the text. */
function firstFrom(marks: readonly Mark[], at: number): number {
  let [low, high] = [0, marks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((marks[middle]?.start ?? at) < at) low = middle + 1;
    else high = middle;
  }
  return low;
}
