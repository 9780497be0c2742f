import { escapeHtml, plain } from "../lines.js";
import type { Block, Report, Table } from "../report.js";

/** Text that stays text in a comment on a code host: no markup, link, mention, formula or emoji code. */
export function escapeMarkdown(text: string): string {
  return plain(text)
    .trim()
    .replace(/[\\`*_[\]<>|~&#$]|^[-+=]|:(?=\S)|(?<=www)\.|(?<=^\d+)[.)](?= |$)/gi, "\\$&")
    .replaceAll("@", "@\u200b");
}

function tableText({ head, rows, wordColumns = 1 }: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const rule = head.map((_, at) => (at < wordColumns ? ":--" : "--:"));
  return [head.map(escapeMarkdown), rule, ...rows.map((row) => row.map(escapeMarkdown))].map(line).join("\n");
}

function fenced(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return [fence, ...code.split("\n").map(plain), fence].join("\n");
}

function blockText(block: Block): string {
  if ("paragraph" in block) return escapeMarkdown(block.paragraph);
  if ("list" in block) return block.list.map((item) => `- ${escapeMarkdown(item)}`).join("\n");
  if ("table" in block) return tableText(block.table);
  return "code" in block ? fenced(block.code) : "";
}

/** The whole report but its charts, in GitHub's Markdown. */
export function toMarkdown(report: Report): string {
  const sections = report.sections.flatMap(({ heading, blocks, folded }) => {
    const texts = blocks.map(blockText).filter((text) => text !== "");
    if (texts.length === 0) return [];
    return folded
      ? [`<details><summary>${escapeHtml(heading)}</summary>`, ...texts, "</details>"]
      : [`## ${escapeMarkdown(heading)}`, ...texts];
  });
  return `${[`# ${escapeMarkdown(report.title)}`, escapeMarkdown(report.answer), ...sections].join("\n\n")}\n`;
}
