import { grouped, LIMITS } from "../limits.js";
import { Refusal } from "../refusal.js";
import {
  d,
  fixed,
  formatDice,
  isRolled,
  maximum,
  minimum,
  plus,
  times,
  type Dice,
  type Damage,
  type Loss,
  type SanityLoss,
} from "./dice.js";

const LONGEST = 1_000;
const LARGEST = 1_000_000;
const TOKEN = /\s*(half|db|(?:\d+\s*)?d\s*\d+|\d+|[-+*()])/y;

/** Dice, and how many damage bonuses come with them. */
interface Amount {
  readonly dice: Dice;
  readonly bonuses: number;
}

/** Reads `3d6*5`, `(2d6+6)*5`, `d6`, `1к6`, `+1D4` or a plain number. */
export function parseDice(text: string): Dice {
  const { dice, bonuses } = read(text);
  if (bonuses !== 0)
    throw new Refusal(`${quoted(text)} has a damage bonus, which belongs only in a weapon's damage.`, {
      code: "strayBonus",
    });
  return dice;
}

/** Reads dice that may add `db` or `db/2`. */
export function parseDamage(text: string): Damage {
  const { dice, bonuses } = read(text);
  if (bonuses === 0) return { dice, bonus: "none" };
  if (bonuses === 1 || bonuses === 0.5) return { dice, bonus: bonuses === 1 ? "full" : "half" };
  throw new Refusal(`${quoted(text)} may add the damage bonus only once, as "+db" or "+db/2".`, { code: "strayBonus" });
}

/** Reads `1/1d6`: the loss on a passed check, then on a failed one. */
export function parseSanityLoss(text: string): SanityLoss {
  const [first = "", second, third] = text.split("/", 3);
  if (second === undefined || third !== undefined || !first.trim() || !second.trim()) {
    const alone = second === undefined && attempt(text);
    const fix = alone ? eitherWay(formatDice(alone.dice)) : `Write it like "1/1d6".`;
    throw new Refusal(
      `${quoted(text)} is no Sanity loss, which has a part for a passed check and one for a failed. ${fix}`,
      { code: "notLoss" },
    );
  }
  const loss = { passed: parseDice(first), failed: parseDice(second) };
  if (minimum(loss.passed) < 0 || minimum(loss.failed) < 0) {
    throw new Refusal(`the Sanity loss ${quoted(text)} can come out under 0.`, { code: "tooSmall", least: 0 });
  }
  return loss;
}

function eitherWay(dice: string): string {
  return `Write "${dice}/${dice}" if it is lost either way, or "0/${dice}" if a passed check costs nothing.`;
}

/** The same, or with no slash `1d10`: lost with no check. */
export function parseLoss(text: string): Loss {
  if (text.includes("/")) return parseSanityLoss(text);
  const failed = parseDice(text);
  if (minimum(failed) < 0) throw new Refusal(`the Sanity loss ${quoted(text)} can come out under 0.`);
  return { failed };
}

/** A thrown weapon's bonus is not written: it follows from the weapon and the rules. */
export function formatDamage({ dice, bonus }: Damage): string {
  const own = formatDice(dice);
  if (bonus === "none" || bonus === "thrown") return own;
  return `${own === "0" ? "" : `${own}+`}${bonus === "full" ? "db" : "db/2"}`;
}

export function formatSanityLoss({ passed, failed }: Loss): string {
  return passed ? `${formatDice(passed)}/${formatDice(failed)}` : formatDice(failed);
}

function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text.trim());
}

