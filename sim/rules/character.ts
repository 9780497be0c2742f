import type { Chance } from "../dice/chance.js";
import { Streams } from "../dice/streams.js";
import { flag, type Flag } from "../flag.js";
import type { Combatant } from "../scenario/combatant.js";
import { BEST, RETREATS, STANCES, type Tactics } from "../scenario/tactics.js";
import { UNARMED } from "../scenario/weapon.js";
import {
  ALARM,
  ATTACKS,
  DEFENCES,
  DISABLED,
  MANIA,
  PHOBIA,
  DIVED,
  MADNESS,
  REFLEX,
  HELD_BY,
  HELPLESS,
  HOLDING,
  INDEFINITE,
  MOV,
  POSITION,
  STATUS,
  TEMPORARY_HOURS,
  type CharacterSlot,
} from "../state/slots.js";
import { unbound, type Block } from "../state/state.js";
import { Alarm, Status } from "../state/values.js";
import { EVERYTHING, Fact } from "./cause.js";
import { Purpose, SkillCheck } from "./check.js";
import { Hook, Hooks, type CompiledEffect, type OwnedEffect } from "./hooks.js";
import { Defence } from "./opposed.js";
import type { Lineup } from "./lineup.js";
import { mightOf } from "./might.js";
import { orderInPlay, tacticsInPlay, type PlannedAction } from "./orders.js";
import { canBeShaken } from "./sanity.js";
import type { Scene, Side } from "./scene.js";
import { PLENTY, type Sheet } from "./sheet.js";
import type { Trial, Witness } from "./trial.js";
import { Weapon } from "./weapon.js";

export const enum Targeting {
  Random,
  First,
  Weakest,
}

/** In the order of `STANCES`. */
export const enum Stance {
  Charge,
  LetThemCome,
  Hold,
  KeepBack,
}

const BREAKS_AT = { unbreakable: 0, steady: 4, shaky: 2 };
export const ANY_MARK = 4;
const MOST_AWKWARD = { never: 1, last: 3, freely: ANY_MARK };
const TARGETING = { random: Targeting.Random, first: Targeting.First, weakest: Targeting.Weakest };
const DEFENCE = { "fight-back": Defence.FightBack, dodge: Defence.Dodge, none: Defence.None, best: Defence.FightBack };

export interface WeaponChooser {
  pick(actor: Character, foe: Character, yards: number, reach: number): Weapon;
}

/** True to dodge this attack, false to fight back. */
export type Policy = (defender: Character, attacker: Character) => boolean;

/** One being in one scene: its sheet, with the side, tactics and effects that it has there. */
export class Character {
  readonly name: string;
  /** Its own among 32. In a larger scene others share it. */
  readonly bit: number;
  state = unbound<CharacterSlot>();
  readonly trial: Trial;
  readonly chance: Chance;
  readonly witness: Witness | undefined;
  readonly foes: Lineup;
  readonly on = new Hooks();
  readonly streams: Streams;
  /** Whether its dice must be rolled one at a time and looked at: for Luck, or for effects that ask how they fell. */
  watchesDice = false;
  spendsLuck = false;
  /** Nothing is told of a blow that it deals, or takes, unless the blow has one of these facts. */
  heedsBlowsDealt = 0;
  heedsBlowsTaken = 0;
  /** The same for a check, unless it is impeded. Undefined where no effect has a say in any. */
  private heedsChecks: number | undefined = undefined;
  /** 1 where anything is told of its wounds, however light. */
  heedsWounds = 0;
  /** Left to itself, it spends every turn on blows with one weapon; and, further, no effect has a say in its turns. */
  onlyStrikes = false;
  /** The same, on any turn that no order, habit or loss of heart has a use for. */
  usuallyStrikes = false;
  takesPlainTurns = false;

