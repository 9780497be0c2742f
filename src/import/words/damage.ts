import { LETTER, words } from "./pattern.js";
import { BONUS, FEET, HALF, POINTS, YARDS } from "./terms.js";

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
  str: words("str, strength, сил, силы, 力量"),
  con: words("con, constitution, вын, 体质, 體質"),
  siz: words("siz"),
  dex: words("dex, dexterity, лвк, 敏捷"),
  int: words("int, intelligence, инт, 智力"),
  pow: words("pow, мощ, мощи, 意志"),
  mp: words("mp, magic points, magic point, пм, 魔法值"),
  san: words("san, sanity, рассудка, 理智"),
};

/** What follows such dice: `1D6 POW`, `2D10 points of STR`. */
export const DRAINED = String.raw`(?: ${POINTS}(?: of)?)? ?(?:${Object.values(DRAINABLE).join("|")}|${words("app")})`;

/** A whole damage expression, with a shotgun's bands. */
export const DAMAGE_DICE = String.raw`${SUM}(?: ?/\s?(?=\d{0,2}d\d)${SUM}){0,2}`;
