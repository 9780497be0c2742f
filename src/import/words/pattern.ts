/**
 * The letters of the languages that put spaces between words; a Chinese or Japanese word may stand beside anything. A
 * pattern that ignores case is slow to compile with `\p{L}`.
 */
export const LETTER = "[a-zß-öø-ÿą-żа-яё]";

/** Kana and Chinese characters. */
export const CJK = "[ぁ-ヿ㐀-鿿]";

/** The items of a list written with commas. */
export function list(text: string): string[] {
  return text.split(/,\s+/).map((item) => item.trim());
}

/** A pattern for any of these phrases, longest first. A space stands for any break, and a closing `*` for any ending. */
export function anyOf(phrases: Iterable<string>): string {
  const patterns = [...new Set(phrases)]
    .sort((a, b) => b.length - a.length)
    .map((phrase) =>
      phrase
        .replace(/[.+?^${}()|[\]\\/]/g, "\\$&")
        .replaceAll("*", `${LETTER}{0,12}`)
        .replaceAll(" ", "\\s{1,3}"),
    );
  return `(?:${patterns.join("|")})`;
}

/** The same, as whole words. JavaScript's `\b` sees only Latin letters. */
export function words(text: string): string {
  return `(?:(?<!${LETTER})|(?=${CJK}))${anyOf(list(text))}(?:(?!${LETTER})|(?<=${CJK}))`;
}

/** A pattern that ignores letter case. */
export function pattern(source: string, flags = ""): RegExp {
  return new RegExp(source, `iu${flags}`);
}

/** What a sticky pattern matches at just this place. */
export function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

/** Three Chinese or Japanese signs count as a word. */
export function wordCount(text: string): number {
  return text.match(/\p{Lo}{1,3}|[\p{L}\d][^\s\p{Lo}]*/gu)?.length ?? 0;
}