  readonly tactics: Tactics;
  /** Beyond one for each of its attacks. */
  readonly spareDefences: number;
  readonly orders: readonly PlannedAction[];
  /** Whether all of them are for when an ally is dying. */
  awaitsDying: Flag = 0;
  /** Whom `findPatient` last found. It is read at once. */
  patient: Character = this;
  readonly targeting: Targeting;
  /** By place, how far it puts each before the rest as a target. Empty where it singles out nobody. */
  priorities: readonly number[] = [];
  /** How poor a mark it will still shoot at; `ANY_MARK` for one who does not mind. */
  readonly mostAwkward: number;
  /** Whether more than `targeting` has a say in whom it attacks. */
  choosy: Flag = 0;
  readonly stance: Stance;
  /** Whether its tactics say where to stand. One with none is taken to be wherever it is needed. */
  readonly mindsPlace: Flag;
  /** Whether it stays on the foe that it has attacked. */
  readonly stays: Flag;
  /** The alarm at which it retreats; past the worst for one who never does. */
  readonly leavesAt: Alarm;
  /** Helpless for the whole scene. */
  readonly isBound: boolean;
  /** As its sheet has them. Sheets come in too many shapes for V8 to read quickly. */
  readonly hasCover: boolean;
  readonly isImpaired: boolean;
  readonly isHero: boolean;
  /** A monster, or fearless. */
  readonly isUnshakable: boolean;
  /** The hit points at which it flees; -1 for one who never does. */
  readonly fleesAt: number;
  /** It loses heart once only one part in so many is left, of its hit points or of its side; 0 for one who never does. */
  readonly breaksAt: number;
  readonly needsLeader: boolean;
  /** Whether its own tactics can take it out of the scene, orders apart. */
  mayLoseHeart: Flag = 0;
  /** The MOV at which it flies after those who flee from a fight, if it does. */
  wings = 0;
  /** The ally who steps in when it is attacked. */
  guardian: Character | undefined = undefined;
  /** Whether it knows what its weapons do to each foe, and chooses by that. */
  picksWeapon = false;
  /** Where it can remember what it has picked. */
  choices: WeaponChooser | undefined = undefined;
  picksShots: boolean;
  readonly might: number;
  /** The harm that it can be expected to do in a round at close quarters, once it is sized up. */
  menace = NaN;
  /** The same with nothing left to shoot or throw, for one to whom that can happen. */
  menaceUnloaded: number | undefined = undefined;
  /** The same in a rehearsal, for one whose hits do more than their damage; 0 for any other. */
  venom = 0;
  /** The first place whose sheet is like its own, once it is sized up. */
  firstAlike = 0;
  /** Whether its foes are of more than one such kind. */
  foesDiffer: Flag = 0;
  readonly usualDefence: Defence;
  /** Under `defend: best`, when to dodge instead. */
  policy: Policy | undefined = undefined;

  readonly weapons: readonly Weapon[];
  readonly unarmed: Weapon;
  /** The weapon that its `weapon` tactic names. */
  readonly favourite: Weapon | undefined;
  /** With no weapon lost, what it fights back with, and the melee weapon that it attacks with. */
  readonly usualGuard: Weapon;
  readonly usualBlade: Weapon;

  readonly dodge: SkillCheck;
  readonly maneuver: SkillCheck;
  readonly counter: SkillCheck;
  readonly stayConscious: SkillCheck;
  readonly stayAlive: SkillCheck;
  readonly firstAid: SkillCheck;
  readonly sanity: SkillCheck;
  readonly insight: SkillCheck;
  private readonly checks = new Map<string, SkillCheck>();

