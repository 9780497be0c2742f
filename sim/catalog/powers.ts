import { BLAST_RADIUS } from "../scenario/weapon.js";
import { bitten, BY_WEAPON, engulfed, gripped, HIDDEN, LAST_ATTACK, pinned, stunned } from "./conditions.js";
import type { ConditionFields, RuleEntry, StepEntry } from "./entry.js";
import { TALENTS } from "./talents.js";

const MAJOR = "2 * damage >= maxHp";
const IN_REACH = "other.position - position <= reach and position - other.position <= reach";
const UNGUARDED = "other.helpless or other.unaware or other.pinned";
const FROM_BLAST = "max(other.position - ground, ground - other.position)";
/** In a fight a creature may step up to its MOV and still use a power, as it may to strike. */
const canReach = (reach = "reach"): string =>
  `(toTarget <= ${reach} or (inFight and toTarget = distance and distance <= ${reach} + mov))`;
const stepUp = (reach = "reach"): StepEntry => ({ if: `toTarget > ${reach}`, do: `distance = ${reach}` });

function splash(divisor: string | number): StepEntry {
  return { hurt: `weapon.roll / ${divisor}`, who: "other", tags: ["blast"] };
}

/**
 * Ruling: a creature seizes with its last attack of a turn, or in a chase with any, and what it does to those it holds comes as each later round
 * begins. `busy` is how many of its attacks each victim takes up.
 */
function hold(name: string, victims: string, conditions: Readonly<Record<string, ConditionFields>>): RuleEntry {
  const [held] = Object.keys(conditions) as [string];
  const takes = `attacking and natural and seizes and victims < most and not other.${held} and other.build < build + 3`;
  const count = ["victims = 0", { each: held, do: "victims += 1" }];
  const drain = [
    "other.str -= strength",
    "other.con -= constitution",
    { if: "other.str = 0 or other.con = 0", do: { exit: "dead", who: "other" } },
  ];
  return {
    name,
    about: `Seizes victims, {most} at a time, who ${victims}.[ It does {squeeze} damage to them each round.][ Its hold does {grows} more each round than the last.][ It drains {strength} STR a round.][ It drains {constitution} CON a round.]`,
    // prettier-ignore
    params: {
      most: 1, busy: 1, seizes: LAST_ATTACK, blow: "damage", squeeze: 0, grows: 0, strength: 0, constitution: 0, atOnce: false,
    },
    counters: { victims: HIDDEN, crushed: HIDDEN },
    conditions,
    effects: [
      { on: "deal damage", if: takes, do: "damage = blow" },
      {
        on: "hit",
        if: `${takes} and up and other.up`,
        do: [
          `other.${held} = forever`,
          { if: "grows", do: "other.crushed = 0" },
          "victims += 1",
          { if: "atOnce", do: drain },
        ],
      },
      {
        on: "round start",
        if: "victims",
        do: {
          each: held,
          do: ["other.crushed += grows", { hurt: "squeeze + if(grows, other.crushed, 0)", who: "other" }, ...drain],
        },
      },
      { on: "now", do: count },
      { on: "turn", if: "victims", do: [...count, "actions -= busy * victims"] },
      { on: "hurt", if: `victims and ${MAJOR}`, do: [{ each: held, do: `other.${held} = 0` }, "victims = 0"] },
    ],
  };
}

