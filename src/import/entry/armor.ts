import type { CombatantEntry } from "../../../sim/catalog/entry.js";
import { average } from "../../../sim/dice/dice.js";
import { parseDice } from "../../../sim/dice/parse-dice.js";
import { LIMITS } from "../../../sim/limits.js";
import type { Hide } from "../../../sim/scenario/combatant.js";
import { quote } from "../../text/suggest.js";
import { DIE } from "../words/damage.js";
import { pattern, wordCount, words } from "../words/pattern.js";
import { ABSENT, DAMAGE, HALF, POINTS } from "../words/terms.js";
import { isMissing, unlessRefused } from "./values.js";

/** Words that make a rule out of what would be a description of a hide. */
const RULE = pattern(
  `${DAMAGE}|%|` +
    words(`regenerat*, regain*, heal*, immun*, only, cannot, ignor*, per, each, against, except, unless, but, see, half, halved, minimum,
    harm*, hit, hits, invulnerab*, resist*, vs, versus, if, when, while, регенер*, восстан*, иммун*, только, неуязвим*, против, кроме, но, см,
    половин*, минимальн*, раунд*, невосприимчив*, если, nur, gegen, seulement, contre, sauf, solo, sólo, contra`),
);
const AMOUNT = String.raw`(${DIE}(?:\+\d+)?|\d{1,5})(?:[.,]0+)?`;
const LEADING = pattern(String.raw`^\+?${AMOUNT}(?![.,/]?\d|-\d| ?%)`);
const COUNTED = pattern(String.raw`(?<![\d-])${AMOUNT}[ -]?${POINTS}|\(${AMOUNT}\)|: ${AMOUNT}$`);
const NONE = pattern(String.raw`^(?:-|${ABSENT})(?: natural)?[\s.,;]*`);
const GUNS = words(
  "firearm*, bullet*, gun, guns, gunfire, projectile*, огнестрел*, пуль, пули, schusswaffe*, feuerwaffe*, armes à feu, armas de fuego",
);

const HIDE_RULES: readonly (readonly [Hide, RegExp, RegExp])[] = [
  ["halves-bullets", pattern(GUNS), pattern(`${HALF}|${words("halved, вдвое, половинн*, halben, hälfte")}`)],
  [
    "blunts-impales",
    pattern(words("impaling, piercing, проникающ*, колющ*")),
    pattern(words("minimum, minimal, минимальн*, минимум")),
  ],
];
const EXCEPTION = pattern(words("except, not, non, but, other than, unless, кроме, не"));

/** Armor is a number only where the text gives it as one: the first number of a rule is not armor. */
export function readArmor(text: string, notes: string[]): CombatantEntry {
  if (isMissing(text)) return {};
  const clauses = text.split(/[.;](?: |$)|, (?!\d)| (?:plus|and|и) |(?=\([^\d])/i).filter(Boolean);
  const amount = clauses.map(amountIn).find((found) => found !== undefined);
  const dice = amount === undefined ? undefined : unlessRefused(() => parseDice(amount));
  const armor = dice ? Math.min(LIMITS.rating, Math.floor(average(dice))) : 0;
  if (dice?.terms.length) notes.push(`armor ${amount} is rolled; its average, ${armor}, is used.`);

  const hide = text
    .split(/[.;]/)
    .filter((sentence) => !EXCEPTION.test(sentence.replace(/^none,? but/i, "")))
    .flatMap((sentence) =>
      HIDE_RULES.filter(([, weapon, effect]) => weapon.test(sentence) && effect.test(sentence)),
    )[0]?.[0];
  const rest = text.replace(NONE, "");
  const ruled =
    RULE.test(rest) || (rest.match(/\d+(?:d\d+(?:\+\d+)?)?/gi)?.length ?? 0) > 1 || wordCount(rest) > (dice ? 10 : 0);
  if (hide) notes.push(`the armor rule ${quote(text)} is played as armor ${armor} with "hide: ${hide}", and no more.`);
  else if (ruled) notes.push(`the armor rule ${quote(text)} was not understood; armor ${armor} is used.`);
  return { ...(armor > 0 && { armor }), ...(hide && { hide }) };
}

function amountIn(clause: string, place: number): string | undefined {
  if (RULE.test(clause)) return undefined;
  const found = (place === 0 ? LEADING.exec(clause) : null) ?? COUNTED.exec(clause);
  return found?.slice(1).find(Boolean);
}
