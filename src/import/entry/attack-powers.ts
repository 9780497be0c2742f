import type { Roll, RuleEntry, StepEntry } from "../../../sim/catalog/entry.js";
import type { Attack } from "../transcript.js";
import { DIE, DRAINABLE } from "../words/damage.js";
import { pattern, words } from "../words/pattern.js";
import { HOLDS, PARALYSES, PAST_ARMOR, SOURCES } from "../words/rules.js";
import { BONUS, DAMAGE, EACH_ROUND, MANEUVER, POINTS, ROUND } from "../words/terms.js";
import { rollOf } from "./values.js";

// What an attack does besides its damage: a sure hit, a hold, a drain, a paralysis, a poison.

const AMOUNT = String.raw`(?<![\d/.]|d)(${DIE}(?: ?\+ ?\d+(?![\dd]))?|\d{1,2}(?![\d%]|d\d))`;
const OF = String.raw`(?: ${POINTS})?(?: of)? ?の?`;
const DRAINS = Object.entries(DRAINABLE).map(
  ([what, names]) =>
    [what, pattern(`(?<!(?:gains|recovers|costs?|spends|spending):? )${AMOUNT}${OF}${names}(?! roll)`)] as const,
);
const HARM = String.raw`${AMOUNT}( ?\+ ?${BONUS})?${OF}`;
const EACH = pattern(
  String.raw`${HARM}(?:(?:\p{L}+ )?(?:${DAMAGE}|hit points|hp) ?(?:automatically )?)?(?:on |in )?${EACH_ROUND}|${EACH_ROUND},? ?(?:\p{L}+ ){0,3}${HARM}${DAMAGE}`,
);
/** In `1D6+DB + 1D4 per round`, the dice after the bonus are not the blow's. */
const BLOW_THEN_EACH = pattern(String.raw`^(.+${BONUS})(?= ?\+ ?${DIE}(?: ${DAMAGE})? ${EACH_ROUND})`);
const BY_DEX = pattern(`^(?!.*opposed ${DRAINABLE.str}).*opposed ${DRAINABLE.dex}(?! or)`);
const IS_PAST_ARMOR = pattern(`(?<!not )${PAST_ARMOR}`);
const PARALYSIS = pattern(String.raw`${PARALYSES}[^.;\d]{0,20}${AMOUNT} (?:(${ROUND})|minute|hour|day)`);
const IS_EACH_ROUND = pattern(EACH_ROUND);
const GRIPS = pattern(`${HOLDS}|${MANEUVER}`);
const VENOM = pattern(SOURCES.poison);
const CON_ROLL = pattern(String.raw`(?:(hard|extreme) )?${DRAINABLE.con} ${words("roll, check, test, save")}`);
const POISON_DAMAGE = pattern(String.raw`(${DIE}(?:\+\d+)?)(?!\d|\+| ?(?:hour|minute|round|day|week))`);
const ANY_ROLL = pattern(words("roll, rolls, check, test, save, unless, if, opposed, negates, resist*"));
const LEVELS = pattern(words("hard, extreme"), "g");
const SLOWLY = pattern(words("minute*, hour*, day, days, daily, week*"));
const HALVES = pattern(words("half, halve*"));

interface AttackPower {
  readonly power: RuleEntry;
  /** What it does, for a note. */
  readonly used: string;
}

interface Drain {
  readonly what: string;
  readonly amount: Roll;
  readonly figure: string;
}

/** An attack that needs no roll succeeds, is never extreme, and cannot be dodged or fought off. */
export function sureHit(weapon: string): RuleEntry {
  const used = `weapon = ${JSON.stringify(weapon)}`;
  return {
    name: `${weapon} always hits`,
    effects: [
      { on: "rolled", if: `attacking and ${used}`, do: "level = regular" },
      { on: "opposed", if: used, do: ["lands = 1", "repelled = 0"] },
    ],
  };
}

/** An attack's damage, less what a hold does only in later rounds: `Grab (mnvr), 1D10 per round` has none. */
export function damageAtOnce({ name, damage }: Attack, text: string): string {
  if (!GRIPS.test(`${name} ${text}`)) return damage;
  return EACH.exec(text)?.index === 0 ? "" : (BLOW_THEN_EACH.exec(text)?.[1] ?? damage);
}

/** `text` is all that is said of the attack after the damage of its blow. */
export function powersOfAttack(
  { name }: Attack,
  text: string,
): { powers: RuleEntry[]; used: string; isWhole: boolean } | undefined {
  const [held, resisted] = [hold(name, text), paralysis(name, text) ?? poison(name, text)];
  const main = held ?? drain(name, text) ?? resisted;
  const found = [main, pastArmor(name, text)].filter((one) => one !== undefined);
  if (found.length === 0) return undefined;
  const used = found.map((one) => one.used).join(", and ");
  const isResisted = resisted !== undefined && main === resisted;
  const figures = [...(text.match(/\d[\dd]*/gi) ?? []), ...(text.match(LEVELS) ?? [])];
  const isWhole =
    figures.every((figure) => used.includes(figure.toLowerCase())) &&
    (held !== undefined || !IS_EACH_ROUND.test(text)) &&
    (isResisted || !(held ? CON_ROLL : ANY_ROLL).test(text)) &&
    (!SLOWLY.test(text) || (isResisted && PARALYSIS.test(text)));
  return { powers: found.map(({ power }) => power), used, isWhole };
}

