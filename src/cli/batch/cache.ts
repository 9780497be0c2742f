import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "../../../analysis/batch/result.js";
import { writeFolder } from "../files/write.js";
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

export function recall(out: string, key: string): Finished | undefined {
  const finished = readSealed<Finished>(join(out, OWN_FOLDER, nameOf(key)));
  return finished?.key === key ? finished : undefined;
}

/** The files that keep these results, by their names in `OWN_FOLDER`. */
export function cacheFiles(results: readonly Finished[]): Map<string, string> {
  return new Map(results.flatMap((finished) => (finished.key ? [[nameOf(finished.key), sealed(finished)]] : [])));
}

export function remember(out: string, finished: Finished): void {
  writeFolder(join(out, OWN_FOLDER), cacheFiles([finished]));
}
