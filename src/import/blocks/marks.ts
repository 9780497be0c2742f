import { canonicalSkill } from "../../text/skill-names.js";
import { checkFigures } from "../crowd.js";
import type { Level } from "../transcript.js";
import { levelOf } from "../words/columns.js";
import { DIE } from "../words/damage.js";
import { isField, labelsIn, type Label } from "../words/labels.js";
import { anyOf, CJK, LETTER, matchAt, pattern, words } from "../words/pattern.js";
import { ABSENT, AVERAGE, CURRENT, MAXIMUM, UNSTATED, UP_TO } from "../words/terms.js";

/** A label in the text, with the values that follow it: one, or one for each member of a group. */
export interface Mark {
  readonly label: Label;
  readonly start: number;
  readonly end: number;
  /** None where the label heads words. */
  readonly cells: readonly string[];
  readonly colon: boolean;
  /** It follows a word of a sentence: `it has INT 90`. */
  readonly inProse: boolean;
  readonly level?: Level;
  /** What stands in brackets after it: `Skills (human)`. */
  readonly aside: string;
}

const QUALIFIER = `(?:${MAXIMUM}|${CURRENT}|${AVERAGE})`;
const BEFORE_LABEL = pattern(String.raw`${QUALIFIER}\.? ?$`);
const AFTER_LABEL = pattern(
  String.raw`\.?\)?(?: ${QUALIFIER})?(?: ?\(([^()\d\n]{1,25})\)){0,2}[ \t]{0,2}([:=])?(?: ${QUALIFIER}:?(?= \d))?`,
  "y",
);
const OTHER_LEVEL = pattern(String.raw`[ \t,;/(]{1,4}${QUALIFIER}:? (\d{1,3})\)?`, "y");
/** These are words or letters too, and are labels only in their own case. */
const SHY = /^(?:in|ma|er|st|for|des|s|p|mo|раз|вне|ом)$/i;

const SUM = String.raw`${DIE}(?:(?: ?\+ ?|-)(?:${DIE}|\d{1,4}(?![\dd])))?`;
const ROLL = String.raw`(?:5×)?(?:\( ?${SUM} ?(?:×\d{1,2})?\)|${SUM})(?:\s?[×x] ?\d{1,2})?`;
const NUMBER = String.raw`[+-]?\d{1,6}(?:,\d{3}|\.\d{1,2}|-\d{1,4})?(?: ?%)?(?!\d|-?${LETTER})`;
const NOTHING = String.raw`-{1,3}(?!\d|${LETTER})|\?{1,3}|${ABSENT}|${UNSTATED}`;
const GAIT = words("run*, walk*, swim*, fly*, crawl*, burrow*, climb*, 飞行, 飛行, 游泳, 水泳");
const ASIDE = String.raw`(?: ?\((?![^)]*d\d)[^()\n]{1,40}\)| ?\[\d{1,4}\]| = \d{1,4})?`;
const MOST_CELLS = 250;

/** One value with all its forms: `60/30/12`, `14 (Human) / 23 (True)`, `+1D4 to +1D6`, `Run 9/Swim 3`. */
function cellOf(form: string): RegExp {
  const atom = `(?:${form}|${NUMBER}|${NOTHING})${ASIDE}`;
  return pattern(String.raw`(?:,? ?\s{0,3})(${atom}(?:(?: ?/ ?| ${UP_TO} )${atom}){0,4})`, "y");
}

const CELL = cellOf(ROLL);
const CELLS: Partial<Record<Label, RegExp>> = {
  // In a group, `+1D4 +1D4` is two bonuses and not their sum.
  db: cellOf(String.raw`(?:\+ ?|-)?${DIE}(?:[+-](?:${DIE}|\d{1,2}))?|\+ \d`),
  mov: cellOf(String.raw`${ROLL}|${GAIT}:? \d{1,3}`),
};

