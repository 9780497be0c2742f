import { atEachStart, DERIVED, HIDDEN, stunned } from "./conditions.js";
import type { ExpressionEntry, RuleEntry } from "./entry.js";
import { AFFORDS } from "./talents.js";

function ranges(name: string, about: string, criticalTo: ExpressionEntry, fumbleFrom: ExpressionEntry): RuleEntry {
  return {
    name,
    about,
    params: { criticalTo, fumbleFrom },
    on: "rolled",
    do: [
      "level = if(roll <= skill / 5, extreme, if(roll <= skill / 2, hard, if(roll <= skill, regular, failure)))",
      "level = if(roll <= criticalTo, critical, if(roll >= fumbleFrom, fumble, level))",
    ],
  };
}

function luckRecovery(name: string, about: string, gain: ExpressionEntry, otherwise: ExpressionEntry): RuleEntry {
  return {
    name,
    about,
    params: { gain, otherwise },
    on: "rest",
    if: "hero",
    do: "luck = max(luck, min(99, luck + if(1d100 > luck, gain, otherwise)))",
  };
}

const TIED = "melee and level >= regular and level = defenceLevel";
const BOTH_FAIL = "melee and level < regular and defenceLevel < regular";
const CRITICAL_ATTACK = "attacking and level = critical";

