import { dirname, resolve } from "node:path";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { editsOf, type Settings } from "../../api/settings.js";
import { readScenarioOrStudy } from "../../api/study.js";
import type { Draft } from "../../scenario/load/draft.js";
import { readBytes } from "../files/read.js";
import { describe, type Described } from "./describe.js";
import { pathFrom, type Found } from "./find.js";
import { digest } from "./sealed.js";
import { BY_PRODUCT, whyNoScenario } from "./strays.js";

/** A file of the batch: its scenario, or why it has none. */
export interface Input extends Found {
  readonly draft?: Draft;
  readonly described?: Described;
  readonly error?: unknown;
  /** The checksum of each file that has been read for it, by its path from the root. */
  readonly reads: ReadonlyMap<string, string>;
}

function load(found: Found, root: string, settings: Settings): Input {
  const contents = new Map<string, Uint8Array>();
  const reads = new Map<string, string>();
  const read = (path: string, limit: number): Uint8Array => {
    const file = pathFrom(root, path).normalize("NFC");
    try {
      const bytes = readBytes(path, limit);
      reads.set(file, digest(bytes));
      contents.set(file, bytes);
      return bytes;
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.message.split(path).join(file)) : error;
    }
  };
  try {
    const readFile = (path: string): Uint8Array => read(resolve(dirname(found.path), path), LIMITS.importBytes);
    const draft = readScenarioOrStudy(read(found.path, LIMITS.scenarioBytes), {
      file: found.file,
      readFile,
    });
    draft.resolve(editsOf(settings));
    const beside = (file: string, path: string): string =>
      pathFrom(root, resolve(root, dirname(file), path)).normalize("NFC");
    return { ...found, draft, described: describe(found.file, { contents, beside }, settings), reads };
  } catch (error) {
    return { ...found, error, reads };
  } finally {
    // The draft can still read, and so would hold these for the whole batch.
    contents.clear();
  }
}

export interface Skipped {
  readonly file: string;
  readonly why: string;
}

/** Reads every file. Those that are plainly not scenarios are left out, with the reason; a broken scenario is kept. */
export function loadInputs(
  found: readonly Found[],
  root: string,
  settings: Settings,
): { inputs: Input[]; skipped: Skipped[] } {
  const all = found.map((one) => load(one, root, settings));
  const readByOthers = new Set(all.flatMap(({ file, reads }) => [...reads.keys()].filter((other) => other !== file)));
  const skipped = all.flatMap(({ file, path, named, draft }) => {
    // A shell turns `*` into names, sheets among them. Any other name was meant as a scenario.
    const why = draft || (named && !readByOthers.has(file)) ? undefined : whyNoScenario(path, readByOthers.has(file));
    return why === undefined ? [] : { file, why };
  });
  const gone = new Set(skipped.map(({ file }) => file));
  return { inputs: all.filter(({ file }) => !gone.has(file)), skipped };
}

/** A line for each file, but one for all of an old report's. */
export function skipNotes(skipped: readonly Skipped[], named: (file: string) => string): string[] {
  const [first, ...more] = skipped.filter(({ why }) => why === BY_PRODUCT);
  const grouped = first && more.length > 0;
  const notes = skipped.flatMap(({ file, why }) =>
    grouped && why === BY_PRODUCT ? [] : `Skipped ${named(file)}: it is ${why}.`,
  );
  return grouped ? [...notes, `Skipped ${named(first.file)} and ${more.length} more: each is ${BY_PRODUCT}.`] : notes;
}
