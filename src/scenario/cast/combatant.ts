import { parseSanityLoss } from "../../../sim/dice/parse-dice.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import { MYTHOS_SKILL } from "../../../sim/scenario/skills.js";
import { spelled } from "../../../sim/suggest.js";
import { canonicalSkill } from "../../text/skill-names.js";
import type { Listed } from "../effects/entries.js";
import type { Owner } from "../effects/rulebook.js";
import type { Entry } from "../schema/entry-schema.js";
import { isCharacteristic, refuseSkill, skillName } from "../schema/skills.js";
import { diceOf, stated } from "../schema/stated.js";
import { isNone } from "../schema/values.js";
import type { Place } from "../source/place.js";
import { buildPosition, type Surroundings } from "./position.js";
import { rolledPowers, usual } from "./rolled.js";
import { warnOfSlips, type Carried } from "./slips.js";
import { buildSpell, stepsOfSpell } from "./spell.js";
import { buildTactics, tacticsOf } from "./tactics.js";
import { buildWeapon, weaponPowers } from "./weapon.js";

/** One being, with everything that it draws on laid under it and every edit laid over. */
export interface Member {
  readonly name: string;
  readonly creature: string;
  readonly entry: Entry;
  readonly powers: readonly Listed[];
  readonly place: Place;
}

export interface Setting extends Surroundings {
  /** Skills beyond the game's that something has a use for. */
  readonly usedSkills: readonly string[];
}

/** All of a combatant that does not depend on who else is there. */
export interface Body {
  readonly body: Omit<Combatant, "tactics">;
  readonly carried: readonly Carried[];
}

/** `heroes` is whether its list is the investigators'. */
export function isHero({ hero, sanityLoss }: Entry, heroes: boolean): boolean {
  return hero ?? (heroes && (sanityLoss === undefined || isNone(sanityLoss)));
}

export function buildBody({ name, creature, entry, place }: Member, heroes: boolean): Body {
  const skills = [...(entry.skills?.keys() ?? [])];
  const carried = (entry.weapons ?? []).flatMap((written, at) => {
    const spot = place.at("weapons", at);
    const weapon = written.carried === false ? undefined : buildWeapon(written, skills, spot);
    return weapon ? [{ weapon, written, place: spot }] : [];
  });
  const seen = entry.sanityLoss === undefined || isNone(entry.sanityLoss) ? undefined : String(entry.sanityLoss);
  const { build, mov, san, mp, age, hide, leader } = entry;
  const hp = entry.hp as number | undefined;
  const owner = {
    name,
    str: diceOf(entry.str ?? 50),
    con: diceOf(entry.con ?? 50),
    siz: diceOf(entry.siz ?? 50),
    dex: diceOf(entry.dex ?? 50),
    int: diceOf(entry.int ?? 50),
    pow: diceOf(entry.pow ?? 50),
    luck: diceOf(entry.luck ?? 50),
    ...stated({ hp, db: diceOf(entry.db), build, mov, san, mp, age, leader, hide: hide === "none" ? undefined : hide }),
    mythos: entry.mythos ?? mythosSkill(entry, place),
    armor: usual(entry.armor ?? 0),
    regains: entry.regains ?? 0,
    attacks: usual(entry.attacks ?? 1),
    ...(seen !== undefined && { sanityLoss: parseSanityLoss(seen) }),
    creature,
    skills: Object.fromEntries([...(entry.skills ?? [])].map(([skill, value]) => [skill, diceOf(value)])),
    weapons: carried.map(({ weapon }) => weapon),
    spells: (entry.spells ?? []).flatMap((spell, at) => buildSpell(spell, place.at("spells", at)) ?? []),
    hero: isHero(entry, heroes),
    readied: entry.readied ?? false,
    helpless: entry.helpless ?? false,
    impaired: entry.impaired ?? false,
    fearless: entry.fearless ?? false,
    neverOutnumbered: entry.neverOutnumbered ?? false,
    noKnockOut: entry.noKnockOut ?? false,
    noDodge: entry.noDodge ?? false,
    cover: entry.cover ?? false,
  };
  if (owner.readied && !owner.weapons.some(({ ranged }) => ranged?.firearm)) {
    place.at("readied").coded({ code: "noGunToReady" }).refuse("it carries no firearm to ready.");
  }
  return { body: owner, carried };
}

/** Its entries, for the rulebook to read. */
export function entriesOf({ entry, powers, place }: Member): Pick<Owner, "powers" | "spellSteps"> {
  const spellSteps = (entry.spells ?? []).flatMap((spell, at) => stepsOfSpell(spell, place.at("spells", at)) ?? []);
  return { powers: [...rolledPowers(entry, place), ...weaponPowers(entry, powers, place), ...powers], spellSteps };
}

export function buildCombatant(
  { entry, place }: Member,
  { body, carried }: Body,
  owner: Owner,
  setting: Setting,
): Combatant {
  checkSkills(Object.keys(body.skills), [...setting.usedSkills, ...skillsUsedBy(entry)], place.at("skills"));
  const now = entry.now && buildPosition(entry.now, body, setting, place.at("now"));
  const whole = { ...body, ...setting.rulebook.kitOf(owner), ...stated({ arrives: entry.arrives, now }) };
  const combatant = { ...whole, tactics: buildTactics(tacticsOf(entry), whole, setting, place.at("tactics")) };
  warnOfSlips(combatant, entry, carried, place);
  return combatant;
}

/** The skills that its weapons and tactics name. */
export function skillsUsedBy({ weapons = [], tactics }: Entry): string[] {
  const named = [...weapons.map(({ skill }) => skill), tactics?.maneuverSkill];
  return named.filter((skill) => typeof skill === "string").map(skillName);
}

function checkSkills(skills: readonly string[], used: readonly string[], place: Place): void {
  for (const skill of skills) {
    if (isCharacteristic(skill))
      place.at(skill).refuse("this is a characteristic. Put it beside skills, not under it.");
    else if (!canonicalSkill(skill) && !spelled(skill, used)) {
      refuseSkill(skill, used, "A skill of your own must be used by a weapon, a check or a tactic.", place.at(skill));
    }
  }
}

function mythosSkill({ skills }: Entry, place: Place): number {
  const value = skills?.get(MYTHOS_SKILL) ?? 0;
  if (typeof value === "number" && value <= 100) return value;
  return place.at("skills", MYTHOS_SKILL).refuse("this takes a plain number from 0 to 100.") ?? 0;
}
