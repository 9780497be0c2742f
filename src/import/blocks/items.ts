import { canonicalSkill } from "../../text/skill-names.js";
import { weaponsNamed } from "../entry/nearest-weapon.js";
import { numbersIn, withHalves } from "../entry/values.js";
import { BONUS_TERM, DAMAGE_DICE, DRAINED, FIGURES } from "../words/damage.js";
import { LETTER, matchAt, pattern, wordCount, words } from "../words/pattern.js";
import { oneLine } from "../words/signs.js";
import { DAMAGE, FRACTION, POINTS } from "../words/terms.js";

/** A number that may be the chance of a skill or an attack. */
interface Chance {
  readonly start: number;
  readonly end: number;
  /** One, or one for each member of a group; empty for a member who has none. */
  readonly values: readonly string[];
  /** It has a percent sign, or its half and fifth. */
  readonly sure: boolean;
  readonly halved: boolean;
}

/** A name, and where in the text it starts. */
interface Named {
  readonly name: string;
  readonly start: number;
}

/** A skill or an attack, found by its chance. All from `start` to `end` is in one of its parts, or is punctuation. */
export interface Item extends Named {
  readonly end: number;
  readonly chance: Chance;
  /** Left out for a skill, and empty for an attack that states none. */
  readonly damage?: string;
  /** Words between the chance and the damage. */
  readonly aside?: string;
}

const MOST_ITEMS = 200;

const PART = String.raw`(?:${FRACTION}:? ?)?\d{1,3}%?`;
const IN_BRACKETS = String.raw`,?\s{0,2}[([] ?${PART} ?[/,;]\s?${PART} ?[)\]]`;
const IN_A_ROW = String.raw`,? ?[/,] ?${PART} ?[/,] ?${PART}(?<=/ ?\d+%?|${LETTER}:? \d+%?)`;
// A whole number that is no part of dice, a calibre, a range, a Sanity loss or a model's name such as M1911.
const STARTS = String.raw`(?<![\d.+#/×]|\d[d,-])(?<!${LETTER}-?(?=\d+(?! ?%|\d)))`;
const ENDS = String.raw`(?!\d|[.,-]\d|-?${LETTER}| ?/ ?\d*d\d)`;
const CHANCE = pattern(String.raw`${STARTS}(\d{1,3})${ENDS}( ?%)?(${IN_BRACKETS}|${IN_A_ROW})?`, "g");
const ANOTHER = pattern(String.raw`[ \t/,]{1,3}(?:(\d{1,3})(?![\dd])(?: ?%)?(?: ?\(\d+/\d+\))?|(-)(?=[\s,]|$))`, "y");
const LACKING = /(?:[ \t]{1,3}-)+[ \t]{1,3}$/;

const AMOUNT = `(${DAMAGE_DICE}(?:${DRAINED})?)`;
const SAID = String.raw`${DAMAGE}\.?[\s:,=-]{0,4}(?:${words("equals, equal to, is, of, равен, 为, 為")}\s?)?\+?${AMOUNT}`;
/** With no word for damage before them, dice that count something else are not damage: `1D3 victims`. */
const COUNTS = String.raw`\d{0,3}d\d+ (?!${DAMAGE}|${POINTS})[a-z]{3,20}s\b(?! \d| [a-z]+ \d)`;
const UNSAID = String.raw`\+?(?=\d{0,3}d\d|${BONUS_TERM})(?!${COUNTS})${AMOUNT}`;
const FILLER = words("to hit, chance to hit, deals, does, doing, inflicts, for, на попадание, наносит");
/** What may come between a chance and its damage: `(Base)`, `2/round`. */
const BETWEEN = String.raw`(?:[ ,]{1,2}(?:[([](?![^)\]]*d\d)[^()[\]%\n]{1,60}[)\]]|${`${FIGURES.shots}|${FIGURES.range}`.replace(/(?<!\\)\((?!\?)/g, "(?:")})){0,3}`;
const AT_ONCE = pattern(String.raw`(${BETWEEN})(?:[ ,]{1,2}${FILLER}){0,2}[\s,;:()/-]{0,6}(?:${SAID}|${UNSAID})`, "y");
const AFTER_WORDS = pattern(String.raw`([^%\n.;]{1,60}?)${SAID}`, "y");
const IN_WORDS = pattern(String.raw`[\s,;:-]{0,4}${DAMAGE}`, "y");
const BEFORE_CHANCE = pattern(
  String.raw`[ \t,:(]{1,3}(?:${DAMAGE}:? )?(?=\d{0,3}d\d)(${DAMAGE_DICE})(?: ${DAMAGE})?[ \t,)(]{1,3}$`,
);

