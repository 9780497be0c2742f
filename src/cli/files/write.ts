// Every write here is synchronous, so that the handler for Ctrl-C runs before it or after it, never in the middle.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "../../../sim/refusal.js";
import { Failure } from "../../api/failure.js";
import { causeOf, codeOf } from "./trouble.js";

const STAGING = ".cocsim-";

/** Whether this is a folder that `writeFolder` made for files on their way. */
export function isStaging(name: string): boolean {
  return name.startsWith(STAGING) && /^[a-z\d]{6}$/i.test(name.slice(STAGING.length));
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** Refuses a folder that could not be made or written to, and leaves no trace of having tried. */
export function checkWritable(folder: string): void {
  try {
    rmSync(mkdtempSync(join(nearestExisting(resolve(folder)), STAGING)), { recursive: true });
  } catch (error) {
    throw new Refusal(`Cannot write to the folder ${folder}: ${causeOf(error)}.`);
  }
}

function makeRoomFor(file: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${file} is a folder`);
  mkdirSync(dirname(file), { recursive: true });
}

/**
 * Writes files, whose names may hold subfolders, into a folder. All are written aside before the first is moved into
 * place, so a full disk leaves the last report as it was. Other files in the folder are left alone.
 */
export function writeFolder(folder: string, files: ReadonlyMap<string, string | Uint8Array>): void {
  checkWritable(folder);
  let staging: string | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    const aside = (staging = mkdtempSync(join(folder, STAGING)));
    const moves = [...files].map(([name, content], place) => {
      const move = { from: join(aside, String(place)), to: join(folder, name) };
      makeRoomFor(move.to);
      writeFileSync(move.from, content);
      return move;
    });
    for (const { from, to } of moves) renameSync(from, to);
  } catch (error) {
    throw new Failure(`Cannot write to the folder ${folder}: ${causeOf(error)}.`, { cause: error });
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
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