  constructor(
    readonly sheet: Sheet,
    /** May differ from the sheet's own where a story's scene gives it other tactics. */
    readonly spec: Combatant,
    readonly scene: Scene,
    readonly side: Side,
    /** Among the scene's characters; -1 for one who stands for nobody. */
    readonly place: number,
  ) {
    const { trial } = scene;
    const { tactics } = spec;
    this.name = spec.name;
    this.bit = 1 << place;
    this.trial = trial;
    this.chance = trial.chance;
    this.witness = trial.witness;
    this.foes = side.foes;
    this.streams = new Streams(spec.name);
    this.tactics = tacticsInPlay(tactics);
    this.leavesAt = Alarm.Worried + RETREATS.indexOf(tactics.retreat ?? "never");
    this.isBound = spec.helpless;
    this.picksShots = tactics.shots === BEST;
    this.orders = tactics.plan.map(({ action }) => orderInPlay(action));
    this.mostAwkward = MOST_AWKWARD[tactics.intoMelee ?? "freely"];
    this.hasCover = spec.cover;
    this.isImpaired = spec.impaired;
    this.isHero = spec.hero;
    this.might = mightOf(spec);
    this.isUnshakable = !canBeShaken(spec);
    this.fleesAt = tactics.fleeAtHp ?? -1;
    this.needsLeader = tactics.morale === "shaky";
    this.breaksAt = BREAKS_AT[tactics.morale ?? "unbreakable"];
    this.mindsPlace = flag(tactics.stance !== undefined || tactics.distance !== undefined);
    this.stays = flag(tactics.stay);
    this.spareDefences = spec.neverOutnumbered ? PLENTY : 0;
    this.targeting = TARGETING[tactics.target];
    this.stance = STANCES.indexOf(tactics.stance ?? "charge");
    this.usualDefence = DEFENCE[tactics.defend];
    this.weapons = sheet.spec.weapons.map((weapon, at) => new Weapon(weapon, this, at));
    this.unarmed = new Weapon(UNARMED, this, -1);
    this.favourite = this.weaponNamed(tactics.weapon);
    this.usualGuard = this.weapons.find(({ ranged }) => !ranged) ?? this.unarmed;
    this.usualBlade = this.favourite && !this.favourite.ranged ? this.favourite : this.usualGuard;
    const { streams } = this;
    this.dodge = new SkillCheck(this, streams.defence, "dodge", Purpose.Fighting);
    this.maneuver = new SkillCheck(this, streams.attack, tactics.maneuverSkill, Purpose.Fighting);
    this.counter = new SkillCheck(this, streams.defence, tactics.maneuverSkill, Purpose.Fighting);
    this.stayConscious = this.check("con", Purpose.Conscious, "conscious");
    this.stayAlive = this.check("con", Purpose.Dying, "dying");
    this.firstAid = this.check("first aid");
    this.sanity = this.check("sanity", Purpose.Sanity);
    this.insight = this.check("int", Purpose.Insight, "insight");
    if (tactics.plan.some(({ action }) => action.do === "psychoanalysis")) this.check("psychoanalysis");
    sheet.region.bind(this);
  }

  /** One use of a characteristic or skill. Ask for it while compiling, so that the skill gets a slot. */
  check(skill: string | number, purpose = Purpose.Other, stream = String(skill)): SkillCheck {
    const key = `${purpose} ${skill} ${stream}`;
    if (!this.checks.has(key)) this.checks.set(key, new SkillCheck(this, this.streams.for(stream), skill, purpose));
    return this.checks.get(key)!;
  }

  /** For a trigger with nothing pending. */
  hear(hook: Hook | undefined, other = this.scene.nobody): void {
    hook?.fire(other, this.trial.pending);
  }

  get status(): Status {
    return this.state[STATUS];
  }

  get isUp(): boolean {
    return this.state[STATUS] === Status.Up;
  }

  /** Those of its side who are in the fight, but for itself. */
  get allies(): number {
    return this.side.standing - +this.isUp;
  }

  get isOutnumbered(): boolean {
    return this.state[DEFENCES] >= this.state[ATTACKS] + this.spareDefences;
  }

  /** Whether anything may have a say in a check with these facts. */
  heedsRoll(facts: number): boolean {
    const { heedsChecks } = this;
    return heedsChecks !== undefined && (heedsChecks === EVERYTHING || (heedsChecks & facts) !== 0 || this.isImpeded);
  }

  /** By a disability, a phobia or a mania. */
  get isImpeded(): boolean {
    return impediments(this.state) !== 0;
  }

  /** Its effects, but for those of madness, that may have a say in a check that has none of these facts. */
  hearingRolls(without: number): Hook | undefined {
    const mayHear = ({ compiled }: OwnedEffect): boolean => !isWhileMad(compiled) && (compiled.facts & without) === 0;
    const effects = this.on.roll?.effects.filter(mayHear) ?? [];
    return effects.length > 0 ? new Hook(effects) : undefined;
  }

