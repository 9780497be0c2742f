import type { RuleEntry, Roll, WeaponEntry } from "../../../sim/catalog/entry.js";
import type { CatalogWeapon } from "../../../sim/catalog/weapons.js";
import { fixed, type Dice, type Damage } from "../../../sim/dice/dice.js";
import { formatDamage } from "../../../sim/dice/parse-dice.js";
import { baseSkill } from "../../../sim/scenario/skills.js";
import { fold } from "../../../sim/suggest.js";
import { canonicalSkill } from "../../text/skill-names.js";
import { listed, note, type Note } from "../notes.js";
import type { Attack } from "../transcript.js";
import { pattern, words } from "../words/pattern.js";
import { SOURCES } from "../words/rules.js";
import { AUTOMATIC, DAMAGE, MANEUVER } from "../words/terms.js";
import { damageAtOnce, powersOfAttack, sureHit } from "./attack-powers.js";
import { readDamage, withBonusNamed } from "./damage.js";
import { EXPLOSIVE, isRanged, nearest, shotguns, weaponsNamed, weaponsUsing } from "./nearest-weapon.js";
import { sentencesOf } from "./prose.js";
import { FIGURES, readRanged } from "./ranged.js";
import { isMissing, readNumber } from "./values.js";
import { bestFirst } from "./weapon-order.js";

/** What a weapon's reading needs of the one who carries it. Its lists grow as its weapons are read. */
export interface Wielder {
  readonly skills: Map<string, Roll>;
  readonly bonus: Dice | undefined;
  readonly creature: boolean;
  readonly powers: RuleEntry[];
  readonly prose: string[];
  /** What is said of an attack and not played, which is sure to bear on a fight. */
  readonly remarks: { name: string; text: string }[];
  readonly unused: string[];
  readonly notes: Note[];
}

const IS_MANEUVER = pattern(MANEUVER);
const IS_AUTOMATIC = pattern(`^${AUTOMATIC}`);
const ENDS_AUTOMATIC = pattern(String.raw`[\s,:(-]+${AUTOMATIC}\)?$`);
/** Before `automatic`, these make it a pistol. */
const OF_A_PISTOL = pattern(
  `\\d|${words("light, heavy, small, large, service, army, pocket, semi, full, a, an, his, her")}`,
);
const OPPOSED = pattern(words("opposed, vs, versus, встречн*, 对抗, 對抗"));
const NAMES_DAMAGE = pattern(`^\\W*${DAMAGE}`);
const TAGS = (["fire", "electric", "acid", "magic", "silver"] as const).map(
  (tag) => [tag, pattern(SOURCES[tag])] as const,
);
const NOTHING: Damage[] = [{ dice: fixed(0), bonus: "none" }];

export function readWeapons(written: readonly Attack[], wielder: Wielder): WeaponEntry[] {
  const isSame = (name: string, other: string): boolean =>
    fold(name).includes(fold(other)) || fold(other).includes(fold(name));
  // A list may name a weapon whose figures stand elsewhere.
  const isEcho = ({ name, damage, chance }: Attack): boolean =>
    !damage && !chance && written.some((other) => other.damage && isSame(name, other.name));
  wielder.unused.push(...written.filter(isEcho).map(({ name, remark = "" }) => name + remark));
  const attacks = written.filter((attack) => !isEcho(attack)).map(withSureHit);
  // An attack that is called Brawl or Fighting states that skill, wherever it stands in the list.
  for (const { name, chance = "" } of attacks) {
    const [skill, value] = [canonicalSkill(name), readNumber({}, chance, [])];
    if (skill && value !== undefined && !wielder.skills.has(skill)) wielder.skills.set(skill, value);
  }
  const special = new Set<WeaponEntry>();
  const powered = new Set<WeaponEntry>();
  const weapons = attacks.flatMap((attack) => {
    const before = wielder.powers.length;
    const weapon = readWeapon(attack, wielder);
    if (weapon && wielder.powers.length > before) powered.add(weapon);
    if (weapon && (IS_MANEUVER.test(attack.name) || IS_AUTOMATIC.test(attack.chance ?? ""))) special.add(weapon);
    return weapon ?? [];
  });
  if (weapons.length === 0) wielder.notes.push(note("noAttack"));
  const ordered = bestFirst(weapons, special, wielder);
  const reserve = ordered.slice(1).flatMap((weapon) => (powered.has(weapon) ? weapon.name! : []));
  if (reserve.length > 0) wielder.notes.push(note("inReserve", { text: listed(reserve) }));
  return ordered;
}

/** In `Sand Scour Automatic, damage 2D4` the last word is the chance, and in `Colt automatic` it is not. */
function withSureHit(attack: Attack): Attack {
  const name = attack.name.replace(ENDS_AUTOMATIC, "");
  const isGun =
    OF_A_PISTOL.test(name) ||
    weaponsNamed(name).some(isRanged) ||
    !!(attack.chance || attack.skill || attack.range || attack.capacity);
  return name === attack.name || isGun ? attack : { ...attack, name, chance: "automatic" };
}

