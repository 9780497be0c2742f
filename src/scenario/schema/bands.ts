import type { Damage } from "../../../sim/dice/dice.js";
import { parseDamage } from "../../../sim/dice/parse-dice.js";
import { grouped, LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { fold, quote } from "../../../sim/suggest.js";
import { numberOf } from "./values.js";

/** One damage, or buckshot's several: `4d6/2d6/1d6`. The stroke of `db/2` or `1/2 db` parts nothing. */
export function parseBandDamage(text: string): Damage[] {
  const parts = /db|бку|bonus/i.test(text) || /\/\s*2\s*$/.test(text) ? [text] : text.split("/");
  return parts.map((part) => parseDamage(part));
}

/** One range in yards, buckshot's several (`10/20/50`), or `STR/5`. */
export function parseRanges(text: string): number[] | "throw" {
  if (["str5", "str5yards", "throw"].includes(fold(text))) return "throw";
  let nearer = 0;
  return text.split("/").map((part) => {
    const yards = numberOf(part);
    if (typeof yards !== "number" || !Number.isInteger(yards) || yards <= nearer || yards > LIMITS.rating) {
      const most = grouped(LIMITS.rating);
      throw new Refusal(
        `cannot read ${quote(text)} as a range. Write whole yards from 1 to ${most}, as 15, or nearest first, as 10/20/50.`,
        { code: "notRange" },
      );
    }
    return (nearer = yards);
  });
}
