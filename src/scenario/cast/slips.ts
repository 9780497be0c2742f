import { FOES } from "../../../sim/catalog/foes.js";
import { average, formatDice, isRolled, maximum, minimum, times, type Dice } from "../../../sim/dice/dice.js";
import { formatDamage, parseDice } from "../../../sim/dice/parse-dice.js";
import { damageBonus, maximumSanity } from "../../../sim/rules/derived.js";
import { BASE_SKILLS, CHARACTERISTICS } from "../../../sim/scenario/skills.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import type { Weapon } from "../../../sim/scenario/weapon.js";
import { namesOf, spelled } from "../../../sim/suggest.js";
import { withBonusNamed } from "../../import/entry/damage.js";
import { isRanged, weaponsNamed } from "../../import/entry/nearest-weapon.js";
import { canonicalSkill } from "../../text/skill-names.js";
import type { Entry, WrittenWeapon } from "../schema/entry-schema.js";
import type { Place } from "../source/place.js";
import { isPrinted } from "./groups.js";

export interface Carried {
  readonly weapon: Weapon;
  readonly written: WrittenWeapon;
  readonly place: Place;
}

/** Warns of what is allowed but was probably not meant. */
export function warnOfSlips(combatant: Combatant, entry: Entry, carried: readonly Carried[], place: Place): void {
  const { san, mythos, skills } = combatant;
  warnOfScale(combatant, entry, place);
  warnOfNamesake(entry, place);
  if (san !== undefined && san > maximumSanity(mythos)) {
    place
      .at("san")
      .coded({ code: "overMaximum", most: maximumSanity(mythos) })
      .warn(`${san} is over the maximum SAN of ${maximumSanity(mythos)}.`);
  }
  const bonus = bonusOf(combatant);
  for (const { weapon, written, place: spot } of carried) {
    const { skill, damage, ranged } = weapon;
    // The catalogue's spear and dog have no bonus on purpose.
    const printed = written.damage === undefined || isPrinted(written);
    if (!ranged && damage.bonus === "none" && weaponsNamed(weapon.name).some(isRanged) && !weapon.natural) {
      spot
        .coded({ code: "gunInMelee" })
        .warn("it has no range, so it is played as a melee weapon. If it shoots, give it a range and its skill.");
    } else if (bonus && !ranged && damage.bonus === "none" && !printed && !isBonusAlone(weapon, bonus)) {
      const meant = formatDamage(withBonusNamed(damage, bonus) ?? { ...damage, bonus: "full" });
      spot
        .at("damage")
        .coded({ code: "noBonus", near: meant })
        .warn(`this has no "db", so the damage bonus of ${formatDice(bonus)} is not added. Did you mean "${meant}"?`);
    }
    if (
      typeof skill === "string" &&
      canonicalSkill(skill) &&
      !BASE_SKILLS.has(skill) &&
      !Object.hasOwn(skills, skill)
    ) {
      spot
        .at("skill")
        .coded({ code: "noSkill", skill })
        .warn(`${skill} has no value under skills and no base here, so it is played at 1.`);
    }
  }
}

/** No being in the books has a skill this high, so it is a doubled key. */
const HIGHEST_SKILL = 200;

function warnOfScale(combatant: Combatant, entry: Entry, place: Place): void {
  const { str, con, siz, dex, skills } = combatant;
  if ([str, con, siz, dex].every((dice) => maximum(dice) <= 18))
    return place
      .coded({ code: "olderEdition" })
      .warn("STR, CON, SIZ and DEX are all 18 or less. If they are from an older edition, multiply them by 5.");
  for (const field of CHARACTERISTICS) {
    const typed = String(entry[field]).replace(/\s/g, "");
    const [, bare] = /^(\d[dкдw]6(?:\+\d)?)$/i.exec(typed) ?? /^(\d[dкдw]6\+\d+)[*×xх]5$/i.exec(typed) ?? [];
    const meant = bare && formatDice(times(parseDice(bare), 5));
    if (meant)
      place
        .at(field)
        .coded({ code: "lowRoll", near: meant })
        .warn(`this averages ${average(combatant[field])}. Did you mean "${meant}"?`);
  }
  for (const [skill, value] of Object.entries(skills)) {
    if (minimum(value) > HIGHEST_SKILL)
      place
        .at("skills", skill)
        .coded({ code: "hugeSkill" })
        .warn(`${formatDice(value)} is far over 100%.`);
  }
}

/** `name: ghoul` alone is an ordinary person of that name. */
function warnOfNamesake(entry: Entry, place: Place): void {
  const foe = spelled(entry.name ?? "", namesOf(FOES));
  const described = [entry.use, entry.from, entry.skills, entry.weapons, entry.str, entry.hp].some(Boolean);
  if (foe && !described)
    place
      .at("name")
      .coded({ code: "namesake", foe })
      .warn(`this is only a name. For the catalogue's figures, write "use: ${foe}".`);
}

/** Books print a great monster's blow as the dice of its bonus. */
function isBonusAlone({ natural, damage }: Weapon, bonus: Dice): boolean {
  return natural && formatDice(damage.dice) === formatDice(bonus);
}

/** Its usual damage bonus, unless that is 0. */
function bonusOf({ db, str, siz }: Combatant): Dice | undefined {
  const bonus = db ?? damageBonus(average(str), average(siz));
  return isRolled(bonus) || minimum(bonus) !== 0 ? bonus : undefined;
}
