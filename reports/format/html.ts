import { textWidth } from "../charts/text-width.js";
import { NARROW, WIDE } from "../charts/theme.js";
import { cells, escapeHtml, shortened } from "../lines.js";
import type { Block, Chart, Report, Section, Table } from "../report.js";
import { onePageStyle } from "./one-page.js";
import { STYLE } from "./style.js";
import { toSvg, type Draw } from "./svg.js";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
/** A table's type and the space between its columns on a phone, as the style sheet sets them. */
const TABLE_SIZE = 14;
const COLUMN_GAP = 10;
/** A longer word may be broken anywhere. */
const LONG_WORD = 16;

/** A line never breaks between a figure and its margin. */
function proseHtml(text: string): string {
  return escapeHtml(text).replace(/(?:[\d.]{1,16}%? )?± [\d.]{1,16}/g, '<span class="unbroken">$&</span>');
}

function longestWord(text: string): number {
  return text.split(" ").reduce((most, word) => Math.max(most, cells(word)), 0);
}

/** A table too wide for a phone, even with its words wrapped, is shown there as a card for each row. */
function fitsPhone({ head, rows, wordColumns = 1 }: Table): boolean {
  const least = (title: string, at: number): number => {
    const body = rows.map((row) => row[at] ?? "");
    const unbroken = at < wordColumns ? body.map((text) => shortened(text, LONG_WORD)) : body;
    const heading = Math.max(...title.split(" ").map((word) => textWidth(word, TABLE_SIZE, true)));
    return unbroken.reduce((most, text) => Math.max(most, textWidth(text, TABLE_SIZE)), heading);
  };
  return head.reduce((sum, title, at) => sum + least(title, at) + COLUMN_GAP, -COLUMN_GAP) <= NARROW;
}

function tableHtml(table: Table, heading: string): string {
  const { head, rows, wordColumns = 1, links } = table;
  const cards = !table.grid && !fitsPhone(table);
  const cell = (tag: string, attributes: string, text: string, at: number, link?: string): string => {
    const content = link ? `<a href="${escapeHtml(encodeURI(link))}">${escapeHtml(text)}</a>` : escapeHtml(text);
    const classes = [at >= wordColumns ? "figure" : "", longestWord(text) > LONG_WORD ? "long" : ""].join(" ").trim();
    return `<${tag}${attributes}${classes && ` class="${classes}"`}>${content}</${tag}>`;
  };
  const bodyCell = (text: string, at: number, link?: string): string =>
    at === 0
      ? cell("th", ' scope="row"', text, at, link)
      : cell("td", cards ? ` data-head="${escapeHtml(head[at] ?? "")}"` : "", text, at);
  return [
    `<div class="table" tabindex="0" role="group" aria-label="${escapeHtml(heading)}"><table${cards ? ' class="cards"' : table.grid ? ' class="grid"' : ""}>`,
    `<thead><tr>${head.map((text, at) => cell("th", ' scope="col"', text, at)).join("")}</tr></thead><tbody>`,
    ...rows.map((row, place) => `<tr>${row.map((text, at) => bodyCell(text, at, links?.[place])).join("")}</tr>`),
    "</tbody></table></div>",
  ].join("\n");
}

async function chartHtml(chart: Chart, draw: Draw): Promise<string> {
  const [wide, narrow] = await Promise.all([draw(chart.spec(WIDE)), draw(chart.spec(NARROW))]);
  // A screen reader is given the finding, and not vega's nameless marks.
  const drawings = `<div class="wide" aria-hidden="true">${wide}</div><div class="narrow" aria-hidden="true">${narrow}</div>`;
  return `<figure role="img" aria-label="${escapeHtml(chart.finding)}">${drawings}</figure>`;
}

async function blockHtml(block: Block, heading: string, draw: Draw): Promise<string> {
  if ("paragraph" in block) return `<p>${proseHtml(block.paragraph)}</p>`;
  if ("list" in block) return `<ul>${block.list.map((item) => `<li>${escapeHtml(item)}</li>`).join("\n")}</ul>`;
  if ("table" in block) return tableHtml(block.table, heading);
  if ("code" in block) return `<pre><code>${block.code.split("\n").map(escapeHtml).join("\n")}</code></pre>`;
  return chartHtml(block.chart, draw);
}

async function sectionHtml({ heading, blocks, folded }: Section, draw: Draw): Promise<string> {
  const parts = await Promise.all(blocks.map((block) => blockHtml(block, heading, draw)));
  if (folded) return [`<details><summary>${escapeHtml(heading)}</summary>`, ...parts, "</details>"].join("\n");
  return [`<section><h2>${escapeHtml(heading)}</h2>`, ...parts, "</section>"].join("\n");
}

export async function sectionsHtml(sections: readonly Section[], draw: Draw): Promise<string> {
  return (await Promise.all(sections.map((section) => sectionHtml(section, draw)))).join("\n");
}

/** One page that needs no script, font or network. */
export async function toHtml(report: Report, draw: Draw = toSvg): Promise<string> {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${escapeHtml(report.title)}</title>
<style>${STYLE}${report.onePage ? onePageStyle(report) : ""}</style>
</head>
<body>
<main>
<h1>${escapeHtml(report.title)}</h1>
<p class="answer">${proseHtml(report.answer)}</p>
${await sectionsHtml(report.sections, draw)}
</main>
<footer>Made with cocsim, an unofficial fan tool. Call of Cthulhu is Chaosium's.</footer>
</body>
</html>
`;
}
