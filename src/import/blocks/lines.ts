import { canonicalSkill } from "../../text/skill-names.js";
import { isRanged, weaponsNamed } from "../entry/nearest-weapon.js";
import { numbersIn } from "../entry/values.js";
import { note } from "../notes.js";
import type { Attack, Transcript } from "../transcript.js";
import { DAMAGE_DICE, DIE, DRAINED, FIGURES } from "../words/damage.js";
import type { Label } from "../words/labels.js";
import { matchAt, pattern, wordCount, words } from "../words/pattern.js";
import { ONLY } from "../words/rules.js";
import { oneLine } from "../words/signs.js";
import { ABSENT, AND, AUTOMATIC, BONUS, DAMAGE, DODGE, EACH_ROUND, OR, POINTS, WITH } from "../words/terms.js";
import { findItems, type Item } from "./items.js";
import { HEADING } from "./markup.js";

const NO_DODGE = pattern(String.raw`${DODGE}[\s:]{0,3}(?:-\s)?(?:${ABSENT}|-(?![ \t]?\d))`);
/** Sheets print each skill's base beside its name: `Listen (20%) 55`, `Dodge (half DEX) 40`. */
const BASE =
  / ?\((?:(?:base )?(\d{1,2}) ?%|(?:half|1\/2) ?\p{Lu}{2,3})\)(?=:?[ \t]{1,2}(\d{1,3})(?: ?[%(,;]|\s[\d\p{Lu}]|\.?$))/gmu;
const CHANCE_THEN_NAME =
  /(?<=^|[,;\n]) ?(\d{1,3} ?%(?: ?\(\d+\/\d+\))?):? ([\p{L}.][^,;\n%]{0,40}?)(?=[,;\n]|\.?$|\.\n|:? \d{0,2}d\d)/gu;
/** Chinese and Japanese say `damage each round 1D4`. */
const EACH_THEN_DICE = pattern(String.raw`(?<=${DAMAGE}[ :]{0,2})(?=[每毎])(${EACH_ROUND}) ?(${DAMAGE_DICE})`, "g");
const PLACE = String.raw`(?:#|no\.? ?)?\d{1,3}`;
/** `(#1 and #3 only)`. */
const MEMBERS = pattern(
  String.raw` ?\((?=[^()]{0,60}(?:#|${ONLY}))(?:${ONLY} )?(${PLACE}(?:(?: ?(?:[,&]|${AND})){1,2} ?${PLACE}| ?- ?${PLACE}){0,20})(?: ${ONLY})?\)`,
);
/** In `his bodyguard has Handgun 70%` there is no telling whose skill it is. */
const SAID_OF_SOMEONE = pattern(`${words("has, have, had, with, имеет, имеют, есть, hat, haben, possède, tiene")} $`);

const DETAILS = Object.entries(FIGURES).map(
  ([part, source]) => [part as keyof Attack, pattern(String.raw`^[\s,;()]{0,6}(?:${source})\)?`)] as const,
);

const ROLLED = String.raw`(?=\d{0,3}d\d)${DAMAGE_DICE}`;
const NAME = String.raw`((?:\.?[\p{L}\d][\p{L}\d'./・·-]{0,25}\s){0,4}?\.?[\p{L}\d][\p{L}\d'./・·-]{0,25}(?: ?\([^()\d]{1,25}\))?(?:(?:[,:]| -)? ${AUTOMATIC})?)`;
const THEN_DAMAGE = String.raw`(?:[\s,:(-]{1,4}|(?<=\)))(?:(${DAMAGE})[\s:,]{1,3}(${DAMAGE_DICE}(?:${DRAINED})?)|\+?(${ROLLED}(?:${DRAINED})?|\d{1,2}(?= ${POINTS} of ${DAMAGE})))\)?`;
const JOIN = String.raw`[\s,;(]{0,4}(?:${OR}|(?<=[,;]\s?)|(?<=\()(?=${WITH}))\s?(?:${WITH}\s){0,2}(?:${words("weapon, weapons, weapon type, оружи*")}(?: \(|: )(?:e\.g\.,? )?)?`;
const OTHER = pattern(`${JOIN}${NAME}${THEN_DAMAGE}`, "y");
const OTHER_NAMED_AFTER = pattern(
  String.raw`${JOIN}(${ROLLED})\s(?:\(|${WITH}\s)(?:${WITH}\s)?(\p{L}+(?:\s[a-zа-я]+)?)\)?`,
  "y",
);
const LOOSE = pattern(String.raw`^(?:[\s,;:-]|\.(?!\d)){0,4}(?:${OR} )?${NAME}${THEN_DAMAGE}`);
const SURELY_ATTACK = pattern(`${BONUS}|${AUTOMATIC}`);
const SENTENCE_WORD = pattern(
  `${DAMAGE}|${DIE}|${EACH_ROUND}|^(?:${OR}|${AND})|` +
    words(`then, plus, if, for, per, each, take, takes, suffer, suffers, lose, loses, is, it, to, after, drains, causes, inflicts, deals, does, costs,
    roll, held, затем, плюс, если, за, на, теряет, получает, наносит, 造成, 失去, 与え, 失う`),
);
const LEADING_DAMAGE = pattern(
  String.raw`^ (?:${POINTS}(?: (?:of |de )?${DAMAGE}|(?= ?(?:[,.;\n]|$)))|${DAMAGE}(?! bonus))`,
);
/** A line's end parts remarks, unless a sentence runs on over it. */
const NEXT_LINE = /\n(?!\d{0,3}d\d|(?:damage|урон)\s|\p{Ll}{2}[^\n]{0,200}(?<!d\d.*)(?:\n|$))/u;
const NEXT_CLAUSE = /(?<=[\p{Ll}\p{Lo}]{2}\.)(?= )|(?=;)/u;
const NEXT_LISTED = pattern(String.raw`[,;\t]| (?:${AND}|${OR}) `);
const BEFORE_LISTED = pattern(String.raw`^(?:[\s:-]|\.(?!\d)|(?:carries|has|armed|${AND}|${WITH}) )+|\.$`, "g");

/**
 * Reads a stretch of a block into the transcript of each of its members. The stretch is cut into skills, attacks and
 * the text between them, and what of that text is no attack's is kept as prose.
 */
export function readLines(written: string, members: readonly Transcript[], under?: Label): void {
  const bases: string[] = [];
  const text = withNamesFirst(written)
    .replace(EACH_THEN_DICE, "$2 $1")
    .replace(BASE, (whole, base: string | undefined, value: string) =>
      Number(base ?? 0) <= Number(value) && bases.push(`base ${whole.trim()}`) ? "" : whole,
    );
  const items = findItems(text, members.length, under === "skills");
  members.forEach((transcript, member) => {
    const reader = { transcript, under, column: members.length > 1 ? ([member, members.length] as const) : undefined };
    transcript.unused.push(...bases);
    if (NO_DODGE.test(text)) transcript.skills.push({ name: "Dodge", value: "-" });
    readBetween(text.slice(0, items[0]?.start), undefined, reader);
    items.forEach((item, place) => {
      const after = (item.aside ?? "") + text.slice(item.end, items[place + 1]?.start);
      const [only = "", list = ""] = (reader.column && MEMBERS.exec(`${item.name} ${after.split("\n", 1)[0]}`)) ?? [];
      const chance = item.chance.values[member] ?? item.chance.values[0]!;
      if (only) transcript.unused.push(`${item.name.replace(only, "")}${only}`);
      if (chance === "" || (only && !isAmong(member + 1, list)))
        readBetween(after.replace(/^.*/, ""), undefined, reader);
      else
        readBetween(
          after.replace(only, ""),
          add({ ...item, name: item.name.replace(only, "") }, chance, text, transcript),
          reader,
        );
    });
  });
}

/** `50% Brawl, 35% Dodge` as `Brawl 50%, Dodge 35%`, where a stretch opens that way. */
function withNamesFirst(text: string): string {
  const [first] = /^\s*\d{1,3} ?%/.test(text) ? text.matchAll(CHANCE_THEN_NAME) : [];
  const name = first && text.slice(0, first.index).trim() === "" ? first[2]! : "";
  return canonicalSkill(name) || weaponsNamed(name).length > 0 ? text.replace(CHANCE_THEN_NAME, " $2 $1") : text;
}

function isAmong(member: number, list: string): boolean {
  const spans = [...list.matchAll(/(\d+)(?: ?- ?\D{0,4}(\d+))?/g)];
  return spans.some(([, first, last = first]) => member >= Number(first) && member <= Number(last));
}

function add(
  { name, damage, start, chance }: Item,
  value: string,
  text: string,
  transcript: Transcript,
): Attack | undefined {
  const printed = text.slice(chance.start, chance.end);
  const whole = chance.values.filter(Boolean).map(Number);
  const inFull = whole.flatMap((one) => [one, Math.floor(one / 2), Math.floor(one / 5)]);
  // Halves and fifths are often misprinted.
  if (![whole.join(), inFull.join()].includes(numbersIn(printed).join())) transcript.unused.push(`${name} ${printed}`);
  if (damage !== undefined) {
    transcript.attacks.push({ name, chance: value, damage });
    return transcript.attacks.at(-1);
  }
  transcript.skills.push({ name, value });
  if (SAID_OF_SOMEONE.test(text.slice(Math.max(0, start - 12), start)))
    transcript.notes.push(note("inSentence", { text: `${name} ${value}` }));
  return undefined;
}

interface Reader {
  readonly transcript: Transcript;
  readonly under: Label | undefined;
  /** In a group, which member this is and of how many. */
  readonly column: readonly [member: number, of: number] | undefined;
}

/** Reads the text between one chance and the next: the rest of an attack, attacks with no chance, and prose. */
function readBetween(between: string, attack: Attack | undefined, reader: Reader): void {
  if (!/[\p{L}\d]/u.test(between)) return;
  const { attacks } = reader.transcript;
  const text = between.replace(NO_DODGE, "\n").replaceAll(HEADING, "");
  (attack ? readTail(text, attack, attacks) : text).split(NEXT_LINE).forEach((line, place) => {
    let owner = place === 0 ? attack : undefined;
    let prose = "";
    for (const clause of line.split(NEXT_CLAUSE)) {
      const [matched = "", name = "", word, said, rolled] = LOOSE.exec(clause) ?? [];
      const isAttack =
        matched && !SENTENCE_WORD.test(name) && (word || SURELY_ATTACK.test(matched) || weaponsNamed(name).length > 0);
      if (isAttack) attacks.push((owner = { name: oneLine(name), damage: said ?? rolled! }));
      const rest = isAttack ? readTail(clause.slice(matched.length), owner!, attacks) : clause;
      if (owner) owner.remark = (owner.remark ?? "") + rest;
      else prose += rest;
    }
    keepProse(prose, reader);
  });
}

/** Under `Weapons`, those that are only named are carried: `.38 revolver, nightstick and handcuffs`. */
function keepProse(line: string, { transcript, under, column }: Reader): void {
  if (under !== "weapons") return void transcript[under === "powers" ? "powers" : "prose"].push(line);
  const cells = line.trim().split("\t");
  for (const piece of (cells.length === column?.[1] ? cells[column[0]]! : line).split(NEXT_LISTED)) {
    const name = piece.trim().replace(BEFORE_LISTED, "");
    const isWeapon =
      wordCount(name) <= 4 && !/[:%]|\dd\d/i.test(name) && weaponsNamed(name).some(({ natural }) => !natural);
    if (isWeapon) transcript.attacks.push({ name, damage: "" });
    else transcript.prose.push(piece);
  }
}

/** Takes an attack's figures off the front of the text, and then any other weapons with theirs: `or hook 1D4+1`. */
function readTail(text: string, attack: Attack, attacks: Attack[]): string {
  const shoots = ({ name }: Attack): boolean => weaponsNamed(name).some(isRanged);
  let rest = readDetails(text.replace(LEADING_DAMAGE, ""), attack);
  for (let found = otherWeapon(rest); found; found = otherWeapon(rest)) {
    const [other, length] = found;
    // A gun that is offered in place of a fist has a skill of its own.
    if (shoots(other) === shoots(attack)) other.chance = attack.chance;
    attacks.push(other);
    rest = readDetails(rest.slice(length).replace(LEADING_DAMAGE, ""), other);
  }
  return rest;
}

function readDetails(text: string, attack: Attack): string {
  for (const [part, detail] of DETAILS) {
    const found = attack[part] === undefined ? detail.exec(text) : null;
    if (!found) continue;
    Object.assign(attack, { [part]: part === "impale" || found.slice(1).find(Boolean)?.trim() });
    return readDetails(text.slice(found[0].length), attack);
  }
  return text;
}

function otherWeapon(text: string): [attack: Attack, length: number] | undefined {
  const isName = (name: string): boolean => !SENTENCE_WORD.test(name) && !/\n[\p{Lu}.]/u.test(name);
  const [matched, name = "", , said, rolled] = matchAt(OTHER, text, 0) ?? [];
  if (matched && isName(name)) return [{ name: oneLine(name), damage: said ?? rolled! }, matched.length];
  const [reversed, damage = "", weapon = ""] = matchAt(OTHER_NAMED_AFTER, text, 0) ?? [];
  return reversed && isName(weapon) ? [{ name: oneLine(weapon), damage }, reversed.length] : undefined;
}