/** Fighting skills that no catalogue weapon is named for. */
const OTHER_FIGHTING = ["brawl", "whip", "garrote", "flail", "chainsaw", "flamethrower"];

export function findItems(text: string, members: number, amongSkills: boolean): Item[] {
  const items: Item[] = [];
  let chance = nextChance(text, 0, members);
  while (chance && items.length < MOST_ITEMS) {
    const item = isOfProse(text, chance) ? undefined : itemAt(text, items.at(-1)?.end ?? 0, chance, amongSkills);
    if (item) items.push(item);
    chance = nextChance(text, item?.end ?? chance.end, members);
  }
  return items;
}

function nextChance(text: string, from: number, members: number): Chance | undefined {
  const found = matchAt(CHANCE, text, from);
  if (!found) return undefined;
  const { 0: whole, 1: value = "", 2: percent, 3: halves, index: start } = found;
  const alone = { start, end: start + whole.length, values: [value], sure: !!(percent ?? halves), halved: !!halves };
  const slashed = /[([]/.test(whole) ? [] : numbersIn(whole);
  if (members === 3 && slashed.length === 3 && !withHalves(slashed)) return { ...alone, values: slashed.map(String) };

  // In a group, a dash stands for a member who has no such skill.
  const lacking = members > 1 ? LACKING.exec(text.slice(Math.max(from, start - 40), start))?.[0].match(/-/g) : [];
  const values = [...(lacking ?? []).map(() => ""), value];
  let { end } = alone;
  while (values.length < Math.max(3, members)) {
    const [gap, another, none] = matchAt(ANOTHER, text, end) ?? [];
    if (!gap || (none && values.length >= members)) break;
    values.push(another ?? "");
    end += gap.length;
  }
  if (withHalves(values.map(Number))) return { ...alone, end };
  // `Brawl - 45% - 1D3` has dashes too.
  const punctuated = values.filter(Boolean).length === 1 && !text.slice(start - 1, end).includes("\t");
  return values.length === members && !punctuated ? { ...alone, values, end } : alone;
}

/** `a 30% chance`, `10 yards`, `-20%`, and the calibre in `Rifle 303 40%`. */
function isOfProse(text: string, { start, end, sure }: Chance): boolean {
  const [before, next] = [text.slice(Math.max(0, start - 3), start), text.slice(end, end + 16)];
  if (/^ (?:chance(?! to hit)|of |bonus|penalty|шанс|вероятн)/.test(next) || /\d ?-$|(?<!\p{L})\s-$/u.test(before))
    return true;
  return !sure && /^ (?:\p{Ll}|\d+ ?%)/u.test(next) && !/^ (?:\p{Ll}+ ){1,2}\d/u.test(next);
}

function itemAt(text: string, floor: number, chance: Chance, amongSkills: boolean): Item | undefined {
  const { start, end } = chance;
  const skill = skillBefore(text, floor, start);
  const asSkill = skill && { ...skill, end, chance };
  const [matched, aside, said, unsaid] = matchAt(AT_ONCE, text, end) ?? [];
  const known = canonicalSkill(skill?.name ?? "") ?? "";
  const fights = OTHER_FIGHTING.includes(known) || weaponsNamed(skill?.name ?? "").length > 0;
  if (skill && !fights && (said === undefined || known === "dodge")) return asSkill;
  if (!chance.sure && matched === undefined) return asSkill;

  const named = { ...nameBefore(text, floor, start), chance };
  if (wordCount(named.name) === 0) return undefined;
  if (matched !== undefined) return { ...named, end: end + matched.length, damage: said ?? unsaid, aside };
  const [later, between = "", damage] = matchAt(AFTER_WORDS, text, end) ?? [];
  // A capital starts the next attack.
  if (later && !/\p{Lu}\p{Ll}/u.test(between)) return { ...named, end: end + later.length, damage, aside: between };
  if (matchAt(IN_WORDS, text, end)) return { ...named, end, damage: "" };
  const [lead, early] = BEFORE_CHANCE.exec(text.slice(Math.max(floor, start - 60), start)) ?? [];
  if (lead) return { ...nameBefore(text, floor, start - lead.length), chance, end, damage: early };

  if (/ (?:has|have|had) /.test(named.name)) return asSkill;
  const isWeapon = weaponsNamed(named.name).length > 0;
  if (skill && (!isWeapon || wordCount(named.name) <= wordCount(skill.name))) return asSkill;
  const next = text.slice(end, end + 2);
  const inSentence = (/^ \p{Ll}/u.test(next) && !chance.halved) || (/^\p{Ll}/u.test(named.name) && !isWeapon);
  if (inSentence || wordCount(named.name) > LONGEST_NAME) return undefined;
  const isAttack = !amongSkills && (isWeapon || chance.halved || next.startsWith(","));
  return { ...named, end, ...(isAttack && { damage: "" }) };
}

const LOOK_BACK = 120;
const LONGEST_NAME = 5;

/** The words before a figure, with whatever is in brackets hidden, so that its commas and capitals part nothing. */
function wordsBefore(text: string, from: number, to: number): { start: number; plain: string; masked: string } {
  const start = Math.max(from, to - LOOK_BACK);
  const plain = text.slice(start, to).replace(/(?: ?\((?:regular|normal|full)\)| regular)?[\s:=,([-]*$/i, "");
  return { start, plain, masked: plain.replace(/\([^()]*\)/g, (aside) => `(${"_".repeat(aside.length - 2)})`) };
}

function after(masked: string, separator: RegExp): number {
  const last = [...masked.matchAll(separator)].at(-1);
  return last ? last.index + last[0].length : 0;
}

/** The skill of the game whose name ends here, even across a line break. */
function skillBefore(text: string, from: number, to: number): Named | undefined {
  const { start, plain, masked } = wordsBefore(text, from, to);
  const clause = after(masked, /[;,:\t]|(?<=\p{L}{5}|\P{L})\.\s/gu);
  for (const { index, 0: letter } of [...masked.slice(clause).matchAll(/(?<![\p{L}/_(-])\p{L}/gu)].slice(
    -LONGEST_NAME,
  )) {
    // In the middle of a sentence, only a capital starts a skill's name; `Pistol whip` is not Whip.
    if (/\p{Ll}/u.test(letter) && !/(?:^|\n)[\s)]*(?:(?:and|и) )?$/.test(masked.slice(clause, clause + index)))
      continue;
    const name = plain.slice(clause + index);
    if (canonicalSkill(name)) return { name: oneLine(name), start: start + clause + index };
  }
  return undefined;
}

/** The name of the attack that ends here, without what is left of the line or the sentence before it. */
function nameBefore(text: string, from: number, to: number): Named {
  const { start, plain, masked } = wordsBefore(text, from, to);
  let at = after(masked, /[;\n\t]|[,:.!?] |\dd\d+(?:\+\w+)* (?=[^+])/g);
  const line = after(masked, /\n/g);
  const opensLine = line > 0 || text[start - 1] === "\n" || start === 0;
  // `Knife, small` is one name, and so is a name that a line break has cut.
  if (opensLine && wordCount(masked.slice(line)) <= 4 && !/[;:\t]|\dd\d/.test(masked.slice(line))) at = line;
  const above = after(masked.slice(0, Math.max(0, line - 1)), /[;\n\t]|[,:] /g);
  const cut = /^ ?(?:\p{Lu}|\.?\d(?!\d*d\d))\S*(?: \S+)?(?<![.,:;])\n$/u.test(masked.slice(above, line));
  if (at === line && cut && /^[\p{Ll}(]/u.test(masked.slice(line))) at = above;
  const name = masked.slice(at);
  const runsOn =
    /^\P{L}*\p{Ll}/u.test(name.replace(/^\s*\.?\d.*/s, "")) || wordCount(name) > LONGEST_NAME || /^\s*\(/.test(name);
  if (runsOn && !/^\s*\p{Ll}+ \.\d+$/u.test(name))
    at += [...name.matchAll(/(?<=\s)(?<!(?:\p{Lu}\S*|\.\d+)\s)(?:\p{Lu}|\.\d\d|\d+-gauge)/gu)].at(-1)?.index ?? 0;
  const own = oneLine(plain.slice(at)).replace(/^(?:[^\p{L}\d."«]|\.(?!\d)|(?:or|and|или) )+/u, "");
  return { name: own.split("(").length > own.split(")").length ? `${own})` : own, start: start + at };
}
