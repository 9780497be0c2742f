import type { Dice } from "../dice/dice.js";
import { Level } from "../dice/levels.js";
import { die, Rollable } from "../dice/rollable.js";
import type { Character } from "../rules/character.js";
import { clamp } from "../rules/check.js";
import { rollBlow } from "../rules/damage.js";
import { canBeWoken } from "../rules/healing.js";
import type { Pending } from "../rules/hooks.js";
import { yardsToTarget } from "../rules/targets.js";
import type { Weapon } from "../rules/weapon.js";
import type { ChangeableWord, OwnWord, PendingWord } from "../scenario/effect-words.js";
import * as slots from "../state/slots.js";
import { isDead, isDown, isDying } from "../state/values.js";

// What the words of the language mean.

/** Those of a combatant's own that are a slot and no more. */
export const OWN_SLOTS = {
  str: slots.STR,
  con: slots.CON,
  siz: slots.SIZ,
  dex: slots.DEX,
  int: slots.INT,
  pow: slots.POW,
  luck: slots.LUCK,
  luckLimit: slots.LUCK_LIMIT,
  san: slots.SAN,
  mythos: slots.MYTHOS,
  mp: slots.MP,
  hp: slots.HP,
  maxHp: slots.MAX_HP,
  build: slots.BUILD,
  mov: slots.MOV,
  armor: slots.ARMOR,
  attacks: slots.ATTACKS,
  prone: slots.PRONE,
  majorWound: slots.MAJOR_WOUND,
  unaware: slots.UNAWARE,
  dived: slots.DIVED,
  readied: slots.READIED,
  bout: slots.IN_BOUT,
  disabled: slots.DISABLED,
  phobia: slots.PHOBIA,
  mania: slots.MANIA,
  defences: slots.DEFENCES,
  initiative: slots.INITIATIVE,
  actions: slots.ACTIONS,
} as const satisfies Partial<Record<OwnWord, slots.CharacterSlot>>;

export function isSlotWord(word: OwnWord): word is keyof typeof OWN_SLOTS {
  return Object.hasOwn(OWN_SLOTS, word);
}

const bonuses = new WeakMap<Dice, Rollable>();

function rollBonus({ sheet: { db }, chance }: Character, { effect }: Pending): number {
  if (!bonuses.has(db)) bonuses.set(db, new Rollable(db));
  return chance.roll(effect.stream, bonuses.get(db)!);
}

const isHandWeapon = ({ ranged, spec }: Weapon): boolean => !ranged && !spec.natural;
const isReadyGun = ({ ranged, canFire }: Weapon): boolean => ranged?.firearm === true && canFire;

function countWeapons({ weapons }: Character, counts: (weapon: Weapon) => boolean): number {
  let count = 0;
  for (const weapon of weapons) count += +(!weapon.isLost && counts(weapon));
  return count;
}

const singleDice: Rollable[] = [];

/** 0 where its damage is a plain number. */
function rollFirstDie({ self, effect, cause }: Pending): number {
  const [first] = cause.own.terms;
  if (!first) return 0;
  return self.chance.roll(effect.stream, (singleDice[first.faces] ??= die(first.faces)));
}

function anyAlly(who: Character, is: (ally: Character) => boolean): number {
  const { members } = who.side;
  for (let at = 0; at < members.length; at++) if (is(members[at]!) && members[at] !== who) return 1;
  return 0;
}

/** The rest of them. */
export const OWN_VALUES: Record<
  Exclude<OwnWord, keyof typeof OWN_SLOTS>,
  (who: Character, pending: Pending) => number
