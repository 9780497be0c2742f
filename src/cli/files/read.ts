import { closeSync, openSync, readdirSync, readSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { Refusal } from "../../../sim/refusal.js";
import { closest, quote } from "../../../sim/suggest.js";
import { decodeText } from "../../text/decode.js";
import { causeOf, codeOf } from "./trouble.js";

/** Every file that this process has read, so that no output can replace one. */
const inputs = new Set<string>();

/** One name for a file, by whatever link or letter case it is reached. A pipe has none. */
function trueName(file: string): string | undefined {
  try {
    return realpathSync.native(file);
  } catch {
    return undefined;
  }
}

export function wasRead(file: string): boolean {
  return inputs.has(trueName(file) ?? "");
}

/** Reads rather than trusts the size on record, which a pipe does not have. */
function readAtMost(file: string, most: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(most);
  const descriptor = openSync(file, "r");
  try {
    let length = 0;
    while (length < most) {
      const read = readSync(descriptor, buffer, length, most - length, null);
      if (read === 0) break;
      length += read;
    }
    return new Uint8Array(buffer.subarray(0, length));
  } finally {
    closeSync(descriptor);
  }
}

function hintFor(missing: string): string {
  try {
    const near = closest(basename(missing), readdirSync(dirname(missing)).sort());
    return near === undefined || near === basename(missing) ? "" : ` Did you mean ${quote(near)}?`;
  } catch {
    return "";
  }
}

/** A file that cannot be read, or is over `limit` bytes, is refused. */
export function readBytes(file: string, limit: number): Uint8Array {
  inputs.add(trueName(file) ?? file);
  let bytes: Uint8Array;
  try {
    bytes = readAtMost(file, limit + 1);
  } catch (error) {
    throw new Refusal(`Cannot read ${file}: ${causeOf(error)}.${codeOf(error) === "ENOENT" ? hintFor(file) : ""}`);
  }
  if (bytes.length > limit) throw new Refusal(`Cannot read ${file}: it is over the limit of ${limit / 1e6} MB.`);
  return bytes;
}

/** A text file, however it was saved. */
export function readText(file: string, limit: number): string {
  return decodeText(readBytes(file, limit));
}
