import type { Roll, WeaponEntry } from "../../../sim/catalog/entry.js";
import type { CatalogWeapon } from "../../../sim/catalog/weapons.js";
import type { Dice } from "../../../sim/dice/dice.js";
import { formatDamage } from "../../../sim/dice/parse-dice.js";
import { baseSkill } from "../../../sim/scenario/skills.js";
import type { Damage } from "../../../sim/scenario/weapon.js";
import { canonicalSkill } from "../../text/skill-names.js";
import { quote } from "../../text/suggest.js";
import type { Attack } from "../sheet.js";
import { pattern } from "../words/pattern.js";
import { MANEUVER } from "../words/terms.js";
import { readDamage, withBonusNamed } from "./damage.js";
import { EXPLOSIVE, isRanged, nearest, shotguns, weaponsNamed, weaponsUsing } from "./nearest-weapon.js";
import { readRanged } from "./ranged.js";
import { isMissing, notUnderstood, readNumber } from "./values.js";
import { bestFirst } from "./weapon-order.js";

/** What a weapon's reading needs of the one who carries it. Its skills grow as its weapons name them. */
export interface Wielder {
  readonly skills: Map<string, Roll>;
  readonly bonus: Dice | undefined;
  readonly creature: boolean;
  readonly notes: string[];
}

const IS_MANEUVER = pattern(MANEUVER);

export function readWeapons(attacks: readonly Attack[], wielder: Wielder): WeaponEntry[] {
  // An attack that is called Brawl or Fighting states that skill, wherever it stands in the list.
  for (const { name, chance = "" } of attacks) {
    const [skill, value] = [canonicalSkill(name), readNumber(name, chance, [])];
    if (skill && value !== undefined && !wielder.skills.has(skill)) wielder.skills.set(skill, value);
  }
  const weapons = attacks.flatMap((attack) => readWeapon(attack, wielder) ?? []);
  if (weapons.length === 0) wielder.notes.push("no attack was found, so it fights unarmed: Brawl, 1d3+db.");
  return bestFirst(weapons, wielder);
}

function readWeapon(attack: Attack, wielder: Wielder): WeaponEntry | undefined {
  const { notes } = wielder;
  const name = quote(attack.name);
  const written = readDamage(attack.damage);
  const like = nearest(candidates(attack, written?.bands ?? []), attack.name, written?.bands ?? []);
  const borrowed = isMissing(attack.damage) && like && !like.natural && !IS_MANEUVER.test(attack.name);
  const bands = (borrowed ? readDamage(like.damage) : written)?.bands;
  if (!bands) {
    const chance = attack.chance ? ` at ${attack.chance}` : "";
    notes.push(
      isMissing(attack.damage)
        ? `${name}${chance} has no damage and is left out.`
        : notUnderstood(`${name}, with damage`, attack.damage),
    );
    return undefined;
  }
  if (written?.rest) notes.push(`in the damage of ${name}, ${quote(written.rest)} is not played.`);
  if (IS_MANEUVER.test(attack.name)) notes.push(`${name} is played as a plain attack, for its damage alone.`);

  if (EXPLOSIVE.test(attack.name)) notes.push(`${name} is played against one target, with no blast or fire.`);

  const ranged = like && isRanged(like) ? readRanged(attack, like, bands.length, notes) : undefined;
  const damage = damageOf(attack, bands, like, wielder);
  const impale = bands.length === 1 && (attack.impale ?? impales(attack, like));
  const taken = [
    ...(borrowed ? [`damage ${damage}`] : []),
    ...(attack.impale === undefined && like && !like.natural ? [impale ? "it impales" : "it does not impale"] : []),
    ...(ranged?.taken ?? []),
  ];
  if (like && taken.length > 0)
    notes.push(`${name} is taken to be like the catalogue's ${like.name}: ${taken.join(", ")}.`);
  if (!like && attack.impale === undefined && !wielder.creature) {
    notes.push(`${name} is like nothing in the catalogue, and is taken to be a melee weapon that does not impale.`);
  }
  return {
    name: attack.name,
    skill: skillOf(attack, like, wielder),
    damage,
    ...((impale || ranged) && { impale }),
    ...((like ? like.natural : wielder.creature) && { natural: true }),
    ...ranged?.entry,
  };
}

/** What the source says of a weapon's kind and skill counts for more than its name. */
function candidates(
  { name, skill: skillName, kind, range = "", capacity = "" }: Attack,
  bands: readonly Damage[],
): CatalogWeapon[] {
  const skill = canonicalSkill(skillName ?? name);
  const named = weaponsNamed(name);
  if (bands.length > 1)
    return named.length === 1 && named[0]?.damage.includes("/") && bands.length === 2 ? named : shotguns();
  const fits = (weapon: CatalogWeapon): boolean => !kind || isRanged(weapon) === (kind !== "melee");
  const bySkill = weaponsUsing(skill).filter(fits);
  const both = named.filter((weapon) => weapon.skill === skill && fits(weapon));
  // A whip has a range too, but also a skill of its own or a damage bonus.
  const unknown = !kind && !skill && bands[0]?.bonus === "none";
  const shoots = kind === "firearm" || (unknown && /[1-9]/.test(capacity));
  const flies = kind === "thrown" || (unknown && /[1-9]/.test(range));
  const byKind = weaponsUsing(shoots ? "handgun" : flies ? "throw" : undefined);
  return [both, bySkill, named.filter(fits), byKind].find((weapons) => weapons.length > 0) ?? [];
}

/** The catalogue's only thrown weapon is a rock, but a thrown knife or spear still impales. */
function impales({ name }: Attack, like: CatalogWeapon | undefined): boolean {
  const held = like?.skill === "throw" ? weaponsNamed(name.replace(/throw\w*|метательн\S*/gi, ""))[0] : like;
  return held?.impale ?? false;
}

function damageOf(attack: Attack, bands: readonly Damage[], like: CatalogWeapon | undefined, wielder: Wielder): string {
  const [damage] = bands;
  if (damage && !(like && isRanged(like))) {
    const named = withBonusNamed(damage, wielder.bonus);
    const text = formatDamage(named ?? damage);
    if (named)
      wielder.notes.push(
        `${quote(attack.name)}: ${formatDamage(damage)} is taken to hold the damage bonus, and is read as ${text}.`,
      );
    return text;
  }
  if (bands.some(({ bonus }) => bonus !== "none")) {
    const why = like?.thrown ? "the thrownBonus switch decides it" : "a firearm has none";
    wielder.notes.push(`the damage bonus of ${quote(attack.name)} is left out: ${why}.`);
  }
  return bands.map(({ dice }) => formatDamage({ dice, bonus: "none" })).join("/");
}

/** A skill's name wherever that gives the stated chance, so that changing the skill changes the weapon. */
function skillOf(attack: Attack, like: CatalogWeapon | undefined, { skills, notes }: Wielder): string | number {
  const chance = readNumber(`the chance of ${quote(attack.name)},`, attack.chance ?? "", notes);
  const stated = canonicalSkill(attack.skill ?? attack.name);
  const skill = stated ?? like?.skill ?? "brawl";
  // A scenario takes a weapon that names a shooting skill to shoot, and a rifle's butt does not.
  if (weaponsUsing(skill).some(isRanged) && !(like && isRanged(like))) return chance ?? baseSkill(skill, 0);
  if (chance === undefined) {
    if (!stated) notes.push(`${quote(attack.name)} has no chance of its own, and uses ${skill}.`);
    return skill;
  }
  if (!skills.has(skill) && (stated || like)) skills.set(skill, chance);
  return skills.get(skill) === chance ? skill : chance;
}
