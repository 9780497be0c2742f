import * as z from "zod";
import type { CombatantEntry, SpellEntry, TacticsEntry, WeaponEntry } from "../../../sim/catalog/entry.js";
import { FOES } from "../../../sim/catalog/foes.js";
import { SPELLS } from "../../../sim/catalog/spells.js";
import { WEAPONS } from "../../../sim/catalog/weapons.js";
import { maximum, minimum } from "../../../sim/dice/dice.js";
import { DIFFICULTY_NAMES } from "../../../sim/dice/levels.js";
import { parseDice, parseSanityLoss } from "../../../sim/dice/parse-dice.js";
import { grouped, LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { HIDES } from "../../../sim/scenario/combatant.js";
import {
  BEST,
  DEFENCES,
  INTO_MELEE,
  MANEUVER_GOALS,
  MORALES,
  RETREATS,
  ROLES,
  STANCES,
  STYLES,
  TARGETS,
} from "../../../sim/scenario/tactics.js";
import { namesOf } from "../../../sim/suggest.js";
import { parseBandDamage, parseRanges } from "./bands.js";
import { hitPoints, position } from "./position-schema.js";
import { DECLARATION_FIELDS, ruleList, steps, tagList } from "./rule-schema.js";
import { either, fields, list, named, shorthand } from "./shapes.js";
import { skillName } from "./skills.js";
import { strayInCombatant, strayInWeapon } from "./stray-keys.js";
import { choice, flag, isNone, numberOrText, roll, sanityLoss, skill, text, whole } from "./values.js";

/** Weapons, spells or orders that one combatant may have. */
const MOST_ITEMS = 100;

const noneIsZero = <Value>(schema: z.ZodType<Value>): z.ZodType<Value> =>
  z.preprocess((value) => (isNone(value) ? 0 : value), schema);

function wholeOrDice(least: number, most: number = LIMITS.rating): z.ZodType<number | string> {
  const plain = whole(least, most);
  const rolled = numberOrText("a number or dice", (typed) => {
    const dice = parseDice(typed);
    if (minimum(dice) < 0)
      throw new Refusal(`this can come out at ${minimum(dice)}, and 0 is the least.`, { code: "tooSmall", least: 0 });
    if (maximum(dice) > most)
      throw new Refusal(`this is past the limit of ${grouped(most)}.`, { code: "tooBig", most });
  });
  const isDice = (value: unknown): boolean => typeof value === "string" && /(?:^|[\d (+-])[dкдw] ?\d/i.test(value);
  return either((value) => (isDice(value) ? rolled : plain), [plain, z.string().regex(/[dD]\d/)]);
}

export const difficulty = choice(DIFFICULTY_NAMES, "a difficulty");
const maneuver = choice([...MANEUVER_GOALS, "none"], "a maneuver");

const WEAPON_FIELDS = {
  name: text().describe("What tactics and paths call it"),
  use: choice(namesOf(WEAPONS), "a weapon of the catalogue").describe("A catalogue weapon; fields beside it win"),
  skill: numberOrText("a skill's name or a number", String).describe("A skill's name, or its value (brawl)"),
  damage: numberOrText("dice such as 1d6+db", parseBandDamage).describe("As rolled: 1d6+db; buckshot 4d6/2d6/1d6"),
  impale: flag.describe("An extreme success adds one more roll (bullets do, the rest do not)"),
  natural: flag.describe("Claws or teeth: cannot be disarmed"),
  tags: tagList.describe("What effects may ask about it, such as fire or silver"),
  carried: flag.describe("false leaves it at home"),
  penalty: whole(0, 2).describe("Penalty dice, for a weapon that the wielder is not trained in"),
  difficulty: difficulty.describe("For a weapon that the wielder is not trained in"),
  thrown: flag.describe("A thrown weapon or a bow, not a firearm"),
  range: numberOrText("yards", parseRanges).describe("Base range in yards; buckshot 10/20/50; thrown STR/5"),
  shots: whole(1, LIMITS.attacks).describe("The most shots in a turn (1)"),
  automatic: flag.describe("Can fire volleys"),
  burst: whole(2, 3).describe("Bullets in a burst, fired as one volley when the shots tactic asks for that many"),
  capacity: whole(1).describe("Rounds that it holds (unlimited)"),
  spare: whole(0).describe("Rounds carried beyond those loaded (unlimited)"),
  magazine: flag.describe("Reloads whole in one turn, not two rounds at a time"),
  malfunction: z
    .preprocess((value) => (value === "00" ? 100 : value), whole(1, 100))
    .describe("A roll at or over this does not fire (never)"),
  jams: flag.describe("A malfunction jams it for 1d6 rounds, and does not just lose the shot"),
} satisfies Record<keyof WeaponEntry, z.ZodType>;

const weapon = fields(WEAPON_FIELDS, {}, strayInWeapon);

const spell = fields({
  name: text().describe("What `do: cast` calls it"),
  use: choice(namesOf(SPELLS), "a spell of the catalogue").describe("A catalogue spell; fields beside it win"),
  points: whole(1, LIMITS.dice).describe("Magic points put into a catalogue spell that takes any number"),
  magicPoints: whole(0).describe("Cost in magic points; any shortfall comes off hit points"),
  sanityCost: roll.describe("SAN that the caster pays"),
  rounds: whole(0, LIMITS.rounds).describe("Casting time; 0 is instant"),
  armor: roll.describe("Armor on the caster, used up as it absorbs"),
  damage: roll.describe("Damage to the target"),
  helplessRounds: roll.describe("Rounds for which the target is helpless"),
  sanityLoss: sanityLoss.describe("The target makes a Sanity check for this loss"),
  insanity: roll.describe("SAN that the target loses with no check, going temporarily insane"),
  do: steps.describe("What else it does, with other the target"),
  onSelf: flag.describe("Cast on oneself, unopposed"),
  ...DECLARATION_FIELDS,
} satisfies Record<keyof SpellEntry, z.ZodType>);

const order = fields(
  { when: text(LIMITS.expression).describe("An expression, such as: hp < 4; ally dying and foes <= 1 (always)") },
  {
    do: text().describe(
      "flee, first aid, check, wait, attack, attack with WEAPON, cast SPELL, a maneuver, psychoanalysis, hold back, indulge, or a power",
    ),
  },
);

const style = choice(STYLES, "a style");
/** For the top of a scenario in which anyone has tactics. */
export const STYLE_FIELDS = {
  style: style.describe("How everyone plays, wherever its own tactics are silent (plain)"),
};

const shots = whole(1, LIMITS.attacks);
const best = choice([BEST], 'a number or "best"');
const whom = text();

const NATURE_FIELDS = {
  morale: choice(MORALES, "a morale").describe("When it runs or yields (unbreakable; under a style, by its nature)"),
  pursues: flag.describe("Goes after those who flee (under a style, by its nature)"),
  distance: whole(0).describe("Yards from the foes at the start (the scenario's)"),
};

const TACTICS_FIELDS = {
  style: style.describe("Habits for whatever is not stated here (the scenario's)"),
  defend: choice(DEFENCES, "a defence").describe("How it answers a melee attack (fight-back)"),
  counter: maneuver.describe("Answer attacks with this maneuver where it is possible"),
  target: either(() => whom, [z.enum([...TARGETS, ...ROLES]), whom]).describe(
    "Whom it attacks: first, weakest, or one to single out (random)",
  ),
  singleOut: list(whom, MOST_ITEMS, "names").describe("Foes to attack before all others: names, caster or leader"),
  stay: flag.describe("Keep to one foe until it is down"),
  intoMelee: choice(INTO_MELEE, "a habit of shooting").describe("Whether it shoots into a friend's melee (freely)"),
  maneuver: maneuver.describe("Try this in place of an attack wherever it would change something"),
  maneuverSkill: skill.describe("The Fighting skill that maneuvers use (brawl)"),
  weapon: text().describe("The weapon to attack with, or best (the first usable one)"),
  shots: either<number | typeof BEST>(
    (value) => (typeof value === "string" && /^\s*\p{L}/u.test(value) ? best : shots),
    [shots, best],
  ).describe("Shots a turn, bullets of automatic fire, or best (1)"),
  aim: flag.describe("Aim for a round before each turn of shooting"),
  dive: flag.describe("Dive for cover when shot at"),
  fleeAtHp: whole(0).describe("Flee at this many hit points or fewer"),
  retreat: choice(RETREATS, "a time to retreat").describe("When it leaves together with its side (never)"),
  rescue: flag.describe("As it flees, take along a friend who cannot"),
  stance: choice(STANCES, "a stance").describe("Whether it goes to the foes (charge)"),
  shield: text().describe("Take melee attacks in this ally's place"),
  ...NATURE_FIELDS,
  waitFor: text().describe("Delay until this combatant has acted"),
  caution: whole(0, 2).describe("Actions spent on bonus dice before a hazard in a chase (0)"),
  breakBarriers: flag.describe("In a chase, break barriers that have hit points, and do not roll to get past"),
  luckLimit: whole(0).describe("The most Luck to spend on one roll"),
  plan: list(shorthand("do", order), MOST_ITEMS, "orders").describe("The first order that holds is followed"),
} satisfies Record<keyof TacticsEntry, z.ZodType>;

const characteristic = (name: string): typeof roll => roll.describe(`${name}: a number, or a roll such as 3d6*5 (50)`);
const lossOrNone = numberOrText("a Sanity loss such as 1/1d6", (typed) => isNone(typed) || parseSanityLoss(typed));

export const COMBATANT_FIELDS = {
  name: text().describe("Unique in the scenario"),
  count: whole(0, LIMITS.combatants).describe("This many, numbered from 1"),
  use: choice(namesOf(FOES), "in the catalogue of foes").describe("A catalogue entry; fields beside it win"),
  from: text(1_000).describe("A sheet or stat block, relative to this file; fields beside it win"),
  asItStands: flag.describe("With from: keep the sheet's wounds, madness and spent points"),
  str: characteristic("Strength"),
  con: characteristic("Constitution"),
  siz: characteristic("Size"),
  dex: characteristic("Dexterity"),
  int: characteristic("Intelligence"),
  pow: characteristic("Power"),
  luck: characteristic("Luck"),
  hp: hitPoints.describe("The most hit points (from CON and SIZ); 4/12 for one who is hurt"),
  db: noneIsZero(numberOrText("a number or dice", parseDice)).describe("Damage bonus (from STR and SIZ)"),
  build: whole(-2).describe("Build (from STR and SIZ)"),
  mov: whole(0).describe("Movement rate (from STR, DEX, SIZ and age)"),
  san: whole(0).describe("Current Sanity (POW)"),
  mp: whole(0).describe("Magic points (POW / 5)"),
  age: whole(0).describe("Each decade from 40 takes 1 off a derived MOV"),
  mythos: whole(0, 100).describe("Cthulhu Mythos (0)"),
  armor: noneIsZero(wholeOrDice(0)).describe("Comes off each blow and bullet; dice are rolled for each (0)"),
  hide: choice([...HIDES, "none"], "a hide").describe("Protection that is more than a number"),
  regains: whole(0).describe("Hit points regained each round (0)"),
  attacks: wholeOrDice(1, LIMITS.attacks).describe("Attacks a turn; dice are rolled for each round (1)"),
  sanityLoss: lossOrNone.describe("What it costs to see this one, such as 0/1d6; or none"),
  skills: named(roll, 'skills and their values, such as "brawl: 50"', skillName).describe("Numbers or rolls, by name"),
  weapons: list(shorthand("use", weapon), MOST_ITEMS, "weapons").describe("Catalogue names, or weapons in full"),
  spells: list(shorthand("use", spell), MOST_ITEMS, "spells").describe("Catalogue names, or spells in full"),
  powers: ruleList.describe("Its own effects and talents: ready ones by name, or entries in full"),
  arrives: whole(1, LIMITS.rounds).describe("The round in which it joins the fight (it is there from the start)"),
  now: position.describe("How it stands as the scenario takes it up"),
  tactics: fields(TACTICS_FIELDS).describe("What it chooses to do"),
  ...NATURE_FIELDS,
  leader: flag.describe("Its side loses heart when it falls (the only one of its kind among followers)"),
  hero: flag.describe("An investigator, for the Luck and Pulp rules (true in the party)"),
  replace: flag.describe(
    "In a timeline or story, follow it with a fresh copy once it is lost for good (the scenario's)",
  ),
  readied: flag.describe("Starts with a firearm in hand: +50 to its place in the turn order"),
  helpless: flag.describe("Asleep or bound"),
  impaired: flag.describe("Drunk, drugged or poisoned: attacks on it get a bonus die"),
  fearless: flag.describe("Makes no Sanity check on seeing a monster"),
  neverOutnumbered: flag.describe("Attackers get no bonus die for outnumbering it"),
  noKnockOut: flag.describe("Cannot be knocked out by a maneuver"),
  noDodge: flag.describe("Cannot dodge"),
  cover: flag.describe("Half in cover: shots at it take a penalty die"),
} satisfies Record<keyof CombatantEntry | "arrives" | "asItStands", z.ZodType>;

export const combatantSchema = fields(COMBATANT_FIELDS, {}, (key, names) =>
  strayInCombatant(key, names, Object.keys(TACTICS_FIELDS)),
);

/** A list of combatants, for any kind of scenario. */
export const combatantList = list(shorthand("use", combatantSchema), LIMITS.combatants, "combatants");

/** A combatant as written, once its keys and values are clean. */
export type Entry = z.output<typeof combatantSchema>;
export type WrittenWeapon = z.output<typeof weapon>;
export type WrittenSpell = z.output<typeof spell>;
export type WrittenOrder = z.output<typeof order>;
