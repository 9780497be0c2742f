import { average, fixed, formatDice, isRolled, maximum, minimum, times, type Dice } from "../../../sim/dice/dice.js";
import { parseDice } from "../../../sim/dice/parse-dice.js";
import { LIMITS } from "../../../sim/limits.js";
import { note, type Facts, type Note } from "../notes.js";
import { BODY, type Transcript } from "../transcript.js";
import { isAbsent, numbersIn, readNumber, unlessRefused } from "./values.js";

export type Body = Partial<Record<(typeof BODY)[number] | "luck", Dice>>;

/** What a scenario takes for a characteristic that is left out. */
const ORDINARY = 50;

/** Older editions and BRP keep characteristics under this, on a scale of 3 to 18. */
const OLD_SCALE = 30;

/** The number that a scenario will use; undefined where it is rolled for each trial. */
export function settled(dice: Dice | undefined): number | undefined {
  return dice === undefined ? ORDINARY : isRolled(dice) ? undefined : dice.flat;
}

/** A number or a roll, as characteristics and skills may be. */
export function readRating(what: Facts, text: string, notes: Note[]): Dice | undefined {
  if (!/^(?:5×)?\(?\d*d\d/i.test(text)) {
    const value = readNumber(what, text, notes);
    return value === undefined ? undefined : fixed(value);
  }
  const roll = text.replace(/ ?\([^d]*\)$/i, "").replace(/^(\d*d\d+ ?[+-] ?\d+)×5$/i, "($1)×5");
  const dice = unlessRefused(() => parseDice(roll));
  if (!dice || minimum(dice) < 0 || maximum(dice) > LIMITS.rating) {
    notes.push(note("notUnderstood", { ...what, text }));
    return undefined;
  }
  const [, inner] = /^5×(\d*d\d+ ?\+ ?\d+)$/i.exec(roll) ?? [];
  if (inner) notes.push(note("oddRoll", { ...what, text, used: `(${inner})*5` }));
  else if (/\d\)$/.test(text) && !roll.endsWith(")"))
    notes.push(note("settled", { ...what, text, used: formatDice(dice) }));
  return dice;
}

export function readBody(transcript: Transcript): Body {
  const { fields, notes } = transcript;
  const body: Body = {};
  for (const field of [...BODY, "luck"] as const) {
    const dice = readRating({ field }, fields[field] ?? "", notes);
    if (dice) body[field] = dice;
  }
  if (isOldEdition(transcript, body)) {
    for (const field of BODY) if (body[field]) body[field] = times(body[field], 5);
    notes.push(note("olderEdition"));
  } else if (!transcript.seventhEdition) {
    scaleBareRolls(body, notes);
  }
  // The rules count a being with no INT as 0; no other characteristic has such a rule.
  if (isAbsent(fields.int ?? "")) {
    body.int = fixed(0);
    notes.push(note("noInt"));
  }
  const missing = BODY.filter((field) => !body[field]).map((field) => field.toUpperCase());
  if (missing.length > 0) notes.push(note("missing", { text: missing.join(", "), used: String(ORDINARY) }));
  return body;
}

/** Hit points tell the editions apart even for giants: they were half of CON + SIZ, and are now a tenth. */
function isOldEdition({ fields, seventhEdition }: Transcript, body: Body): boolean {
  const values = BODY.flatMap((field) => (body[field] ? [average(body[field])] : []));
  if (seventhEdition || values.length < 2 || values.some((value) => value * 5 > LIMITS.rating)) return false;
  const [hp] = numbersIn(fields.hp ?? "");
  if (hp !== undefined && body.con && body.siz) {
    const bulk = average(body.con) + average(body.siz);
    if (Math.abs(hp - bulk / 10) <= 1) return false;
    if (Math.abs(hp - bulk / 2) <= 1 && body.dex && average(body.dex) < 40) return true;
  }
  return values.every((value) => value < OLD_SCALE);
}

/** Beside percentile values, `3D6` is short for `3D6×5`. */
function scaleBareRolls(body: Body, notes: Note[]): void {
  for (const field of BODY) {
    const dice = body[field];
    if (!dice || !isRolled(dice) || dice.terms.some(({ weight }) => weight !== 1) || average(dice) >= OLD_SCALE)
      continue;
    body[field] = times(dice, 5);
    notes.push(note("chosen", { field, text: formatDice(dice), used: formatDice(body[field]) }));
  }
}
