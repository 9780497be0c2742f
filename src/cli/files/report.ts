// A report's page ends with a list of the files that were written with it, and their checksums. That list is the proof
// by which the next report removes them, and it goes wherever the page is copied.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { reportFiles } from "../../../reports/format/files.js";
import type { Report } from "../../../reports/report.js";
import { sweepStaging, writeFolder, type FileToWrite } from "./write.js";

export type ReportFile = readonly [name: string, content: string | Uint8Array];

const LIST_OPENS = "<!-- Written with this page:\n";
const OWN_NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u;

/** A path made of such names has no way out of the output folder. */
export function isOwnPath(path: string): boolean {
  return path.split("/").every((part) => OWN_NAME.test(part));
}

function checksum(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** Empty where there is no such file. */
function contentOf(folder: string, name: string): Buffer {
  try {
    return readFileSync(join(folder, name));
  } catch {
    return Buffer.alloc(0);
  }
}

/** Those that are still as they were written. */
function listedFiles(folder: string, list: string): string[] {
  return [...list.matchAll(/^([\da-f]{16}) (.+)$/gm)].flatMap(([, sum, name = ""]) =>
    isOwnPath(name) && checksum(contentOf(folder, name)) === sum ? name : [],
  );
}

export interface Page {
  readonly name: string;
  readonly html: string;
  /** What was written with an earlier page that has no list, as those of release 0.1.0 have none. */
  unlisted(earlier: string): string[];
}

/** Puts a report in place of the last one, whole or not at all. Of the last, it removes what is provably ours. */
export async function replaceReport(
  folder: string,
  page: Page,
  files: Iterable<ReportFile> | AsyncIterable<ReportFile>,
): Promise<void> {
  async function* all(): AsyncGenerator<FileToWrite> {
    const sums = new Map<string, string>();
    for await (const file of files) {
      sums.set(file[0], checksum(file[1]));
      yield file;
    }
    const earlier = contentOf(folder, page.name).toString();
    const list = earlier.split(LIST_OPENS)[1];
    for (const name of list === undefined ? page.unlisted(earlier) : listedFiles(folder, list))
      if (!sums.has(name) && name !== page.name) yield [name, null];
    yield [page.name, `${page.html}${LIST_OPENS}${[...sums].map(([name, sum]) => `${sum} ${name}\n`).join("")}-->\n`];
  }
  await writeFolder(folder, all());
  sweepStaging(folder);
}

/** Files that were written together are given their times within this of each other. */
const MOMENT_MS = 1_000;

/** The charts that a page shows, byte for byte, with the specs and the card that were written along with them. */
function shownIn(folder: string, page: string): string[] {
  const footer = /<footer>Made with cocsim\b/;
  if (!footer.test(page)) return [];
  const timeOf = (name: string): number => statSync(join(folder, name)).mtimeMs;
  const names = readdirSync(folder);
  const charts = names.flatMap((spec) => {
    const picture = spec.replace(/\.vl\.json$/, ".svg");
    const svg = picture === spec ? "" : contentOf(folder, picture).toString().trimEnd();
    return svg.startsWith("<svg") && page.includes(svg) ? [picture, spec] : [];
  });
  const card = footer.test(contentOf(folder, "card.html").toString()) ? ["card.html"] : [];
  return [...charts, ...card].filter((name) => timeOf(name) < timeOf("report.html") + MOMENT_MS);
}

/** Writes the page, the JSON and the charts, and returns the page's path. */
export async function saveReport(report: Report, folder: string): Promise<string> {
  const name = "report.html";
  const files = await reportFiles(report);
  const page: Page = { name, html: files.get(name)!, unlisted: (earlier) => shownIn(folder, earlier) };
  files.delete(name);
  await replaceReport(folder, page, files);
  return join(folder, name);
}
