import { textWidth } from "../charts/text-width.js";
import { WIDE } from "../charts/theme.js";
import { wrap } from "../lines.js";
import type { Block, Report, Table } from "../report.js";

// A page has no script to measure itself with, so its height is reckoned here, in pixels, from the style below.
/** Inside the margins: A4 is the narrower, and Letter the shorter. */
const [WIDTH, HEIGHT] = [700, 950];
const TYPE = 12;
const LINE = 16;
const TITLE_TYPE = 20;
const HEADING = 32;
const GAP = 8;
const ROW_PADDING = 5;
const CELL_PADDING = 24;
/** A chart's title, legend and axis. */
const CHART_TRIMMINGS = 150;
/** For a font that is wider than the one measured. */
const SLACK = 1.1;

function linesOf(text: string, width: number, type = TYPE): number {
  return Math.max(1, wrap(text, width, (part) => SLACK * textWidth(part, type, type > TYPE)).length);
}

/** The last column has half the width, and the others share the rest. */
function tableHeight({ head, rows }: Table, width: number): number {
  const room = (at: number): number => width / 2 / (at === head.length - 1 ? 1 : head.length - 1) - CELL_PADDING;
  const heightOf = (row: readonly string[]): number =>
    LINE * Math.max(...row.map((text, at) => linesOf(text, room(at))));
  return [head, ...rows].reduce((sum, row) => sum + heightOf(row) + ROW_PADDING, 0);
}

function blockHeight(block: Block, width: number): number {
  if ("table" in block) return tableHeight(block.table, width);
  if ("chart" in block) return (block.chart.spec(WIDE) as { height: number }).height + CHART_TRIMMINGS;
  const texts = "list" in block ? block.list : "code" in block ? block.code.split("\n") : [block.paragraph];
  return texts.reduce((sum, text) => sum + LINE * linesOf(text, width), 0);
}

function heightAt({ title, answer, sections }: Report, width: number): number {
  const head = 1.2 * TITLE_TYPE * linesOf(title, width, TITLE_TYPE) + LINE * (linesOf(answer, width) + 2);
  return sections.reduce(
    (sum, { heading, blocks }) =>
      blocks.reduce(
        (all, block) => all + blockHeight(block, width) + GAP,
        sum + HEADING * linesOf(heading, width, TYPE + 2),
      ),
    head,
  );
}

/** Print styles that fit a report on one sheet of A4 or Letter. */
export function onePageStyle(report: Report): string {
  let scale = 1;
  while (scale * heightAt(report, WIDTH / scale) > HEIGHT) scale *= 0.95;
  return `@page { margin: 12mm }
@media print {
  body { zoom: ${scale.toPrecision(3)}; line-height: ${LINE}px }
  body, table, .answer, .table + p, footer { font-size: ${TYPE}px }
  main, footer { max-width: none; padding: 0 }
  h1 { margin: 0; font-size: ${TITLE_TYPE}px }
  h2 { margin: 10px 0 0; padding: 0; border: 0; font-size: ${TYPE + 2}px }
  p, figure, .table, .table + p { margin: ${GAP / 2}px 0 }
  .answer { padding: 0; border: 0; background: none }
  table { width: 100%; table-layout: fixed }
  th, td { padding-block: 2px; overflow-wrap: anywhere }
  thead th:last-child { width: 50% }
}
`;
}
