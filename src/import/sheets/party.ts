import Papa from "papaparse";
import { Refusal } from "../../../sim/refusal.js";
import { checkCrowd, checkFigures } from "../crowd.js";
import { listed, note } from "../notes.js";
import { blankTranscript, isProfile, type Reading, type Transcript } from "../transcript.js";
import { countProfile } from "../words/columns.js";
import { pattern, words } from "../words/pattern.js";
import { oneLine } from "../words/signs.js";
import { AVERAGE, TOTAL } from "../words/terms.js";
import { columnsOf, isKnown, readRow, type Column } from "./row.js";

type Rows = string[][];

/** A party's headings are within this much of the top. */
const TOP = { characters: 20_000, rows: 30 };
const LONGEST = 2_000_000;
const MOST_COLUMNS = 400;
const MOST_WEAPON_ROWS = 10;
const MOST_NAMED = 10;
const SUMMARY = pattern(`^(?:${AVERAGE}|${TOTAL}|${words("mean")}):?$`);
const ATTACK_LINE = /\d ?%|\d[dкд]\d/i;

/** A table with a row, or else a column, for each character; undefined where the text is no such table. */
export function readParty(text: string): Reading | undefined {
  for (const delimiter of [",", ";", "\t", "|"]) {
    const top = parse(text.slice(0, TOP.characters), delimiter).rows.slice(0, TOP.rows);
    const across = top.findIndex((row) => countProfile(row.filter((cell) => !/ [-–—]+$/.test(cell))) >= 3);
    // Down the side, only commas and semicolons make a table; tabs and bars are stat blocks.
    const down =
      across < 0 &&
      ",;".includes(delimiter) &&
      countProfile(top.map((row) => (row.length > 1 ? (row[0] ?? "") : ""))) >= 3;
    if (across < 0 && !down) continue;
    if (text.length > LONGEST) throw new Refusal("it is a table past the limit of 2 MB. Keep only the party's rows.");
    const { rows, unclosed } = parse(text, delimiter);
    if (!down && isStatBlock(rows, across, delimiter)) return undefined;
    if (unclosed !== undefined)
      throw new Refusal(`a quotation mark in row ${unclosed + 1} is never closed. Close it, or save the table again.`, {
        code: "unevenRow",
        row: unclosed + 1,
      });
    return down ? readRows(transposed(rows), 0) : readRows(rows, across);
  }
  return undefined;
}

function parse(text: string, delimiter: string): { rows: Rows; unclosed?: number } {
  const padded = delimiter === "\t" ? text : text.replace(new RegExp(`(?<=[${delimiter}]) {1,8}(?=")`, "g"), "");
  // A Markdown table's rows may have a leading bar or not.
  const aligned = delimiter === "|" ? padded.replace(/^ {0,3}\|/gm, "") : padded;
  const { data, errors } = Papa.parse<string[]>(aligned, { delimiter, newline: "\n", preview: 20_000 });
  const rows = data.map((row) => row.slice(0, MOST_COLUMNS).map(cellText));
  return { rows, unclosed: errors.find(({ code }) => code === "MissingQuotes")?.row };
}