/** What `houseRules` can name. */
// prettier-ignore
export const HOUSE_RULES: readonly RuleEntry[] = [
  // Criticals and fumbles
  ranges("setcoc 1", "A critical on 1, or 1-5 at a skill of 50 or more; a fumble from 96 under 50, else on 100.",
    "if(skill >= 50, 5, 1)", "if(skill < 50, 96, 100)"),
  ranges("setcoc 2", "A critical on 1-5 within the skill; a fumble on 100, or from 96 over the skill.",
    "min(5, skill)", "max(96, min(100, skill + 1))"),
  ranges("setcoc 3", "A critical up to {criticalTo} and a fumble from {fumbleFrom}, whatever the skill.", 5, 96),
  ranges("setcoc 4", "A critical up to a tenth of the skill, 5 at most; a fumble from 96 plus that tenth, or on 100.",
    "min(5, skill / 10)", "min(100, 96 + skill / 10)"),
  ranges("setcoc 5", "A critical up to a fifth of the skill, 2 at most; a fumble from 96 under 50, else from 99.",
    "min(2, skill / 5)", "if(skill < 50, 96, 99)"),
  {
    name: "delta green criticals",
    about: "A 1 or a passing double is a critical, 100 or a failing double a fumble; nothing is hard or extreme.",
    on: "rolled",
    do: [
      {
        if: "roll = 1 or (roll <= skill and roll < 100)",
        do: "level = if(doubles or roll = 1, critical, regular)",
        else: "level = if(doubles, fumble, failure)",
      },
      { if: "luckLimit", do: "luckBuys = min(luckBuys, regular)" },
    ],
  },
  {
    name: "unavoidable criticals",
    about: "A critical melee attack lands, whatever the defence rolled.",
    on: "opposed", if: "melee and level = critical", do: ["lands = 1", "repelled = 0"],
  },
  {
    name: "critical damage",
    about: "A critical blow or shot does {times} times its damage.",
    params: { times: 2 },
    on: "deal damage", if: "level = critical", do: "damage *= times",
  },
  {
    name: "critical maximum",
    about: "A critical attack does {times} times the most that its weapon can roll, in place of an impale.",
    params: { times: 2 },
    on: "deal damage", if: CRITICAL_ATTACK, do: "damage = times * weapon.max",
  },
  {
    name: "criticals ignore armor",
    about: "No armor stops a critical attack.",
    on: "deal damage", if: CRITICAL_ATTACK, do: "armor = 0",
  },
  {
    name: "criticals knock out",
    about: "A critical attack leaves its victim unconscious, unless that is a monster.",
    params: { victims: "not other.monster" },
    on: "hit", if: `${CRITICAL_ATTACK} and victims`, do: { exit: "unconscious", who: "other" },
  },
  {
    name: "fumbles lose a turn",
    about: "One who fumbles an attack or a defence loses {turns} turn.",
    params: { turns: 1 },
    conditions: { stunned },
    on: "rolled", if: "(attacking or dodging or fightingBack) and level = fumble", do: "stunned = max(stunned, turns)",
  },
  {
    name: "telling dodges",
    about: "A critical Dodge gives the next attack a bonus die, and a fumbled one a penalty die.",
    counters: { poised: 0, stumbling: 0 },
    effects: [
      { on: "rolled", if: "dodging and level = critical", do: "poised = 1" },
      { on: "rolled", if: "dodging and level = fumble", do: "stumbling = 1" },
      { on: "roll", if: "attacking and (poised or stumbling)", do: ["dice += poised - stumbling", "poised = 0", "stumbling = 0"] },
    ],
  },

  // Attack and defence
  {
    name: "ties to the higher die",
    about: "In melee, equal successes go to the higher die.",
    on: "opposed", if: `${TIED} and roll != defenceRoll`, do: ["lands = roll > defenceRoll", "repelled = not lands"],
  },
  {
    name: "ties to the higher skill",
    about: "In melee, equal successes go to the higher skill.",
    on: "opposed", if: `${TIED} and skill != defenceSkill`, do: ["lands = skill > defenceSkill", "repelled = not lands"],
  },
  {
    name: "failures to the higher skill",
    about: "Where both fail in melee, the higher skill wins.",
    on: "opposed", if: BOTH_FAIL, do: ["lands = skill > defenceSkill", "repelled = skill < defenceSkill"],
  },
  {
    name: "both wound",
    about: "Where an attack and a fight-back both fail, both blows land.",
    on: "opposed", if: `${BOTH_FAIL} and defence = "fight-back"`, do: ["lands = 1", "repelled = 1"],
  },
  {
    name: "tiring dodge",
    about: "Each Dodge is at -{penalty} for every defence already made this round.",
    params: { penalty: 10 },
    on: "roll", if: "dodging", do: "skill -= penalty * defences",
  },
  {
    name: "one dodge a round",
    about: "One who has made {most} defence this round cannot dodge.",
    params: { most: 1 },
    on: "targeted", if: 'defence = "dodge" and defences >= most', do: 'defence = "none"',
  },
  {
    name: "two weapons",
    about: "In a fight, with a melee weapon in each hand: one more attack, a penalty die on all, and a fumble from 96, or 90 under 50.",
    params: { who: "hero and handWeapons >= 2 and not guns" },
    effects: [
      { on: "roll", if: "attacking and melee and inFight and who", do: "actions += 1", limit: "1 per round" },
      { on: "roll", if: "attacking and melee and inFight and who", do: "dice -= 1" },
      { on: "rolled", if: "attacking and melee and inFight and who and roll >= if(skill < 50, 90, 96)", do: "level = fumble" },
    ],
  },

  // Firearms
  {
    name: "armor against each die of buckshot",
    about: "Armor comes off buckshot once for each of its dice.",
    on: "deal damage", if: "buckshot and armor", do: "armor *= weapon.dice",
  },
  {
    name: "no point blank for long guns",
    about: "Rifles and shotguns get no bonus die at point blank.",
    on: "roll", if: 'attacking and pointBlank and check = "rifle/shotgun"', do: "dice -= 1",
  },
  {
    name: "prone shooting",
    about: "One who shoots with no foe within {yards} yards lies down to do it, for a bonus die.",
    params: { yards: 15 },
    on: "roll", if: "attacking and firearm and inFight and distance > yards", do: ["prone = 1", "dice += 1"],
  },
  {
    name: "guns fight back",
    about: "One who has a loaded gun, and is better with a handgun than in melee, fights back with it, for {bullet} whatever the gun. No rounds are counted, it never jams, and no hide takes it for a bullet.",
    params: { who: "guns and skills.handgun > max(20, fighting)", bullet: "1d10" },
    effects: [
      { on: "roll", if: "fightingBack and who", do: "skill = skills.handgun" },
      { on: "deal damage", if: "fightingBack and who", do: "damage = bullet" },
    ],
  },

  // Initiative
  { name: "initiative by int", about: "The highest INT acts first.", on: "start", do: "initiative = int" },
  {
    name: "initiative by dex and int",
    about: "The highest mean of DEX and INT acts first.",
    on: "start", do: "initiative = (dex + int) / 2",
  },
  {
    name: "initiative die",
    about: "The order is DEX plus {die}, rolled once a fight.",
    params: { die: "1d20" },
    on: "start", do: "initiative = dex + die",
  },
  {
    name: "initiative die each round",
    about: "The order is DEX plus {die}, rolled each round.",
    params: { die: "1d20" },
    counters: { haste: DERIVED },
    effects: [
      { on: "start", do: "initiative = dex" },
      { on: "round start", do: ["initiative -= haste", "haste = die", "initiative += haste"] },
    ],
  },
  {
    name: "telling initiative",
    about: "Under rolled initiative, a critical gives the first attack a bonus die, and a fumble loses the first turn.",
    counters: { eager: 0 },
    conditions: { stunned },
    effects: [
      { on: "rolled", if: 'purpose = "initiative" and level = critical', do: "eager = 1" },
      { on: "rolled", if: 'purpose = "initiative" and level = fumble', do: "stunned = 1" },
      { on: "roll", if: "attacking and eager", do: ["dice += 1", "eager = 0"] },
    ],
  },

  // Wounds
  {
    name: "hit locations",
    about: "On 1d10 for each blow or shot past armor: 1 triples it, 4-6 double it, and 7-8 add half.",
    counters: { location: 0 },
    on: "wound",
    if: "melee or shot",
    do: [
      "location = 1d10",
      { if: "location = 1", do: "damage *= 3" },
      { if: "location >= 4 and location <= 6", do: "damage *= 2" },
      { if: "location = 7 or location = 8", do: "damage += damage / 2" },
      "location = 0",
    ],
  },
  {
    name: "rolled armor",
    about: "The armor that heroes wear stops {stops}, rolled for each hit.",
    params: { who: "hero", stops: "1d8" },
    on: "struck", if: "armor and wornArmor and who", do: "armor += stops - wornArmor",
  },
  {
    name: "tough heroes",
    about: "Heroes have {percent}% of their hit points, and still take major wounds.",
    params: { who: "hero", percent: 200 },
    on: "start", if: "who", do: "maxHp = maxHp * percent / 100",
  },
  {
    name: "fate points",
    about: "A hero has {points} fate points, each of which cancels a blow of more than the hit points left.",
    params: { who: "hero", points: "1d3" },
    counters: { fate: { lasts: "story" } },
    effects: [
      { on: "start", if: "who", do: "fate = points", limit: "1 per story" },
      { on: "wound", if: "fate and damage > hp", do: ["damage = 0", "fate -= 1"] },
    ],
  },
  {
    name: "morale",
    about: "When an ally falls, anyone who is no hero or monster passes {test} or flees.",
    params: { who: "not hero and not monster", test: "pow" },
    on: "ally down", if: "who and not (pursued or held or helpless)", do: { check: "test", fail: { exit: "fled" } },
  },

  // Luck
  {
    name: "luck heals",
    about: "At half their hit points or fewer, heroes spend {cost} Luck as their turn begins, to regain {amount}.",
    params: { cost: 20, reserve: 0, amount: "1d6" },
    counters: { luckless: 0 },
    on: "turn", if: `hero and hp <= maxHp / 2 and ${AFFORDS}`, do: ["luck -= cost", { heal: "amount" }],
  },
  {
    name: "luck cancels fumbles",
    about: "Heroes spend {cost} Luck to make a melee fumble or a malfunction a plain failure.",
    params: { cost: 10, reserve: 0 },
    counters: { luckless: 0 },
    on: "rolled",
    if: `hero and (misfires or (melee and level = fumble)) and ${AFFORDS}`,
    do: ["luck -= cost", "level = failure", "misfires = 0"],
  },
  {
    name: "luck goes to the villain",
    about: "As each round ends, or as a hero falls, the Luck that heroes have spent goes to one foe who spends Luck. What they spend outside that scene does not.",
    params: { villain: "other.luckLimit" },
    counters: { purse: HIDDEN },
    effects: [
      { on: "start", if: "hero and (inFight or inChase)", do: "purse = luck" },
      { on: "now", if: "purse", do: "purse = luck" },
      { on: "heal", if: "purse and not up", do: "purse = luck" },
      { on: "round start", if: "hero and luck > purse", do: "purse = luck" },
      // One who has fallen gets no `round end`.
      ...["round end", "down"].map((on) => ({
        on,
        if: "purse > luck",
        do: [{ each: "foes", where: "villain", pick: 1, do: "other.luck += purse - luck" }, "purse = luck"],
      })),
    ],
  },
  {
    name: "no luck in the last act",
    about: "From round {starting}, no Luck may be spent.",
    params: { starting: 1 },
    counters: { luckless: 0 },
    effects: atEachStart({ if: "(inFight or inChase) and max(1, round) >= starting and not luckless", do: ["luckLimit = 0", "luckless = 1"] }),
  },
  luckRecovery("luck recovery", "At each rest in a story, a roll over one's Luck gains {gain}.", "1d10", 0),
  luckRecovery("pulp luck recovery", "At each rest in a story, a roll over one's Luck gains {gain}, and any other {otherwise}.",
    "2d10+10", "1d10+5"),

  // Outside fights
  {
    name: "pushed rolls",
    about: "Outside fights and chases, a failed skill roll is tried once more, with no Luck. To fail again costs {harm} hit points and {loss} SAN.",
    params: { harm: 0, loss: "1d3" },
    effects: [
      {
        on: "rolled",
        if: 'not (inFight or inChase) and (purpose = "other" or purpose = "moving" or purpose = "fighting") and check != "luck" and check != "con" and level < needed and (pushed or level != fumble)',
        do: { if: "pushed", do: [{ hurt: "harm", armor: false }, { shock: "loss" }], else: "push = 1" },
      },
    ],
  },

  // Sanity
  {
    name: "one loss a species",
    about: "Only the first Sanity check for a kind of creature counts, however it went.",
    on: "shock", if: "metBefore", do: ["loss = 0", "failed = 0"],
  },
  {
    name: "mythos hardened",
    about: "Once Cthulhu Mythos has been over SAN, every loss is halved for good, but for a setback in care or self-help.",
    counters: { inured: { lasts: "story" } },
    effects: [
      { on: "shock", if: "inured or mythos > san", do: ["inured = 1", "loss /= 2"] },
      { on: "recover", if: "not inured and mythos > san", do: "inured = 1" },
    ],
  },
  {
    name: "healing psychoanalysis",
    about: "One of the party who passes Psychoanalysis also ends a bout of madness, and restores {amount} SAN.",
    params: { amount: "1d3" },
    on: "rolled", if: 'check = "psychoanalysis" and level >= regular', do: ["other.bout = 0", { recover: "amount", who: "other" }],
  },
  {
    name: "a friend's death",
    about: "Seeing an ally die costs a hero {loss} SAN.",
    params: { loss: "0/1d6" },
    on: "ally dies", if: "hero", do: { shock: "loss" },
  },

  // Chases
  {
    name: "two actions for the slowest",
    about: "In a chase everyone has {more} more action a round, so the slowest runner has two.",
    params: { more: 1 },
    on: "turn", if: "inChase", do: "actions += more",
  },
];
