import type { Roll, RuleEntry, StepEntry } from "../../../sim/catalog/entry.js";
import type { Attack } from "../transcript.js";
import { DIE, DRAINABLE } from "../words/damage.js";
import { pattern, words } from "../words/pattern.js";
import { HOLDS, SOURCES } from "../words/rules.js";
import { DAMAGE, EACH_ROUND, MANEUVER, POINTS } from "../words/terms.js";
import { rollOf } from "./values.js";

// What an attack does besides its damage: a sure hit, a hold, a drain, a poison.

const AMOUNT = String.raw`(?<![\d/.]|d)(${DIE}(?: ?\+ ?\d+(?![\dd]))?|\d{1,2}(?![\d%]|d\d))`;
const OF = String.raw`(?: ${POINTS})?(?: of)? ?`;
const DRAINS = Object.entries(DRAINABLE).map(
  ([what, names]) => [what, pattern(`(?<!regains |recovers )${AMOUNT}${OF}${names}(?! roll)`)] as const,
);
const EACH = pattern(
  String.raw`${AMOUNT}${OF}(?:(?:automatic |crush\w* )?(?:${DAMAGE}|hit points|hp) ?(?:automatically )?)?${EACH_ROUND}|${EACH_ROUND},? ?(?:\p{L}+ ){0,3}${AMOUNT}${OF}${DAMAGE}`,
);
const IS_EACH_ROUND = pattern(EACH_ROUND);
const GRIPS = pattern(`${HOLDS}|${MANEUVER}`);
const VENOM = pattern(SOURCES.poison);
const CON_ROLL = pattern(String.raw`(?:(hard|extreme) )?${DRAINABLE.con} ${words("roll, check, test, save")}`);
const POISON_DAMAGE = pattern(String.raw`(${DIE}(?:\+\d+)?)(?!\d|\+| ?(?:hour|minute|round|day|week))`);
const HALVES = pattern(words("half, halve*"));

export interface AttackPower {
  readonly power: RuleEntry;
  /** What it does, for a note. */
  readonly used: string;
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

/** Whether the dice that lead an attack's damage come only in later rounds: `Grab (mnvr), 1D10 per round`. */
export function hurtsOnlyLater({ name }: Attack, text: string): boolean {
  return GRIPS.test(`${name} ${text}`) && EACH.exec(text)?.index === 0;
}

/** `text` is all that is said of the attack after the damage of its blow. */
export function powerOfAttack({ name }: Attack, text: string): AttackPower | undefined {
  const hits = `attacking and weapon = ${JSON.stringify(name)}`;
  const drain = DRAINS.flatMap(([what, sign]) => {
    const amount = rollOf(sign.exec(text)?.[1]);
    return amount ? [{ what, amount }] : [];
  })[0];
  const hurt = rollOf(EACH.exec(text)?.slice(1).find(Boolean));
  const lasts = hurt !== undefined || IS_EACH_ROUND.test(text) || GRIPS.test(name);
  if ((drain ?? hurt) && lasts && GRIPS.test(`${name} ${text}`)) {
    const figures = [
      ...(hurt ? [`${hurt} damage`] : []),
      ...(drain ? [`${drain.amount} ${drain.what.toUpperCase()}`] : []),
    ];
    const fail = [...(hurt ? [{ hurt }] : []), ...(drain ? drained(drain.what, drain.amount, "self") : [])];
    const struggle = {
      on: "turn",
      do: ["actions = 0", { check: "str", against: "source", pass: "gripped = 0", fail }],
    };
    return {
      power: {
        name: `${name} holds`,
        on: "hit",
        if: `${hits} and other.up and not other.gripped`,
        do: "other.gripped = forever",
        conditions: { gripped: { endsWithSource: true, effects: [struggle] } },
      },
      used: `a hold that costs ${figures.join(" and ")} a round until opposed STR breaks it`,
    };
  }
  if (drain) {
    const power = { name: `${name} drains`, on: "hit", if: hits, do: drained(drain.what, drain.amount, "other") };
    return { power, used: `a loss of ${drain.amount} ${drain.what.toUpperCase()} on each hit` };
  }
  const [roll, level = "regular"] = CON_ROLL.exec(text) ?? [];
  const poison = rollOf(POISON_DAMAGE.exec(text)?.[1]);
  if (!roll || !poison || !VENOM.test(`${name} ${text}`)) return undefined;
  const harm = (amount: Roll): StepEntry => ({ hurt: amount, who: "other", armor: false, tags: ["poison"] });
  const [difficulty, halved] = [level.toLowerCase(), HALVES.test(text)];
  const check = {
    check: "con",
    who: "other",
    difficulty,
    ...(halved && { pass: harm(`(${poison}) / 2`) }),
    fail: harm(poison),
  };
  return {
    power: { name: `${name} poisons`, on: "hit", if: `${hits} and damage > 0`, do: check },
    used: `${poison} of poison, which ${difficulty} CON ${halved ? "halves" : "resists"}`,
  };
}

/** One with no STR or CON left is dead, and one with no other characteristic left is out of the fight. */
function drained(what: string, amount: Roll, who: "self" | "other"): StepEntry[] {
  if (what === "san") return [{ shock: amount, who }];
  const value = who === "self" ? what : `${who}.${what}`;
  const exit = { if: `${value} = 0`, do: { exit: what === "str" || what === "con" ? "dead" : "unconscious", who } };
  return [`${value} -= ${amount}`, ...(what === "mp" ? [] : [exit])];
}
