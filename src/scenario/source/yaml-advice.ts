import type { YAMLError } from "yaml";

const INDENT =
  'this line is not in line with those around it. The keys of one entry start in one column, after its "- ".';
const QUOTES = "Put single quotes round the whole value.";

export const UNCLOSED_QUOTE = "cannot read this: a quotation mark that opens here is never closed.";

export const IS_CHARACTER =
  'this is a character, not a scenario. Name it under "from" in one, or see it with "cocsim import".';

/** Slips by the look of the line at fault. The first that fits is told. */
const BY_LINE: readonly (readonly [RegExp, string])[] = [
  [/^\s*[*•–—] /, 'an item of a list starts with a plain "- ".'],
  [/^[\s-]*[\p{L}\d_ ]+(?::\S|：|=| \d[^:]*$)/u, "a key needs a colon and a space after it, as in `dex: 60`."],
  [/^[\s-]*\w+: [\d%]+[,;]? +\w+: /, "give each key a line of its own, or write them as `{ str: 50, con: 60 }`."],
  [/[{[].*: [^,:{}[\]]+: /, "inside braces, put a comma between one value and the next key."],
  [/: "[^"]*\\[^"]*"\s*$/, "a backslash is special inside double quotes. Use single quotes, or / in a path."],
  [
    /^[\s-]*\w+: (?:[@`%*&!-]|"[^"]*" *[^\s,#]|'[^']*' *[^\s,#])/,
    `YAML reads the sign that starts this value. ${QUOTES}`,
  ],
  [/^[\s-]*\w+: [^{["'].*: /, `this value holds ": ". ${QUOTES}`],
];

const BY_MESSAGE: readonly (readonly [RegExp, string])[] = [
  [/end with a [}\]]/, "a bracket or brace above is never closed."],
  [/Unexpected (?:double|single)-quoted|Missing ,/, "a comma is missing before this."],
  [/Nested mappings|Implicit keys need/, "the next line is indented too far, or a key here lacks its colon."],
  [/same column|without - indicator|block-seq-ind|block sequence/, INDENT],
];

/** A parser's error in words that say what to change. */
export function adviceFor({ code, message, pos: [at] }: YAMLError, text: string): string {
  if (code === "TAB_AS_INDENT") return "these tabs do not line up with the lines around them. Indent with spaces.";
  if (/(?:STR|СИЛ):? \d/.test(text) && !/^\W{0,8}(?:sides|kind)\b/im.test(text)) return IS_CHARACTER;
  const start = text.lastIndexOf("\n", at - 1) + 1;
  const [line = ""] = text.slice(start, start + 300).split("\n");
  const [, advice] =
    BY_LINE.find(([look]) => look.test(line)) ?? BY_MESSAGE.find(([words]) => words.test(message)) ?? [];
  return advice ? `cannot read this: ${advice}` : `cannot read this as YAML or JSON. ${message.slice(0, 200)}.`;
}
