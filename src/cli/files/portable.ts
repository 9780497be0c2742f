import { basename, isAbsolute, relative, sep } from "node:path";

/** A path fit for a report that will be passed around: it says nothing of the folders above the current one. */
export function portablePath(path: string): string {
  if (!isAbsolute(path)) return path.replaceAll(sep, "/");
  const fromHere = relative("", path);
  return fromHere.startsWith(`..${sep}`) || isAbsolute(fromHere) ? basename(path) : portablePath(fromHere);
}
