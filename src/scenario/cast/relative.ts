// An edit such as `party.hp=+5` is relative to what each one would have had.
import { fixed, formatDice, isRolled, plus, type Dice } from "../../../sim/dice/dice.js";
import { Refusal } from "../../../sim/refusal.js";
import { hitPoints } from "../../../sim/rules/derived.js";
import { baseSkill, CHARACTERISTICS } from "../../../sim/scenario/skills.js";
import { findKey } from "../../text/keys.js";
import { stepsOf } from "../edit/set-path.js";
import type { Entry } from "../schema/entry-schema.js";
import type { WrittenRule } from "../schema/rule-schema.js";
import { skillName } from "../schema/skills.js";
import { diceOf } from "../schema/stated.js";

/** What each has where it is left out. Hit points are derived. */
const USUAL = {
  ...Object.fromEntries(CHARACTERISTICS.map((name) => [name, 50])),
  hp: 0,
  armor: 0,
  count: 1,
  attacks: 1,
};
const FIELDS = Object.keys(USUAL);

/** Undefined for anything but a signed whole number, as text. */
export function signedIn(value: unknown): number | undefined {
  const [, sign, digits] = (typeof value === "string" && /^\s*([-+−]) ?(\d{1,9})%?\s*$/.exec(value)) || [];
  return sign === undefined ? undefined : (sign === "+" ? 1 : -1) * Number(digits);
}

/** Whether a sign is relative at the end of this path. A power's parameter or a barrier may have such a name, and is not. */
export function takesSign(path: string): boolean {
  const steps = stepsOf(path);
  const isNested = steps.some((step) =>
    findKey(step, ["powers", "houseRules", "sceneRules", "track", "escape", "vehicles"]),
  );
  return !isNested && Boolean(findKey(steps.at(-1) ?? "", FIELDS) ?? findKey(steps.at(-2) ?? "", ["skills"]));
}

/** The value to state; or, where it is derived from what is rolled, a power that adds to it in each trial. */
export type Shifted = { readonly value: number | string } | { readonly power: WrittenRule };

function shift(dice: Dice, by: number, least: number): Shifted {
  return { value: isRolled(dice) ? formatDice(plus(dice, fixed(by))) : Math.max(least, dice.flat + by) };
}

function adding(word: string, by: number): string[] {
  return [`${word} ${by < 0 ? "-" : "+"}= ${Math.abs(by)}`];
}

function shiftSkill({ skills, dex }: Entry, name: string, by: number): Shifted {
  const stated = skills?.get(name);
  const quickness = diceOf(dex ?? 50);
  if (stated !== undefined) return shift(diceOf(stated), by, 0);
  if (name !== "dodge" || !isRolled(quickness)) return shift(fixed(baseSkill(name, quickness.flat)), by, 0);
  return { power: { name: `changed dodge ${by}`, on: "roll", if: 'check = "dodge"', do: adding("skill", by) } };
}

function shiftHitPoints({ hp, con, siz }: Entry, by: number, isPulpHero: boolean): Shifted {
  const [constitution, size] = [diceOf(con ?? 50), diceOf(siz ?? 50)];
  if (hp !== undefined) return shift(fixed(Number(hp)), by, 1);
  if (!isRolled(constitution) && !isRolled(size))
    return shift(fixed(hitPoints(constitution.flat, size.flat, isPulpHero)), by, 1);
  return { power: { name: `changed hit points ${by}`, on: "start", do: adding("maxHp", by) } };
}

/** Undefined where the edit is not a relative one. A result stops at the least that the field can hold. */
export function shifted(
  entry: Entry,
  steps: readonly string[],
  value: unknown,
  isPulpHero: boolean,
): Shifted | undefined {
  const by = signedIn(value);
  const [first = "", second, ...more] = steps;
  if (by === undefined || more.length > 0) return undefined;
  if (second !== undefined && findKey(first, ["skills"])) return shiftSkill(entry, skillName(second), by);
  if (second !== undefined && findKey(first, ["now"]) && findKey(second, ["hp"])) {
    const left = entry.now?.hp === undefined ? shiftHitPoints(entry, 0, isPulpHero) : { value: entry.now.hp };
    if ("power" in left) throw new Refusal("its hit points are rolled, so give those that are left without a sign.");
    return shift(fixed(Number(left.value)), by, 0);
  }
  const field = second === undefined ? (findKey(first, FIELDS) as keyof typeof USUAL | undefined) : undefined;
  if (field === "hp") return shiftHitPoints(entry, by, isPulpHero);
  return field && shift(diceOf(entry[field] ?? USUAL[field]), by, Number(field === "attacks"));
}
