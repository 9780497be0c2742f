import { Refusal } from "../../../sim/refusal.js";
import { quote } from "../../text/suggest.js";
import type { Field, Sheet } from "../sheet.js";
import { settleTel } from "../words/labels.js";
import { pattern } from "../words/pattern.js";
import { oneLine } from "../words/signs.js";
import { ABSENT, DODGE, UNSTATED, UP_TO } from "../words/terms.js";
import type { Layout } from "./cells.js";
import { readLines } from "./lines.js";
import { readListed } from "./listed.js";
import type { Mark } from "./marks.js";
import { isCharacteristic } from "./runs.js";

export interface Block {
  /** The whole text, of which the block is `start` to `end`. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly run: readonly Mark[];
  readonly marks: readonly Mark[];
  readonly layout: Layout;
}

const NEXT_ITEM = /(?<=\s)(?:\p{Lu}|\.\d\d)[^\s.]*(?: [^\s.]+){0,2}:? \d+ ?%(?! ?(?:chance|of|шанс))/u;
/** A line in lower case is no sequel to a bare value, or where it starts with a skill's figure. */
const NEXT_LINE = /(?<=^\s{0,3}[\dd/+]{1,12})\n|\n(?=(?:\p{L}+ ){1,3}\d+(?: ?%|,|$))/mu;
const NEXT_DODGE = pattern(String.raw`(?<=\s)${DODGE}:? (?:\d|-|${ABSENT})`);
const COUNT = pattern(
  String.raw`^\s{0,3}(?:- )?((?:${UP_TO} )?(?:\d{0,2}d\d{1,3}(?:\+\d)?|\d{1,3}(?:[/-]\d)?)(?![\d%]|\.\d|-?\p{L}| %)(?: (?:per|every|or|за|в|раз в) (?:\d|two|three|other|дв\p{L}+)(?: rounds?| раунда)?)?(?: ?\([^()%]{1,120}\))?|${UNSTATED})`,
);
const COUNT_FIRST =
  /(?<=^|[,;.(] ?|\p{Ll}{2} |\d )(\d{1,2}) (?:[Aa]ttacks?(?: per |\/| a )round|атак[аи]? (?:за|в) раунд)(?!\s?[:\d])/mu;
/** Lists of weapons are looked for under this many labels, which is more than any sheet has. */
const MOST_HEADINGS = 60;
const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six"];

/** Fills the sheets of a block's members from its labelled values, and from the attacks and skills between those. */
export function readFields(block: Block, sheets: readonly Sheet[]): void {
  const { text, run } = block;
  const marks = block.marks.filter(
    (mark) =>
      run.includes(mark) ||
      (isCharacteristic(mark) ? mark.label === "tel" && !mark.inProse : !mark.inProse || isHeading(mark)),
  );
  const found: { mark: Mark; values: string[] }[] = [];
  let amongSkills = false;
  readLines(text.slice(block.start, marks[0]?.start).replace(/^.*/, ""), sheets, false);
  marks.forEach((mark, place) => {
    const after = text.slice(mark.end, marks[place + 1]?.start ?? block.end);
    const words = wordsOf(mark, after);
    const values =
      mark.cells.length > 0 ? valuesOf(mark, block, sheets) : words && sheets.map(() => oneLine(words.value));
    if (words && isOfScenery(text, mark, run)) {
      const phrase = quote(oneLine(text.slice(mark.start, mark.end + words.length)));
      for (const { notes } of sheets)
        notes.push(`${phrase} stands in a sentence apart from the block, and is left out.`);
    } else if (values) found.push({ mark, values });
    if (["skills", "section", "attacks", "powers"].includes(mark.label)) amongSkills = mark.label === "skills";
    if (mark.label === "powers") notePowers(text.slice(mark.start, mark.end), after, sheets);
    readLines(after.slice(words?.length ?? 0), sheets, amongSkills);
  });
  marks.slice(0, MOST_HEADINGS).forEach(({ label, start, end }, place) => {
    if (label === "section" || run.at(-1) === marks[place])
      readListed(
        label === "section" ? text.slice(start, end) : "",
        text.slice(end, marks[place + 1]?.start ?? block.end),
        sheets,
      );
  });
  const rank = ({ mark }: { mark: Mark }): number =>
    run.includes(mark) ? (mark.label === "tel" ? -2 : -3) : mark.rank;
  const ranked = found.toSorted((a, b) => rank(a) - rank(b));
  const count = COUNT_FIRST.exec(text.slice(block.start, block.end))?.[1];
  sheets.forEach((sheet, member) => {
    for (const { mark, values } of ranked)
      setField(
        sheet,
        mark,
        values[member] ?? "",
        ranked.find((other) => other.mark.label === mark.label)?.mark.rank === mark.rank,
      );
    if (count) sheet.fields.attacks ??= count;
  });
}

/** In a later paragraph, `The door has Armor 3` is not about this character. */
function isOfScenery(text: string, { label, colon, start }: Mark, run: readonly Mark[]): boolean {
  if (colon || (label !== "armor" && label !== "sanityLoss")) return false;
  const paragraphs = text.slice(run.at(-1)?.end, start).split("\n\n");
  const line = (paragraphs.at(-1) ?? "").split("\n").at(-1) ?? "";
  return paragraphs.length > 1 && /(?: \p{Ll}+){3}/u.test(line) && !/\d ?%.*\dd\d/i.test(line);
}

/** Labels that head words were judged by their capital and colon when they were found. */
function isHeading({ cells, label }: Mark): boolean {
  return cells.length === 0 && label !== "section";
}

function valuesOf(mark: Mark, { layout, run, text }: Block, sheets: readonly Sheet[]): string[] | undefined {
  const values = layout.valuesOf(mark);
  if (values) return values;
  const problem = `the row ${quote(oneLine(text.slice(mark.start, mark.end)))} has ${mark.cells.length} values for ${layout.size} characters`;
  if (run.includes(mark)) throw new Refusal(`${problem}. Give each its value, or a dash.`);
  for (const sheet of sheets) sheet.notes.push(`${problem}, and is left out.`);
  return undefined;
}

/** The words that a label heads, and how much of the text they take up. */
function wordsOf({ label, colon }: Mark, after: string): { value: string; length: number } | undefined {
  if (label === "attacks") {
    const [matched, count] = COUNT.exec(after) ?? [];
    if (matched && count && !(!colon && matched.includes("\n") && /^ \p{L}/u.test(after.slice(matched.length))))
      return { value: count, length: matched.length };
    const [spelled = "", word = ""] = /^ {0,2}(\p{L}+)(?![^\n]*\d ?%)[^\n]*/u.exec(after) ?? [];
    const number = NUMBER_WORDS.indexOf(word.toLowerCase()) + 1;
    return spelled && !/d\d/i.test(spelled)
      ? { value: number > 0 ? String(number) : spelled, length: spelled.length }
      : undefined;
  }
  if (label !== "armor" && label !== "sanityLoss") return undefined;
  // To the end of the line, or of the sentence that runs on from it.
  const [paragraph = ""] =
    /^\s{0,3}[^\n]*(?:(?:\n(?=[\p{Ll}(/])|(?<=[,/+-]|(?<!\p{L})\p{Ll}{1,4}(?<!none|нет|skin|hide|fur|coat|vest|мех|кожа))\n(?=\d))[^\n]*)*/u.exec(
      after,
    ) ?? [];
  const cuts = [NEXT_ITEM, NEXT_DODGE, NEXT_LINE]
    .map((next) => paragraph.search(next))
    .filter((at) => at > 0 && /\S/.test(paragraph.slice(0, at)));
  const length = Math.min(paragraph.length, ...cuts);
  return { value: paragraph.slice(0, length).replace(/^\s*- (?=\S)|[\s,;]+$/g, ""), length };
}

function notePowers(heading: string, after: string, sheets: readonly Sheet[]): void {
  const [first = ""] = after.trim().split(/[\s.,]/);
  if (pattern(`^(?:-|${ABSENT})$`).test(first)) return;
  for (const sheet of sheets)
    sheet.notes.push(`what stands under ${quote(oneLine(heading).replace(/ ?:$/, ""))} is not imported.`);
}

function setField({ fields, notes }: Sheet, { label, rank }: Mark, value: string, rivals: boolean): void {
  if (label === "name" || label === "skills" || label === "powers" || label === "section" || value === "") return;
  const has = (field: Field): boolean => fields[field] !== undefined;
  // `SAN 0/1D6` is what it costs to see the thing.
  const field =
    label === "tel" ? settleTel(value, has) : label === "san" && /\/.*d\d/i.test(value) ? "sanityLoss" : label;
  if (label === "tel" && field === "siz" && !has("con"))
    notes.push("ТЕЛ is read as SIZ; with neither ВЫН nor РАЗМ beside it, it could be CON.");
  if (field === "san" && rank > 0 && value === "99") return;
  const earlier = fields[field];
  if (earlier === undefined) fields[field] = value;
  else if (rivals && earlier !== value)
    notes.push(`${field} is given as ${quote(earlier)} and as ${quote(value)}; the first is used.`);
}
