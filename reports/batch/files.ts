import type { BatchResult } from "../../analysis/batch/result.js";
import { toCsv, toExcel } from "../format/csv.js";
import { reportFiles } from "../format/files.js";
import { toJson } from "../format/json.js";
import { toMarkdown } from "../format/markdown.js";
import type { Report } from "../report.js";
import { batchReport } from "./batch.js";
import { toJunit } from "./junit.js";

/** GitHub takes no longer a comment than 65,536 characters. */
const LONGEST_SUMMARY = 60_000;
const SUMMARY_ROWS = 32;

function summaryOf(result: BatchResult, most = SUMMARY_ROWS): string {
  const text = toMarkdown(batchReport(result, { most }));
  return text.length > LONGEST_SUMMARY && most > 0 ? summaryOf(result, most >> 1) : text;
}

const WRITERS: Readonly<Record<string, (result: BatchResult, report: Report) => string>> = {
  "results.csv": (_, report) => toCsv(report),
  "results-excel.csv": (_, report) => toExcel(report),
  "summary.md": (result) => summaryOf(result),
  "junit.xml": toJunit,
  "results.json": (_, report) => toJson(report),
};

/** Those that every batch writes beside its page. */
export const BATCH_FILES = Object.keys(WRITERS);

/** What a batch writes beside its scenarios' reports: its page, and the other files by name. */
export async function batchFiles(result: BatchResult): Promise<{ page: string; files: [string, string][] }> {
  const report = batchReport(result);
  const { "report.html": page, "result.json": _json, ...charts } = Object.fromEntries(await reportFiles(report));
  const files = Object.entries(WRITERS).map(([name, write]): [string, string] => [name, write(result, report)]);
  return { page: page!, files: [...Object.entries(charts), ...files] };
}
