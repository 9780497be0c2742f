import { join } from "node:path";
import type { BatchResult } from "../../../analysis/batch/result.js";
import { batchResult, type Comparing } from "../../../analysis/batch/summary.js";
import { batchFiles } from "../../../reports/batch/files.js";
import { quote } from "../../../sim/suggest.js";
import { isOwnPath, replaceReport, type ReportFile } from "../files/report.js";
import { forgetOthers, OWN_FOLDER, type Finished } from "./cache.js";
import { readSealed } from "./sealed.js";

export interface Publishing extends Comparing {
  readonly png?: boolean;
}

const PAGE = "index.html";
const LONGEST_NAME = 60;

/** A folder name for each file that suits any system and link, and differs from the others in any letter case. */
function folderNamer(): (file: string) => string {
  const taken = new Set<string>();
  return (file) => {
    const words = file.replace(/\.[^./]*$/, "").match(/[\p{L}\p{N}]+/gu) ?? ["scenario"];
    const stem = Array.from(words.join("-")).slice(0, LONGEST_NAME).join("");
    let name = stem;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem}-${count}`;
    taken.add(name.toLowerCase());
    return `reports/${name}`;
  };
}

async function withPictures(texts: readonly (readonly [string, string])[], unfit: Set<string>): Promise<ReportFile[]> {
  const { lettersWithNoFont, toPng } = await import("../files/png.js");
  const charts = texts.filter(([name]) => name.endsWith(".svg"));
  for (const letter of lettersWithNoFont(charts.map(([, svg]) => svg).join())) unfit.add(letter);
  const pictures = charts.map(async ([name, svg]): Promise<ReportFile> => [
    name.replace(/svg$/, "png"),
    await toPng(svg),
  ]);
  return [...(await Promise.all(pictures)), ...texts];
}

/** Release 0.1.0 kept its list of what it wrote in a file apart. */
function listedApart(out: string): string[] {
  const list = `${OWN_FOLDER}/written.json`;
  const names = readSealed<string[]>(join(out, list));
  return Array.isArray(names) ? [...names.filter(isOwnPath), list] : [];
}

/** Puts a whole batch's report in place of the last one. Only one scenario's files are in memory at a time. */
export async function publish(
  results: readonly Finished[],
  publishing: Publishing,
  out: string,
  warn: (warning: string) => void,
): Promise<BatchResult> {
  const folderOf = folderNamer();
  const folders = results.map(({ entry }) => folderOf(entry.file));
  const entries = results.map(({ entry }, at) =>
    entry.problem === undefined ? { ...entry, report: `${folders[at]}/report.html` } : entry,
  );
  const result = batchResult(entries, publishing);
  const { page, files } = await batchFiles(result);
  const unfit = new Set<string>();
  async function* all(): AsyncGenerator<ReportFile> {
    for (const [at, finished] of results.entries()) {
      const own = Object.entries(finished.files).filter(([name]) => isOwnPath(name));
      const texts = own.map(([name, text]) => [`${folders[at]}/${name}`, text] as const);
      yield* publishing.png ? await withPictures(texts, unfit) : texts;
    }
    yield* publishing.png ? await withPictures(files, unfit) : files;
  }
  await replaceReport(out, { name: PAGE, html: page, unlisted: () => listedApart(out) }, all());
  forgetOthers(out, results);
  if (unfit.size > 0)
    warn(
      `No font here has ${quote([...unfit].join(""))}, so the PNG charts show boxes. Install Noto Sans CJK (on Debian, fonts-noto-cjk).`,
    );
  return result;
}
