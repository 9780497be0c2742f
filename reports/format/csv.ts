import Papa from "papaparse";
import { plain } from "../lines.js";
import type { Report } from "../report.js";

/** What a spreadsheet would run. Some skip leading spaces, and some take the full-width signs too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Text that looks like a formula gets a leading apostrophe. Numbers stay numbers, negative ones too. */
export function toCsv({ rows }: Pick<Report, "rows">): string {
  const cleaned = rows.map((row) => row.map((cell) => (typeof cell === "string" ? plain(cell) : cell)));
  return `${Papa.unparse(cleaned, { newline: "\n", escapeFormulae: FORMULA })}\n`;
}