> = {
  db: rollBonus,
  wornArmor: (who) => who.sheet.spec.armor,
  fighting: (who) => who.guard.fightBack.value,
  up: (who) => +who.isUp,
  dying: (who) => +isDying(who.status),
  dead: (who) => +isDead(who.status),
  helpless: (who) => who.state[slots.HELPLESS] || +who.isBound,
  held: (who) =>
    +(who.heldBy !== undefined || who.scene.bonds.some(({ condition, isHold }) => isHold && who.state[condition] > 0)),
  holding: (who) => +(who.holding !== undefined),
  hero: (who) => +who.isHero,
  monster: (who) => +(who.spec.sanityLoss !== undefined),
  insane: (who) => +who.isInsane,
  pursued: (who) => +who.scene.isPursued(who),
  side: (who) => who.side.place + 1,
  allies: (who) => who.allies,
  foes: (who) => who.foes.size,
  toCome: (who) => who.side.state[slots.STILL_TO_COME],
  allyDying: (who) => (who.side.mayHaveDying ? anyAlly(who, ({ status }) => isDying(status)) : 0),
  allyDown: (who) => anyAlly(who, ({ status }) => isDown(status)),
  allyUnconscious: (who) => anyAlly(who, canBeWoken),
  distance: (who) => who.yardsToNearestFoe,
  toTarget: yardsToTarget,
  position: (who) => who.state[slots.POSITION],
  handWeapons: (who) => countWeapons(who, isHandWeapon),
  guns: (who) => countWeapons(who, isReadyGun),
};

// Each word has a function of its own, since a lookup by name would be many times slower.
export const PENDING_VALUES: Record<Exclude<PendingWord, "damage">, (pending: Pending) => number> = {
  check: (p) => p.check,
  purpose: (p) => p.purpose,
  skill: (p) => p.skill,
  dice: (p) => p.dice,
  roll: (p) => p.roll,
  doubles: (p) => +(p.roll % 11 === 0 || p.roll === 100),
  level: (p) => p.level,
  misfires: (p) => p.misfires,
  needed: (p) => p.needed,
  push: (p) => p.push,
  pushed: (p) => p.pushed,
  luckBuys: (p) => p.luckBuys,
  defence: (p) => p.defence,
  defenceLevel: (p) => p.defenceLevel,
  defenceSkill: (p) => p.defenceSkill,
  defenceRoll: (p) => p.defenceRoll,
  lands: (p) => p.lands,
  repelled: (p) => p.repelled,
  weapon: (p) => p.cause.weapon,
  "weapon.max": (p) => p.cause.most,
  "weapon.min": (p) => p.cause.least,
  "weapon.roll": (p) => rollBlow(p.self, p.effect.stream, p.cause),
  "weapon.dice": (p) => p.cause.own.terms.reduce((sum, { count }) => sum + count, 0),
  "weapon.die": rollFirstDie,
  armor: (p) => p.armor,
  majorAt: (p) => p.majorAt,
  survives: (p) => p.survives,
  leaves: (p) => p.leaves,
  loss: (p) => p.loss,
  passed: (p) => p.passed,
  failed: (p) => p.failed,
  lostBefore: (p) => p.lostBefore,
  metBefore: (p) => p.metBefore,
  mundane: (p) => p.mundane,
  amount: (p) => p.amount,
  how: (p) => p.how,
  hours: (p) => p.hours,
  targets: (p) => p.targets,
};

export const PENDING_CHANGES: Record<ChangeableWord, (pending: Pending, value: number) => number> = {
  skill: (p, value) => (p.skill = value),
  dice: (p, value) => (p.dice = value),
  level: (p, value) => (p.level = clamp(value, Level.Fumble, Level.Critical)),
  misfires: (p, value) => (p.misfires = value),
  push: (p, value) => (p.push = value),
  luckBuys: (p, value) => (p.luckBuys = clamp(value, Level.Fumble, Level.Extreme)),
  defence: (p, value) => (p.defence = value),
  lands: (p, value) => (p.lands = value),
  repelled: (p, value) => (p.repelled = value),
  damage: (p, value) => (p.damage = Math.max(0, value)),
  armor: (p, value) => (p.armor = Math.max(0, value)),
  majorAt: (p, value) => (p.majorAt = value),
  survives: (p, value) => (p.survives = value),
  leaves: (p, value) => (p.leaves = value),
  loss: (p, value) => (p.loss = value),
  failed: (p, value) => (p.failed = value),
  amount: (p, value) => (p.amount = value),
  targets: (p, value) => (p.targets = value),
};
