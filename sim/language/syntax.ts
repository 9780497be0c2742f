import type { Dice } from "../dice/dice.js";
import { parseDice } from "../dice/parse-dice.js";
import { grouped, LIMITS } from "../limits.js";
import { FOREVER } from "../scenario/effect-words.js";
import type { Operator } from "../scenario/effects.js";
import { didYouMean, quote } from "../suggest.js";
import { atColumn, Mistake } from "./mistake.js";

// Text to syntax trees. What the words mean is for expression.ts to say.

/** `hp`, `ally dying`, `Bog troll.skills.first aid`: the parts between the dots. */
export interface Phrase {
  readonly type: "phrase";
  readonly parts: readonly string[];
  readonly column: number;
}

export type Syntax =
  | Phrase
  | { readonly type: "number"; readonly value: number; readonly column: number; readonly isPercent?: boolean }
  | { readonly type: "dice"; readonly dice: Dice; readonly column: number }
  | { readonly type: "quoted"; readonly text: string; readonly column: number }
  | {
      readonly type: "operation";
      readonly operator: Operator;
      readonly operands: readonly Syntax[];
      readonly column: number;
    };

export interface Assignment {
  readonly target: Phrase;
  /** What `+=` and its like do before they set. */
  readonly operator?: Operator;
  readonly value: Syntax;
}

/** Whether words with `-` or `/` between them are one name, as in `Mi-Go`, and not a sum. */
export type Joins = (run: string) => boolean;

interface Token {
  readonly kind: "dice" | "number" | "word" | "quoted" | "sign" | "end";
  readonly text: string;
  readonly column: number;
}

