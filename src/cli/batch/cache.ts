import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "../../../analysis/batch/result.js";
import { Failure } from "../../api/failure.js";
import { sweepStaging, writeFolder } from "../files/write.js";
import { digest, digestOf, readSealed, release, sealed } from "./sealed.js";

/** What a batch keeps for itself, in the output folder. */
export const OWN_FOLDER = ".cocsim";

/** All that came of one file. */
export interface Finished {
  /** Of its input, its settings and the build that played it. One that must not be reused has none. */
  readonly key?: string;
  readonly entry: Entry;
  /** Its report, by file name. */
  readonly files: Readonly<Record<string, string>>;
}

/** An install from git may change while the version does not. The command's bundle names its parts by checksum. */
export function buildDigest(): string {
  const bundles = ["../../cli.js", "../threads/worker.js"].map((path) => new URL(path, import.meta.url));
  return digestOf([release(), bundles.filter(existsSync).map((bundle) => digest(readFileSync(bundle)))]);
}

function nameOf(key: string): string {
  return `${key.slice(0, 32)}.json`;
}

function read(out: string, name: string): Finished | undefined {
  const finished = readSealed<Finished>(join(out, OWN_FOLDER, name));
  return finished?.key !== undefined && nameOf(finished.key) === name ? finished : undefined;
}

/** The same, with its files left on the disk until they are wanted, since those of a whole batch would crowd the memory. */
function shelved(out: string, key: string, entry: Entry): Finished {
  return {
    key,
    entry,
    get files() {
      const kept = read(out, nameOf(key));
      if (!kept) throw new Failure(`${join(out, OWN_FOLDER)} was changed while the batch ran. Run it again.`);
      return kept.files;
    },
  };
}

export function recall(out: string, key: string): Finished | undefined {
  const finished = read(out, nameOf(key));
  return finished?.key === key ? shelved(out, key, finished.entry) : undefined;
}

/** Keeps a result that has a key. Gives what to hold in its place. */
export async function remember(out: string, finished: Finished): Promise<Finished> {
  const { key, entry } = finished;
  if (key === undefined) return finished;
  await writeFolder(join(out, OWN_FOLDER), [[nameOf(key), sealed(finished)]]);
  return shelved(out, key, entry);
}

/** Removes the kept results but for these. A file that is not one, by its checksum and its name, is left alone. */
export function forgetOthers(out: string, results: readonly Finished[]): void {
  const folder = join(out, OWN_FOLDER);
  if (!existsSync(folder)) return;
  const used = new Set(results.map(({ key = "" }) => nameOf(key)));
  for (const name of readdirSync(folder)) if (!used.has(name) && read(out, name)) rmSync(join(folder, name));
  sweepStaging(folder);
}