/** Spreadsheets guard text with an apostrophe or as a formula, and may write 50 as 5.0E+01. */
function cellText(cell: string): string {
  return cell
    .slice(0, 2_000)
    .trim()
    .replace(/^="(.*)"$|^'(?=[\d+=-])|^\*\*(.*)\*\*$/, "$1$2")
    .replace(/^\d(?:[.,]\d+)?e\+?\d{1,2}$/i, (number) => String(Number(number.replace(",", "."))));
}

/** A row of characteristics over a row of values, with attacks under it or a name over it, is a stat block. */
function isStatBlock(rows: Rows, header: number, delimiter: string): boolean {
  const columns = columnsOf(rows[header] ?? []);
  const named = columns.some(({ label }) => label === "name");
  if (columns.some(({ heading }) => /^\d+%?$/.test(heading))) return true;
  if (",;".includes(delimiter)) return !rows.slice(header + 1).some((row) => isCharacter(columns, row)) && !named;
  return (
    !named ||
    rows
      .slice(header + 1)
      .some((row) => !isCharacter(columns, row) && !isWeaponRow(columns, row) && ATTACK_LINE.test(row.join(" ")))
  );
}

function isCharacter(columns: readonly Column[], row: readonly string[]): boolean {
  return columns.some(({ label }, index) => isProfile(label) && /\d/.test(row[index] ?? ""));
}

function transposed(rows: Rows): Rows {
  const wide = rows
    .filter((row) => row.filter(Boolean).length > 1 || countProfile(row.slice(0, 1)) > 0)
    .slice(0, MOST_COLUMNS);
  return Array.from({ length: Math.max(...wide.map((row) => row.length)) }, (_, column) =>
    wide.map((row) => row[column] ?? ""),
  );
}

function readRows(rows: Rows, header: number): Reading {
  const headings = rows[header] ?? [];
  const body = rows.map((cells, index) => ({ cells, number: index + 1 })).slice(header + 1);
  const columns = withNames(
    columnsOf(headings),
    body.map(({ cells }) => cells),
  );
  const filled = body.filter(
    ({ cells }) => cells.some((cell) => /[^\s:-]/.test(cell)) && cells.join() !== headings.join(),
  );
  const isMember = ({ cells }: { cells: string[] }): boolean =>
    isCharacter(columns, cells) && !SUMMARY.test(cells.find(Boolean) ?? "");
  const members = filled.filter(isMember);
  checkCrowd(members.length);
  checkFigures(members.flatMap(({ cells }) => cells.join().match(/\d+|;/g) ?? []).length);
  if (members.length === 0)
    throw new Refusal("no character found: the table has headings, but no row with characteristics under them.", {
      code: "noCharacter",
    });
  const long = members.find(({ cells }) => cells.slice(columns.length).some(Boolean));
  if (long)
    throw new Refusal(
      `row ${long.number} has more cells than there are headings. Put quotation marks around a cell that holds the separator.`,
      { code: "unevenRow", row: long.number },
    );

  const transcripts: Transcript[] = [];
  const skipped: string[] = [];
  for (const row of filled) {
    const above = transcripts.at(-1);
    const isMore = above && above.attacks.length < MOST_WEAPON_ROWS && isWeaponRow(columns, row.cells);
    if (isMember(row)) transcripts.push(blankTranscript(""));
    if (isMember(row) || isMore) readRow(columns, row.cells, transcripts.at(-1)!);
    else skipped.push(`row ${row.number}: ${oneLine(row.cells.join(" "))}`);
  }
  const unread = columns.filter(
    (column, index) => !isKnown(column) && members.some(({ cells }) => /^\d/.test(cells[index] ?? "")),
  );
  return {
    transcripts,
    prose: rows.slice(0, header).map((row) => row.join(" ")),
    notes: [
      ...(unread.length > 0 ? [note("unreadColumns", { text: listed(unread.map(({ heading }) => heading)) })] : []),
      ...(skipped.length > 0 ? [note("skipped", { text: listed(skipped, MOST_NAMED) })] : []),
    ],
  };
}

/** A further weapon of the character above, as merged cells are saved. */
function isWeaponRow(columns: readonly Column[], cells: readonly string[]): boolean {
  const parts = cells.flatMap((cell, index) => (cell === "" ? [] : [columns[index]?.part]));
  return parts.includes("name") && !parts.includes(undefined) && cells.join().length < 200;
}

/** With no heading for names, they are in the first column of words that is nothing else. */
function withNames(columns: Column[], rows: Rows): Column[] {
  if (columns.some(({ label }) => label === "name")) return columns;
  const index = columns.findIndex(
    (column, place) => !isKnown(column) && rows.some((row) => /\p{L}/u.test(row[place] ?? "")),
  );
  return columns.map((column, place) => (place === index ? { ...column, label: "name" } : column));
}
