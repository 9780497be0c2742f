import { formatDice, isRolled, type Dice, type Damage } from "../../../sim/dice/dice.js";
import { parseDamage } from "../../../sim/dice/parse-dice.js";
import { BONUS_TERM, DAMAGE_DICE, DRAINED } from "../words/damage.js";
import { pattern, words } from "../words/pattern.js";
import { HALF } from "../words/terms.js";
import { unlessRefused } from "./values.js";

const LEADING = pattern(String.raw`^\+? ?(${DAMAGE_DICE})(.*)$`);
const DRAINS = pattern(`^${DRAINED}`);
const LAST_TERM = /(?:^|\s*(?:\+|plus)\s*)\d*d?\d+(?: ?\+ ?\d+)?$/i;
const BONUS = pattern(BONUS_TERM, "g");
const HALVED = pattern(String.raw`/ ?2|${HALF}`);
const PLUS = pattern(words("plus, плюс"), "g");

/** Damage as written, a band for each range of a shotgun, and the words that follow it. */
export function readDamage(text: string): { bands: Damage[]; rest: string } | undefined {
  const [, sum, after = ""] = LEADING.exec(text) ?? [];
  // The last term of `1D4 + 2D10 STR` comes off STR, and no hit points.
  const written = DRAINS.test(after) ? sum?.replace(LAST_TERM, "") : sum;
  // `1-6` is a spread, which says nothing of the dice.
  if (!written || /^\d+ ?- ?\d+$/.test(written)) return undefined;
  const rest = text.slice(text.indexOf(written) + written.length);
  const plain = written
    .replace(BONUS, (bonus) => (HALVED.test(bonus) ? "half db" : "db"))
    .replace(PLUS, "+")
    // Some write a bonus that is negative as `1D6-DB`.
    .replace(/- ?(?=db)/, "+")
    .replace(/[()]/g, "");
  const bands = unlessRefused(() => plain.split("/").map(parseDamage));
  return bands && { bands, rest };
}

/** `1D3+1D4`, on one whose bonus is 1D4, as `1d3+db`: an impale must roll only the weapon again. */
export function withBonusNamed(damage: Damage, bonus: Dice | undefined): Damage | undefined {
  const { terms, flat } = damage.dice;
  if (damage.bonus !== "none" || !bonus || terms.length === 0) return undefined;
  if (!isRolled(bonus)) {
    return bonus.flat < 0 && flat === bonus.flat ? { dice: { terms, flat: 0 }, bonus: "full" } : undefined;
  }
  const own = terms.slice(0, -bonus.terms.length);
  const added = formatDice({ terms: terms.slice(own.length), flat: 0 });
  return own.length > 0 && added === formatDice(bonus) ? { dice: { terms: own, flat }, bonus: "full" } : undefined;
}