function readWeapon(attack: Attack, wielder: Wielder): WeaponEntry | undefined {
  const { name, chance = "", remark = "" } = attack;
  const { notes } = wielder;
  const sure = IS_AUTOMATIC.test(chance);
  const all = `${isMissing(attack.damage) ? "" : attack.damage}${remark}`;
  const atOnce = damageAtOnce(attack, all);
  const written = readDamage(atOnce);
  const said = written ? written.rest + all.slice(atOnce.length) : all;
  // A paragraph of its own may say more: `Bite: the victim is held`.
  const title = fold(name.replace(/\(.*/, ""));
  const paragraph =
    wielder.prose.find(
      (text) => fold(/^([^:(]{1,40})(?:\(.{1,20}\))?:/.exec(text)?.[1] ?? "-") === title && title !== "",
    ) ?? "";
  const opposed = OPPOSED.test(`${name} ${chance}`);
  const added = opposed ? undefined : powersOfAttack(attack, `${said}. ${paragraph}`);
  const like = nearest(candidates(attack, written?.bands ?? []), name, written?.bands ?? []);
  const borrowed =
    isMissing(attack.damage) && !NAMES_DAMAGE.test(remark) && like && !like.natural && !IS_MANEUVER.test(name);
  const bands = (borrowed ? readDamage(like.damage) : written)?.bands ?? (added && NOTHING);
  const figures = FIGURES.flatMap((field) => (/\d/.test(attack[field] ?? "") ? `${field} ${attack[field]}` : []));
  if (!bands || opposed) {
    const text = [chance, ...sentencesOf(all), ...figures].filter(Boolean).join(", ");
    notes.push(note(text === chance ? "noDamage" : "notUnderstood", { name, text }));
    return undefined;
  }
  if (sure) {
    wielder.powers.push(sureHit(name));
    notes.push(note("played", { name, text: chance, used: "an attack that always hits" }));
  }
  if (added) {
    const text = sentencesOf(`${all}. ${paragraph}`).join(". ");
    wielder.powers.push(...added.powers);
    notes.push(note(added.isWhole ? "played" : "partlyPlayed", { name, text, used: added.used }));
    if (paragraph) wielder.prose.splice(wielder.prose.indexOf(paragraph), 1);
  } else {
    // What runs on from the damage is part of it. Later sentences may be about anything.
    const [first, ...later] = sentencesOf(said);
    if (first && !/^\s*\. /.test(said)) wielder.remarks.push({ name, text: first });
    else if (first) later.unshift(first);
    wielder.prose.push(...later);
    if (IS_MANEUVER.test(name)) notes.push(note("plainAttack", { name }));
  }
  if (EXPLOSIVE.test(name)) notes.push(note("oneTarget", { name }));

  const ranged = like && isRanged(like) ? readRanged(attack, like, bands.length, notes) : undefined;
  if (!ranged && figures.length > 0 && figures.join() !== "shots 1")
    wielder.unused.push(`${name}: ${figures.join(", ")}`);
  const damage = damageOf(attack, bands, like, wielder);
  const impale = bands.length === 1 && (attack.impale ?? impales(attack, like));
  const taken = [
    ...(borrowed ? [`damage: ${damage}`] : []),
    ...(attack.impale === undefined && like && !like.natural ? [`impale: ${impale}`] : []),
    ...(ranged?.taken ?? []),
  ];
  if (like && taken.length > 0) notes.push(note("like", { name, like: like.name, used: taken.join(", ") }));
  if (!like && attack.impale === undefined && !wielder.creature && !sure) notes.push(note("unlike", { name }));
  const tags = TAGS.filter(([, sign]) => sign.test(name.replace(/fire ?(?:axe?|poker)/i, ""))).map(([tag]) => tag);
  return {
    name,
    skill: sure ? "brawl" : skillOf(attack, like, wielder),
    damage,
    ...((impale || ranged) && { impale }),
    ...((like ? like.natural : wielder.creature || sure) && { natural: true }),
    ...(tags.length > 0 && { tags }),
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
    if (named) wielder.notes.push(note("bonusHeld", { name: attack.name, text: formatDamage(damage), used: text }));
    return text;
  }
  if (bands.some(({ bonus }) => bonus !== "none")) wielder.notes.push(note("bonusDropped", { name: attack.name }));
  return bands.map(({ dice }) => formatDamage({ dice, bonus: "none" })).join("/");
}

/** A skill's name wherever that gives the stated chance, so that changing the skill changes the weapon. */
function skillOf(attack: Attack, like: CatalogWeapon | undefined, { skills, notes }: Wielder): string | number {
  const chance = readNumber({ field: "chance", name: attack.name }, attack.chance ?? "", notes);
  const stated = canonicalSkill(attack.skill ?? attack.name);
  const skill = stated ?? like?.skill ?? "brawl";
  // A scenario takes a weapon that names a shooting skill to shoot, and a rifle's butt does not.
  if (weaponsUsing(skill).some(isRanged) && !(like && isRanged(like))) return chance ?? baseSkill(skill, 0);
  if (chance === undefined) {
    if (!stated) notes.push(note("noChance", { name: attack.name, used: skill }));
    return skill;
  }
  if (!skills.has(skill) && (stated || like)) skills.set(skill, chance);
  return skills.get(skill) === chance ? skill : chance;
}
