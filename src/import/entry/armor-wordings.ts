import { DIE, DRAINED } from "../words/damage.js";
import { pattern, words } from "../words/pattern.js";
import * as rules from "../words/rules.js";
import type { Source } from "../words/rules.js";
import { ABSENT, AND, DAMAGE, EACH_ROUND, OR, POINTS } from "../words/terms.js";

// The wordings by which a sentence about armor is taken apart.

/** What becomes of damage. `most` holds it to an amount, and `armor` sets that much against it. */
export type Harm = "none" | "noImpale" | "least" | "half" | "quarter" | "double" | "most" | "armor" | "full";

const AMOUNT = String.raw`(?<![\d.,/-])(${DIE}(?: ?\+ ?\d+)?|\d{1,5})(?:[.,]0+)?(?![.,/]?\d|-\d| ?%|d\d)`;
const FLAT = String.raw`(\d{1,2})(?![\d%/]|d\d)`;
const DEALS = words("do, does, deal*, inflict*, cause*, take*, suffer*, нанос*, получа*, zadaj*, 造成, 与え*");
const JUST = `(?: (?:${rules.ONLY}|${words("just, a maximum of, at most, no more than")}))?`;
/** In `which fire ignores` and `ignored by magic`, it is the armor that counts for nothing. */
const ARMOR_IGNORED = String.raw`(?<=ignores?)(?:\W*$| (?:it|its|this|them)\b)|(?<=ignored) by|.{0,20}armou?r`;
/** The first that fits is taken. */
export const HARMS = Object.entries({
  noImpale: rules.NO_IMPALE,
  least: rules.LEAST_HARM,
  half: rules.HALF_HARM,
  quarter: rules.QUARTER_HARM,
  double: rules.DOUBLE_HARM,
  none: `(?<!not )${rules.NO_HARM}(?!${ARMOR_IGNORED})`,
  most: `${DEALS}${JUST} ?${FLAT}|^(?:${rules.ONLY} )?${FLAT}(?: ${POINTS}(?: of)?)? ${DAMAGE}`,
  armor: `${AMOUNT}(?:[ -]?${POINTS})?(?: of armou?r)? ${words("against, vs, versus, против, gegen, contre, contra")}`,
  full: rules.FULL_HARM,
}).map(([harm, sign]) => [harm as Harm, pattern(sign)] as const);
export const SOURCES = Object.entries(rules.SOURCES).map(
  ([source, names]) => [source as Source, pattern(names, "g")] as const,
);

export const KINDS_OF_WEAPON: readonly Source[] = [
  "blunt",
  "buckshot",
  "firearm",
  "shot",
  "impaling",
  "edged",
  "melee",
  "silver",
];

export const AMOUNTS = pattern(AMOUNT, "g");
export const WEAPONS = pattern(rules.WEAPONS);
export const ANYTHING = pattern(rules.ANYTHING);
export const ONLY = pattern(rules.ONLY);
export const DENIES = pattern(rules.DENIES);
export const HARMING = pattern(rules.HARMING);
export const HOW_MUCH = pattern(words("normal damage, normally, full, extra, additional, more"));
export const AT_TIMES = pattern(`${rules.AT_TIMES}|${rules.CIRCUMSTANCE}`);
export const IN_CIRCUMSTANCES = pattern(String.raw`\b(?:if|when|while)\b|${rules.CIRCUMSTANCE}`);
export const IGNORES = pattern(words("ignor*"));
export const REGAINS = pattern(rules.REGAINS);
export const WEARS_AWAY = pattern(rules.WEARS_AWAY);
export const OF_A_WARD = pattern(`${DAMAGE}|${POINTS}|\\d|${words("armor, armour, ward, spell, cast, gone, lasts")}`);
const STRIKES = `${DAMAGE}|${rules.NO_HARM}|${rules.HARMING}|${words("kill*, destroy*, stop*, shot*, hit, hits, blow*, attack*, убить, уби*")}`;
export const HEAD_ONLY = pattern(
  `^(?=.*${rules.HEAD})(?=.*(?:${rules.ONLY}|${rules.EXCEPT}|must))(?=.*(?:${STRIKES}))`,
);
export const HARD_TO_SEE =
  /(?:invisib|(?:attacks? (?:against|on)|to (?:attack|hit|strike)) (?:it|them)\b).*penalty die|penalty die.* to (?:attack|hit|strike) (?:it|them)\b/i;
