import { pattern, wordCount, words } from "../words/pattern.js";
import { AVERAGE, YEARS } from "../words/terms.js";
import type { Mark } from "./marks.js";
import { HEADING } from "./markup.js";
import { isCharacteristic } from "./runs.js";

export interface Heading {
  /** Where the block begins. */
  readonly start: number;
  readonly name: string;
  readonly age?: string;
  /** `Cultists (6)`, `Thug x4`. */
  readonly many?: string;
  /** What stands over each column of a group. */
  readonly members: readonly string[];
}

interface Line {
  readonly start: number;
  readonly text: string;
  readonly isPart?: boolean;
}

/** How far a name may stand before its characteristics. */
export const NAME_REACH = 3_000;
/** A line longer than this is several things run together. */
const RUN_ON = 120;

export const AGE = pattern(
  String.raw`(?<![\d.])(\d{1,3})[ -]?${YEARS}|${words("age, aged, возраст")}:? (\d{1,3})|, (\d{1,2})(?=,|$)|\((\d{1,2})\)`,
);
const MANY = /(?<=\p{L}) \(?[xх×] ?(\d{1,2})\)?(?=[, ]|$)|(?<=\p{L}) \(([2-9]|(?<=s \()1\d)\)/iu;
const EPITHET =
  / ?,| - |\t|\((?=\d|[Aa]ge|[Вв]озраст|\p{Lo})| (?=[Aa]ged? \d|(?:All|They|These|Use|Each|He|She|It|This) \p{Ll})|: /u;
/** `Silas Orne, age 61` is a heading even in the middle of a line. */
const NAME_AND_AGE =
  /(?<![\p{L}\d+])(?:\p{Lu}[\p{L}.'-]{0,20} |(?:van|von|der|de) ){0,4}\p{Lu}[\p{L}'-]{1,20} ?, (?:aged? )?\d\d(?=,| \p{Lu})/gu;
/** A page's running head, in capitals before a name that is not. */
const RUNNING_HEAD = /^[\p{Lu}\d][\p{Lu}\d :'-]{3,60}(?: {2}(?=\p{Lu}\p{Ll})|(?<=.{8}) (?=\p{Lu}\p{Ll}[^,]{0,30},))/u;
/** The heading of a part of one character's page, or of a page of many. */
const IS_PART = pattern(
  `^${HEADING}.*` +
    words(`stat, stats, statistics, statblock, characteristics, attributes, mechanics, profile, background, backstory, history, description, appearance,
    personality, traits, notes, overview, skills, combat, npcs, characters, monsters, характеристики, параметры, описание, внешность, предыстория, 能力値, 属性`),
);
const COLUMN_WORD = words(
  `char, characteristic, characteristics, stat, stats, attribute, value, values, score, roll, rolls, roll s, regular, full, half,
  fifth, хар-ка, характеристика, характеристики, значение, бросок, броски, параметр, wurf, würfel, wert, eigenschaft, attribut, jet, jets,
  carac, caractéristique, dés, car, característica, valeur, tirada, tiradas, valor, cecha, rzut, rzuty, 能力値, ロール, 属性, 屬性, 掷骰, 擲骰`,
);
const COLUMN_WORDS = pattern(String.raw`(?:[\s.,/()]{0,4}(?:${AVERAGE}|${COLUMN_WORD})){1,6}[\s.:)]{0,4}$`);
/** A full stop after these only closes an initial or a title. */
const TITLE = /(?<!\p{L})(?:\p{Lu}|Dr|Mr|Mrs|Ms|St|Prof|Sgt|Lt|Capt|Col|Rev|Fr|Det|Insp|Jr|Sr|Mme|Mlle|[Пп]роф|св)$/u;
const CLOSING = /[.!?] |%(?: ?\(\d+\/\d+\))?|d\d+(?: ?\+ ?(?:db|бку|damage bonus|\d(?!d)))*/giu;

/**
 * Finds a block's name: after a `Name:` label, in front of its first value, or on the nearest line above that could be
 * one. The block before has its characteristics up to `floor`, and this one from `first`.
 */
export function headingOf(text: string, marks: readonly Mark[], floor: number, first: number, size: number): Heading {
  const { lines, top } = linesAbove(text, marks, floor, first);
  const label = marks.findLast(({ label, start }) => label === "name" && start >= top && start < first);
  const members = size > 1 ? takeMembers(lines, size) : [];
  const after = label && text.slice(label.end, marks.find(({ start }) => start >= label.end)?.start);
  const line = label ? { start: label.start, text: after!.trim().split("\n")[0]! } : nameLine(lines);
  const written = (line?.text ?? "").replaceAll(HEADING, "").trim().replace(RUNNING_HEAD, "");
  const [counted = "", ...numbers] = MANY.exec(written) ?? [];
  const title = written
    .replace(/^(?:Name|Имя|Nom|Nombre|名前|氏名|姓名) +(?=[\p{Lu}\p{Lo}])/u, "")
    .replace(counted, counted && ",");
  const name = title.split(EPITHET)[0]!.replace(/^[\s"'#:;-]+(?=.*[^"']$)|[\s#:;(.-]+$/g, "");
  const start = line?.start ?? (members.length > 0 ? top : first);
  return { start, name, age: AGE.exec(title)?.slice(1).find(Boolean), many: numbers.find(Boolean), members };
}

/** The lines above a block, nearest first and without their labelled values; `top` is where the furthest starts. */
function linesAbove(
  text: string,
  marks: readonly Mark[],
  floor: number,
  first: number,
): { lines: Line[]; top: number } {
  const lines: Line[] = [];
  const limit = Math.max(floor, first - NAME_REACH);
  let top = first;
  for (let end = first; end > limit; end = top - 1) {
    const start = limit + text.slice(limit, end).lastIndexOf("\n") + 1;
    const inside = marks.filter((mark) => mark.start >= start && mark.start < end && !mark.inProse);
    const closing = floor > 0 ? inside.findLast((mark) => isOfBlockBefore(mark, marks)) : undefined;
    const shared = floor > 0 && (start === floor || closing !== undefined || /\d ?%/.test(text.slice(start, end)));
    // A name may start where the last block's line ends, and be broken over the next.
    const broken = lines.length === 1 && /^\p{Ll}/u.test(text.slice(top, first));
    if (shared && end !== first && !broken) break;
    top = start;
    const from =
      shared || end - start > RUN_ON ? tailStart(text, Math.max(start, Math.min(end, closing?.end ?? 0)), end) : start;
    const labelled = inside.find(
      (mark) => mark.start >= from && (mark.colon || mark.cells.length > 0 || mark.label === "name" || mark.end >= end),
    );
    const own = text
      .slice(from, labelled?.start ?? end)
      .replace(COLUMN_WORDS, "")
      .trim();
    const isPart = IS_PART.test(text.slice(from, end).slice(0, 60));
    if (end === first || from === start || broken)
      lines.push({ start: from, text: isPart ? text.slice(from, end) : own, isPart });
    if (shared) break;
  }
  return { lines: lines.filter((line) => /[\p{L}\d]/u.test(line.text)), top };
}

/** A value above a block is the last block's, unless that block has one already. */
function isOfBlockBefore(mark: Mark, marks: readonly Mark[]): boolean {
  if (["name", "section", "weapons", "age"].includes(mark.label)) return false;
  if (isCharacteristic(mark) || ["skills", "spells", "powers"].includes(mark.label)) return true;
  return !marks.some(({ label, start, inProse }) => label === mark.label && start < mark.start && !inProse);
}

/** Where the last sentence or figure of a run-on line ends, and the next block's name begins. */
function tailStart(text: string, start: number, end: number): number {
  const line = text.slice(start, end);
  const last = [...line.matchAll(CLOSING)].findLast(
    ({ 0: sign, index }) => sign !== ". " || !TITLE.test(line.slice(Math.max(0, index - 6), index)),
  );
  const tail = last ? last.index + last[0].length : 0;
  const aged = [...line.matchAll(NAME_AND_AGE)].at(-1);
  if (aged && aged.index < tail && !line.slice(aged.index).includes("%")) return start + aged.index;
  return start + tail + Math.max(0, line.slice(tail).search(/[\p{Lu}\p{Lo}]/u));
}

/** Takes the line of column headings off the lines, or off the end of the name's line. */
function takeMembers(lines: Line[], size: number): string[] {
  const [line] = lines;
  if (!line || line.text.startsWith(HEADING)) return [];
  const parts = line.text.split(/\s+/);
  const numbers = parts.slice(-size);
  if (numbers.length === size && numbers.every((part) => /^#?\d{1,3}\.?$/.test(part))) {
    const title = parts.slice(0, -size).join(" ").replace(COLUMN_WORDS, "");
    lines.splice(0, 1, ...(/\p{L}/u.test(title) ? [{ ...line, text: title }] : []));
    return numbers.map((part) => part.replace(/\D/g, ""));
  }
  const cells = line.text.split(/\t| {2}/).filter(Boolean);
  const spaced = parts.length === size && lines.length > 1 ? parts : [];
  // One more cell is the heading over the labels.
  const names = cells.length === size || cells.length === size + 1 ? cells.slice(-size) : spaced;
  if (names.length > 0) lines.shift();
  return names;
}

function nameLine(lines: readonly Line[]): Line | undefined {
  const [nearest, above] = lines.filter(({ text, isPart }) => !isPart && couldBeName(text));
  const level = ({ text }: Line): number => text.lastIndexOf(HEADING);
  // Right under `## Game statistics`, the name is in the heading that this is a part of.
  const part = lines.find(({ start, isPart }) => isPart && start > (nearest?.start ?? -1));
  const whole = part && lines.find((line) => !line.isPart && level(line) >= 0 && level(line) < level(part));
  if (whole) return whole;
  if (!nearest || nearest.text.startsWith(HEADING)) return nearest;
  const headed = lines.slice(0, 6).find((line) => !line.isPart && level(line) >= 0);
  if (headed && !AGE.test(nearest.text) && !/\p{L}, /u.test(nearest.text)) return headed;
  if (!above || lines.indexOf(above) !== lines.indexOf(nearest) + 1 || !isEpithet(nearest.text, above.text))
    return nearest;
  return { start: above.start, text: `${above.text.replace(/,$/, "")}, ${nearest.text}` };
}

/** Whether a line only describes the one who is named on the line above it. */
function isEpithet(line: string, above: string): boolean {
  if (above.endsWith(",") || /^[\p{Ll}\d("]/u.test(line)) return true;
  const isTitle = (text: string): boolean => /^\p{Lu}/u.test(text) && !/ \p{Ll}{4}/u.test(text.split(EPITHET)[0]!);
  const isFullName = (text: string): boolean => /^\p{Lu}\p{Ll}\S* \p{Lu}/u.test(text);
  if (isFullName(above) && !isFullName(line) && AGE.test(line)) return true;
  return above.startsWith(HEADING) ? !isTitle(line) : isTitle(above) && !isTitle(line) && !/[,а-я]/.test(line);
}

function couldBeName(line: string): boolean {
  if (!/\p{L}/u.test(line) || /\dd\d|%/i.test(line)) return false;
  const name = line.split(EPITHET)[0]!;
  const sentence =
    /[.!?]["»”]?$/.test(line) &&
    !TITLE.test(line.slice(0, -1)) &&
    (wordCount(name) > 3 || (name === line && /^[\p{Ll}\p{Lo}]| \p{Ll}/u.test(line)));
  return line.startsWith(HEADING) || (wordCount(name) <= 7 && !sentence);
}
