/** Text however it was saved, with plain line ends and no byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return plainLines(decode(bytes));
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

/** How much of a file is looked at to tell its encoding. */
const SAMPLE = 65_536;

function decode(bytes: Uint8Array): string {
  const wide = utf16Order(bytes.subarray(0, SAMPLE));
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    if (bytes[0] === 0xef && bytes[1] === 0xbb) return new TextDecoder().decode(bytes);
    // Streamed, because some versions of Node otherwise read Windows-1252 as Latin-1 and lose its dashes and quotes.
    return new TextDecoder(isCyrillic(bytes) ? "windows-1251" : "windows-1252").decode(bytes, { stream: true });
  }
}

/** With no mark, UTF-16 shows by the zero half of each digit, space and line end. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  let even = 0;
  let odd = 0;
  bytes.forEach((byte, at) => {
    if (byte !== 0) return;
    if (at % 2 === 0) even++;
    else odd++;
  });
  if (Math.abs(odd - even) * 20 <= bytes.length) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** Cyrillic letters come in whole words; accented ones stand among plain Latin letters. */
function isCyrillic(bytes: Uint8Array): boolean {
  let lead = 0;
  for (let at = 1; at < bytes.length; at++) {
    const [before, byte] = [bytes[at - 1] ?? 0, bytes[at] ?? 0];
    if (before < 0xc0 && byte < 0xc0) continue;
    const other = Math.min(before, byte);
    // "1к6" and "1д6" are dice.
    const die = (before === 0xea || before === 0xe4) && byte >= 0x30 && byte <= 0x39;
    if (other >= 0xc0 || die) lead++;
    else if ((other | 0x20) >= 0x61 && (other | 0x20) <= 0x7a) lead--;
  }
  return lead > 0;
}
