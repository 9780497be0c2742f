import { average } from "../dice/dice.js";
import { Level } from "../dice/levels.js";
import { Sampler } from "../dice/sampler.js";
import { flag } from "../flag.js";
import { Fact, type Cause } from "../rules/cause.js";
import type { Character } from "../rules/character.js";
import { damage } from "../rules/damage.js";
import { leave } from "../rules/exit.js";
import { isRolled, startTrial } from "../rules/game.js";
import type { Scene } from "../rules/scene.js";
import { PLENTY } from "../rules/sheet.js";
import { Trial } from "../rules/trial.js";
import type { Weapon } from "../rules/weapon.js";
import { shoots } from "../scenario/combatant.js";
import { FOREVER } from "../scenario/effect-words.js";
import { ACTIONS, ATTACKS, HELPLESS, HP, LOADED, MAX_HP, SPARE } from "../state/slots.js";
import { Phase, Status } from "../state/values.js";
import { worthOfBlows, worthOfShots } from "../tactics/worth.js";
import type { Encounter } from "./encounter.js";
import { declareAttack } from "./exchange.js";

const BLOWS = 15;
/** One hit in so many is extreme. */
const EXTREME = 5;
/** More, since such a foe may fall only to a lucky one. */
const BLOWS_AT_POWERS = 240;
const TAKES = 8;
const UNKILLABLE = 1_000_000;
/** Blows won by fighting back, on top of one's own, against a foe who has no skill. Each point of it takes off a share. */
const WITH_ANSWERS = 2;
const FOR_EACH_POINT = 0.006;
/** What is left of a first turn's shots, with reloading and friends in the way. */
const KEPT_UP = 0.8;
/** The share of spells that is not resisted. */
const UNRESISTED = 0.5;

/** A spare copy of a fight, on dice of its own. */
interface Rehearsal {
  readonly scene: Encounter;
  readonly dice: Sampler;
  /** Puts it back as its first turn begins, with the dice of this trial. */
  rewind(trial?: number): void;
}

type Copier = (trial: Trial) => Encounter & { begin(): void };

function rehearse({ trial: { heading } }: Scene, copy: Copier): Rehearsal {
  const dice = new Sampler(0);
  const trial = new Trial(heading, dice, undefined);
  const scene = copy(trial);
  trial.state.setUp(() => scene.begin());
  trial.layOut(() => dice.begin(0));
  startTrial(
    trial,
    scene.characters.map(({ sheet }) => sheet),
  );
  while (scene.phase === Phase.Opening) scene.play(true);
  const opened = trial.state.words.slice();
  const rewind = (take = 1): void => {
    trial.state.words.set(opened);
    dice.begin(take);
  };
  return { scene, dice, rewind };
}

/** Light, middling, heavy and extreme blows in turn, through whatever armor, hides and powers make of them. */
function usualHarm(rehearsal: Rehearsal, by: Character, blow: Cause, victim: Character): number {
  const [mean, spread] = [(blow.most + blow.least) / 2, (blow.most - blow.least) / 3];
  const blows = victim.spec.powers ? BLOWS_AT_POWERS : BLOWS;
  let [dealt, most] = [0, 0];
  for (let at = 0; at < blows; at++) {
    if (at === 0 || !victim.isUp) {
      rehearsal.rewind();
      most = victim.state[MAX_HP];
      victim.state[HP] = victim.state[MAX_HP] = UNKILLABLE;
      // Its last attack of a turn may be a grab, which does no harm at once.
      by.state[ACTIONS] = 1;
      if (!victim.isUp) return 0;
    }
    // Every weapon meets the same luck, so that chance does not rank them.
    rehearsal.dice.begin(at + 1);
    const isExtreme = at % EXTREME === EXTREME - 1;
    const impales = isExtreme && (blow.facts & Fact.Impaling) !== 0;
    const usual = isExtreme ? blow.most + (impales ? average(blow.own) : 0) : mean + ((at % 3) - 1) * spread;
    const facts = Fact.Attacking | (impales ? Fact.Impaled : 0);
    const harm = damage(
      victim,
      Math.floor(usual + (at % 2) / 2),
      by,
      blow,
      facts,
      isExtreme ? Level.Extreme : Level.Regular,
    );
    dealt += victim.isUp ? Math.min(harm, most) : most;
  }
  return dealt / blows;
}

/** What effects make of the dice of an attack, the foe's and the attacker's own. */
function usualDice(rehearsal: Rehearsal, { attack, blow }: Weapon, foe: Character): number {
  if (foe.on.targeted === undefined && !attack.who.heedsRoll(Fact.Attacking | blow.facts)) return 0;
  rehearsal.rewind();
  const dice = foe.on.targeted ? declareAttack(attack.who, blow, foe, Fact.None, 0, foe.usualDefence).dice : 0;
  return attack.against(foe, blow, Fact.Attacking).declare(dice, attack.value).dice;
}

function armsOf({ weapons, unarmed }: Character): Weapon[] {
  return [...weapons, unarmed];
}

