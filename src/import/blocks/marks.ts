import { checkFigures } from "../crowd.js";
import { rankOf } from "../words/columns.js";
import { labelsIn, type Label } from "../words/labels.js";
import { anyOf, LETTER, matchAt, pattern } from "../words/pattern.js";
import { AVERAGE, CURRENT, MAXIMUM } from "../words/terms.js";
import { cellsAt } from "./figures.js";

/** A label in the text, with the values that follow it: one, or one for each member of a group. */
export interface Mark {
  readonly label: Label;
  readonly start: number;
  readonly end: number;
  readonly cells: readonly string[];
  readonly colon: boolean;
  /** It follows a word of a sentence: `it has INT 90`. */
  readonly inProse: boolean;
  /** See `rankOf`. */
  readonly rank: number;
}

/** Labels that head words, not numbers. */
const WORDY: ReadonlySet<Label> = new Set(["name", "armor", "sanityLoss", "attacks", "skills", "powers", "section"]);

const STOCK = `(?:${MAXIMUM}|${CURRENT}|${AVERAGE})`;
const AFTER_LABEL = pattern(
  String.raw`\.?\)?(?: ${STOCK})?(?: ?\([^()\d\n]{1,25}\))?[ \t]{0,2}([:=])?(?: ${STOCK}:?(?= \d))?`,
  "y",
);
const OTHER_STOCK = pattern(String.raw`[ \t,;/(]{1,4}${STOCK}:? (\d{1,3})\)?`, "y");
const BEFORE_LABEL = pattern(String.raw`${STOCK}\.? $`);

export function findMarks(text: string): Mark[] {
  const labels = labelsIn(text);
  const byLowerCase = new Map([...labels].map(([spelling, label]) => [spelling.toLowerCase(), label]));
  const anyLabel = pattern(String.raw`(?<!${LETTER})${anyOf(labels.keys())}(?!${LETTER})`, "g");
  const marks: Mark[] = [];
  let tried = 0;
  for (let found = anyLabel.exec(text); found; found = anyLabel.exec(text)) {
    checkFigures(++tried);
    const spelling = found[0].replace(/\s+/g, " ");
    const label = byLowerCase.get(spelling.toLowerCase());
    // Short labels that are also common words count only in their own case.
    if (!label || (/^(?:in|ma|er|st|for|des|раз|вне|ом)$/i.test(spelling) && !labels.has(spelling))) continue;
    const mark = markAt(text, label, found.index, anyLabel.lastIndex, marks.at(-1));
    if (!mark) continue;
    marks.push(mark);
    anyLabel.lastIndex = mark.end;
  }
  return marks;
}

function markAt(text: string, label: Label, from: number, to: number, last: Mark | undefined): Mark | undefined {
  const lead = text.slice(Math.max(0, from - 40), from);
  const qualifier = BEFORE_LABEL.exec(lead)?.[0] ?? "";
  const start = Math.max(last?.end ?? 0, from - qualifier.length);
  const before = lead.slice(0, lead.length - qualifier.length);
  const [after = "", colon] = matchAt(AFTER_LABEL, text, to) ?? [];
  // In `1D3 + DB` and `½ DB` it is part of the damage.
  if (label === "db" && !colon && /(?:\+|plus|\/2|half|damage|урон)[\s{]{0,3}$/i.test(before)) return undefined;

  const inProse = !colon && !followsValue(text, last, start) && /(?<!\p{L})\p{Ll}\p{L}*,? {1,2}$/u.test(before);
  const mark = {
    label,
    start,
    end: to + after.length,
    cells: [],
    colon: colon !== undefined,
    inProse,
    rank: rankOf(label, qualifier + after),
  };
  if (WORDY.has(label)) return headsWords(text, from, mark, before) ? mark : undefined;

  const { cells, end } = cellsAt(text, mark.end, label === "db");
  const other = cells.length === 1 && (label === "hp" || label === "san") ? matchAt(OTHER_STOCK, text, end) : null;
  if (other) return { ...mark, rank: 0, cells: [`${cells[0]}/${other[1]}`], end: end + other[0].length };
  if (cells.length > 0) return { ...mark, cells, end };
  const [unread] =
    colon && /\p{Lu}/u.test(text[from] ?? "")
      ? (/^ {0,2}[\p{Ll}\d][^\s,;]{0,20}/u.exec(text.slice(mark.end, mark.end + 30)) ?? [])
      : [];
  return unread === undefined ? undefined : { ...mark, cells: [unread.trim()], end: mark.end + unread.length };
}

/** Whether at most one word stands between the last value and here: `Move 6/10 swimming Build 1`. */
function followsValue(text: string, last: Mark | undefined, start: number): boolean {
  if (!last || last.cells.length === 0 || last.inProse || start - last.end >= 20) return false;
  return /^\P{L}*(?:\p{L}+ )?$/u.test(text.slice(last.end, start));
}

/** A heading has a colon, or else a capital and something fit to follow it. `Combat 40%` is a skill. */
function headsWords(text: string, from: number, { label, end, colon }: Mark, before: string): boolean {
  const next = text.slice(end, end + 24);
  const opens = /(?:^|[\n\t§])$/.test(before);
  if (label === "section" && /^\s{0,2}\d+ ?%/.test(next)) return false;
  if (label === "name") return (colon || text[end - 1] === "\t") && !/\p{L} $/u.test(before);
  if (colon) return true;
  if (/\p{Ll}/u.test(text[from] ?? "")) {
    const valued = /^\s{0,2}(?:\d|none|нет)/.test(next);
    return opens ? valued || next.startsWith("\n") : valued && /[\d%),;] $/.test(before);
  }
  if (label === "section" || label === "powers" || label === "skills") {
    return (
      (opens || !/\p{L} $/u.test(before) || label === "skills") &&
      (text[end - 1] === "\t" || /^(?:\n|$|[ \t]{0,2}[\p{Lu}.\d])/u.test(next))
    );
  }
  return opens || /^\s{0,2}(?:[\d-]|none|нет|up to)/i.test(next);
}