function read(text: string): Amount {
  if (text.length > LONGEST)
    throw new Refusal(`${quoted(text)} is past the limit of ${LONGEST} characters for dice.`, {
      code: "tooLong",
      most: LONGEST,
    });
  const amount = attempt(text);
  if (!amount) {
    const near = likelyFix(text);
    const fix = near ? `Did you mean ${quoted(near)}?` : `Write dice like "1d6+2", "3d6*5" or "1d4+db".`;
    throw new Refusal(`cannot read ${quoted(text)} as dice. ${fix}`, { code: "notDice", near });
  }
  const { terms } = amount.dice;
  if (terms.some(({ count, faces }) => count < 1 || faces < 1)) {
    throw new Refusal(`${quoted(text)} needs at least one die of at least one face.`, { code: "notDice" });
  }
  if (terms.reduce((sum, { count }) => sum + count, 0) > LIMITS.dice) {
    throw new Refusal(`${quoted(text)} is past the limit of ${LIMITS.dice} dice in an expression.`, {
      code: "tooManyDice",
      most: LIMITS.dice,
    });
  }
  if (terms.some(({ faces }) => faces > LIMITS.faces)) {
    throw new Refusal(`${quoted(text)} is past the limit of ${grouped(LIMITS.faces)} faces on a die.`, {
      code: "tooManyFaces",
      most: LIMITS.faces,
    });
  }
  if (!(maximum(amount.dice) <= LARGEST && minimum(amount.dice) >= -LARGEST)) {
    throw new Refusal(`${quoted(text)} is past the limit of ${grouped(LARGEST)} for a roll.`, {
      code: "tooBig",
      most: LARGEST,
    });
  }
  return amount;
}

function likelyFix(text: string): string | undefined {
  const mended = text
    .trim()
    .toLowerCase()
    .replace(/\b(?:bd|sb|imp|dn|dv|bb|bonus|dmg bonus)\b/, "db")
    .replace(/(?<=\d)(?:dd|[a-ce-z])(?=\d)/, "d")
    .replace(/(?<=\d)\s*(?=db)|(?<=d\d+)\s+(?=\d)/, "+")
    .replace(/[-+*.,;]$/, "");
  return attempt(mended) && mended;
}

/** The one spelling of each sign, die and bonus. */
function normalise(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[‐-―−]/g, "-")
    .replace(/[×xх·]/g, "*")
    .replace(/бку|damage bonus/g, "db")
    .replace(/(?:1[/⁄]2|half) ?\*? ?db|db ?\/ ?2/g, "half")
    .replace(/[кдw](?= ?\d)/g, "d")
    .replace(/d%/g, "d100")
    .trim();
}

function attempt(text: string): Amount | undefined {
  if (text.length > LONGEST) return undefined;
  const clean = normalise(text);
  const tokens: string[] = [];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < clean.length;) {
    const token = TOKEN.exec(clean)?.[1];
    if (token === undefined) return undefined;
    tokens.push(token);
  }
  const amount = sum(tokens.reverse(), 0);
  return tokens.length === 0 ? amount : undefined;
}

// The three below take tokens off the end of the list, and give undefined where these make no sense.

function sum(tokens: string[], depth: number): Amount | undefined {
  let total: Amount = { dice: fixed(0), bonuses: 0 };
  do {
    let sign = 1;
    // Sheets write a negative bonus as "1d3+-1".
    if (tokens.at(-1) === "+") tokens.pop();
    if (tokens.at(-1) === "+" || tokens.at(-1) === "-") sign = tokens.pop() === "-" ? -1 : 1;
    const part = product(tokens, depth);
    if (!part) return undefined;
    total = { dice: plus(total.dice, times(part.dice, sign)), bonuses: total.bonuses + sign * part.bonuses };
  } while (tokens.at(-1) === "+" || tokens.at(-1) === "-");
  return total;
}

function product(tokens: string[], depth: number): Amount | undefined {
  let left = atom(tokens, depth);
  while (left && tokens.at(-1) === "*") {
    tokens.pop();
    const right = atom(tokens, depth);
    if (!right) return undefined;
    const [amount, factor] = isNumber(right) ? [left, right] : [right, left];
    if (!isNumber(factor)) return undefined;
    left = { dice: times(amount.dice, factor.dice.flat), bonuses: amount.bonuses * factor.dice.flat };
  }
  return left;
}

function atom(tokens: string[], depth: number): Amount | undefined {
  const token = tokens.pop() ?? "";
  if (token === "db" || token === "half") return { dice: fixed(0), bonuses: token === "db" ? 1 : 0.5 };
  if (token === "(" && depth < LIMITS.nesting) {
    const inner = sum(tokens, depth + 1);
    return tokens.pop() === ")" ? inner : undefined;
  }
  if (!/\d/.test(token)) return undefined;
  const [count, faces] = token.split("d");
  return { dice: faces === undefined ? fixed(Number(count)) : d(Number(count || 1), Number(faces)), bonuses: 0 };
}

function isNumber({ dice, bonuses }: Amount): boolean {
  return !isRolled(dice) && bonuses === 0;
}