function menaceTo(who: Character, foe: Character, arms: readonly Weapon[]): number {
  const blows = WITH_ANSWERS * (1 - FOR_EACH_POINT * Math.min(100, foe.guard.fightBack.value));
  const attacks = arms.map((weapon) =>
    weapon.ranged ? KEPT_UP * worthOfShots(who, weapon, foe, 0) : blows * worthOfBlows(who, weapon, foe),
  );
  return Math.max(
    ...attacks,
    ...who.spec.spells.map((spell) => (spell.damage ? UNRESISTED * average(spell.damage) : 0)),
  );
}

/** What its foes lose in a round while it stands alone, its wounds close at once, and they only defend. */
function tollOf(rehearsal: Rehearsal, who: Character, isHelpless: boolean): number {
  const { scene } = rehearsal;
  let [harm, rounds] = [0, 0];
  for (let take = 1; take <= TAKES; take++) {
    rehearsal.rewind(take);
    if (!who.isUp) return 0;
    for (const one of scene.characters)
      if (one.side !== who.side) one.state[ATTACKS] = 0;
      else if (one !== who) leave(one, Status.Fled);
    if (isHelpless) who.state[HELPLESS] = FOREVER;
    harm += who.foes.hitPoints;
    while (!scene.isDecided && who.isUp) {
      who.state[HP] = who.state[MAX_HP];
      scene.play(true);
    }
    harm -= who.foes.hitPoints;
    rounds += Math.min(scene.round, scene.lastRound);
  }
  return harm / rounds;
}

/** A power's harm may be in no blow, as when it engulfs or drains. What would happen anyway is not its own. */
function havocOf(rehearsal: Rehearsal, who: Character): number {
  if (!who.spec.powers || shoots(who.spec)) return 0;
  return tollOf(rehearsal, who, false) - tollOf(rehearsal, who, true);
}

/** Ruling: a table soon sees what its weapons do to each foe, and what each foe can do, so everyone knows that from the start. */
export function sizeUp(fight: Scene, copy: Copier): void {
  const { characters } = fight;
  const rehearsal = rehearse(fight, copy);
  const doubles = rehearsal.scene.characters;
  const essences = doubles.map(({ spec, side }) => JSON.stringify({ ...spec, name: side.place }));
  const firstAlike = essences.map((essence) => essences.indexOf(essence));
  const byFoe = (of: Character, usual: (foe: Character) => number): number[] => {
    const all = doubles.map((foe) => (foe.side === of.side || firstAlike[foe.place] !== foe.place ? 0 : usual(foe)));
    return firstAlike.map((place) => all[place]!);
  };
  for (const one of doubles) {
    const model = armsOf(doubles[firstAlike[one.place]!]!);
    armsOf(one).forEach((weapon, at) => {
      const blows = weapon.bands.length > 0 ? weapon.bands : [weapon.blow];
      const [first, own] = [model[at]!, armsOf(characters[one.place]!)[at]!];
      if (weapon === first) {
        first.harms = blows.map((blow) => byFoe(one, (foe) => usualHarm(rehearsal, one, blow, foe)));
        first.dice = byFoe(one, (foe) => usualDice(rehearsal, weapon, foe));
      }
      own.harms = weapon.harms = first.harms;
      own.dice = weapon.dice = first.dice;
    });
  }
  const havocs = doubles.map((one) => (firstAlike[one.place] === one.place ? havocOf(rehearsal, one) : 0));
  rehearsal.rewind();
  for (const one of doubles) {
    const foes = doubles.filter(({ side }) => side !== one.side);
    const who = characters[one.place]!;
    one.picksShots = who.picksShots;
    who.firstAlike = firstAlike[one.place]!;
    who.foesDiffer = flag(new Set(foes.map(({ place }) => firstAlike[place])).size > 1);
    const havoc = havocs[who.firstAlike]!;
    if (who.on.hit !== undefined) who.venom = havoc;
    const menaceWith = (arms: readonly Weapon[]): number =>
      who.isBound ? 0 : Math.max(havoc, foes.reduce((sum, foe) => sum + menaceTo(one, foe, arms), 0) / foes.length);
    who.menace = menaceWith(armsOf(one));
    const guns = one.weapons.filter(({ ranged }) => ranged);
    const canRunDry =
      fight.uses.disarms || guns.every(({ state }) => state[SPARE] !== PLENTY && state[LOADED] !== PLENTY);
    if (guns.length > 0 && canRunDry) who.menaceUnloaded = menaceWith(armsOf(one).filter(({ ranged }) => !ranged));
  }
}

/** Whether all that a weapon's worth is reckoned from, but its ammunition, is the same in every turn of every trial. */
export function hasSteadyArms({ characters, effects: { usage }, uses, trial }: Encounter): boolean {
  const skills = new Set(trial.skills.values());
  const isSteady = (one: Character): boolean =>
    !isRolled(one.sheet) && armsOf(one).every(({ attack }) => skills.has(attack.slot));
  const isChanged = usage.changesSkills || ["attacks", "dex", "str"].some((word) => usage.changes.has(word));
  return !isChanged && !uses.disarms && characters.every(isSteady);
}