  /** Once its effects are hung. What none of them hears is passed over with one test. */
  listen(): void {
    const { on, witness } = this;
    this.heedsChecks = this.watchesDice ? EVERYTHING : on.roll && (this.hearingRolls(Fact.None)?.heeds ?? Fact.None);
    const heeded = (one?: Hook, other?: Hook): number =>
      witness ? EVERYTHING : (one?.heeds ?? 0) | (other?.heeds ?? 0);
    this.heedsBlowsDealt = heeded(on["deal damage"], on.hit);
    this.heedsBlowsTaken = heeded(on["take damage"], on.wound) | heeded(on.struck);
    this.heedsWounds = +[witness, on.hurt].some(Boolean);
  }

  /** Whether fright, a spell, a hold or a dive bears on its turn. */
  get isTroubled(): boolean {
    return troubles(this.state) !== 0;
  }

  /** Its side has had as much as it will stay for. */
  get retreats(): boolean {
    return this.side.state[ALARM] >= this.leavesAt;
  }

  get isHelpless(): boolean {
    return this.isBound || this.state[HELPLESS] > 0;
  }

  /** Temporarily or indefinitely. */
  get isInsane(): boolean {
    return this.state[INDEFINITE] !== 0 || this.state[TEMPORARY_HOURS] > 0;
  }

  get heldBy(): Character | undefined {
    return this.state[HELD_BY] === 0 ? undefined : this.scene.characterIn(this.state[HELD_BY]);
  }

  get holding(): Character | undefined {
    return this.state[HOLDING] === 0 ? undefined : this.scene.characterIn(this.state[HOLDING]);
  }

  /** What it fights back with. With no melee weapon left, anyone is unarmed. */
  get guard(): Weapon {
    return this.scene.uses.disarms ? (this.weapons.find(isMeleeWeaponAtHand) ?? this.unarmed) : this.usualGuard;
  }

  /** The melee weapon that it attacks with. */
  get blade(): Weapon {
    return this.scene.uses.disarms && this.usualBlade.isLost ? this.guard : this.usualBlade;
  }

  weaponNamed(name: string | undefined): Weapon | undefined {
    return this.weapons.find((one) => one.name === name) ?? (name === this.unarmed.name ? this.unarmed : undefined);
  }

  /** The first of an entry's `action` effects that can be taken now. */
  actionNamed(name: string, target: Character): OwnedEffect | undefined {
    return this.on.action?.effects.find(
      (one) => one.name === name && one.mayHold(0) && one.holds(target, this.trial.pending),
    );
  }

  /** 0 where no foe is in the fight. */
  get yardsToNearestFoe(): number {
    const { foes, scene } = this;
    return scene.isSpread && foes.size > 0 ? this.yardsTo(this.nearestFoe) : 0;
  }

  /** Its MOV, on foot or on the wing. */
  get topSpeed(): number {
    return Math.max(this.state[MOV], this.wings);
  }

  hasFoeWithin(yards: number): boolean {
    return !this.scene.isSpread || this.foes.size === 0 || this.foes.hasAnyWithin(this.state[POSITION], yards);
  }

  get nearestFoe(): Character {
    return this.foes.nearestTo(this.state[POSITION]);
  }

  yardsTo(other: Character): number {
    return Math.abs(this.state[POSITION] - other.state[POSITION]);
  }
}

export function impediments(state: Block<CharacterSlot>): number {
  return state[DISABLED] | state[PHOBIA] | state[MANIA];
}

export function troubles(state: Block<CharacterSlot>): number {
  return state[REFLEX] | state[MADNESS] | state[HELPLESS] | state[HELD_BY] | state[HOLDING] | state[DIVED];
}

function isWhileMad({ guard }: CompiledEffect): boolean {
  return guard === DISABLED || guard === PHOBIA || guard === MANIA;
}

function isMeleeWeaponAtHand(weapon: Weapon): boolean {
  return !weapon.isLost && !weapon.ranged;
}
