import type { CombatantEntry } from "../../../sim/catalog/entry.js";
import { fixed, formatDice, type Dice } from "../../../sim/dice/dice.js";
import { parseDice } from "../../../sim/dice/parse-dice.js";
import { build, damageBonus, hitPoints, magicPoints, maximumSanity, movement } from "../../../sim/rules/derived.js";
import { note } from "../notes.js";
import { STOCKS, type Transcript } from "../transcript.js";
import { pattern } from "../words/pattern.js";
import { ABSENT } from "../words/terms.js";
import { settled, type Body } from "./characteristics.js";
import { asRoll, isMissing, numbersIn, readNumber, unlessRefused } from "./values.js";

type Numbers = Partial<Record<"hp" | "build" | "mov" | "san" | "mp", number>>;

const TITLES = { hp: "HP", db: "db", build: "Build", mov: "MOV" } as const;
const NO_BONUS = pattern(String.raw`^(?!n[/.]?a)${ABSENT}\.?$`);
const PAIR = /^\d+ ?\/ ?\d+$/;

export interface Derived {
  /** Only what the formulas would not give, so that the entry stays tunable. */
  readonly stated: CombatantEntry;
  /** Undefined where it follows from rolled characteristics. */
  readonly bonus: Dice | undefined;
  /** What is left, where some has been lost or spent. */
  readonly left: Pick<Numbers, "hp" | "mp">;
}

/**
 * Leaves one value under `hp`, `mp`, `san` and `luck`: the most hit and magic points, with what is left of them under
 * `now`, and the SAN and Luck that are left.
 */
export function settleStocks({ fields, unused }: Transcript): void {
  for (const stock of STOCKS) {
    const given = [fields[stock] ?? "", fields[`${stock} now`] ?? "", fields[`${stock} max`] ?? ""];
    const pair = given.find((value) => PAIR.test(value));
    const [low = "", high = ""] = numbersIn(pair ?? "")
      .sort((a, b) => a - b)
      .map(String);
    const [lone = "", now = "", max = ""] = given.map((value) => (value === pair ? "" : value));
    const most = (max === "0" ? "" : max) || high;
    const refills = stock === "hp" || stock === "mp";
    // 99 is the limit of anyone's SAN, and says nothing of this one's.
    fields[stock] = refills ? most || lone : now || low || lone || (most === "99" ? "" : most);
    fields[`${stock} now`] = refills ? now || low || (most && lone) : "";
    const spare = [lone, low, high, now, max].filter(
      (value) => value && value !== fields[stock] && value !== fields[`${stock} now`],
    );
    unused.push(...spare.map((value) => `${stock.toUpperCase()} ${value}`));
  }
}

export function readDerived(transcript: Transcript, body: Body, age: number | undefined, mythos: number): Derived {
  const { fields, notes } = transcript;
  const formulas = byFormula(body, age, mythos);
  const given = readNumbers(transcript);
  const bonus = readBonus(transcript);
  const left: Numbers = {};
  for (const field of ["hp", "mp"] as const) {
    const [now, most] = [
      readNumber({ field }, fields[`${field} now`] ?? "", notes, -Infinity),
      given[field] ?? formulas[field],
    ];
    if (now === undefined || now === most) continue;
    if (most !== undefined && now < most) left[field] = Math.max(0, now);
    else if (given[field] === undefined && now > 0) given[field] = now;
    else transcript.unused.push(`${field.toUpperCase()} ${now}`);
  }
  const due = { ...formulas, db: formulas.db && asRoll(formulas.db) };
  const said = { ...given, db: bonus && asRoll(bonus) };
  const stated: Record<string, number | string> = {};
  const derived: string[] = [];
  for (const field of ["hp", "db", "build", "mov", "san", "mp"] as const) {
    const [value, formula] = [said[field], due[field]];
    if (value !== undefined && value !== formula) stated[field] = value;
    // SAN and magic points are spent, and a creature's MOV never followed the formula.
    if (field === "san" || field === "mp") continue;
    if (value === undefined) derived.push(`${TITLES[field]}${formula === undefined ? "" : ` ${formula}`}`);
    else if (formula !== undefined && value !== formula && !(field === "mov" && fields.sanityLoss))
      notes.push(note("stated", { field, used: String(value), text: String(formula) }));
  }
  if (given.san === undefined && !fields.sanityLoss) derived.push(`SAN${due.san === undefined ? "" : ` ${due.san}`}`);
  if (derived.length > 0) notes.push(note("derived", { used: derived.join(", ") }));
  return { stated, bonus: bonus ?? formulas.db, left };
}

function byFormula(body: Body, age: number | undefined, mythos: number): Numbers & { db?: Dice } {
  const [str, con, siz, dex, pow] = [body.str, body.con, body.siz, body.dex, body.pow].map(settled);
  const bulk = str !== undefined && siz !== undefined;
  return {
    ...(con !== undefined && siz !== undefined && { hp: hitPoints(con, siz) }),
    ...(bulk && { db: damageBonus(str, siz), build: build(str, siz) }),
    ...(bulk && dex !== undefined && { mov: movement(str, dex, siz, age) }),
    ...(pow !== undefined && { san: Math.min(pow, maximumSanity(mythos)), mp: magicPoints(pow) }),
  };
}

function readNumbers({ fields, notes }: Transcript): Numbers {
  const read = (field: keyof Numbers, least?: number): number | undefined =>
    readNumber({ field }, fields[field] ?? "", notes, least);
  // `Run 9/Swim 3`.
  fields.mov = fields.mov?.replace(/^\p{L}+:? (?=\d)/u, "");
  const [san, most] = [read("san"), maximumSanity(0)];
  if (san !== undefined && san > most)
    notes.push(note("chosen", { field: "san", text: fields.san, used: String(most) }));
  return {
    hp: read("hp", 1),
    build: read("build", -2),
    mov: read("mov"),
    san: san && Math.min(san, most),
    mp: read("mp"),
  };
}

function readBonus({ fields: { db = "" }, notes }: Transcript): Dice | undefined {
  if (NO_BONUS.test(db)) return fixed(0);
  if (isMissing(db) && !/\d/.test(db)) return undefined;
  const [first = ""] = /^[+-]? ?(?:\d*d)?\d+(?:[.,]0+)?(?:[+-](?:\d*d)?\d+)*(?![.,]?\d)/i.exec(db) ?? [];
  const bonus = unlessRefused(() => parseDice(first.replace(/[.,]0+/, "")));
  if (!bonus) notes.push(note("notUnderstood", { field: "db", text: db }));
  else if (/\d/.test(db.slice(first.length)))
    notes.push(note("chosen", { field: "db", text: db, used: formatDice(bonus) }));
  return bonus;
}
