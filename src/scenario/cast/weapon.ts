import type { Damage } from "../../../sim/dice/dice.js";
import { WEAPON_POWERS, WEAPONS } from "../../../sim/catalog/weapons.js";
import { checkNewWord } from "../../../sim/language/rule.js";
import { grouped, LIMITS } from "../../../sim/limits.js";
import type { Ranged, Weapon } from "../../../sim/scenario/weapon.js";
import { namesOf, spelled } from "../../../sim/suggest.js";
import { parseBandDamage, parseRanges } from "../schema/bands.js";
import type { Listed } from "../effects/entries.js";
import type { Entry, WrittenWeapon } from "../schema/entry-schema.js";
import { checkSkill, skillName } from "../schema/skills.js";
import { stated } from "../schema/stated.js";
import type { Place } from "../source/place.js";

export const GUN_SKILLS: readonly unknown[] = ["handgun", "rifle/shotgun", "submachine gun", "machine gun"];
const RANGED_ONLY = ["shots", "automatic", "burst", "capacity", "spare", "magazine", "malfunction", "jams"] as const;
const CATALOG_NAMES = namesOf(WEAPONS);

// What a gun's name says of its action.
const SELF_LOADING = /auto|luger|mauser c|glock|beretta|автомат/i;
const HAND_WORKED =
  /revolver|revólver|derringer|bolt|break|barrel|rifle|shotgun|gauge|musket|револьвер|наган|винтовка|дробовик|ружь/i;
const LAUNCHER = /bow|arbalest|sling|лук|арбалет/i;
const REPEATING = /pump|lever|assault/i;

/** A name with no damage also calls up the catalogue's weapon. */
function catalogName({ use, damage, name = "" }: WrittenWeapon): string | undefined {
  return use ?? (damage === undefined ? spelled(name, CATALOG_NAMES) : undefined);
}

/** Lays a weapon over the catalogue's. */
export function withCatalog(written: WrittenWeapon): WrittenWeapon {
  const use = catalogName(written);
  return use === undefined ? written : { ...WEAPONS.find(({ name }) => name === use), ...written };
}

/** The ready powers that come with its weapons, unless it lists them itself. */
export function weaponPowers({ weapons = [] }: Entry, listed: readonly Listed[], place: Place): Listed[] {
  const carried = weapons.filter((weapon) => weapon.carried !== false);
  const names = new Set(carried.flatMap((weapon) => WEAPON_POWERS.get(catalogName(weapon) ?? "") ?? []));
  return [...names]
    .filter((name) => !listed.some(({ written }) => written.use === name))
    .map((name) => ({ name, written: { use: name }, place: place.at("weapons"), shelf: "powers", origin: "catalog" }));
}

