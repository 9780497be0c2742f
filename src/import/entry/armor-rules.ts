import type { Roll } from "../../../sim/catalog/entry.js";
import { wordCount } from "../words/pattern.js";
import { withDigits, type Source } from "../words/rules.js";
import {
  AMOUNTS,
  ANYTHING,
  AT_TIMES,
  COUNTED,
  DENIES,
  DIES_AS_ANY,
  EXAMPLES,
  EXCEPTION_FIRST,
  EXCEPTS,
  HARD_TO_SEE,
  HARMING,
  HARMS,
  HEAD_ONLY,
  HEALS_EACH_ROUND,
  HOW_MUCH,
  IDLE,
  IGNORES,
  IN_CIRCUMSTANCES,
  KINDS_OF_WEAPON,
  NEVER_MET_FIRST,
  NEXT_CLAUSE,
  NOTHING_BUT,
  OF_A_WARD,
  OF_DYING,
  OF_OTHERS,
  ONLY,
  OTHER_THAN,
  REGAINS,
  RULE,
  RULE_WORD,
  SAME_SUBJECT,
  SOAKS,
  SOURCES,
  TURNS,
  WEAPONS,
  WEARS_AWAY,
  type Harm,
} from "./armor-wordings.js";
import { rollOf } from "./values.js";

// What a sentence about armor says, clause by clause.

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
  return withDigits(written)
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

/** One clause of a sentence, with what it names. */
interface Clause extends ReturnType<typeof harmIn> {
  readonly text: string;
  readonly place: number;
  readonly amounts: readonly (Roll | undefined)[];
  readonly sources: Source[];
}

/** Reads one sentence, with a method for each kind of clause. */
class SentenceReader {
  private readonly found: Rules = { resistances: [], points: [] };
  private readonly clauses: readonly string[];
  private waiting: Waiting | undefined = undefined;

  constructor(private readonly sentence: string) {
    this.clauses = sentence.split(NEXT_CLAUSE);
    if (HARD_TO_SEE.test(sentence) && !AT_TIMES.test(sentence)) this.found.hardToSee = true;
  }

  read(): Rules {
    const { clauses, found, sentence } = this;
    for (let place = 0; place < clauses.length; place++) {
      let text = clauses[place]!;
      // `regeneration (2 a round)`.
      if (REGAINS.test(text) && !/\d/.test(text)) text += clauses[++place] ?? "";
      if (this.takes(clauseOf(text, place))) continue;
      // `In darkness, it is immune to bullets`.
      if (place === 0 && clauses.length > 1 && AT_TIMES.test(text) && !found.hardToSee)
        return { ...found, unread: true };
      const describesHide = COUNTED.test(sentence) && !RULE.test(text) && !/\d/.test(text) && wordCount(text) <= 5;
      if (!found.hardToSee && !describesHide) found.unread = true;
    }
    this.giveToLast();
    // With nothing excepted after all, `immune, but slow` says too little.
    const isClear = ({ harm, sources, except }: Resistance): boolean =>
      harm === "noImpale" || sources.length + except.length > 0 || ANYTHING.test(sentence);
    return found.resistances.every(isClear)
      ? found
      : { ...found, resistances: found.resistances.filter(isClear), unread: true };
  }

  /** False for one of no known kind. */
  private takes(clause: Clause): boolean {
    const { text, harm, said, sources, amounts } = clause;
    const [amount] = amounts;
    const isOfTheWard = this.found.wearsAway && !harm && !REGAINS.test(text) && OF_A_WARD.test(text);
    if (WEARS_AWAY.test(text) || isOfTheWard) this.takeWard(amount);
    else if (isHeadOnly(text)) this.found.headOnly = true;
    else if (REGAINS.test(text)) this.takeRegaining(clause);
    else if (harm && said) this.takeResistance(clause, harm, said);
    else if (amount !== undefined && !RULE.test(text) && COUNTED.test(text)) this.takePoints(clause, amount);
    else if (this.isIdle(text)) return true;
    else if (sources.length > 0 && amount === undefined && !AT_TIMES.test(text.replace("unless", "")))
      this.takeSources(clause);
    else return false;
    return true;
  }

  private isIdle(text: string): boolean {
    return (IDLE.test(text) || (OF_DYING.test(text) && DIES_AS_ANY.test(this.sentence))) && !/[1-9]/.test(text);
  }

  /** It says only how much there is and how it wears. */
  private takeWard(amount: Roll | undefined): void {
    const { found } = this;
    if (amount && amount !== 1 && !(found.wearsAway && found.points.length > 0)) found.points.push(amount);
    found.wearsAway = true;
  }

