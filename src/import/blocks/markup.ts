import { Parser } from "htmlparser2";
import MarkdownIt from "markdown-it";
import { oneLine, plainSigns } from "../words/signs.js";

/** Marks a line that was a heading, once for each level; it is the likeliest name. */
export const HEADING = "§";

// Plain text passes through it too, so the rules are off that would eat a line's leading + or -, or a table's spare cells.
const UNWANTED_RULES = ["code", "list", "lheading", "reference", "table"];
let markdown: InstanceType<typeof MarkdownIt> | undefined;

function rendered(text: string): string {
  return (markdown ??= new MarkdownIt({ html: true, breaks: true }).disable(UNWANTED_RULES)).render(text);
}

const FORUM_TAG = /\[\/?(?:b|i|u|h[1-6]|quote|code|spoiler|center|size|color)(?:=[^\]\n]{0,30})?\]/gi;
const WIKI_MARK = /'{2,}|\[\[(?:[^\]|\n]{1,80}\|)?|\]\]|\[![\w-]{1,20}\][+-]?/g;
const BULLET = /^ *(?:(?<!(?<!\p{L})\p{Lu}{3}:?\n)-|[*•·▪●◦‣]|\d{1,2}[.)]) {1,4}(?=\S)/gmu;
const LONGEST_CELL = 200;

/** Text without its Markdown, wiki, forum and HTML marks. The cells of a table end up between tabs. */
export function withoutMarkup(text: string): string {
  const isHtml = /^\s*</.test(text) && text.trimEnd().endsWith(">");
  const bare = textOf(isHtml ? text : rendered(asMarkdown(text)));
  return plainSigns(bare)
    .replace(BULLET, "")
    .replace(/[*`]/g, "")
    .replace(/_+|\.{3,}|(?<=\p{L}{2})(?=\d{1,2}[dD]\d)|(?<=[\d%)])(?=\p{Lu}\p{L})/gu, " ")
    .replace(/[•▪●]|(?<=\s)·/g, ";")
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, "")
    .replace(/ {3,}/g, "  ")
    .replace(/^ *\|? {0,2}| {0,2}\|? {0,2}$/gm, "")
    .replace(/ {0,2}[|│\t] {0,2}/g, "\t");
}

/** A MediaWiki table may have a cell on each line, and parts its rows with `|-`. */
function asMarkdown(text: string): string {
  const asRow = (row: string): string =>
    `|${row
      .trim()
      .slice(1)
      .replace(/\n[|!]|\|\||!!/g, "|")}`;
  return text
    .replace(/^\{\|.*(?:\n[|!].*)+/gm, (table) =>
      table
        .split(/^(?:\{\||\|[-+}]).*\n?/m)
        .map(asRow)
        .join("\n"),
    )
    .replace(
      /^(={2,6})([^=\n]{1,200})=*/gm,
      (_, level: string, title: string) => `${"#".repeat(level.length)} ${title}`,
    )
    .replace(/^ *```\w*$|^ +(?=#)/gm, "")
    .replace(FORUM_TAG, "")
    .replace(WIKI_MARK, "")
    .replace(/:{2,}/g, ":")
    .replace(/(?<=[\d)])\*(?=\d)/g, "×");
}

function textOf(html: string): string {
  const parts: string[] = [];
  /** Where each open cell's text starts among the parts. */
  const cells: number[] = [];
  const open = { hidden: 0, pre: 0 };
  const edge = (tag: string, step: number): void => {
    if (["head", "script", "style"].includes(tag)) open.hidden += step;
    else if (tag === "pre") open.pre += step;
    if (/^(?:p|h\d|pre|table|hr)$/.test(tag) || (step > 0 && /^(?:br|div|tr|li|dt)$/.test(tag))) parts.push("\n");
  };
  const parser: Parser = new Parser({
    onopentag(tag) {
      edge(tag, 1);
      const typed = html.slice(parser.startIndex, parser.endIndex + 1);
      // `<see page 3>` is no tag.
      if (/^<\w+ [^=/]+>$/.test(typed)) parts.push(typed);
      else if (/^h\d$/.test(tag)) parts.push(HEADING.repeat(Number(tag[1])));
      else if (/^t[dh]$/.test(tag)) cells.push(parts.push("|"));
    },
    onclosetag(tag) {
      edge(tag, -1);
      if (!/^t[dh]$/.test(tag)) return;
      const cell = parts.splice(cells.pop()!).join("");
      parts.push(cell.length > LONGEST_CELL || cells.length > 0 ? cell : oneLine(cell));
    },
    ontext(text) {
      if (open.hidden === 0) parts.push((open.pre > 0 ? text : text.replaceAll("\n", " ")).replaceAll(HEADING, " "));
    },
  });
  parser.end(html);
  return parts.join("");
}