const WORD = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*(?:['’]\p{L}+)*`;
const JOINED = new RegExp(`${WORD}(?:[-/]${WORD})+`, "uy");
const TOKENS = [
  ["dice", /\d*[dкд](?:\d+|%)(?![\p{L}\p{N}_])/iuy],
  ["number", /\d+(?:\.\d+)?%?/y],
  ["word", new RegExp(WORD, "uy")],
  ["quoted", /"[^"]*"|'[^']*'|[“„][^“”]*[“”]|‘[^’]*’|«[^»]*»/y],
  ["sign", /[-+*/<>=!]=|=[<>]|<>|&&?|\|\|?|[-+*/<>=!(),.≤≥≠×÷‐-―−]/y],
] as const;

const SAME_SIGNS = new Map(
  Object.entries({
    "<=": "=< ≤",
    ">=": "=> ≥",
    "=": "==",
    "!=": "<> ≠",
    "*": "×",
    "/": "÷",
    "-": "‐ ‑ ‒ – — ― −",
    and: "and & &&",
    or: "or | ||",
    not: "not !",
  }).flatMap(([sign, others]) => others.split(" ").map((other) => [other, sign] as const)),
);

export const COMPARISONS = ["<", "<=", "=", "!=", ">=", ">"] as const;
const FUNCTIONS = ["min", "max", "if"] as const;
const SETTERS = ["=", "+=", "-=", "*=", "/="] as const;

export const SPLIT_AT_COMMA = "Inside { } or [ ], YAML ends a value at a comma: put the whole expression in quotes.";

function tokenAt(text: string, column: number, joins: Joins): Token {
  for (const [kind, pattern] of TOKENS) {
    pattern.lastIndex = JOINED.lastIndex = column;
    const found = pattern.exec(text)?.[0];
    if (found === undefined) continue;
    const run = kind === "word" ? JOINED.exec(text)?.[0] : undefined;
    return { kind, text: run !== undefined && joins(run) ? run : found, column };
  }
  const sign = String.fromCodePoint(text.codePointAt(column)!);
  if (/["'“„‘«]/.test(sign)) throw new Mistake("this quotation mark is never closed.", column);
  throw new Mistake(`${quote(sign)} means nothing here. A name that holds it goes in quotes.`, column);
}

function tokensOf(text: string, joins: Joins): Token[] {
  if (text.length > LIMITS.expression) {
    throw new Mistake(`this is past the limit of ${grouped(LIMITS.expression)} characters.`);
  }
  const tokens: Token[] = [];
  for (let column = 0; column < text.length; column++) {
    if (/\s/.test(text[column]!)) continue;
    const token = tokenAt(text, column, joins);
    const sign = SAME_SIGNS.get(token.text.toLowerCase());
    tokens.push(sign ? { kind: "sign", text: sign, column } : token);
    column += token.text.length - 1;
  }
  return [...tokens, { kind: "end", text: "", column: text.trimEnd().length }];
}

function operation(operator: Operator, operands: readonly Syntax[], column = operands[0]!.column): Syntax {
  return { type: "operation", operator, operands, column };
}

/** Recursive descent, with a method for each strength of binding, loosest first. */
class Parser {
  private at = 0;
  private depth = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  private get next(): Token {
    return this.tokens[this.at]!;
  }

  take<Sign extends string>(...signs: readonly Sign[]): Sign | undefined {
    const sign = this.next.kind === "sign" ? signs.find((one) => one === this.next.text) : undefined;
    if (sign) this.at++;
    return sign;
  }

  end<Result>(result: Result): Result {
    const { kind, text, column } = this.next;
    if (kind === "end") return result;
    if (text === ")") throw new Mistake(`this ")" closes nothing. ${SPLIT_AT_COMMA}`, column);
    if (text === ",") throw new Mistake('a comma joins nothing here. Join tests by "and", and list steps.', column);
    if (text.length === 2 && text.endsWith("="))
      throw new Mistake(`"${text}" changes a value, so it goes under "do", once in each step.`, column);
    throw new Mistake(`expected a sign such as "+", "=" or "and" before ${quote(text)}.`, column);
  }

  assignment(): Assignment {
    const target = this.next.kind === "word" || this.next.kind === "quoted" ? this.atom() : undefined;
    const sign = this.take(...SETTERS);
    if (target?.type !== "phrase" || !sign) {
      const verb = /^(hurt|heal|recover|revive|shock|exit|check|attack|win)\b ?(.*)/i.exec(
        this.tokens.map(({ text }) => text).join(" "),
      );
      const fix = verb
        ? `Write "{ ${verb[1]!.toLowerCase()}: ${verb[2]!.trim() || "…"} }".`
        : 'A step is like "dice -= 1", "stunned = 1" or "{ hurt: 1d6 }".';
      throw new Mistake(`this sets nothing. ${fix}`, this.next.column);
    }
    return { target, operator: sign === "=" ? undefined : (sign[0] as Operator), value: this.logic() };
  }

  logic(): Syntax {
    const operands = [this.negation()];
    const joint = this.take("and", "or");
    if (!joint) return operands[0]!;
    do operands.push(this.negation());
    while (this.take(joint));
    const { column } = this.next;
    if (this.take("and", "or")) {
      throw new Mistake('"and" mixed with "or" needs brackets, as in "(a or b) and c".', column);
    }
    return operation(joint, operands);
  }

  private negation(): Syntax {
    const { column } = this.next;
    return this.take("not") ? operation("not", [this.nested(() => this.negation())], column) : this.comparison();
  }

  private comparison(): Syntax {
    const left = this.sum();
    const sign = this.take(...COMPARISONS);
    if (!sign) return left;
    const right = this.sum();
    const { column } = this.next;
    if (this.take(...COMPARISONS)) throw new Mistake('compare two things at a time, as in "a < b and b < c".', column);
    return operation(sign, [left, right]);
  }

  private sum(): Syntax {
    let left = this.product();
    for (let sign; (sign = this.take("+", "-"));) left = operation(sign, [left, this.product()]);
    return left;
  }

  private product(): Syntax {
    let left = this.signed();
    for (let sign; (sign = this.take("*", "/"));) left = operation(sign, [left, this.signed()]);
    return left;
  }

  private signed(): Syntax {
    const { column } = this.next;
    const sign = this.take("-", "+");
    if (!sign) return this.atom();
    const operand = this.nested(() => this.signed());
    return sign === "+" ? operand : operation("-", [{ type: "number", value: 0, column }, operand]);
  }

  private atom(): Syntax {
    const { kind, text, column } = this.next;
    if (this.take("("))
      return this.closed(
        this.nested(() => this.logic()),
        column,
      );
    if (kind === "end") throw new Mistake("this ends where a number or a word should come.", column);
    if (kind === "sign") throw new Mistake(`expected a number or a word, not ${quote(text)}.`, column);
    if (kind === "dice" || kind === "number") {
      this.at++;
      if (kind === "dice") return { type: "dice", dice: atColumn(column, () => parseDice(text)), column };
      return { type: "number", value: wholeNumber(text, column), column, isPercent: text.endsWith("%") };
    }
    const parts = [this.part()];
    if (kind === "word" && this.take("(")) return this.call(parts[0]!, column);
    while (this.take(".")) parts.push(this.part());
    return kind === "quoted" && parts.length === 1
      ? { type: "quoted", text: parts[0]!, column }
      : { type: "phrase", parts, column };
  }

  /** A quoted name, or words side by side: `major wound`, `Ghoul 2`. */
  private part(): string {
    const { kind, text, column } = this.tokens[this.at++]!;
    if (kind === "quoted") return text.slice(1, -1).trim();
    if (kind !== "word") throw new Mistake('expected a word after the dot, as in "other.hp".', column);
    const words = [text];
    while (this.next.kind === "word" || this.next.kind === "number") words.push(this.tokens[this.at++]!.text);
    return words.join(" ");
  }

  private call(name: string, column: number): Syntax {
    const operator = FUNCTIONS.find((known) => known === name.toLowerCase());
    if (!operator) throw new Mistake(`${quote(name)} takes no brackets. ${didYouMean(name, FUNCTIONS)}`, column);
    const operands: Syntax[] = [];
    do operands.push(this.nested(() => this.logic()));
    while (this.take(","));
    const call = this.closed(operation(operator, operands, column), column);
    if (operator === "if" ? operands.length === 3 : operands.length >= 2) return call;
    const form = operator === "if" ? "three things: if(test, a, b)" : `two things or more: ${operator}(a, b)`;
    throw new Mistake(`"${operator}" takes ${form}.`, column);
  }

  private closed(inner: Syntax, column: number): Syntax {
    if (this.take(")")) return inner;
    this.end(inner);
    const isCall = inner.type === "operation" && inner.column === column;
    throw new Mistake(`this bracket is never closed. ${isCall ? SPLIT_AT_COMMA : 'Add a ")".'}`, column);
  }

  private nested(read: () => Syntax): Syntax {
    if (++this.depth > LIMITS.nesting) {
      throw new Mistake(`this is nested past the limit of ${LIMITS.nesting} deep.`, this.next.column);
    }
    const inner = read();
    this.depth--;
    return inner;
  }
}

function wholeNumber(text: string, column: number): number {
  const value = Number.parseFloat(text);
  if (text.includes(".")) throw new Mistake(`${text} is not a whole number. For 1.5 times, write "* 3 / 2".`, column);
  if (value > FOREVER) throw new Mistake(`this is past the limit of ${grouped(FOREVER)}.`, column);
  return value;
}

export function parseExpression(text: string, joins: Joins): Syntax {
  const parser = new Parser(tokensOf(text, joins));
  return parser.end(parser.logic());
}

/** An expression, or several with commas between them, all of which must hold. */
export function parseTests(text: string, joins: Joins): Syntax {
  const parser = new Parser(tokensOf(text, joins));
  const tests = [parser.logic()];
  while (parser.take(",")) tests.push(parser.logic());
  return parser.end(tests.length > 1 ? operation("and", tests) : tests[0]!);
}

export function parseAssignment(text: string, joins: Joins): Assignment {
  const parser = new Parser(tokensOf(text, joins));
  return parser.end(parser.assignment());
}