export function buildWeapon(written: WrittenWeapon, skills: readonly string[], place: Place): Weapon | undefined {
  const entry = withCatalog(written);
  if (entry.damage === undefined)
    return place
      .coded({ code: "noDamage" })
      .refuse('a weapon needs a damage, or "use" with a name from the catalogue.');
  const damages = parseBandDamage(String(entry.damage));
  const [damage] = damages as [Damage];
  const skill = skillOf(entry, skills, place);
  const tags = [...new Set(entry.tags?.map((tag) => tag.toLowerCase()))];
  tags.forEach((tag, at) => place.at("tags", at).attempt(() => checkNewWord(tag)));
  const weapon = {
    name: entry.name ?? (typeof skill === "string" ? skill : "weapon"),
    skill,
    damage,
    impale: entry.impale ?? false,
    natural: entry.natural ?? false,
    ...(tags.length > 0 && { tags }),
    penalty: entry.penalty ?? 0,
    difficulty: entry.difficulty ?? "regular",
  };
  const thrown = entry.thrown ?? (skill === "throw" || skill === "bow");
  if (entry.range === undefined && (!thrown || skill === "bow")) {
    const sign = RANGED_ONLY.find((field) => entry[field]) ?? (damages.length > 1 && "damage");
    if (sign)
      return place
        .at(sign)
        .coded({ code: "noRange" })
        .refuse("this is for a weapon that shoots. Give it a range, in yards.");
    if (GUN_SKILLS.includes(skill) || skill === "bow")
      return place.coded({ code: "noRange" }).refuse(`a ${skill} needs a range, in yards.`);
    return weapon;
  }
  const ranged = rangedOf(entry, weapon, damages, thrown, place);
  if (thrown) {
    if (damage.bonus === "full")
      place
        .at("damage")
        .coded({ code: "thrownBonus" })
        .warn("a thrown weapon or bow gets no bonus or half, as rules.thrownBonus says.");
    return { ...weapon, damage: { dice: damage.dice, bonus: "thrown" }, ranged };
  }
  if (damage.bonus !== "none") {
    place
      .at("damage")
      .coded({ code: "firearmBonus" })
      .refuse('a firearm never has a damage bonus. Take "db" out, or say "thrown: true" if it is no firearm.');
  }
  const buckshot = ranged.bands.length > 0;
  if (buckshot && entry.impale) place.at("impale").refuse("buckshot never impales.");
  return { ...weapon, impale: entry.impale ?? !buckshot, ranged };
}

function skillOf({ skill, thrown, range }: WrittenWeapon, skills: readonly string[], place: Place): string | number {
  if (typeof skill === "string") return checkSkill(skillName(skill), skills, place.at("skill"));
  if (skill === undefined) {
    if (range !== undefined && !thrown) place.refuse("a weapon with a range needs a skill, such as handgun.");
    return thrown ? "throw" : "brawl";
  }
  if (skill < 0 || skill > LIMITS.rating)
    place
      .at("skill")
      .coded({ code: skill < 0 ? "tooSmall" : "tooBig", least: 0, most: LIMITS.rating })
      .refuse(`a skill runs from 0 to ${grouped(LIMITS.rating)}.`);
  return skill;
}

function rangedOf(
  entry: WrittenWeapon,
  { name, skill }: Weapon,
  damages: Damage[],
  thrown: boolean,
  place: Place,
): Ranged {
  const ranges = parseRanges(String(entry.range ?? "throw"));
  const yards = ranges === "throw" ? [0] : ranges;
  if (yards.length !== damages.length) {
    place
      .coded({ code: "bandsDiffer" })
      .refuse(
        `it has ${damages.length} of damage and ${yards.length} of range. Buckshot needs as many of each, as 4d6/2d6/1d6 at 10/20/50.`,
      );
  }
  if (ranges === "throw" && !thrown) place.at("range").refuse('STR/5 is for a thrown weapon. Say "thrown: true".');
  if (entry.spare !== undefined && entry.capacity === undefined) {
    place.at("spare").refuse("spare rounds need a capacity, or the weapon never runs out.");
  }
  const { shots = 1, automatic = false, burst, capacity, spare, malfunction } = entry;
  const selfLoading =
    automatic ||
    burst !== undefined ||
    SELF_LOADING.test(name) ||
    skill === "submachine gun" ||
    skill === "machine gun";
  return {
    firearm: !thrown,
    range: ranges === "throw" ? ranges : (ranges[0] ?? 0),
    bands: damages.length > 1 ? damages.map(({ dice }, at) => ({ range: yards[at] ?? 0, dice })) : [],
    shots,
    doubleBarrelled: !thrown && shots === 2 && (capacity === undefined ? damages.length > 1 : capacity === 2),
    thrown: thrown && skill !== "bow" && !LAUNCHER.test(name),
    automatic,
    ...stated({ burst, capacity, spare, malfunction }),
    magazine: entry.magazine ?? (!thrown && selfLoading),
    jams: entry.jams ?? (!thrown && (selfLoading || REPEATING.test(name) || !HAND_WORKED.test(name))),
  };
}
