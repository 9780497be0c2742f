import type { Phrase } from "../../../reports/plan/words.js";
import type { Words } from "./words.js";

/** Each value is a term of the game, a name or a number. English is the command's own. */
export function phraseWords({ text, code, values }: Phrase, words: Words): string {
  const worded = values.map((value) => words.maybe(`term.${value}`) ?? words.name(String(value)));
  return words.maybe(`phrase.${code}`, { first: worded[0], last: worded.at(-1), all: worded.join(", ") }) ?? text;
}
