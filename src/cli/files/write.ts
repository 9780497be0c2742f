import { randomUUID } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "../../../sim/refusal.js";
import { Failure } from "../../api/failure.js";
import { isProductFile } from "./product.js";
import { wasRead } from "./read.js";
import { causeOf, codeOf } from "./trouble.js";

/** A name, which may hold subfolders, and its content. Null removes the file. */
export type FileToWrite = readonly [name: string, content: string | Uint8Array | null];

/** No one else makes a folder of such a name. It gives the process that did. */
const STAGING = /^\.cocsim-(\d+)-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

interface Step {
  readonly target: string;
  /** What is to take its place, until it has. None where it is to be removed. */
  readonly fresh?: string;
  /** Where what stood there is kept, until all is in place. None where nothing did. */
  readonly old?: string;
}

/** Those under way in this process. Ctrl-C may end it between any two statements. */
const unfinished = new Set<Staging>();

function abandonAll(): void {
  for (const staging of unfinished) staging.close();
}

/** Files on their way into a folder. */
class Staging {
  private readonly aside: string;
  private steps: Step[] = [];
  /** Folders to remove if they end up empty. */
  private readonly spare = new Set<string>();

  constructor(private readonly folder: string) {
    this.aside = join(folder, `.cocsim-${process.pid}-${randomUUID()}`);
    if (unfinished.add(this).size === 1) process.on("exit", abandonAll);
  }

  open(): void {
    this.makeFolder(this.aside);
  }

  add([name, content]: FileToWrite): void {
    const target = join(this.folder, name);
    const [fresh, old] = [join(this.aside, `${this.steps.length}.new`), join(this.aside, `${this.steps.length}.old`)];
    const found = statSync(target, { throwIfNoEntry: false });
    if (content === null) {
      if (found?.isFile() && !isInput(target)) this.steps.push({ target, old });
      for (let up = dirname(name); up !== "."; up = dirname(up)) this.spare.add(resolve(this.folder, up));
      return;
    }
    refuseInput(target);
    if (found?.isDirectory()) throw new Error(`${target} is a folder`);
    this.makeFolder(dirname(target));
    writeFileSync(fresh, content);
    if (found) replacing(target, () => copyFileSync(target, old));
    this.steps.push({ target, fresh, old: found && old });
  }

  /** Removals go first: where letter case is ignored, one may be the very file that is written under another name. */
  commit(): void {
    for (const { target, fresh, old } of this.steps) if (!fresh) replacing(target, () => renameSync(target, old!));
    for (const { target, fresh } of this.steps) if (fresh) replacing(target, () => renameSync(fresh, target));
    this.steps = [];
  }

  /** Takes back all that was not committed. It goes by what is on the disk, so it may begin anywhere, or over again. */
  close(): void {
    try {
      for (const { target, fresh, old } of this.steps.toReversed()) {
        if (fresh && existsSync(fresh)) continue;
        if (!old) rmSync(target, { force: true });
        else if (existsSync(old)) renameSync(old, target);
      }
      this.steps = [];
      if (existsSync(this.aside)) rmSync(this.aside, { recursive: true, force: true });
      [...this.spare].sort().reverse().forEach(removeIfEmpty);
    } finally {
      unfinished.delete(this);
      if (unfinished.size === 0) process.off("exit", abandonAll);
    }
  }

  private makeFolder(path: string): void {
    for (let up = resolve(path); !existsSync(up) && dirname(up) !== up; up = dirname(up)) this.spare.add(up);
    mkdirSync(path, { recursive: true });
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It is in use.
  }
}

function replacing(target: string, act: () => void): void {
  try {
    act();
  } catch (error) {
    const locked = ["EBUSY", "EPERM"].includes(codeOf(error) ?? "") ? " Is it open in another program?" : "";
    const message = `Cannot replace ${target}: ${causeOf(error)}.${locked} The folder was left as it was.`;
    throw new Failure(message, { cause: error });
  }
}

/** A result of ours may be read and then replaced, as a baseline is. */
function isInput(file: string): boolean {
  return wasRead(file) && !isProductFile(file);
}

function refuseInput(file: string): void {
  if (isInput(file))
    throw new Refusal(`${file} is an input, and the output would replace it. Rename it, or give another --out.`);
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** Refuses a folder that could not be made or written to, or where one of `names` is an input. It leaves no trace. */
export function checkWritable(folder: string, names: readonly string[] = []): void {
  const probe = new Staging(nearestExisting(resolve(folder)));
  try {
    probe.open();
  } catch (error) {
    throw new Refusal(`Cannot write to the folder ${folder}: ${causeOf(error)}.`);
  } finally {
    probe.close();
  }
  for (const name of names) refuseInput(join(folder, name));
}

/**
 * Writes all of these files or none, and never over an input. They are written aside and then moved in, in order; a
 * failure or Ctrl-C on the way puts back what was there. Other files in the folder are left alone.
 */
export async function writeFolder(
  folder: string,
  files: Iterable<FileToWrite> | AsyncIterable<FileToWrite>,
): Promise<void> {
  checkWritable(folder);
  const staging = new Staging(folder);
  const writing = (act: () => void): void => {
    try {
      act();
    } catch (error) {
      if (error instanceof Refusal || error instanceof Failure) throw error;
      throw new Failure(`Cannot write to the folder ${folder}: ${causeOf(error)}.`, { cause: error });
    }
  };
  try {
    writing(() => staging.open());
    for await (const file of files) writing(() => staging.add(file));
    writing(() => staging.commit());
  } finally {
    writing(() => staging.close());
  }
}

function isRunning(pid: number): boolean {
  if (pid === process.pid) return unfinished.size > 0;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Removes what a process that was killed as it wrote has left aside. */
export function sweepStaging(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const pid = STAGING.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

/** Writes a file that must not exist yet. */
export function writeNewFile(file: string, content: string): void {
  checkWritable(dirname(file));
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { flag: "wx" });
  } catch (error) {
    if (codeOf(error) === "EEXIST")
      throw new Refusal(`${file} is already there, and was left alone. Give another name.`);
    if (codeOf(error) === "ENOSPC") rmSync(file, { force: true });
    throw new Refusal(`Cannot write ${file}: ${causeOf(error)}.`);
  }
}
