import { LETTER, words } from "./pattern.js";
import { BONUS, CAPACITY, EACH_ROUND, FEET, HALF, IMPALE, MALFUNCTION, POINTS, RANGE, SHOTS, YARDS } from "./terms.js";

export const DIE = String.raw`(?<!${LETTER}|\d)\d{0,4}d\d{1,5}(?!\d)`;

/** A number that is not the start of a calibre, a range, a chance or more dice. */
const FLAT = String.raw`\d{1,4}(?![\d%]|[.,]\d|-?${LETTER}| ?(?:${YARDS}|${FEET}))`;

const OWN = String.raw`(?:${words("its, his, her, their, the, of")}\s){0,2}`;

/** `DB`, `{DB}`, `½ DB`, `DB/2`, `damage bonus(1D4)`. */
export const BONUS_TERM = String.raw`(?:(?:1/2|${HALF})\s?×?${OWN})?${OWN}[{@]?${BONUS}\}?(?: ?/ ?2(?![\dd]))?(?: ?\([+-]?(?:${DIE}|\d)\))?`;

const PLUS = String.raw`\s{0,3}(?:\+ ?-?|${words("plus, плюс")})\s{0,3}`;

const TERM = `(?:${BONUS_TERM}|${DIE}|${FLAT})`;

const SUM = String.raw`${TERM}(?:(?:${PLUS}| ?-\s?|×)${TERM}| ?\( ?\+ ?${TERM} ?\)){0,8}`;

/** What dice may come off, other than hit points. */
export const DRAINABLE = {
  str: words("str, strength, сил, силы, siły, 筋力, 力量"),
  con: words("con, constitution, вын, kon, kondycji, 体质, 體質"),
  siz: words("siz"),
  dex: words("dex, dexterity, лвк, zr, zręczności, 敏捷"),
  int: words("int, intelligence, инт, 智力"),
  pow: words("pow, мощ, мощи, moc, mocy, 意志"),
  mp: words("mp, magic points, magic point, пм, pm, マジック・ポイント, 魔法值"),
  san: words("san, sanity, рассудка, poczytalności, 正気度, 理智"),
};

/** What follows such dice: `1D6 POW`, `2D10 points of STR`. */
export const DRAINED = String.raw`(?: ${POINTS}(?: of)?)? ?の?(?:${Object.values(DRAINABLE).join("|")}|${words("app")})`;

/** A whole damage expression, with a shotgun's bands. */
export const DAMAGE_DICE = String.raw`${SUM}(?: ?/\s?(?=\d{0,2}d\d)${SUM}){0,2}`;

const DISTANCE = String.raw`\d{1,4}(?: ?/ ?\d{1,4}){0,2} ?`;
const UNIT = `(?:${YARDS}|${FEET})`;
const RATE = String.raw`\d(?: ?\(\d\)|/\d| or \d)?(?: or full auto)?`;

/** What else an attack's line may give. The value is in whichever group matches. */
export const FIGURES = {
  range: String.raw`${RANGE}:? (${DISTANCE}${UNIT}?|str/5(?: ${UNIT})?|${words("touch, melee, タッチ, 接触")})|(${DISTANCE}${UNIT})`,
  malfunction: String.raw`${MALFUNCTION}\.?:? (\d{1,3})`,
  capacity: String.raw`${CAPACITY}:? (\d{1,3})|(\d{1,3}) (?:${CAPACITY}|${words("rounds, shots, патрон*, заряд*")})(?! of| ?per| ?/)`,
  shots: String.raw`${SHOTS}:? (${RATE})|(${RATE}) ?(?:${SHOTS} ?)?${EACH_ROUND}`,
  impale: String.raw`(?<!\n.*)\+? ?(${IMPALE}|(?<=\()i(?=\)))`,
};
