// A report is the same on every system, so its commands are written to read alike in a POSIX shell and in cmd.exe.

const BARE = /^[\p{L}\p{N}_%+=:,./@-]+$/u;

/** One of the shells acts on these even between double quotes, unless the quotes close before the next letter. */
const BEFORE_A_NAME = /(?<=[$!])(?=[\p{L}\p{N}_.,/-])|(?<=%)(?=\w+%)/u;

/** No quoting makes these plain to both: the last is a quote, after which cmd.exe takes the rest for unquoted. */
const NOT_FOR_BOTH = /[`\n\r]|\$[^ ]|![^ =]|\\(?![^\\$"])|^(?=.*").*[&|<>^]/s;

/** A word as both need it typed; where nothing suits both, as a POSIX shell does. */
export function shellWord(word: string): string {
  const [first = "", ...more] = word.split(BEFORE_A_NAME);
  if (BARE.test(word) && more.length === 0) return word;
  if ([first, ...more].some((piece) => NOT_FOR_BOTH.test(piece)) || (more.length > 0 && word.includes('"')))
    return `'${word.replaceAll("'", String.raw`'\''`)}'`;
  const quoted = (text: string): string => `"${text.replaceAll('"', String.raw`\"`)}"`;
  const resumed = ([letter = "", ...rest]: string): string => letter + (rest.length > 0 ? quoted(rest.join("")) : "");
  return quoted(first) + more.map(resumed).join("");
}

export function commandLine(words: readonly string[]): string {
  return words.map(shellWord).join(" ");
}

/** A file's name that cannot be taken for a flag. */
export function pathWord(path: string): string {
  return path.startsWith("-") && Number.isNaN(Number(path)) ? `./${path}` : path;
}

/** A flag and its value, which is joined to it where it could be taken for another. */
export function flagWords(flag: string, value: string): string[] {
  return value.startsWith("-") && Number.isNaN(Number(value)) ? [`${flag}=${value}`] : [flag, value];
}
