import type { CombatantEntry } from "../../sim/catalog/entry.js";
import { formatDice, isRolled, type Dice, type Damage } from "../../sim/dice/dice.js";
import { build, damageBonus, hitPoints, movement } from "../../sim/rules/derived.js";
import { baseSkill, CHARACTERISTICS } from "../../sim/scenario/skills.js";
import type { Ruleset } from "../../sim/scenario/switches.js";
import type { Combatant, Hide, Spell } from "../../sim/scenario/combatant.js";
import { UNARMED, type Ranged, type Weapon } from "../../sim/scenario/weapon.js";
import { groupsOf } from "../groups.js";
import type { Block } from "../report.js";
import { capitalised, counted, present, skillName } from "../words.js";

const HIDE_WORDS: Readonly<Record<Hide, string>> = {
  "halves-bullets": "bullets and missiles are halved",
  "blunts-impales": "impaling weapons do their minimum",
  "one-a-bullet": "a bullet does 1, or 2 on an impale",
  "one-a-hit": "weapons do 1 a hit",
  "head-only": "only head hits count",
};

const FLAG_WORDS = [
  ["readied", "gun readied"],
  ["helpless", "helpless"],
  ["impaired", "impaired"],
  ["cover", "half in cover"],
  ["fearless", "fearless"],
  ["noDodge", "cannot dodge"],
  ["neverOutnumbered", "never outnumbered"],
  ["noKnockOut", "cannot be knocked out"],
] as const;

type Traits = Partial<Pick<Combatant, (typeof FLAG_WORDS)[number][0] | "regains">> &
  Pick<CombatantEntry, "armor" | "attacks">;

/** What sets a being apart, for a combatant or a catalogue's entry. */
export function traitWords(being: Traits & { readonly hide?: Hide | "none" }): string[] {
  const { attacks = 1, armor = 0, regains = 0, hide = "none" } = being;
  return present([
    attacks !== 1 && `${attacks} attacks a turn`,
    armor !== 0 && `armor ${armor}`,
    hide !== "none" && HIDE_WORDS[hide],
    regains > 0 && `regains ${counted(regains, "hit point")} a round`,
    ...FLAG_WORDS.map(([flag, words]) => being[flag] === true && words),
  ]);
}

/** A value that comes from characteristics is known only where none of them is rolled. */
function derived(sources: readonly Dice[], derive: () => number | string): string {
  return sources.some(isRolled) ? "rolled" : String(derive());
}

function skillValue({ skills, dex }: Combatant, skill: string | number): string {
  if (typeof skill === "number") return String(skill);
  if (Object.hasOwn(skills, skill)) return formatDice(skills[skill]!);
  return skill === "dodge" && isRolled(dex) ? "DEX/2" : String(baseSkill(skill, dex.flat));
}

function damageWords({ dice, bonus }: Damage, rules: Ruleset): string {
  const share = bonus === "thrown" ? rules.thrownBonus : bonus;
  if (share === "none") return formatDice(dice);
  return `${isRolled(dice) || dice.flat !== 0 ? `${formatDice(dice)}+` : ""}${share === "half" ? "db/2" : "db"}`;
}

function rangedWords({ range, bands, automatic, burst, capacity, spare, malfunction }: Ranged): string[] {
  const yards = bands.length > 0 ? bands.map((band) => band.range).join("/") : range === "throw" ? "STR/5" : range;
  return present([
    `${yards} yards`,
    automatic && "automatic",
    burst !== undefined && `bursts of ${burst}`,
    capacity !== undefined && `holds ${capacity}`,
    spare !== undefined && `${spare} spare`,
    malfunction !== undefined && `malfunction ${malfunction}`,
  ]);
}

function weaponWords(wielder: Combatant, weapon: Weapon, rules: Ruleset): string {
  const bands = weapon.ranged?.bands ?? [];
  const facts = present([
    `${skillValue(wielder, weapon.skill)}%`,
    bands.length > 0 ? bands.map((band) => formatDice(band.dice)).join("/") : damageWords(weapon.damage, rules),
    weapon.impale && "impales",
    ...(weapon.tags ?? []),
    weapon.penalty > 0 && counted(weapon.penalty, "penalty die", "penalty dice"),
    weapon.difficulty !== "regular" && `at ${capitalised(weapon.difficulty)} difficulty`,
  ]);
  return `${weapon.name} (${[...facts, ...(weapon.ranged ? rangedWords(weapon.ranged) : [])].join(", ")})`;
}

function spellWords({ name, magicPoints, sanityCost }: Spell): string {
  return `${name} (${counted(magicPoints, "magic point")}, ${formatDice(sanityCost)} SAN)`;
}

function figuresOf(one: Combatant, rules: Ruleset): string[] {
  const { str, con, siz, dex } = one;
  return [
    one.hp ?? derived([con, siz], () => hitPoints(con.flat, siz.flat, one.hero && rules.luck === "pulp")),
    one.db ? formatDice(one.db) : derived([str, siz], () => formatDice(damageBonus(str.flat, siz.flat))),
    one.build ?? derived([str, siz], () => build(str.flat, siz.flat)),
    one.mov ?? derived([str, dex, siz], () => movement(str.flat, dex.flat, siz.flat, one.age)),
    formatDice(dex),
    skillValue(one, "brawl"),
    one.noDodge ? "none" : skillValue(one, "dodge"),
  ].map(String);
}

function description(one: Combatant, rules: Ruleset): string {
  const characteristics = CHARACTERISTICS.filter(
    (name) => name !== "dex" && (name !== "luck" || rules.luck !== "none"),
  );
  const skills = Object.keys(one.skills).filter((skill) => skill !== "brawl" && skill !== "dodge");
  const sight =
    one.sanityLoss && `Sanity loss ${formatDice(one.sanityLoss.passed)}/${formatDice(one.sanityLoss.failed)}`;
  const numbers = present([
    ...characteristics.map((name) => `${skillName(name)} ${formatDice(one[name])}`),
    one.san !== undefined && `SAN ${one.san}`,
    one.mp !== undefined && counted(one.mp, "magic point"),
    one.mythos > 0 && `Cthulhu Mythos ${one.mythos}`,
    ...skills.map((skill) => `${skillName(skill)} ${skillValue(one, skill)}`),
  ]);
  const sentences = [
    (one.weapons.length > 0 ? one.weapons : [UNARMED]).map((weapon) => weaponWords(one, weapon, rules)).join("; "),
    one.spells.length > 0 ? `Knows ${one.spells.map(spellWords).join(", ")}` : "",
    one.powers ? `Powers: ${one.powers.map(({ name }) => name).join(", ")}` : "",
    capitalised(present([...traitWords(one), sight]).join("; ")),
    numbers.join(", "),
  ];
  return `${sentences.filter((sentence) => sentence !== "").join(". ")}.`;
}

/** These combatants as they were understood, derived values filled in. `heading` stands over their names. */
export function combatantBlocks(heading: string, combatants: readonly Combatant[], rules: Ruleset): Block[] {
  const groups = groupsOf(combatants);
  const rows = groups.map(({ name, members }) => [name, ...figuresOf(members[0], rules)]);
  return [
    { table: { head: [heading, "HP", "db", "Build", "MOV", "DEX", "Brawl", "Dodge"], rows } },
    { list: groups.map(({ name, members }) => `${name}: ${description(members[0], rules)}`) },
  ];
}
