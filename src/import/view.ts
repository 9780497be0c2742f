import type { Roll } from "../../sim/catalog/entry.js";
import { numbersOf } from "../../sim/rules/numbers.js";
import { formatDice, isRolled, type Dice } from "../../sim/dice/dice.js";
import { formatDamage, formatSanityLoss } from "../../sim/dice/parse-dice.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Position } from "../../sim/scenario/position.js";
import { UNARMED, type Weapon } from "../../sim/scenario/weapon.js";
import { namesOf } from "../../sim/suggest.js";
import { asRoll } from "./entry/values.js";

export interface WeaponView {
  readonly name: string;
  readonly skill: Roll | null;
  readonly damage: string;
  readonly impale: boolean;
  /** The rest are for weapons that shoot. Yards; `10/20/50` for buckshot; `STR/5` for what is thrown. */
  readonly range?: number | string;
  readonly firearm?: boolean;
  readonly shots?: number;
  readonly capacity?: number;
  readonly malfunction?: number;
}

/** A combatant as a fight will play it. `null` is a value that it lacks, or that follows from a roll. */
export interface CombatantView extends Readonly<Record<"str" | "con" | "siz" | "dex" | "pow" | "luck", Roll>> {
  readonly name: string;
  readonly int: Roll | null;
  readonly age: number | null;
  readonly hp: number | null;
  readonly db: string | null;
  readonly build: number | null;
  readonly mov: number | null;
  readonly san: number | null;
  readonly mp: number | null;
  readonly mythos: number;
  readonly armor: number;
  readonly hide: string | null;
  readonly regains: number;
  readonly attacks: number;
  readonly sanityLoss: string | null;
  readonly noDodge: boolean;
  readonly skills: Readonly<Record<string, Roll | null>>;
  readonly weapons: readonly WeaponView[];
  readonly spells: readonly string[];
  readonly powers: readonly { readonly name: string; readonly about?: string }[];
  readonly now: Position | null;
}

export function viewOf(one: Combatant): CombatantView {
  const { str, con, siz, dex, int, pow, luck, sanityLoss } = one;
  const sheet = numbersOf(one);
  const derived = <Value>(value: Value, ...sources: Dice[]): Value | null => (sources.some(isRolled) ? null : value);
  const skill = (name: string | number): Roll | null => {
    const stated = Object.hasOwn(one.skills, name) ? one.skills[name] : undefined;
    return stated ? asRoll(stated) : derived(sheet.skill(name), ...(name === "dodge" ? [dex] : []));
  };
  const weapons = one.weapons.length > 0 ? one.weapons : [UNARMED];
  const used = weapons.map((weapon) => weapon.skill).filter((name) => typeof name === "string");
  const skills = Object.fromEntries(
    ["brawl", "dodge", ...used, ...Object.keys(one.skills)].map((name) => [name, skill(name)]),
  );
  return {
    name: one.name,
    str: asRoll(str),
    con: asRoll(con),
    siz: asRoll(siz),
    dex: asRoll(dex),
    int: asRoll(int) || null,
    pow: asRoll(pow),
    luck: asRoll(luck),
    age: one.age ?? null,
    hp: one.hp ?? derived(sheet.hp, con, siz),
    db: one.db ? formatDice(one.db) : derived(formatDice(sheet.db), str, siz),
    build: one.build ?? derived(sheet.build, str, siz),
    mov: one.mov ?? derived(sheet.mov, str, dex, siz),
    san: one.san === undefined ? (sanityLoss ? null : derived(sheet.san, pow)) : sheet.san,
    mp: one.mp ?? derived(sheet.mp, pow),
    mythos: one.mythos,
    armor: one.armor,
    hide: one.hide ?? null,
    regains: one.regains,
    attacks: one.attacks,
    sanityLoss: sanityLoss ? formatSanityLoss(sanityLoss) : null,
    noDodge: one.noDodge,
    skills: one.noDodge ? { ...skills, dodge: null } : skills,
    weapons: weapons.map((weapon) => weaponView(weapon, skill(weapon.skill))),
    spells: namesOf(one.spells),
    powers: (one.powers ?? []).map(({ name, about }) => ({ name, ...(about && { about }) })),
    now: one.now ?? null,
  };
}

function weaponView({ name, damage, impale, ranged }: Weapon, skill: Roll | null): WeaponView {
  const melee = { name, skill, damage: formatDamage(damage), impale };
  if (!ranged) return melee;
  const { range, bands, firearm, shots, capacity, malfunction } = ranged;
  return {
    ...melee,
    range: range === "throw" ? "STR/5" : range,
    ...(bands.length > 0 && {
      damage: bands.map((band) => formatDice(band.dice)).join("/"),
      range: bands.map((band) => band.range).join("/"),
    }),
    firearm,
    shots,
    ...(capacity !== undefined && { capacity }),
    ...(malfunction !== undefined && { malfunction }),
  };
}
