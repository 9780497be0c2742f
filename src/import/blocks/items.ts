import { canonicalSkill } from "../../text/skill-names.js";
import { weaponsNamed } from "../entry/nearest-weapon.js";
import { BONUS_TERM, DAMAGE_DICE, DRAINED } from "../words/damage.js";
import { matchAt, pattern, wordCount, words } from "../words/pattern.js";
import { DAMAGE, POINTS } from "../words/terms.js";
import { nextChance, type Chance } from "./chances.js";
import { nameBefore, skillBefore, type Named } from "./names-before.js";

/** A skill or an attack, found by its chance. */
export interface Item extends Named {
  readonly end: number;
  readonly chances: readonly string[];
  /** Left out for a skill, and empty for an attack that states none. */
  readonly damage?: string;
  /** Words between the chance and the damage. */
  readonly aside?: string;
}

type Blow = Pick<Item, "end" | "damage" | "aside">;

export const MOST_ITEMS = 200;

/** Fighting skills that no catalogue weapon is named for. */
const OTHER_FIGHTING = ["brawl", "whip", "garrote", "flail", "chainsaw", "flamethrower"];

const AMOUNT = `(${DAMAGE_DICE}(?:${DRAINED})?)`;
const SAID = String.raw`${DAMAGE}\.?[\s:,=-]{0,4}(?:${words("equals, equal to, is, of, равен")}\s)?\+?${AMOUNT}`;
/** With no word for damage before them, dice that count something else are not damage: `1D3 victims`. */
const COUNTS = String.raw`\d{0,3}d\d+ (?!${DAMAGE}|${POINTS})[a-z]{3,20}s\b(?! \d| [a-z]+ \d)`;
const UNSAID = String.raw`(?=\d{0,3}d\d|${BONUS_TERM})(?!${COUNTS})${AMOUNT}`;
const FILLER = words("to hit, chance to hit, deals, does, doing, inflicts, for, на попадание, наносит");

const AT_ONCE = pattern(String.raw`(?:[ ,]{1,2}${FILLER}){0,2}[\s,;:()/-]{0,6}(?:${SAID}|${UNSAID})`, "y");
const AFTER_ASIDE = pattern(String.raw`([^%\n.;]{1,60}?)${SAID}`, "y");
const IN_WORDS = pattern(String.raw`[\s,;:-]{0,4}${DAMAGE}[:,]? ([^\n;.%]{1,60}?)(?=[\n;.]|$| \p{L}+:? \d)`, "y");
const BEFORE_CHANCE = pattern(
  String.raw`[ \t,:(]{1,3}(?:${DAMAGE}:? )?(?=\d{0,3}d\d)(${DAMAGE_DICE})(?: ${DAMAGE})?[ \t,)(]{1,3}$`,
);

export function findItems(text: string, members: number, amongSkills: boolean): Item[] {
  const items: Item[] = [];
  let chance = nextChance(text, 0, members);
  while (chance && items.length < MOST_ITEMS) {
    const item = isOfProse(text, chance) ? undefined : itemAt(text, items.at(-1)?.end ?? 0, chance, amongSkills);
    if (item) items.push(item);
    chance = nextChance(text, item?.end ?? chance.end, members);
  }
  return items;
}

/** `a 30% chance`, `10 yards`, `-20%`, and the calibre in `Rifle 303 40%`. */
function isOfProse(text: string, { start, end, percent, halved }: Chance): boolean {
  const [before, next] = [text.slice(Math.max(0, start - 3), start), text.slice(end, end + 16)];
  if (/^ (?:chance(?! to hit)|of |bonus|penalty|шанс|вероятн)/.test(next) || /\d ?-$|(?<!\p{L})\s-$/u.test(before))
    return true;
  return !percent && !halved && /^ (?:\p{Ll}|\d+ ?%)/u.test(next) && !/^ (?:\p{Ll}+ ){1,2}\d/u.test(next);
}

function itemAt(text: string, floor: number, chance: Chance, amongSkills: boolean): Item | undefined {
  const { start, end, values: chances } = chance;
  const skill = skillBefore(text, floor, start);
  const asSkill = skill && { ...skill, end, chances };
  const [matched, said, unsaid] = matchAt(AT_ONCE, text, end) ?? [];
  if (skill && !fightsWith(skill.name) && (said === undefined || canonicalSkill(skill.name) === "dodge"))
    return asSkill;
  if (!chance.percent && !chance.halved && matched === undefined) return asSkill;

  const named = nameBefore(text, floor, start);
  if (wordCount(named.name) === 0) return undefined;
  const blow = matched === undefined ? laterDamage(text, end) : { end: end + matched.length, damage: said ?? unsaid };
  if (blow) return { ...named, chances, ...blow };
  const [lead, early] = BEFORE_CHANCE.exec(text.slice(Math.max(floor, start - 60), start)) ?? [];
  if (lead) return { ...nameBefore(text, floor, start - lead.length), chances, end, damage: early };

  if (/ (?:has|have|had) /.test(named.name)) return asSkill;
  const isWeapon = weaponsNamed(named.name).length > 0;
  if (skill && (!isWeapon || wordCount(named.name) <= wordCount(skill.name))) return asSkill;
  const next = text.slice(end, end + 2);
  const inSentence = (/^ \p{Ll}/u.test(next) && !chance.halved) || (/^\p{Ll}/u.test(named.name) && !isWeapon);
  if (inSentence || wordCount(named.name) > 5) return undefined;
  const isAttack = !amongSkills && (isWeapon || chance.halved || next.startsWith(","));
  return { ...named, chances, end, ...(isAttack && { damage: "" }) };
}

function fightsWith(skill: string): boolean {
  return weaponsNamed(skill).length > 0 || OTHER_FIGHTING.includes(canonicalSkill(skill) ?? "");
}

/** Damage that follows a few other words, or that is itself words. */
function laterDamage(text: string, end: number): Blow | undefined {
  const [matched, aside = "", damage] = matchAt(AFTER_ASIDE, text, end) ?? [];
  // A capital starts the next attack.
  if (matched && !/\p{Lu}\p{Ll}/u.test(aside)) return { end: end + matched.length, damage, aside };
  const [phrase, inWords] = matchAt(IN_WORDS, text, end) ?? [];
  return phrase ? { end: end + phrase.length, damage: inWords } : undefined;
}
