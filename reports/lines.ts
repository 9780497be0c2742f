export type Measure = (text: string) => number;

// oxlint-disable-next-line no-control-regex
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff\ud800-\udfff]/gu;

/** One line of inert text: no escape sequence, no override of direction, and nothing that XML forbids. */
export function plain(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, " ").replace(UNPRINTABLE, "\ufffd");
}

export function escapeHtml(text: string): string {
  return plain(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Latin, Greek, Cyrillic and common punctuation, less the combining marks: one cell a character. */
const SIMPLE = /^[ -\u02ff\u0370-\u0482\u2010-\u2027]*$/;

let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for single characters. */
export function characters(text: string): string[] {
  if (SIMPLE.test(text)) return text.split("");
  return Array.from((segmenter ??= new Intl.Segmenter("en")).segment(text), ({ segment }) => segment);
}

export function isWide(character: string): boolean {
  return /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3ffff}\p{Emoji_Presentation}]|\ufe0f/u.test(
    character,
  );
}

/** Width in a terminal. string-width does this too, but takes longer to load than a quick command takes to answer. */
export function cells(text: string): number {
  if (SIMPLE.test(text)) return text.length;
  const width = (character: string): number => (isWide(character) ? 2 : /^[\p{M}\p{Cf}]+$/u.test(character) ? 0 : 1);
  return characters(text).reduce((sum, character) => sum + width(character), 0);
}

function broken(word: string, width: number, measure: Measure): string[] {
  if (measure(word) <= width) return [word];
  const pieces = [""];
  for (const character of characters(word)) {
    const last = pieces.at(-1)!;
    if (last !== "" && measure(last + character) > width) pieces.push(character);
    else pieces[pieces.length - 1] = last + character;
  }
  return pieces;
}

/** Breaks at spaces, but not round a "±", and inside a word only where it is wider than a line. */
export function wrap(text: string, width: number, measure: Measure = cells): string[] {
  if (measure(text) <= width) return [text];
  const lines: string[] = [];
  for (const word of text.split(/(?<!±) (?!±)/).flatMap((each) => broken(each, width, measure))) {
    const last = lines.at(-1);
    if (last !== undefined && measure(`${last} ${word}`) <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Cuts from the middle, since numbered names differ at the end. */
export function shortened(text: string, width: number, measure: Measure = cells): string {
  if (measure(text) <= width) return text;
  const all = characters(text);
  const cut = (kept: number): string =>
    `${all.slice(0, kept - (kept >> 1)).join("")}…${all.slice(all.length - (kept >> 1)).join("")}`;
  let kept = 1;
  while (measure(cut(kept + 1)) <= width) kept++;
  return cut(kept);
}
