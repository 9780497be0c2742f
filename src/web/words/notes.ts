import { sentenceOf, type Note } from "../../import/notes.js";
import type { Words } from "./words.js";

const LONGEST_QUOTE = 200;

/** The importer's own sentence serves in English, but for those that speak of flags and keys. */
export function noteWords(note: Note, words: Words): string {
  const { who, kind, field, name = "", text = "", used = "", like = "" } = note;
  const each = (list: string, worded: (item: string) => string): string => list.split(", ").map(worded).join(", ");
  const subject = [field && (words.maybe(`field.${field}`) ?? words.skill(field)), name && `«${name}»`];
  const own = words.maybe(`note.${kind}`, {
    name,
    text: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text,
    used,
    like: words.name(like),
    subject: subject.filter(Boolean).join(", ") || "none",
    usedSkills: each(used, words.skill),
    usedNames: each(used, words.name),
    fields: each(text.toLowerCase(), words.skill),
  });
  return own === undefined ? sentenceOf(note) : who === undefined ? own : `${words.name(who)}: ${own}`;
}
