import type { CatalogWeapon } from "../../../sim/catalog/weapons.js";
import { canonicalSkill } from "../../text/skill-names.js";
import { listed, note, type Note } from "../notes.js";
import { DIE } from "../words/damage.js";
import { pattern, wordCount, words } from "../words/pattern.js";
import { NO_HARM, OF_A_FIGHT } from "../words/rules.js";
import { DAMAGE, DODGE, EACH_ROUND, FRACTION } from "../words/terms.js";
import { weaponsNamed } from "./nearest-weapon.js";

const BEARS_ON_PLAY = pattern(
  String.raw`${DIE}|\d ?%|${DAMAGE}|${EACH_ROUND}|${OF_A_FIGHT}|${NO_HARM}|${DODGE}|${words("armor, броня")}`,
);
/** A skill's half or fifth, or a table's spare column. */
const IS_SPARE = pattern(String.raw`^(?:[^\d(]{0,30}\(${FRACTION}\)[\s\d%]*|\((?!.*d\d)[^()]*\d[^()]*\)?)$`);
const SENTENCE_END = /(?<=(?:[^\s.]{2}|[\d\p{Lo}])[.!?])(?<!\b(?:incl|approx|vs|etc|e\.g|i\.e|Dr|Mr|Mrs|St)\.)\s+/u;
const LONGEST = 350;
const MOST_STRAYS = 10;

/** Sentences with no stops around them. One too long to quote is cut in several. */
export function sentencesOf(text: string): string[] {
  return text
    .replace(/\s+/g, " ")
    .split(SENTENCE_END)
    .flatMap((sentence) => (sentence.length > LONGEST ? sentence.match(/.{1,300}\S{0,50}/g)! : sentence))
    .map((sentence) => sentence.replace(/^(?:[\s,;:)§-]|\.(?!\d))+|[\s,;:.(]+$/g, ""))
    .filter((sentence) => /[\p{L}\d]/u.test(sentence));
}

export function bearsOnPlay(sentence: string): boolean {
  return BEARS_ON_PLAY.test(sentence) && !IS_SPARE.test(sentence);
}

/** In a long sentence, `staff` or `stick` is seldom a weapon. */
function namesWeapon(sentence: string): boolean {
  const isMeant = ({ natural, shots = 0, thrown }: CatalogWeapon): boolean =>
    !natural && ((shots > 0 && !thrown) || wordCount(sentence) <= 15);
  return !canonicalSkill(sentence) && weaponsNamed(sentence).some(isMeant);
}

/** Accounts for sentences that nothing plays: each that may bear on a fight has a note, and the rest share two. */
export function notesOnProse(sentences: readonly string[], unused: readonly string[]): Note[] {
  const notes: Note[] = [];
  const [figures, description] = [unused.flatMap(sentencesOf), [] as string[]];
  for (const text of new Set(sentences)) {
    if (bearsOnPlay(text)) notes.push(note("unreadSentence", { text }));
    else if (namesWeapon(text)) notes.push(note("notCarried", { text }));
    else (/\d/.test(text) ? figures : description).push(text);
  }
  if (figures.length > 0) notes.push(note("unused", { text: listed(figures) }));
  if (description.length > 0) notes.push(note("prose", { text: description.join(" / ") }));
  return notes;
}

/** The same for text that is no character's, of which there may be a great deal. */
export function notesOnStrayProse(prose: readonly string[]): Note[] {
  const sentences = [...new Set(prose.flatMap((text) => text.split(/\n(?!\p{Ll})/u)).flatMap(sentencesOf))];
  const rules = new Set(sentences.filter(bearsOnPlay));
  const others = sentences.filter((sentence) => !rules.has(sentence));
  return [
    ...(rules.size > 0 ? [note("unreadRules", { text: listed([...rules], MOST_STRAYS) })] : []),
    ...(others.length > 0 ? [note("skipped", { text: listed(others, MOST_STRAYS) })] : []),
  ];
}