function hitWith(weapon: string): string {
  return `attacking and weapon = ${JSON.stringify(weapon)}`;
}

function drainsIn(text: string): Drain[] {
  return DRAINS.flatMap(([what, sign]) => {
    const amount = rollOf(sign.exec(text)?.[1]);
    return amount ? [{ what, amount, figure: `${amount} ${what.toUpperCase()}` }] : [];
  });
}

function hold(name: string, text: string): AttackPower | undefined {
  const losses = drainsIn(text);
  const [dice, bonus] = EACH.exec(text)?.slice(1).filter(Boolean) ?? [];
  const hurt = rollOf(dice);
  const lasts = hurt !== undefined || IS_EACH_ROUND.test(text) || GRIPS.test(name);
  if ((losses.length === 0 && !hurt) || !lasts || !GRIPS.test(`${name} ${text}`)) return undefined;
  const figures = [...(hurt ? [`${hurt}${bonus ? "+db" : ""} damage`] : []), ...losses.map(({ figure }) => figure)];
  const fail = [
    ...(hurt ? [{ hurt: bonus ? `${hurt} + source.db` : hurt }] : []),
    ...losses.flatMap((loss) => drained(loss, "self")),
  ];
  const check = BY_DEX.test(text) ? "dex" : "str";
  const struggle = { on: "turn", do: ["actions = 0", { check, against: "source", pass: "gripped = 0", fail }] };
  return {
    power: {
      name: `${name} holds`,
      on: "hit",
      if: `${hitWith(name)} and other.up and not other.gripped`,
      do: "other.gripped = forever",
      conditions: { gripped: { endsWithSource: true, effects: [struggle] } },
    },
    used: `a hold that costs ${figures.join(" and ")} a round until opposed ${check.toUpperCase()} breaks it`,
  };
}

function drain(name: string, text: string): AttackPower | undefined {
  const losses = drainsIn(text);
  if (losses.length === 0) return undefined;
  const steps = losses.flatMap((loss) => drained(loss, "other"));
  const power = { name: `${name} drains`, on: "hit", if: hitWith(name), do: steps };
  return { power, used: `a loss of ${losses.map(({ figure }) => figure).join(" and ")} on each hit` };
}

/** The difficulty of the CON roll that a text calls for. */
function conRollIn(text: string): string | undefined {
  const [roll, level = "regular"] = CON_ROLL.exec(text) ?? [];
  return roll && level.toLowerCase();
}

/** Minutes or hours outlast any fight. */
function paralysis(name: string, text: string): AttackPower | undefined {
  const [, dice, inRounds] = PARALYSIS.exec(text) ?? [];
  const [difficulty, length] = [conRollIn(text), rollOf(dice)];
  if (!difficulty || !length) return undefined;
  const fail = `other.helpless = max(other.helpless, ${inRounds ? length : "forever"})`;
  const check = { check: "con", who: "other", difficulty, fail };
  return {
    power: { name: `${name} paralyses`, on: "hit", if: `${hitWith(name)} and damage > 0`, do: check },
    used: `a paralysis that ${difficulty} CON resists, for ${inRounds ? `${length} rounds` : `longer than the fight (${length})`}`,
  };
}

function poison(name: string, text: string): AttackPower | undefined {
  const [difficulty, dose] = [conRollIn(text), rollOf(POISON_DAMAGE.exec(text)?.[1])];
  if (!difficulty || !dose || !VENOM.test(`${name} ${text}`)) return undefined;
  const harm = (amount: Roll): StepEntry => ({ hurt: amount, who: "other", armor: false, tags: ["poison"] });
  const halved = HALVES.test(text);
  const check = {
    check: "con",
    who: "other",
    difficulty,
    ...(halved && { pass: harm(`(${dose}) / 2`) }),
    fail: harm(dose),
  };
  return {
    power: { name: `${name} poisons`, on: "hit", if: `${hitWith(name)} and damage > 0`, do: check },
    used: `${dose} of poison, which ${difficulty} CON ${halved ? "halves" : "resists"}`,
  };
}

function pastArmor(name: string, text: string): AttackPower | undefined {
  if (!IS_PAST_ARMOR.test(text)) return undefined;
  const power = {
    name: `${name} ignores armor`,
    on: "deal damage",
    if: `weapon = ${JSON.stringify(name)}`,
    do: "armor = 0",
  };
  return { power, used: "an attack that ignores armor" };
}

/** One with no STR or CON left is dead, and one with no other characteristic left is out of the fight. */
function drained({ what, amount }: Drain, who: "self" | "other"): StepEntry[] {
  if (what === "san") return [{ shock: amount, who }];
  const value = who === "self" ? what : `${who}.${what}`;
  const exit = { if: `${value} = 0`, do: { exit: what === "str" || what === "con" ? "dead" : "unconscious", who } };
  return [`${value} -= ${amount}`, ...(what === "mp" ? [] : [exit])];
}
