import type { Roll } from "../../../sim/catalog/entry.js";
import { DIE, DRAINED } from "../words/damage.js";
import { pattern, wordCount, words } from "../words/pattern.js";
import * as rules from "../words/rules.js";
import type { Source } from "../words/rules.js";
import { ABSENT, AND, DAMAGE, EACH_ROUND, OR, POINTS } from "../words/terms.js";
import { rollOf } from "./values.js";

// What a sentence about armor says, clause by clause.

/** What becomes of damage. `most` holds it to an amount, and `armor` sets that much against it. */
export type Harm = "none" | "noImpale" | "least" | "half" | "quarter" | "double" | "most" | "armor" | "full";

/** This harm from these sources, or from anything where there are none. */
export interface Resistance {
  readonly harm: Harm;
  readonly amount?: Roll;
  readonly sources: Source[];
  readonly except: Source[];
}

export interface Rules {
  readonly resistances: Resistance[];
  readonly points: Roll[];
  regains?: Roll;
  wearsAway?: true;
  headOnly?: true;
  hardToSee?: true;
  /** Some clause is in none of those. */
  unread?: true;
}

const AMOUNT = String.raw`(?<![\d.,/-])(${DIE}(?: ?\+ ?\d+)?|\d{1,5})(?:[.,]0+)?(?![.,/]?\d|-\d| ?%|d\d)`;
const FLAT = String.raw`(\d{1,2})(?![\d%/]|d\d)`;
const DEALS = words("do, does, deal*, inflict*, cause*, take*, suffer*, нанос*, получа*, zadaj*, 造成, 与え*");
const JUST = `(?: (?:${rules.ONLY}|${words("just, a maximum of, at most, no more than")}))?`;
/** In `which fire ignores` and `ignored by magic`, it is the armor that counts for nothing. */
const ARMOR_IGNORED = String.raw`(?<=ignores?)(?:\W*$| (?:it|its|this|them)\b)|(?<=ignored) by|.{0,20}armou?r`;
/** The first that fits is taken. */
const HARMS = Object.entries({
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
const SOURCES = Object.entries(rules.SOURCES).map(
  ([source, names]) => [source as Source, pattern(names, "g")] as const,
);

const KINDS_OF_WEAPON: readonly Source[] = [
  "blunt",
  "buckshot",
  "firearm",
  "shot",
  "impaling",
  "edged",
  "melee",
  "silver",
];

const AMOUNTS = pattern(AMOUNT, "g");
const WEAPONS = pattern(rules.WEAPONS);
const ANYTHING = pattern(rules.ANYTHING);
const ONLY = pattern(rules.ONLY);
const DENIES = pattern(rules.DENIES);
const HARMING = pattern(rules.HARMING);
const HOW_MUCH = pattern(words("normal damage, normally, full, extra, additional, more"));
const AT_TIMES = pattern(`${rules.AT_TIMES}|${rules.CIRCUMSTANCE}`);
const IN_CIRCUMSTANCES = pattern(String.raw`\b(?:if|when|while)\b|${rules.CIRCUMSTANCE}`);
const IGNORES = pattern(words("ignor*"));
const REGAINS = pattern(rules.REGAINS);
const WEARS_AWAY = pattern(rules.WEARS_AWAY);
const OF_A_WARD = pattern(`${DAMAGE}|${POINTS}|\\d|${words("armor, armour, ward, spell, cast, gone, lasts")}`);
const STRIKES = `${DAMAGE}|${rules.NO_HARM}|${rules.HARMING}|${words("kill*, destroy*, stop*, shot*, hit, hits, blow*, attack*, убить, уби*")}`;
const HEAD_ONLY = pattern(`^(?=.*${rules.HEAD})(?=.*(?:${rules.ONLY}|${rules.EXCEPT}|must))(?=.*(?:${STRIKES}))`);
const HARD_TO_SEE =
  /(?:invisib|(?:attacks? (?:against|on)|to (?:attack|hit|strike)) (?:it|them)\b).*penalty die|penalty die.* to (?:attack|hit|strike) (?:it|them)\b/i;
const HEALS_EACH_ROUND = pattern(String.raw`^(?!.*\d${DRAINED}).*${EACH_ROUND}`);
const EXCEPTS = pattern(
  String.raw`^[\s,(]*(?:${rules.EXCEPT}|${rules.ONLY}|${words("though, although, however, но, 但")})`,
);
const OTHER_THAN = pattern(String.raw`^[\s,(]*${rules.OTHER_THAN}`);
/** Within a clause, it turns part of what is named into its opposite. */
const TURNS = pattern(`${rules.OTHER_THAN}|${words("not, without, nicht")}|n['’]t|ていない|未`);
const JOINERS = `${rules.OTHER_THAN}|${words("but, though, although, plus, unless, while, that, which, но")}`;
const NEXT_CLAUSE = pattern(String.raw`(?=\(|,\D| \+ \D| (?:${AND}|${OR}|${JOINERS}) |但)|(?<=\))`);
const EXAMPLES = /\((?:incl|e\.g|i\.e|such as|включая)[^()\d]*\)|\(\d\)(?= \p{L})/giu;
const SAME_SUBJECT = /^ and (?:cannot|do not|does not) impale/i;
const NOTHING_BUT = /\bnothing (?:but|except|save|other than)\b/i;
/** Chinese and Japanese name the exception first. */
const EXCEPTION_FIRST = /^(?:除了?([^\d]+?)[以之]?外|([^\d]+?)以外)(.+)/u;
const NEVER_MET = "cold, radiation, disease";
/** In `immune to cold and fire`, the list goes on. */
const NEVER_MET_FIRST = pattern(
  String.raw`(?:${words(NEVER_MET)}(?:,? (?:and|or)|,) )+(?=(?:${Object.values(rules.SOURCES).join("|")})(?: weapons)?(?:$|,| and | or ))`,
);
/** Other ways to say points of armor. */
const SOAKS =
  /(?:ignores|absorbs|stops) (?:the first )?(\d+) points? of (?:any |all )?damage(?: (?:from|of|per) (?:each |every |any )?(?:attack|hit|blow))?|reduces (?:any|all) damage(?: taken)? by (\d+)(?: points?)?/i;
const COUNTED = pattern(String.raw`^\+?${AMOUNT}|${AMOUNT}[ -]?${POINTS}|\(${AMOUNT}\)|: ${AMOUNT}$`);
/** Words that make a rule out of what would be a description of a hide. */
const RULE = pattern(
  `${DAMAGE}|%|${rules.ONLY}|${rules.AT_TIMES}|${rules.OTHER_THAN}|${words("cannot, never, per, each, more, less, extra, from, against, see, invisib*, resist*, penalty, см, против")}`,
);
/** What goes without saying, or can never come up in a fight that is played here. */
const IDLE = pattern(
  String.raw`^\P{L}*(?:(?:-|${ABSENT})(?: natural)?(?: armou?r)?|(?:(?:${AND}|${OR}) )?${words(`${NEVER_MET}, incorporeal, however, additionally, in addition, also, ただし`)})?\P{L}*$|` +
    `round(?:ed|ing)? down|округл|abgerundet|zaokrągl|切り捨て|向下取整|impaling or not|^ or not`,
);
const [DIES, AT_ZERO] = [words("dead, death, die, dies, killed, destroyed, смерт*, погиба*"), words("zero, 0, нул*")];
const OF_DYING = pattern(`${DIES}|${AT_ZERO}`);
const DIES_AS_ANY = pattern(
  `^(?=.*${DIES})(?=.*${AT_ZERO})(?!.*${words("again, rise*, return*, reform*, never, instead, not die")})`,
);
const RULE_WORD = pattern(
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
const OF_OTHERS = pattern(
  words("victim*, target*, investigator*, anyone, those, roll, range, door, жертв*, цель, сыщик*, 目标, 受害者") +
    String.raw`|${words("his, her, its, their")} (?:\S+ )?(?:${rules.WEAPONS}|${Object.values(rules.SOURCES).join("|")})`,
);

/** Whether a sentence of prose is worth reading as a rule of the character's own. */
export function mayBeOwnRule(sentence: string): boolean {
  return RULE_WORD.test(sentence) && !OF_OTHERS.test(sentence);
}

/** Sources that wait for their rule, as in `fire, acid and cold do half`, or that trail it. */
interface Waiting extends Pick<Resistance, "sources" | "except"> {
  readonly text: string;
}

function waitingWith(waiting: Waiting | undefined, clause: string, named: Source[], excepts: RegExp): Waiting {
  if (!waiting) return { sources: named, except: [], text: clause };
  const { sources, except, text } = waiting;
  return except.length > 0 || (excepts.test(clause) && !EXCEPTS.test(text))
    ? { sources, except: [...except, ...named], text: text + clause }
    : { sources: [...sources, ...named], except, text: text + clause };
}

/** In the one wording that is read, of several that mean the same. */
function reworded(written: string): string {
  return rules
    .withDigits(written)
    .replace(EXAMPLES, "")
    .replace(NOTHING_BUT, "only")
    .replace(/\b(?:except|save) that\b/i, "but")
    .replace(SOAKS, "$1$2 points")
    .replace(NEVER_MET_FIRST, "")
    .trim()
    .replace(EXCEPTION_FIRST, (whole, chinese?: string, japanese?: string, rule?: string) =>
      RULE_WORD.test((chinese ?? japanese)!) ? whole : `${rule} except ${chinese ?? japanese}`,
    );
}

export function rulesIn(written: string): Rules {
  const sentence = reworded(written);
  const found: Rules = { resistances: [], points: [] };
  if (HEAD_ONLY.test(sentence) && !COUNTED.test(sentence)) return { ...found, headOnly: true };
  if (HARD_TO_SEE.test(sentence) && !AT_TIMES.test(sentence)) found.hardToSee = true;
  let waiting: Waiting | undefined;
  const giveToLast = (): void => {
    const last = found.resistances.at(-1);
    const excepted = last && waiting && (last.except.length > 0 || EXCEPTS.test(waiting.text));
    if (waiting && last) {
      (excepted ? last.except : last.sources).push(...waiting.sources);
      last.except.push(...waiting.except);
    } else if (waiting) found.unread = true;
    waiting = undefined;
  };
  const clauses = sentence.split(NEXT_CLAUSE);
  for (let place = 0; place < clauses.length; place++) {
    // `regeneration (2 a round)`.
    const clause =
      clauses[place]! + (REGAINS.test(clauses[place]!) && !/\d/.test(clauses[place]!) ? (clauses[++place] ?? "") : "");
    const amounts = [...clause.matchAll(AMOUNTS)].map(([, amount]) => rollOf(amount));
    const [amount] = amounts;
    const { harm, said, denied } = harmIn(clause);
    const sources = sourcesIn(said ? clause.replace(said[0], " ") : clause);
    const isOwnRule = harm !== undefined || REGAINS.test(clause);
    if (WEARS_AWAY.test(clause) || (found.wearsAway && !isOwnRule && OF_A_WARD.test(clause))) {
      // It says only how much there is and how it wears.
      if (amount && amount !== 1 && !(found.wearsAway && found.points.length > 0)) found.points.push(amount);
      found.wearsAway = true;
    } else if (HEAD_ONLY.test(clause) && !COUNTED.test(clause)) {
      found.headOnly = true;
    } else if (REGAINS.test(clause)) {
      const plain =
        HEALS_EACH_ROUND.test(clauses.slice(Math.max(0, place - 1), place + 2).join("")) &&
        !IN_CIRCUMSTANCES.test(clause) &&
        !clauses[place + 1]?.startsWith(" while ") &&
        !DENIES.test(clause.slice(0, clause.search(REGAINS)));
      if (plain && amount) found.regains ??= amount;
      if (!plain || !amount || sources.length > 0 || amounts.filter(Boolean).length > 1) found.unread = true;
    } else if (harm && said) {
      const figure = rollOf(said.slice(1).find(Boolean));
      const isSubject = sourcesIn(clause.slice(0, said.index)).length > 0 && !EXCEPTS.test(clause);
      if (found.resistances.length > 0 && !isSubject && sources.length > 0) giveToLast();
      // `Vulnerable to fire (double damage)`.
      const explained = sources.length === 0 && clause.startsWith("(") && found.resistances.at(-1)?.harm === "full";
      // `Bullets do half and cannot impale`.
      if (sources.length === 0 && SAME_SUBJECT.test(clause)) sources.push(...(found.resistances.at(-1)?.sources ?? []));
      const { sources: named, except } = waitingWith(waiting, clause, sources, OTHER_THAN);
      const all = explained ? found.resistances.pop()!.sources : named;
      // `Everything except fire does half`.
      const lead = waiting?.text ?? clause;
      const isOfTheRest = OTHER_THAN.test(lead) && ANYTHING.test(sentence.slice(0, sentence.indexOf(lead)));
      const isTurned = turnsWithin(clause, said[0]) && !(harm === "none" && HARMING.test(said[0]));
      const isOfAll =
        harm === "noImpale" ||
        (harm !== "full" &&
          (ANYTHING.test(clause + (clauses[place + 1] ?? "")) || EXCEPTS.test(clauses[place + 1] ?? "")));
      if (denied || isTurned || AT_TIMES.test(clause.replace(/^ while /, "")) || amounts.some((one) => one !== figure))
        found.unread = true;
      else if (harm === "full" && HARMING.test(said[0]) && all.length > 0 && ONLY.test((waiting?.text ?? "") + clause))
        found.resistances.push({ harm: "none", sources: [], except: all });
      else if (isOfTheRest && found.resistances.length === 0)
        found.resistances.push({ harm, amount: figure, sources: [], except: all });
      else if (all.length > 0 || isOfAll) found.resistances.push({ harm, amount: figure, sources: all, except });
      else found.unread = true;
      waiting = undefined;
    } else if (amount !== undefined && !RULE.test(clause) && COUNTED.test(clause)) {
      // In `bullets do 1 point (2 on an impale)`, the 2 is no armor.
      const isDamage = found.resistances.length > 0 && sources.length > 0;
      if (!isDamage) found.points.push(amount);
      if (isDamage || amounts.length > 1 || wordCount(clause) > 12 || AT_TIMES.test(clause)) found.unread = true;
    } else if ((IDLE.test(clause) || (OF_DYING.test(clause) && DIES_AS_ANY.test(sentence))) && !/[1-9]/.test(clause)) {
      continue;
    } else if (sources.length > 0 && amount === undefined && !AT_TIMES.test(clause.replace("unless", ""))) {
      if (IGNORES.test(clause) || (!EXCEPTS.test(clause) && turnsWithin(clause))) found.unread = true;
      else waiting = waitingWith(waiting, clause, sources, EXCEPTS);
    } else if (place === 0 && clauses.length > 1 && AT_TIMES.test(clause) && !found.hardToSee) {
      // `In darkness, it is immune to bullets`.
      return { ...found, unread: true };
    } else if (
      !found.hardToSee &&
      !(COUNTED.test(sentence) && !RULE.test(clause) && !/\d/.test(clause) && wordCount(clause) <= 5)
    ) {
      found.unread = true;
    }
  }
  giveToLast();
  // With nothing excepted after all, `immune, but slow` says too little.
  const isClear = ({ harm, sources, except }: Resistance): boolean =>
    harm === "noImpale" || sources.length + except.length > 0 || ANYTHING.test(sentence);
  return found.resistances.every(isClear)
    ? found
    : { ...found, resistances: found.resistances.filter(isClear), unread: true };
}

/** `No weapon can harm it` is an immunity. Any other rule that is `denied` says too little of what holds instead. */
function harmIn(clause: string): { harm?: Harm; said?: RegExpExecArray; denied?: boolean } {
  const [harm, sign] = HARMS.find(([, one]) => one.test(clause)) ?? [];
  const said = sign?.exec(clause);
  if (!said) return {};
  const denied = harm !== "none" && DENIES.test(clause.replace(said[0], " "));
  const isImmune = denied && harm === "full" && HARMING.test(said[0]) && !HOW_MUCH.test(clause);
  return isImmune ? { harm: "none", said } : { harm, said, denied };
}

/** The sources that a clause names, and its other words. */
function namesIn(clause: string): { named: Source[]; rest: string } {
  let rest = clause;
  const named = SOURCES.filter(([, names]) => rest !== (rest = rest.replace(names, " "))).map(([source]) => source);
  return { named, rest };
}

/** Whether a word turns the clause, apart from its opening, its sources and what it `said` of harm. */
function turnsWithin(clause: string, said = ""): boolean {
  return TURNS.test(namesIn(clause.replace(EXCEPTS, "").replace(said, " ")).rest);
}

function sourcesIn(clause: string): Source[] {
  const { named } = namesIn(clause);
  if (named.length === 0) return WEAPONS.test(clause) ? ["ordinary"] : [];
  // `Mundane impaling weapons` are only those that impale, and `physical weapons such as guns` are all.
  const isNarrowed = !WEAPONS.test(clause) || named.some((source) => KINDS_OF_WEAPON.includes(source));
  return named.length > 1 && isNarrowed && !/such as|like|includ/i.test(clause)
    ? named.filter((source) => source !== "ordinary")
    : named;
}
