import { canonicalSkill } from "../../text/skill-names.js";
import { wordCount } from "../words/pattern.js";
import { oneLine } from "../words/signs.js";

/** A name, and where in the text it starts. */
export interface Named {
  readonly name: string;
  readonly start: number;
}

const LOOK_BACK = 120;
const LONGEST = 5;

/** The words before a figure, with whatever is in brackets hidden, so that its commas and capitals part nothing. */
function lead(text: string, from: number, to: number): { start: number; plain: string; masked: string } {
  const start = Math.max(from, to - LOOK_BACK);
  const plain = text.slice(start, to).replace(/[\s:=,([-]+$/, "");
  return { start, plain, masked: plain.replace(/\([^()]*\)/g, (aside) => `(${"_".repeat(aside.length - 2)})`) };
}

function after(masked: string, separator: RegExp): number {
  const last = [...masked.matchAll(separator)].at(-1);
  return last ? last.index + last[0].length : 0;
}

/** The skill of the game whose name ends here, even across a line break. */
export function skillBefore(text: string, from: number, to: number): Named | undefined {
  const { start, plain, masked } = lead(text, from, to);
  const clause = after(masked, /[;,:\t]|(?<=\p{L}{5}|\P{L})\.\s/gu);
  const openings = [...masked.slice(clause).matchAll(/(?<![\p{L}/_(-])\p{L}/gu)].slice(-LONGEST);
  for (const { index, 0: letter } of openings) {
    const before = masked.slice(clause, clause + index);
    // In the middle of a sentence, only a capital starts a skill's name; `Pistol whip` is not Whip.
    if (/\p{Ll}/u.test(letter) && !/(?:^|\n)[\s)]*(?:(?:and|и) )?$/.test(before)) continue;
    const name = plain.slice(clause + index);
    if (canonicalSkill(name)) return { name: oneLine(name), start: start + clause + index };
  }
  return undefined;
}

/** The name of the attack that ends here, without what is left of the line or the sentence before it. */
export function nameBefore(text: string, from: number, to: number): Named {
  const { start, plain, masked } = lead(text, from, to);
  let at = after(masked, /[;\n\t]|[,:.!?] |\dd\d+(?:\+\w+)* (?=[^+])/g);
  const line = after(masked, /\n/g);
  const opensLine = line > 0 || text[start - 1] === "\n" || start === 0;
  // `Knife, small` is one name, and so is a name that a line break has cut.
  if (opensLine && wordCount(masked.slice(line)) <= 4 && !/[;:\t]|\dd\d/.test(masked.slice(line))) at = line;
  const above = after(masked.slice(0, Math.max(0, line - 1)), /[;\n\t]|[,:] /g);
  if (
    at === line &&
    line > 0 &&
    /^[\p{Ll}(]/u.test(masked.slice(line)) &&
    /^ ?(?:\p{Lu}|\.?\d(?!\d*d\d))\S*(?: \S+)?(?<![.,:;])\n$/u.test(masked.slice(above, line))
  )
    at = above;
  const name = masked.slice(at);
  if (/^\P{L}*\p{Ll}/u.test(name.replace(/^\s*\.?\d.*/s, "")) || wordCount(name) > LONGEST || /^\s*\(/.test(name)) {
    const openings = [...name.matchAll(/(?<=\s)(?<!(?:\p{Lu}\S*|\.\d+)\s)(?:\p{Lu}|\.\d\d|\d+-gauge)/gu)];
    const opening = openings.at(-1)?.index ?? 0;
    if (!/^\s*\p{Ll}+ \.\d+$/u.test(name)) at += opening;
  }
  const words = oneLine(plain.slice(at)).replace(/^(?:[^\p{L}\d."«]|\.(?!\d)|(?:or|and|или) )+/u, "");
  return { name: words.split("(").length > words.split(")").length ? `${words})` : words, start: start + at };
}