  private takeRegaining({ text, place, amounts, sources }: Clause): void {
    const { found, clauses } = this;
    const [amount] = amounts;
    const plain =
      HEALS_EACH_ROUND.test(clauses.slice(Math.max(0, place - 1), place + 2).join("")) &&
      !IN_CIRCUMSTANCES.test(text) &&
      !clauses[place + 1]?.startsWith(" while ") &&
      !DENIES.test(text.slice(0, text.search(REGAINS)));
    if (plain && amount) found.regains ??= amount;
    if (!plain || !amount || sources.length > 0 || amounts.filter(Boolean).length > 1) found.unread = true;
  }

  private takePoints({ text, amounts, sources }: Clause, amount: Roll): void {
    const { found } = this;
    // In `bullets do 1 point (2 on an impale)`, the 2 is no armor.
    const isDamage = found.resistances.length > 0 && sources.length > 0;
    if (!isDamage) found.points.push(amount);
    if (isDamage || amounts.length > 1 || wordCount(text) > 12 || AT_TIMES.test(text)) found.unread = true;
  }

  private takeSources({ text, sources }: Clause): void {
    if (IGNORES.test(text) || (!EXCEPTS.test(text) && turnsWithin(text))) this.found.unread = true;
    else this.waiting = waitingWith(this.waiting, text, sources, EXCEPTS);
  }

  private takeResistance(clause: Clause, harm: Harm, said: RegExpExecArray): void {
    const { found } = this;
    const isSubject = sourcesIn(clause.text.slice(0, said.index)).length > 0 && !EXCEPTS.test(clause.text);
    if (found.resistances.length > 0 && !isSubject && clause.sources.length > 0) this.giveToLast();
    const resistance = this.resistanceIn(clause, harm, said, this.subjectOf(clause));
    if (resistance) found.resistances.push(resistance);
    else found.unread = true;
    this.waiting = undefined;
  }

  /** What a rule is about: what it names, what waits for it, or what the rule before was about. */
  private subjectOf({ text, sources }: Clause): Pick<Resistance, "sources" | "except"> {
    const { resistances } = this.found;
    const last = resistances.at(-1);
    // `Bullets do half and cannot impale`.
    const named = sources.length === 0 && SAME_SUBJECT.test(text) ? [...(last?.sources ?? [])] : sources;
    const subject = waitingWith(this.waiting, text, named, OTHER_THAN);
    // `Vulnerable to fire (double damage)`.
    const explains = sources.length === 0 && text.startsWith("(") && last?.harm === "full";
    return explains ? { ...subject, sources: resistances.pop()!.sources } : subject;
  }

  private resistanceIn(
    { text, place, amounts, denied }: Clause,
    harm: Harm,
    said: RegExpExecArray,
    { sources, except }: Pick<Resistance, "sources" | "except">,
  ): Resistance | undefined {
    const { sentence, waiting } = this;
    const amount = rollOf(said.slice(1).find(Boolean));
    const isTurned = turnsWithin(text, said[0]) && !(harm === "none" && HARMING.test(said[0]));
    if (denied || isTurned || AT_TIMES.test(text.replace(/^ while /, "")) || amounts.some((one) => one !== amount))
      return undefined;
    if (harm === "full" && HARMING.test(said[0]) && sources.length > 0 && ONLY.test((waiting?.text ?? "") + text))
      return { harm: "none", sources: [], except: sources };
    // `Everything except fire does half`.
    const lead = waiting?.text ?? text;
    const isOfTheRest = OTHER_THAN.test(lead) && ANYTHING.test(sentence.slice(0, sentence.indexOf(lead)));
    if (isOfTheRest && this.found.resistances.length === 0) return { harm, amount, sources: [], except: sources };
    const next = this.clauses[place + 1] ?? "";
    const isOfAll = harm === "noImpale" || (harm !== "full" && (ANYTHING.test(text + next) || EXCEPTS.test(next)));
    return sources.length > 0 || isOfAll ? { harm, amount, sources, except } : undefined;
  }

  private giveToLast(): void {
    const { found, waiting } = this;
    const last = found.resistances.at(-1);
    if (waiting && last) {
      (last.except.length > 0 || EXCEPTS.test(waiting.text) ? last.except : last.sources).push(...waiting.sources);
      last.except.push(...waiting.except);
    } else if (waiting) found.unread = true;
    this.waiting = undefined;
  }
}

export function rulesIn(written: string): Rules {
  const sentence = reworded(written);
  return isHeadOnly(sentence) ? { resistances: [], points: [], headOnly: true } : new SentenceReader(sentence).read();
}

function isHeadOnly(text: string): boolean {
  return HEAD_ONLY.test(text) && !COUNTED.test(text);
}

function clauseOf(text: string, place: number): Clause {
  const harm = harmIn(text);
  const amounts = [...text.matchAll(AMOUNTS)].map(([, amount]) => rollOf(amount));
  return { ...harm, text, place, amounts, sources: sourcesIn(harm.said ? text.replace(harm.said[0], " ") : text) };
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
