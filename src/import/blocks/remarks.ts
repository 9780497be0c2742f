import { quote } from "../../text/suggest.js";
import { weaponsNamed } from "../entry/nearest-weapon.js";
import type { Attack } from "../sheet.js";
import { DAMAGE_DICE, DIE } from "../words/damage.js";
import { matchAt, pattern, wordCount, words } from "../words/pattern.js";
import { oneLine } from "../words/signs.js";
import {
  BONUS,
  MANEUVER,
  CAPACITY,
  DAMAGE,
  FEET,
  IMPALE,
  MALFUNCTION,
  OR,
  POINTS,
  RANGE,
  SHOTS,
  WITH,
  YARDS,
} from "../words/terms.js";

/** What the words between one percentage and the next come to. */
export interface Remarks {
  /** Further weapons for the same chance: `or cargo hook 1D4+1`. */
  readonly others: Attack[];
  /** Attacks on lines of their own, with no chance. */
  readonly loose: Attack[];
  readonly notes: string[];
}

const DISTANCE = String.raw`\d{1,4}(?: ?/ ?\d{1,4}){0,2} ?`;
const UNIT = `(?:${YARDS}|${FEET})`;
const GAP = String.raw`^[\s,;()]{0,6}`;

const DETAILS = (
  [
    ["range", String.raw`${RANGE}:? (${DISTANCE}${UNIT}?|str/5(?: ${UNIT})?|touch)|(${DISTANCE}${UNIT})`],
    ["malfunction", String.raw`${MALFUNCTION}\.?:? (\d{1,3})`],
    [
      "capacity",
      String.raw`${CAPACITY}:? (\d{1,3})|(\d{1,3}) (?:${CAPACITY}|${words("rounds, shots, патрон*, заряд*")})(?! of| ?per| ?/)`,
    ],
    [
      "shots",
      String.raw`${SHOTS}:? (\d(?: ?\(\d\)|/\d| or \d)?(?: or full auto)?)|(\d(?: ?\(\d\))?) ${SHOTS} ?(?:per |/)round`,
    ],
    ["impale", String.raw`(?<!\n.*)\+? ?(${IMPALE}|(?<=\()i(?=\)))`],
  ] as const
).map(([part, source]) => [part, pattern(`${GAP}(?:${source})\\)?`)] as const);

const ROLLED = String.raw`(?=\d{0,3}d\d)(${DAMAGE_DICE})`;
const NAME = String.raw`((?:\.?[\p{L}\d][\p{L}\d'./-]{0,25}\s){0,3}?\.?[\p{L}\d][\p{L}\d'./-]{0,25}(?: \([^()\d]{1,25}\))?)`;
const THEN_DAMAGE = String.raw`[\s,:(-]{1,4}(?:(${DAMAGE})[\s:,]{1,3})?${ROLLED}\)?`;
const JOIN = String.raw`[\s,;(]{0,4}(?:${OR}|(?<=[,;]\s?))\s?(?:${WITH}\s){0,2}`;
const OTHER = pattern(`${JOIN}${NAME}${THEN_DAMAGE}`, "y");
const OTHER_NAMED_AFTER = pattern(
  String.raw`${JOIN}${ROLLED}\s(?:\(|${WITH}\s)(?:${WITH}\s)?(\p{L}+(?:\s[a-zа-я]+)?)\)?`,
  "y",
);
const LOOSE = pattern(String.raw`^(?:[\s,;:-]|\.(?!\d)){0,4}(?:${OR} )?${NAME}${THEN_DAMAGE}`);
const SENTENCE_WORD = pattern(
  `${DAMAGE}|${DIE}|^${OR}|` +
    words(`then, plus, and, if, for, per, each, take, takes, suffer, suffers, lose, loses, is, it, to, after, drains, causes, inflicts, deals, does, costs,
    затем, плюс, и, если, за, на, теряет, получает, наносит`),
);
/** A line's end parts remarks, unless a sentence runs on over it. */
const NEXT_REMARK = /\n(?!\d{0,3}d\d|(?:damage|урон)\s|\p{Ll}{2}[^\n\d]{0,200}(?:\n|$))|(?<=\p{Ll}{2}\.) |;/u;
/** An attack told in words: `Grasp: the target is held`. */
const DESCRIBED = pattern(String.raw`^\p{L}+(?: \S+){0,2}: \p{L}|${MANEUVER}`);
const NAMES_BONUS = pattern(BONUS);
const HAS_DAMAGE = pattern(String.raw`${DIE}|${DAMAGE}[:,]? \d|\d (?:\p{L}+ ){0,2}${DAMAGE}`);
const OR_WEAPON = pattern(String.raw`^${OR} (?:${WITH} )?(?:weapon|оружие)`);
const LEADING_DAMAGE = pattern(String.raw`^ (?:${POINTS} (?:of |de )?)?${DAMAGE}(?! bonus)`);

