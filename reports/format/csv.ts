import Papa from "papaparse";
import { plain } from "../lines.js";
import type { Cell, Report } from "../report.js";

/** What a spreadsheet would run. Some skip leading spaces, and some take the full-width signs too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
const NEGATIVE_FRACTION = /^-\d+(,\d+|(,\d+)?e-\d+)$/;

function inert(cell: Cell): Cell {
  return typeof cell === "string" ? plain(cell) : cell;
}

/** Text that looks like a formula gets a leading apostrophe. Numbers stay numbers, negative ones too. */
export function toCsv({ rows }: Pick<Report, "rows">): string {
  return `${Papa.unparse(
    rows.map((row) => row.map(inert)),
    { newline: "\n", escapeFormulae: FORMULA },
  )}\n`;
}

function withDecimalComma(cell: Cell): Cell {
  return typeof cell === "number" && !Number.isInteger(cell) ? String(cell).replace(".", ",") : cell;
}

/**
 * Excel reads UTF-8 only after a byte order mark. Where a comma marks decimals, as in Russia and much of Europe, it
 * splits at semicolons.
 */
export function toExcel({ rows }: Pick<Report, "rows">, delimiter: "," | ";" = ","): string {
  const cells = rows.map((row) => row.map(inert).map((cell) => (delimiter === ";" ? withDecimalComma(cell) : cell)));
  const escapeFormulae = new RegExp(`(?!${NEGATIVE_FRACTION.source})${FORMULA.source}`);
  return `\ufeff${Papa.unparse(cells, { delimiter, newline: "\r\n", escapeFormulae })}\r\n`;
}