export function findMarks(text: string): Mark[] {
  const labels = labelsIn(text);
  const byLowerCase = new Map([...labels].map(([spelling, label]) => [spelling.toLowerCase(), label]));
  const anyLabel = pattern(`(?<!${LETTER})${anyOf(labels.keys())}(?!${LETTER}|(?!${ABSENT})${CJK})`, "g");
  const marks: Mark[] = [];
  let tried = 0;
  for (let found = anyLabel.exec(text); found; found = anyLabel.exec(text)) {
    checkFigures(++tried);
    const spelling = found[0].replace(/\s+/g, " ");
    const label = byLowerCase.get(spelling.toLowerCase());
    if (!label || (SHY.test(spelling) && !labels.has(spelling))) continue;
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
  const [after = "", aside = "", colon] = matchAt(AFTER_LABEL, text, to) ?? [];
  // In `1D3 + DB` and `½ DB` it is part of the damage.
  if (label === "db" && !colon && /(?:[+-]|plus|\/2|half|damage|урон)[\s{]{0,3}$/i.test(before)) return undefined;

  const inProse = !colon && !followsValue(text, last, start) && /(?<!\p{L})\p{Ll}\p{L}*,? {1,2}$|\p{Lo}$/u.test(before);
  const level = levelOf(qualifier + after);
  const mark = { label, start, end: to + after.length, cells: [], colon: colon !== undefined, inProse, level, aside };
  if (!isField(label) || ["armor", "sanityLoss", "attacks"].includes(label))
    return headsWords(text, from, mark, before) ? mark : undefined;

  const { cells, end } = cellsAt(text, mark.end, CELLS[label] ?? CELL);
  // In `regains 2 HP no matter what` it is the unit of the number before it.
  if (!colon && /\p{Ll} \d+ $/u.test(before) && /^ ?\p{Ll}+ \p{Ll}/u.test(text.slice(mark.end, mark.end + 20)))
    return undefined;
  const other = cells.length === 1 && (label === "hp" || label === "san") ? matchAt(OTHER_LEVEL, text, end) : null;
  if (other) return { ...mark, level: undefined, cells: [`${cells[0]}/${other[1]}`], end: end + other[0].length };
  if (cells.length > 0) return { ...mark, cells, end };
  const unread =
    colon && /\p{Lu}/u.test(text[from]!) && /^ {0,2}[\p{Ll}\d][^\s,;]{0,20}/u.exec(text.slice(end, end + 30));
  return unread ? { ...mark, cells: [unread[0].trim()], end: end + unread[0].length } : undefined;
}

/** The values that stand one after another from here on. */
function cellsAt(text: string, from: number, form: RegExp): { cells: string[]; end: number } {
  const cells: string[] = [];
  let end = from;
  while (cells.length < MOST_CELLS) {
    const [spaced, cell] = matchAt(form, text, end) ?? [];
    if (!spaced || !cell || (cells.length === 0 && spaced.startsWith(","))) break;
    // A number that opens a line of words belongs to that line, as in `2 claws`, unless a label is next.
    const next = text.slice(end + spaced.length, end + spaced.length + 3);
    if (cells.length > 0 && spaced.includes("\n") && /^(?! \p{Lu}{2})[ -]?\p{L}/u.test(next)) break;
    cells.push(cell);
    end += spaced.length;
  }
  return { cells, end };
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
  if (label === "weapons" && /\b(?:or|by) $/.test(before)) return false;
  if (label === "name") return (colon || text[end - 1] === "\t") && !/\p{L} $/u.test(before) && !/^.*\d%/.test(next);
  if (colon) return true;
  // In several languages the gun skills begin with the word for weapons: `Broń Palna (Krótka) 40%`.
  if (label === "weapons" && opensSkill(text, from, end)) return false;
  if (/\p{Ll}/u.test(text[from]!)) {
    const valued = /^\s{0,2}(?:\d|none|нет)/.test(next);
    return opens ? valued || next.startsWith("\n") : valued && /[\d%),;] $/.test(before);
  }
  if (isField(label)) return opens || /^\s{0,2}(?:[\d-]|none|нет|up to)/i.test(next);
  const apart = opens || !/\p{L} $|\p{Lo}$/u.test(before) || label === "skills";
  return apart && (text[end - 1] === "\t" || /^(?:\n|$|[ \t]{0,2}[\p{Lu}\p{Lo}.\d])/u.test(next));
}

function opensSkill(text: string, from: number, end: number): boolean {
  const [rest] = /^[^\d\n:]{3,50}(?=:? ?\d)/.exec(text.slice(end, end + 60)) ?? [];
  return rest !== undefined && canonicalSkill(text.slice(from, end) + rest) !== undefined;
}
