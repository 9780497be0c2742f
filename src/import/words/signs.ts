const LATIN = "ABCEHKMOPTXY";
const CYRILLIC = "АВСЕНКМОРТХУ";

/** What a terminal colours text with. */
export const COLOUR = /\p{Cc}\[[\d;]{0,20}m/u;

/** One spelling for each sign, ligature and die, however it was typed, typeset or scanned, with figures set apart. */
export function plainSigns(text: string): string {
  return text
    .replace(/(?<=\S)[¹²³⁰⁴-⁹†‡]+/g, "")
    .replaceAll("№", "#")
    .normalize("NFKC")
    .replace(/\u00AD\n?|[\u200B-\u200F\u2060\uFEFF]/g, "")
    .replace(/[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\t\n]/gu, " ")
    .replace(/[‐-―−]/g, "-")
    .replaceAll("⁄", "/")
    .replace(/±(?=0)/g, "")
    .replace(/[、。]/g, (stop) => (stop === "、" ? ", " : ". "))
    .replace(/[《》【】〈〉「」『』■]/g, " ")
    .replace(/(?<=\p{Lo}[,;:]?)(?=\d)|(?<=[\d%,;:])(?=\p{Lo})/gu, " ")
    .replace(/(?<=\d)[кдwk](?=\d)|(?<![\p{L}\d])(?:[кд](?=\d)|k(?=(?:[3468]|10)\b))/giu, "d")
    .replace(/(?<![\p{L}\d])[lI](?=[dD]\d)/gu, "1")
    .replace(/(?<=(?<![\p{L}\d])\d) ?[dD] ?(?=\d)/gu, "d")
    .replace(/(?<=[\d)]) ?[xXхХ*×] ?(?=\d)/g, "×")
    .replace(/(?<![A-ZА-Я])[A-ZА-Я]{2,4}(?![A-ZА-Я])/g, oneScript);
}

/** Scans and keyboards mix Latin look-alikes into Russian labels. */
function oneScript(word: string): string {
  if (!/[А-Я]/.test(word)) return word;
  const cyrillic = word.replace(/[A-Z]/g, (letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter);
  if (!/[A-Z]/.test(cyrillic)) return cyrillic;
  return word.replace(/[А-Я]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
}

/** A name or a value on one line, and no longer than anything real. */
export function oneLine(text: string, longest = 400): string {
  return text
    .slice(0, longest)
    .split(COLOUR)
    .join("")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