export const HEALS_EACH_ROUND = pattern(String.raw`^(?!.*\d${DRAINED}).*${EACH_ROUND}`);
export const EXCEPTS = pattern(
  String.raw`^[\s,(]*(?:${rules.EXCEPT}|${rules.ONLY}|${words("though, although, however, но, 但")})`,
);
export const OTHER_THAN = pattern(String.raw`^[\s,(]*${rules.OTHER_THAN}`);
/** Within a clause, it turns part of what is named into its opposite. */
export const TURNS = pattern(`${rules.OTHER_THAN}|${words("not, without, nicht")}|n['’]t|ていない|未`);
const JOINERS = `${rules.OTHER_THAN}|${words("but, though, although, plus, unless, while, that, which, но")}`;
export const NEXT_CLAUSE = pattern(String.raw`(?=\(|,\D| \+ \D| (?:${AND}|${OR}|${JOINERS}) |但)|(?<=\))`);
export const EXAMPLES = /\((?:incl|e\.g|i\.e|such as|включая)[^()\d]*\)|\(\d\)(?= \p{L})/giu;
export const SAME_SUBJECT = /^ and (?:cannot|do not|does not) impale/i;
export const NOTHING_BUT = /\bnothing (?:but|except|save|other than)\b/i;
/** Chinese and Japanese name the exception first. */
export const EXCEPTION_FIRST = /^(?:除了?([^\d]+?)[以之]?外|([^\d]+?)以外)(.+)/u;
const NEVER_MET = "cold, radiation, disease";
/** In `immune to cold and fire`, the list goes on. */
export const NEVER_MET_FIRST = pattern(
  String.raw`(?:${words(NEVER_MET)}(?:,? (?:and|or)|,) )+(?=(?:${Object.values(rules.SOURCES).join("|")})(?: weapons)?(?:$|,| and | or ))`,
);
/** Other ways to say points of armor. */
export const SOAKS =
  /(?:ignores|absorbs|stops) (?:the first )?(\d+) points? of (?:any |all )?damage(?: (?:from|of|per) (?:each |every |any )?(?:attack|hit|blow))?|reduces (?:any|all) damage(?: taken)? by (\d+)(?: points?)?/i;
export const COUNTED = pattern(String.raw`^\+?${AMOUNT}|${AMOUNT}[ -]?${POINTS}|\(${AMOUNT}\)|: ${AMOUNT}$`);
/** Words that make a rule out of what would be a description of a hide. */
export const RULE = pattern(
  `${DAMAGE}|%|${rules.ONLY}|${rules.AT_TIMES}|${rules.OTHER_THAN}|${words("cannot, never, per, each, more, less, extra, from, against, see, invisib*, resist*, penalty, см, против")}`,
);
/** What goes without saying, or can never come up in a fight that is played here. */
export const IDLE = pattern(
  String.raw`^\P{L}*(?:(?:-|${ABSENT})(?: natural)?(?: armou?r)?|(?:(?:${AND}|${OR}) )?${words(`${NEVER_MET}, incorporeal, however, additionally, in addition, also, ただし`)})?\P{L}*$|` +
    `round(?:ed|ing)? down|округл|abgerundet|zaokrągl|切り捨て|向下取整|impaling or not|^ or not`,
);
const [DIES, AT_ZERO] = [words("dead, death, die, dies, killed, destroyed, смерт*, погиба*"), words("zero, 0, нул*")];
export const OF_DYING = pattern(`${DIES}|${AT_ZERO}`);
export const DIES_AS_ANY = pattern(
  `^(?=.*${DIES})(?=.*${AT_ZERO})(?!.*${words("again, rise*, return*, reform*, never, instead, not die")})`,
);
export const RULE_WORD = pattern(
  [
    rules.NO_HARM,
    rules.HARMING,
    rules.LEAST_HARM,
    rules.HALF_HARM,
    rules.QUARTER_HARM,
    rules.REGAINS,
    rules.WEARS_AWAY,
    rules.ONLY,
    DEALS,
    "penalty",
  ].join("|"),
);
/** In prose, a sentence with these is about someone else, or about what the character itself deals. */
export const OF_OTHERS = pattern(
  words("victim*, target*, investigator*, anyone, those, roll, range, door, жертв*, цель, сыщик*, 目标, 受害者") +
    String.raw`|${words("his, her, its, their")} (?:\S+ )?(?:${rules.WEAPONS}|${Object.values(rules.SOURCES).join("|")})`,
);