/** Reads what follows an attack, or what stands between other things where `attack` is undefined. */
export function readRemarks(text: string, attack: Attack | undefined, amongAttacks: boolean): Remarks {
  const remarks: Remarks = { others: [], loose: [], notes: [] };
  const rest = attack ? readTail(text, attack, remarks.others) : text;
  rest.split(NEXT_REMARK).forEach((line, place) => {
    const [matched = "", name = "", word, damage = ""] = LOOSE.exec(line) ?? [];
    if (matched && !SENTENCE_WORD.test(name) && (word || weaponsNamed(name).length > 0 || NAMES_BONUS.test(damage))) {
      const loose = { name: oneLine(name), damage };
      remarks.loose.push(loose);
      remarks.notes.push(...notPlayed(readTail(line.slice(matched.length), loose, remarks.loose), loose));
    } else if (place === 0 && attack) {
      remarks.notes.push(...notPlayed(line, attack));
    } else if (HAS_DAMAGE.test(line) || (amongAttacks && DESCRIBED.test(line))) {
      remarks.notes.push(`${quote(bare(line))} was not understood and is not played.`);
    }
  });
  return remarks;
}

function bare(remark: string): string {
  return oneLine(remark).replace(/^[\s,.;)]+|[\s,.;(]+$/g, "");
}

function notPlayed(text: string, { name }: Attack): string[] {
  const remark = bare(text);
  const why = OR_WEAPON.test(remark) ? "names no weapon and is left out" : "is not played";
  return wordCount(remark) > 0 ? [`after ${quote(name)}, ${quote(remark)} ${why}.`] : [];
}

/** Takes an attack's figures off the front of the text, and then any other weapons with theirs. */
function readTail(text: string, attack: Attack, others: Attack[]): string {
  let rest = readDetails(text.replace(LEADING_DAMAGE, ""), attack);
  for (let other = otherWeapon(rest); other; other = otherWeapon(rest)) {
    others.push(other.attack);
    rest = readDetails(rest.slice(other.length).replace(LEADING_DAMAGE, ""), other.attack);
  }
  return rest;
}

/** Takes a gun's figures off the front of the text. */
function readDetails(text: string, attack: Attack): string {
  for (const [part, detail] of DETAILS) {
    const found = attack[part] === undefined ? detail.exec(text) : null;
    if (!found) continue;
    if (part === "impale") attack.impale = true;
    else attack[part] = found.slice(1).find(Boolean)?.trim();
    return readDetails(text.slice(found[0].length), attack);
  }
  return text;
}

function otherWeapon(text: string): { attack: Attack; length: number } | undefined {
  const [matched, name = "", , damage = ""] = matchAt(OTHER, text, 0) ?? [];
  if (matched && isName(name)) return { attack: { name: oneLine(name), damage }, length: matched.length };
  const [reversed, dice = "", weapon = ""] = matchAt(OTHER_NAMED_AFTER, text, 0) ?? [];
  return reversed && isName(weapon)
    ? { attack: { name: oneLine(weapon), damage: dice }, length: reversed.length }
    : undefined;
}

function isName(text: string): boolean {
  return !SENTENCE_WORD.test(text) && !/\n[\p{Lu}.]/u.test(text);
}
