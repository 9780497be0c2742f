import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { chardet } from "jschardet";
import { LIMITS } from "../../sim/limits.js";
import { Refusal } from "../../sim/refusal.js";
import { didYouMean, quote } from "../../sim/suggest.js";

/** The encodings that the detector chooses among, each with its name in the WHATWG's Encoding Standard. */
const DETECTED: Readonly<Record<string, string>> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1250: "windows-1250",
  cp1251: "windows-1251",
  cp1252: "windows-1252",
  "koi8-r": "koi8-r",
  cp866: "ibm866",
  cp932: "shift_jis",
  euc_jis_2004: "euc-jp",
  gb18030: "gb18030",
  big5hkscs: "big5",
};

/** Most files are, and are then read without the detector or the tables. UTF-16 in ASCII letters would pass but for its zeros. */
function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return bytes.includes(0) ? undefined : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A file's encoding. A short file can fool any detector, so readers name all but Unicode. */
export function encodingOf(bytes: Uint8Array): string {
  if (asUtf8(bytes) !== undefined) return "utf-8";
  const options = { includeEncodings: Object.keys(DETECTED), compatNames: false, maxBytes: LIMITS.scenarioBytes };
  return DETECTED[chardet.detect(bytes, options).encoding ?? "utf-8"]!;
}

/** The usual name of an encoding that a user gives. */
export function encodingNamed(name: string): string {
  const encoding = normalizeEncoding(name);
  if (encoding) return encoding;
  throw new Refusal(`${quote(name)} is not an encoding. ${didYouMean(name, new Set(Object.values(DETECTED)))}`);
}

export function isUnicode(encoding: string): boolean {
  return encoding.startsWith("utf-");
}

/** Text however it was saved, with plain line ends and no byte-order mark. */
export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  return plainLines((encoding === "utf-8" ? asUtf8(bytes) : undefined) ?? legacyHookDecode(bytes, encoding));
}

export function plainLines(text: string): string {
  // Splitting is five times as fast as replacing, where there are millions of lines.
  return text
    .replace(/^\uFEFF+/, "")
    .split("\r\n")
    .join("\n")
    .split("\r")
    .join("\n");
}
