import { existsSync, statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import { Refusal } from "../../../sim/refusal.js";
import { isProductFile } from "../files/product.js";

export interface Found {
  /** Its path from the root, with forward slashes. Reports use it, so that they are the same from any folder. */
  readonly file: string;
  readonly path: string;
  /** It was named itself, and not by a folder or a glob. */
  readonly named: boolean;
}

const READABLE = /\.(ya?ml|json)$/i;
const WRITTEN_HERE = /(^|[/\\])(results?|shard-\d+-of-\d+|[^/\\]*\.vl)\.json$/;

export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The folder that a file, folder or glob starts from, and the pattern to look for in it. */
function searchOf(typed: string): { base: string; pattern?: string } {
  if (isFolder(typed)) return { base: resolve(typed), pattern: "**" };
  const parts = typed.replaceAll(sep, "/").split("/");
  const wild = parts.findIndex(
    (part, at) => part !== "" && isDynamicPattern(part) && !existsSync(parts.slice(0, at + 1).join("/")),
  );
  if (wild < 0) return { base: dirname(resolve(typed)) };
  return { base: resolve([...parts.slice(0, wild), "."].join("/")), pattern: parts.slice(wild).join("/") };
}

function commonFolder(one: string, other: string): string {
  return isInside(one, other) || dirname(one) === one ? one : commonFolder(dirname(one), other);
}

/** The files that were asked for, each once and in one order on every system, and the folder that holds them all. */
export function findFiles(typed: readonly string[], out: string): { root: string; found: Found[] } {
  const named = new Map<string, boolean>();
  const isOutput = (path: string): boolean =>
    isInside(resolve(out), path) && WRITTEN_HERE.test(path) && isProductFile(path);
  const bases = typed.map((word) => {
    const { base, pattern } = searchOf(word);
    if (pattern === undefined) {
      // A shell turns `*` into names, the last report's among them.
      if (!isOutput(resolve(word))) named.set(resolve(word), true);
      return base;
    }
    const matches = globSync(pattern, { cwd: base, ignore: ["**/node_modules/**"] }).map((path) => resolve(base, path));
    const files = matches.filter((path) => READABLE.test(path) && !isOutput(path));
    if (files.length === 0)
      throw new Refusal(`${word} ${isFolder(word) ? "holds" : "matches"} no .yaml, .yml or .json file.`);
    for (const path of files) named.set(path, named.get(path) ?? false);
    return base;
  });
  const root = bases.reduce(commonFolder);
  const found = [...named].map(([path, isNamed]) => ({
    file: pathFrom(root, path).normalize("NFC"),
    path,
    named: isNamed,
  }));
  return { root, found: found.sort((one, other) => (one.file < other.file ? -1 : 1)) };
}
