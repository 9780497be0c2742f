import type { CombatantEntry } from "../../../sim/catalog/entry.js";
import { fixed, formatDice, type Dice } from "../../../sim/dice/dice.js";
import { parseDice } from "../../../sim/dice/parse-dice.js";
import { build, damageBonus, hitPoints, magicPoints, maximumSanity, movement } from "../../../sim/rules/derived.js";
import { quote } from "../../text/suggest.js";
import type { Sheet } from "../sheet.js";
import { pattern } from "../words/pattern.js";
import { ABSENT } from "../words/terms.js";
import { asRoll, settled, type Body } from "./characteristics.js";
import { isMissing, notUnderstood, numbersIn, readNumber, unlessRefused } from "./values.js";

type Numbers = Partial<Record<"hp" | "build" | "mov" | "san" | "mp", number>>;

const TITLES = { hp: "HP", db: "db", build: "Build", mov: "MOV" } as const;
const NO_BONUS = pattern(String.raw`^(?!n[/.]?a)${ABSENT}\.?$`);
const PAIR = /^\d+ ?\/ ?\d+$/;

export interface Derived {
  /** Only what the formulas would not give, so that the entry stays tunable. */
  readonly stated: CombatantEntry;
  /** Undefined where it follows from rolled characteristics. */
  readonly bonus: Dice | undefined;
}

export function readDerived(sheet: Sheet, body: Body, age: number | undefined, mythos: number): Derived {
  const formulas = byFormula(body, age, mythos);
  const given = readNumbers(sheet);
  const bonus = readBonus(sheet);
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
    else if (formula !== undefined && value !== formula && !(field === "mov" && sheet.fields.sanityLoss)) {
      sheet.notes.push(`${TITLES[field]} ${value} is kept as stated, though the formula gives ${formula}.`);
    }
  }
  if (given.san === undefined && !sheet.fields.sanityLoss)
    derived.push(`SAN${due.san === undefined ? "" : ` ${due.san}`}`);
  if (derived.length > 0) sheet.notes.push(`derived from the characteristics: ${derived.join(", ")}.`);
  return { stated, bonus: bonus ?? formulas.db };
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

function readNumbers({ fields, notes }: Sheet): Numbers {
  const { hp = "", san = "", mov = "", mp = "" } = fields;
  const [wounded, whole] = numbersIn(hp).sort((a, b) => a - b);
  if (PAIR.test(hp) && wounded !== whole)
    notes.push(`it has ${wounded} of ${whole} hit points, and fights with all ${whole}.`);
  return {
    hp: readNumber("HP", PAIR.test(hp) ? String(whole) : hp, notes, 1),
    build: readNumber("Build", fields.build ?? "", notes, -2),
    // A second rate is for swimming or flying.
    mov: readNumber("MOV", mov.replace(/(?<=\d) ?[/(].*/, ""), notes),
    san: readSanity(PAIR.test(san) ? String(Math.min(...numbersIn(san))) : san, notes),
    mp: readNumber("MP", mp.replace(/\/.*/, ""), notes),
  };
}

function readSanity(text: string, notes: string[]): number | undefined {
  const san = readNumber("SAN", text, notes);
  const most = maximumSanity(0);
  if (san === undefined || san <= most) return san;
  notes.push(`SAN ${san} is over the maximum; ${most} is used.`);
  return most;
}

function readBonus({ fields: { db = "" }, notes }: Sheet): Dice | undefined {
  if (NO_BONUS.test(db)) return fixed(0);
  if (isMissing(db)) return undefined;
  const [first = ""] = /^[+-]? ?(?:\d*d)?\d+(?:[.,]0+)?(?:[+-](?:\d*d)?\d+)*(?![.,]?\d)/i.exec(db) ?? [];
  const bonus = unlessRefused(() => parseDice(first.replace(/[.,]0+/, "")));
  if (!bonus) notes.push(notUnderstood("the damage bonus", db));
  else if (/\d/.test(db.slice(first.length))) notes.push(`db is given as ${quote(db)}; ${formatDice(bonus)} is used.`);
  return bonus;
}
