import { cells, plain, wrap } from "../lines.js";
import type { Block, Report, Section, Table } from "../report.js";

const INDENT = "  ";
const GAP = "  ";
/** Words are not squeezed into less than this, even if the table then overflows. */
const NARROWEST_WORDS = 12;
/** Prose is hard to read across a wide terminal. */
const WIDEST_PROSE = 100;

function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, cells(text)), 0);
}

/** A table too wide wraps the headings of its figures first, then its widest columns of words, and last its figures. */
function columnWidths(head: readonly string[], rows: readonly string[][], words: number, room: number): number[] {
  const bodies = head.map((_, at) => widest(rows.map((row) => row[at] ?? "")));
  const widths = head.map((title, at) => Math.max(cells(title), bodies[at]!));
  const excess = (): number => widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length) - room;
  for (let at = head.length - 1; at >= words && excess() > 0; at--)
    widths[at] = Math.max(bodies[at]!, widest(head[at]!.split(" ")));
  for (let over = excess(); over > 0; over--) {
    const most = Math.max(...widths.slice(0, words));
    if (most <= NARROWEST_WORDS) break;
    widths[widths.indexOf(most)] = most - 1;
  }
  for (let at = head.length - 1; at >= words && excess() > 0; at--) {
    const narrowest = widest([head, ...rows].flatMap((row) => (row[at] ?? "").split(" ")));
    widths[at] = Math.max(narrowest, widths[at]! - excess());
  }
  return widths;
}

function tableLines(table: Table, room: number): string[] {
  const words = table.wordColumns ?? 1;
  const head = table.head.map(plain);
  const rows = table.rows.map((row) => row.map(plain));
  const widths = columnWidths(head, rows, words, room);
  const padded = (text: string, at: number): string => {
    const padding = " ".repeat(Math.max(0, widths[at]! - cells(text)));
    return at < words ? text + padding : padding + text;
  };
  const rowLines = (row: readonly string[], sink = false): string[] => {
    const stacks = widths.map((width, at) => wrap(row[at] ?? "", width));
    const height = Math.max(...stacks.map((stack) => stack.length));
    return Array.from({ length: height }, (_, line) =>
      stacks.map((stack, at) => padded(stack[sink ? line - height + stack.length : line] ?? "", at)).join(GAP),
    );
  };
  return [...rowLines(head, true), ...rows.flatMap((row) => rowLines(row))];
}

function blockLines(block: Block, room: number): string[] {
  const prose = Math.min(room, WIDEST_PROSE);
  if ("paragraph" in block) return wrap(plain(block.paragraph), prose);
  if ("list" in block)
    return block.list.flatMap((item) => wrap(plain(item), prose - 2).map((line, at) => (at ? "  " : "- ") + line));
  if ("table" in block) return tableLines(block.table, room);
  // Never wrapped, so that a command can be copied.
  return "code" in block ? block.code.split("\n").map(plain) : [];
}

function sectionLines({ heading, blocks, detail, folded }: Section, width: number): string[] {
  if (detail || folded) return [];
  const shown = blocks.flatMap((block) => block.brief ?? block).filter((block) => !("chart" in block));
  const lines = shown.flatMap((block, at) => [
    ...(at > 0 && "table" in block ? [""] : []),
    ...blockLines(block, width - INDENT.length),
  ]);
  return lines.length === 0 ? [] : ["", ...wrap(plain(heading), width), ...lines.map((line) => INDENT + line)];
}

/** The report for a terminal this many columns wide, without its charts and its detail. */
export function toText(report: Report, { width = 80 }: { readonly width?: number | undefined } = {}): string {
  const room = Math.max(width, 2 * NARROWEST_WORDS);
  const prose = (text: string): string[] => wrap(plain(text), Math.min(room, WIDEST_PROSE));
  const sections = report.sections.flatMap((section) => sectionLines(section, room));
  return [...prose(report.title), "", ...prose(report.answer), ...sections]
    .map((line) => `${line.trimEnd()}\n`)
    .join("");
}
