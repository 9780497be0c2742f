import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BatchResult } from "../../../analysis/batch/result.js";
import { batchResult, type Comparing } from "../../../analysis/batch/summary.js";
import { batchFiles } from "../../../reports/batch/files.js";
import { isStaging, writeFolder } from "../files/write.js";
import { cacheFiles, OWN_FOLDER, type Finished } from "./cache.js";
import { readSealed, sealed } from "./sealed.js";

export interface Publishing extends Comparing {
  readonly png?: boolean;
}

/** Lists what the last batch wrote, which is all that the next may remove. */
const MANIFEST = `${OWN_FOLDER}/written.json`;
/** A path made of such names has no way out of the output folder. */
const OWN_NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u;
const LONGEST_NAME = 60;
const PICTURES_AT_ONCE = 8;

function isOwnPath(path: string): boolean {
  return path.split("/").every((part) => OWN_NAME.test(part));
}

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

async function picturesOf(files: ReadonlyMap<string, string>): Promise<[string, Uint8Array][]> {
  const { toPng } = await import("../files/png.js");
  const charts = [...files].filter(([name]) => name.endsWith(".svg"));
  const pictures: [string, Uint8Array][] = [];
  const pictureOf = async ([name, svg]: [string, string]): Promise<[string, Uint8Array]> => [
    name.replace(/svg$/, "png"),
    await toPng(svg),
  ];
  while (charts.length > 0) pictures.push(...(await Promise.all(charts.splice(0, PICTURES_AT_ONCE).map(pictureOf))));
  return pictures;
}

function removeStale(out: string, stale: readonly string[], cached: ReadonlyMap<string, string>): void {
  for (const name of stale) {
    rmSync(join(out, name), { force: true });
    const folder = dirname(join(out, name));
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  }
  const unused = readdirSync(join(out, OWN_FOLDER)).filter(
    (name) => /^[\da-f]{32}\.json$/.test(name) && !cached.has(name),
  );
  for (const name of unused) rmSync(join(out, OWN_FOLDER, name));
  // A batch that was killed as it wrote has left its files aside.
  for (const folder of [out, join(out, OWN_FOLDER)])
    for (const name of readdirSync(folder).filter(isStaging)) rmSync(join(folder, name), { recursive: true });
}

/** Puts a whole batch's report in place of the last one. Nothing of the last is touched until all of it is written. */
export async function publish(results: readonly Finished[], publishing: Publishing, out: string): Promise<BatchResult> {
  const folderOf = folderNamer();
  const texts = new Map<string, string>();
  const entries = results.map(({ entry, files }) => {
    const folder = folderOf(entry.file);
    for (const [name, text] of Object.entries(files)) if (isOwnPath(name)) texts.set(`${folder}/${name}`, text);
    return entry.problem === undefined ? { ...entry, report: `${folder}/report.html` } : entry;
  });
  const result = batchResult(entries, publishing);
  for (const [name, text] of await batchFiles(result)) texts.set(name, text);
  const files = new Map<string, string | Uint8Array>([...(publishing.png ? await picturesOf(texts) : []), ...texts]);
  const stale = (readSealed<string[]>(join(out, MANIFEST)) ?? []).filter((name) => isOwnPath(name) && !files.has(name));
  const cached = cacheFiles(results);
  const kept = [...cached].map(([name, text]) => [`${OWN_FOLDER}/${name}`, text] as const);
  writeFolder(out, new Map([...kept, ...files, [MANIFEST, sealed([...files.keys()])]]));
  removeStale(out, stale, cached);
  return result;
}