/** What `powers` can name. */
// prettier-ignore
export const POWERS: readonly RuleEntry[] = [
  // Holds
  hold("holds and drains", "spend their turns on opposed STR to get free", { gripped }),
  hold("bites and holds", "fight on, or if they are as strong try opposed STR to get free", { bitten }),
  hold("holds helpless", "can neither act nor defend", { pinned }),
  hold("engulfs", "need a STR roll to act", { engulfed }),
  {
    name: "carries off",
    about: "Seizes one, makes no defence until its next turn, and then is gone with its victim, unless opposed STR has freed them.",
    params: { cost: "4 + other.siz / 50", fate: "dead" },
    conditions: { gripped },
    effects: [
      {
        on: "deal damage",
        if: `attacking and natural and (${LAST_ATTACK}) and mp >= cost and not other.gripped and other.build < build + 3`,
        do: ["damage = 0", "mp -= cost", "other.gripped = forever", "fading = 1"],
      },
      { on: "now", do: { each: "gripped", do: "fading = 1" } },
      { on: "targeted", if: "fading", do: 'defence = "none"' },
      {
        on: "turn",
        if: "fading",
        // Ruling: the last of its side has what it came for, and is not beaten. Where a third side is left, the fight goes on.
        do: ["fading = 0", { each: "gripped", do: [
          { exit: "fate", who: "other" },
          { if: "foes", do: [{ if: "inFight and not (allies or toCome) and foes = other.allies", do: { win: "self" } }, { exit: "vanished" }] },
        ] }],
      },
    ],
    counters: { fading: HIDDEN },
  },
  {
    name: "tickles",
    about: "Spends an attack on one whom it holds: at {chance}%, they are helpless for {turns} rounds.",
    params: { chance: 35, turns: "1d6+1" },
    conditions: { gripped },
    on: "act",
    do: { each: "gripped", where: "not other.helpless", do: ["actions -= 1", { check: "chance", pass: "other.helpless = turns" }] },
  },

  // Other attacks
  {
    name: "special attack",
    about: "Makes one of its attacks with another weapon ({using}), in 1 round out of {every}.",
    params: { using: "unarmed", every: 1 },
    counters: { waited: HIDDEN },
    on: "act",
    if: `foes and ${canReach("0")}`,
    do: ["waited += 1", { if: "waited >= every", do: ["waited = 0", stepUp("0"), "actions -= 1", { attack: "using" }] }],
  },
  {
    name: "area attack",
    about: "One attack a round, at {chance}%, does {harm} to each of {number} foes[ within {reach} yards] who fails to Dodge.",
    params: { chance: 40, harm: "2d6 + db", number: "1d4", reach: 0, cost: 0 },
    conditions: { pinned },
    on: "act",
    if: `foes and ${canReach()} and mp >= cost`,
    do: [
      stepUp(),
      "actions -= 1",
      "mp -= cost",
      {
        check: "chance",
        pass: {
          each: "targets", where: IN_REACH, pick: "number",
          do: {
            if: UNGUARDED,
            do: { hurt: "harm", who: "other" },
            else: { check: "dodge", who: "other", fail: { hurt: "harm", who: "other" } },
          },
        },
      },
    ],
  },
  {
    name: "devours",
    about: "One attack a round kills {number} foes[ within {reach} yards], with no roll.",
    params: { number: "1d3", reach: 0 },
    on: "act",
    if: `foes and ${canReach()}`,
    do: [stepUp(), "actions -= 1", { each: "targets", where: IN_REACH, pick: "number", do: { exit: "dead", who: "other" } }],
  },
  {
    name: "overwhelms",
    about: "Its attacks are maneuvers with a bonus die, which do {harm}.",
    params: { harm: "2d6" },
    effects: [
      { on: "roll", if: "attacking and other.build < build + 3", do: "dice += 1 - max(0, other.build - build)" },
      { on: "deal damage", if: "attacking and other.build < build + 3", do: "damage = harm" },
    ],
  },
  {
    name: "floating knife",
    about: "For {cost} magic point a round, a knife rolls its POW against the Dodge of a foe within {reach} yards, for {harm}.",
    params: { cost: 1, harm: "1d4+2", reach: 30 },
    conditions: { pinned },
    on: "turn",
    if: "foes and distance <= reach and mp >= cost and not helpless",
    do: ["mp -= cost", { each: "foes", where: IN_REACH, pick: 1, do: {
      if: UNGUARDED,
      do: { check: "pow", pass: { hurt: "harm", who: "other" } },
      else: { check: "pow", against: "other", with: "dodge", pass: { hurt: "harm", who: "other" } },
    } }],
  },
  { name: "ignores armor", about: "No armor stops its blows.", on: "deal damage", if: "armor", do: "armor = 0" },

  // What a hit leaves
  {
    name: "venom",
    about: "A wound from it does {harm} more, unless its victim passes CON at {difficulty} difficulty[, and then {percent}% of that].",
    params: { when: "always", harm: "2d10", percent: 50, difficulty: "extreme" },
    on: "hit",
    if: "damage and when",
    do: {
      check: "con", who: "other", difficulty: "difficulty",
      pass: { if: "percent", do: { hurt: "harm * percent / 100", who: "other", armor: false, tags: ["poison"] } },
      fail: { hurt: "harm", who: "other", armor: false, tags: ["poison"] },
    },
  },
  {
    name: "ichor",
    about: "A hit leaves ichor, which does {harm} at once and each round, until a turn and a DEX roll wipe it off.",
    params: { when: "natural", harm: "2d6" },
    conditions: {
      smeared: [
        { on: "round start", do: { hurt: "harm", armor: false, tags: ["acid"] } },
        { on: "turn", if: "not helpless", do: ["actions = 0", { check: "dex", pass: "smeared = 0" }] },
      ],
    },
    on: "hit",
    if: "when and other.up and not other.smeared",
    do: ["other.smeared = forever", { hurt: "harm", who: "other", armor: false, tags: ["acid"] }],
  },
  {
    name: "drains pow",
    about: "A hit takes {amount} POW.",
    params: { when: "always", amount: "3d6" },
    on: "hit", if: "when", do: "other.pow -= amount",
  },
  {
    name: "steals magic points",
    about: "On a hit, opposed POW steals {amount} magic points, or costs it one.",
    params: { amount: "1d10" },
    counters: { stolen: HIDDEN },
    on: "hit",
    do: {
      check: "pow", against: "other",
      pass: ["stolen = min(amount, other.mp)", "other.mp -= stolen", "mp += stolen", "stolen = 0"],
      fail: "mp -= 1",
    },
  },
  {
    name: "heat shock",
    about: "Its victim halves a blow by passing {test}.",
    params: { test: "con" },
    on: "deal damage", do: { check: "test", who: "other", pass: "damage /= 2" },
  },
  {
    name: "sets alight",
    about: "A hit with fire sets alight one who fails a Luck roll: the weapon's least damage next round, doubling until a turn and a DEX roll put it out. The mindless and the huge fight on.",
    counters: { flames: 0 },
    conditions: {
      burning: [
        { on: "round start", do: [{ hurt: "flames", armor: false, tags: ["fire"] }, "flames = min(2 * flames, 2 * maxHp)"] },
        { on: "turn", if: "flames > 1 and int and build < 4 and not helpless", do: ["actions = 0", { check: "dex", pass: ["burning = 0", "flames = 0"] }] },
      ],
    },
    on: "hit",
    if: "fire and damage and other.up and not other.burning",
    do: { check: "luck", who: "other", fail: ["other.burning = forever", "other.flames = max(1, weapon.min)"] },
  },
  {
    name: "stuns",
    about: "A wound by electricity costs its victim {turns} turns.",
    params: { when: "electric", turns: "1d6" },
    conditions: { stunned },
    on: "hit", if: "damage and when", do: "other.stunned = max(other.stunned, turns)",
  },
  {
    name: "explodes",
    about: "A blast that hits does its damage within {radius} yards, half to twice that and a quarter to three times. Of the foes, only its target and {packed} more stand close enough for the whole of it; with `packed: foes` all do. A miss hurts nobody, and a fumble only the thrower.",
    params: { radius: BLAST_RADIUS, packed: "1d3" },
    counters: { blasted: HIDDEN, ground: HIDDEN },
    effects: [
      { on: "deal damage", if: "blast", do: ["ground = other.position", { if: "level >= extreme", do: "damage = weapon.roll" }] },
      {
        on: "hit",
        if: "blast",
        do: [
          "other.blasted = 1",
          { each: "foes", where: `not other.blasted and ${FROM_BLAST} <= radius`, pick: "packed", do: ["other.blasted = 1", splash(1)] },
          {
            each: "everyone", where: `not other.blasted and ${FROM_BLAST} <= 3 * radius`,
            do: splash(`if(${FROM_BLAST} > 2 * radius, 4, if(${FROM_BLAST} > radius or other.side != side, 2, 1))`),
          },
          "other.blasted = 0",
          { each: "foes", do: "other.blasted = 0" },
        ],
      },
      { on: "rolled", if: "attacking and blast and level = fumble and not misfires", do: { hurt: "weapon.roll", tags: ["blast"] } },
    ],
  },

  // Attacks on the mind
  {
    name: "hypnosis",
    about: "Once a scene, spends its turn on opposed POW against {number} within {reach} yards. The entranced lose their turns until they are hurt or win the same roll.",
    params: { number: 1, reach: 12 },
    conditions: {
      entranced: {
        endsWithSource: true,
        effects: [
          { on: "turn", do: ["actions = 0", { check: "pow", against: "source", pass: "entranced = 0" }] },
          { on: "hurt", do: "entranced = 0" },
        ],
      },
    },
    counters: { gazed: HIDDEN },
    on: "act",
    if: "not gazed and foes and toTarget <= reach",
    do: {
      each: "targets", where: `not other.monster and not other.entranced and ${IN_REACH}`, pick: "number",
      do: ["gazed = 1", "actions = 0", { check: "pow", against: "other", pass: "other.entranced = forever" }],
    },
  },
  {
    name: "maddening",
    about: "Every {every} rounds, its foes lose {loss} SAN.",
    params: { loss: "0/1d4", every: 2 },
    counters: { bars: HIDDEN },
    on: "round end",
    do: ["bars += 1", { if: "bars >= every", do: ["bars = 0", { each: "foes", do: { shock: "loss", who: "other", mythos: true } }] }],
  },

  // Defences
  {
    name: "resists",
    about: "Harm that is {against} is cut to {leaves}.",
    params: { against: `${BY_WEAPON} and not magic`, leaves: 0 },
    on: "take damage", if: "against", do: "damage = leaves",
  },
  {
    name: "hard to hit",
    about: "An attack on it takes {penalty} penalty die ({against}).",
    params: { against: "always", penalty: 1 },
    on: "targeted", if: "against", do: "dice -= penalty",
  },
  {
    name: "invisible",
    about: "Attacks on it take a penalty die, but for {shown} rounds after it has fed on one whom it holds.",
    params: { shown: 6 },
    conditions: { gripped, gorged: [] },
    effects: [
      { on: "targeted", if: "not gorged", do: "dice -= 1" },
      { on: "round start", do: { each: "gripped", do: "gorged = shown" } },
    ],
  },
  {
    name: "flickers",
    about: "An attacker who fails a Luck roll takes a penalty die.",
    on: "targeted", do: { check: "luck", who: "other", fail: "dice -= 1" },
  },
  {
    name: "vanishes",
    about: "While {when}, pays {cost} magic point a round to be unseen, and strikes no blow. It takes a Listen roll to hit it at all, with a penalty die.",
    params: { when: "hp <= maxHp / 2", cost: 1 },
    counters: { unseen: 0, missed: HIDDEN },
    // A mere failure could be bought back with Luck, and would land on one who does not defend.
    conditions: { groping: [{ on: "rolled", if: "attacking", do: ["level = fumble", "groping = 0"] }] },
    effects: [
      { on: "turn", if: "unseen or when", do: ["unseen = when and mp >= cost", { if: "unseen", do: ["mp -= cost", "actions = 0"] }] },
      { on: "targeted", if: 'unseen and defence = "fight-back"', do: 'defence = "dodge"' },
      { on: "targeted", if: "unseen", do: { check: "listen", who: "other", pass: ["missed = 0", "dice -= 1"], fail: "missed = 1" } },
      { on: "targeted", if: "maneuver and unseen and missed", do: "other.groping = 1" },
      { on: "take damage", if: "attacking and unseen and missed", do: "damage = 0" },
    ],
  },
  {
    name: "regeneration",
    about: "Regains {amount} hit points at the end of each round.",
    params: { amount: 2 },
    on: "round end", if: "hp < maxHp", do: { heal: "amount" },
  },
  {
    name: "warded",
    about: "Begins with a ward of {points}, which is used up as it stops damage.",
    params: { points: "2d6" },
    counters: { warding: 0, stopped: HIDDEN },
    effects: [
      { on: "start", do: "warding = points" },
      { on: "wound", if: "warding", do: ["stopped = min(warding, damage)", "warding -= stopped", "damage -= stopped", "stopped = 0"] },
    ],
  },
  {
    name: "shatters",
    about: "Loses no hit points, but each point of a blow is a {percent}% chance that it is destroyed.",
    params: { percent: 5 },
    on: "wound", do: [{ if: "1d100 <= percent * damage", do: { exit: "dead" } }, "damage = 0"],
  },
  {
    name: "turns to smoke",
    about: "A blow that would take its last hit point drives it off as smoke, which is not to fell it, unless that is a stake's, which destroys it.",
    tags: ["stake"],
    on: "wound", if: "damage >= hp", do: [{ if: "stake", do: { exit: "dead" }, else: { exit: "vanished" } }, "damage = 0"],
  },

  // Weaknesses
  {
    name: "bane",
    about: "Wounds by {by} do not heal, and a major one kills it.",
    params: { by: "silver" },
    counters: { scars: 0 },
    effects: [
      { on: "hurt", if: "by", do: { if: MAJOR, do: { exit: "dead" }, else: "scars += damage" } },
      { on: "heal", if: "scars", do: "amount = min(amount, maxHp - scars - hp)" },
    ],
  },
  {
    name: "undone",
    about: "Any hit by a weapon with the tag {by} destroys it.",
    params: { by: "fated" },
    tags: ["by"],
    on: "take damage", if: "by", do: { exit: "dead" },
  },
  { name: "scatters", about: "Flees when it is hurt.", on: "hurt", if: "up", do: { exit: "fled" } },
  ...TALENTS,
];
