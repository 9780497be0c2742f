import { Refusal } from "../../../sim/refusal.js";
import { fold, quote } from "../../../sim/suggest.js";
import { note } from "../notes.js";
import { setField, type Transcript } from "../transcript.js";
import { isField } from "../words/labels.js";
import { pattern, words } from "../words/pattern.js";
import { oneLine } from "../words/signs.js";
import { ABSENT, DODGE, UNSTATED, UP_TO } from "../words/terms.js";
import { AGE } from "./heading.js";
import { HEADING } from "./markup.js";
import { readLines } from "./lines.js";
import type { Mark } from "./marks.js";
import { isCharacteristic, type Layout } from "./runs.js";

export interface Block {
  /** The whole text, of which the block is `start` to `end`. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly name: string;
  readonly run: readonly Mark[];
  readonly marks: readonly Mark[];
  readonly layout: Layout;
}

/** To the end of the line, or of the sentence that runs on from it. */
const PARAGRAPH =
  /^\s{0,3}[^\n]*(?:(?:\n(?=[\p{Ll}(/])|(?<=[,/+-]|(?<!\p{L})\p{Ll}{1,4}(?<!none|нет|skin|hide|fur|coat|vest|мех|кожа))\n(?=\d))[^\n]*)*/u;
const NEXT_THINGS = [
  /(?<=\s)(?:\p{Lu}|\.\d\d)[^\s.]*(?: [^\s.]+){0,2}:? \d+ ?%(?! ?(?:chance|of|шанс))/u,
  pattern(String.raw`(?<=\s)${DODGE}:? (?:\d|-|${ABSENT})`),
  // A line in lower case is no sequel to a bare value, or where it starts with a skill's figure.
  /(?<=^\s{0,3}[\dd/+]{1,12})\n|\n(?=(?:\p{L}+ ){1,3}\d+(?: ?%|,|$))/mu,
];
const COUNT = pattern(
  String.raw`^\s{0,3}(?:- )?((?:${UP_TO} )?(?:\d{0,2}d\d{1,3}(?:[+-]\d)?|\d{1,3}(?:[/-]\d)?)(?![\d%]|\.\d|-?\p{L}| %)(?: (?:per|every|or|за|в|раз в) (?:\d|two|three|other|дв\p{L}+)(?: rounds?| раунда)?)?(?: ?\([^()%]{1,120}\))?(?: or \d \([^()%]{1,40}\))?|${UNSTATED})`,
);
const COUNT_IN_WORDS = /^ {0,2}\p{L}+(?![^\n]*(?:\d ?%|d\d))[^\n]*/iu;
const MOST_SHARING = 5;
const LONGEST_EPITHET = 60;
const EVERYONE = pattern(words("both, all, each, shared, оба, обе, все, beide, alle, tous, ambos, todos"));
const SHARED = pattern(`^(?:combat|бой)|${EVERYONE.source}`);

/**
 * Fills the transcripts of a block's members. Its labels cut the block into labelled values and the stretches between
 * them, and every piece goes to a transcript. A part may be for those in `earlier` blocks too.
 */
export function readFields(block: Block, members: readonly Transcript[], earlier: readonly Transcript[]): void {
  const { text, run } = block;
  const marks = block.marks.filter(
    (mark) =>
      run.includes(mark) ||
      (!mark.inProse && (mark.label === "tel" || !isCharacteristic(mark))) ||
      (mark.cells.length === 0 && mark.label !== "section"),
  );
  const found: { mark: Mark; values: readonly string[]; owners: readonly Transcript[] }[] = [];
  const readTitled = (stretch: string): void => {
    const [title = ""] = /^\s*.*/.exec(stretch)!;
    const rest = title.replace(block.name, "").replaceAll(HEADING, "").replace(AGE, "");
    for (const { unused, prose } of members) (rest.length > LONGEST_EPITHET ? prose : unused).push(rest);
    readLines(stretch.slice(title.length), members);
  };
  const bare = earlier
    .slice(earlier.findLastIndex(({ attacks, skills }) => attacks.length + skills.length > 0) + 1)
    .slice(-MOST_SHARING);
  const forms = [...earlier.slice(-MOST_SHARING), ...members];
  let part: Mark | undefined;
  let owners = members;
  readTitled(text.slice(block.start, marks[0]?.start));
  marks.forEach((mark, place) => {
    const after = text.slice(mark.end, marks[place + 1]?.start ?? block.end);
    if (mark.label === "name") return readTitled(after);
    if (!isField(mark.label)) {
      const label = text.slice(mark.start, mark.end);
      part = mark;
      // What follows a shared `Combat` is shared too, and what follows one form's `Skills` is not that form's.
      if (members.length === 1)
        owners = ownersOf(label, members, bare, forms) ?? (owners.length > 1 ? owners : members);
    } else if (mark.label === "attacks" || part?.label !== "skills") part = undefined;
    const said = wordsAfter(mark, after);
    if (mark.cells.length > 0) found.push({ mark, values: valuesOf(mark, block, members), owners: members });
    else if (isOfScenery(text, mark, run))
      for (const { notes } of owners)
        notes.push(note("notUnderstood", { text: oneLine(text.slice(mark.start, mark.end) + said) }));
    else
      found.push({ mark, values: owners.map(() => oneLine(said, Infinity).replace(/^- (?=\S)|[ ,;]+$/g, "")), owners });
    readLines(after.slice(said.length), owners, part?.label);
  });
  const rank = ({ mark }: { mark: Mark }): number => (run.includes(mark) ? 0 : 2) + Number(mark.label === "tel");
  for (const { mark, values, owners } of found.toSorted((a, b) => rank(a) - rank(b))) {
    owners.forEach((owner, member) => {
      if (isField(mark.label)) setField(owner, mark.label, values[member] ?? "", mark.level);
      else if (mark.label === "spells") owner.spells.push(values[member]!);
    });
  }
}

/**
 * Books print a pair's blocks one after the other, and then one `Combat` for both: that is also for the `bare` blocks
 * just before. `Skills (human)` is for one of several `forms`.
 */
function ownersOf(
  label: string,
  members: readonly Transcript[],
  bare: readonly Transcript[],
  forms: readonly Transcript[],
): readonly Transcript[] | undefined {
  const wordsOf = (text: string): string[] =>
    text
      .split(/\P{L}+/u)
      .map(fold)
      .filter((word) => word.length > 1 && word !== "form" && word !== "the");
  const meant = wordsOf(label.replace(/^[^(]*/, ""));
  const named = forms.filter(({ name }) => wordsOf(name).some((word) => meant.includes(word)));
  const human = meant.includes("human") ? forms.filter(({ name }) => !/form/i.test(name)).slice(-1) : [];
  if (named.length + human.length > 0) return named.length > 0 ? named : human;
  if (!SHARED.test(label)) return undefined;
  if (!EVERYONE.test(label)) for (const { notes } of bare) notes.push(note("shared", { name: members[0]!.name }));
  return [...bare, ...members];
}

/** In a later paragraph, `The door has Armor 3` is not about this character. */
function isOfScenery(text: string, { label, colon, start }: Mark, run: readonly Mark[]): boolean {
  if (colon || (label !== "armor" && label !== "sanityLoss")) return false;
  const paragraphs = text.slice(run.at(-1)?.end, start).split("\n\n");
  const line = paragraphs.at(-1)!.split("\n").at(-1)!;
  return paragraphs.length > 1 && /(?: \p{Ll}+){3}/u.test(line) && !/\d ?%.*\dd\d/i.test(line);
}

function valuesOf(mark: Mark, { layout, run, text }: Block, members: readonly Transcript[]): string[] {
  const row = oneLine(text.slice(mark.start, mark.end));
  const read = layout.read(mark);
  if (!read && run.includes(mark))
    throw new Refusal(
      `the row ${quote(row)} has ${mark.cells.length} values for ${layout.size} characters. Give each its value, or a dash.`,
      { code: "unevenRow", row },
    );
  for (const { notes, unused } of members) {
    if (!read) notes.push(note("notUnderstood", { text: row }));
    else if (read.spare.length > 0) unused.push(`${mark.label.toUpperCase()} ${read.spare.join(" ")}`);
  }
  return read?.values ?? [];
}

/** The start of the text after a label that is that label's own. */
function wordsAfter({ label, colon }: Mark, after: string): string {
  if (label === "attacks") {
    const [count] = COUNT.exec(after) ?? [];
    // Under a bare `Attacks`, a number may open an attack's line: `2 claws 40%`.
    const opensLine = count && !colon && count.includes("\n") && /^ \p{L}/u.test(after.slice(count.length));
    return count && !opensLine ? count : (COUNT_IN_WORDS.exec(after)?.[0] ?? "");
  }
  if (label !== "armor" && label !== "sanityLoss" && label !== "spells") return "";
  const [paragraph] = PARAGRAPH.exec(after)!;
  const cuts = NEXT_THINGS.map((next) => paragraph.search(next)).filter(
    (at) => at > 0 && /\S/.test(paragraph.slice(0, at)),
  );
  return paragraph.slice(0, Math.min(paragraph.length, ...cuts));
}
