import type { Grain } from "../dice/chance.js";
import { maximum, type Dice } from "../dice/dice.js";
import { isSuccess, Level } from "../dice/levels.js";
import { die, Rollable } from "../dice/rollable.js";
import type { Combatant } from "../scenario/combatant.js";
import {
  BOUTS_HAD,
  DAY_MARGIN,
  EVER_INDEFINITE,
  EVER_TEMPORARY,
  HAD_MYTHOS_BOUT,
  IN_BOUT,
  INDEFINITE,
  MYTHOS,
  SAN,
  SOOTHED,
  TEMPORARY_HOURS,
  type CharacterSlot,
} from "../state/slots.js";
import { Fact } from "./cause.js";
import type { Character } from "./character.js";
import { maximumSanity } from "./derived.js";
import type { Pending } from "./hooks.js";
import type { Sheet } from "./sheet.js";

/** Permanently insane. */
export function isPastHelp({ state, spec }: Sheet): boolean {
  return state[SAN] === 0 && canBeShaken(spec);
}

/** Something that SAN may be lost to. */
export class Horror {
  /** Left out where there is no check. */
  readonly passed: Rollable | undefined;
  readonly failed: Rollable;
  readonly worst: number;
  /** A check of this level costs nothing. */
  readonly harmlessFrom: number;

  constructor(
    loss: { readonly passed?: Dice; readonly failed: Dice },
    readonly mythos: boolean,
    /** For a creature, to which one gets used: where the SAN that its kind has taken is kept. */
    readonly familiarity?: CharacterSlot,
    /** It brings temporary insanity without the INT check. */
    readonly maddening = false,
  ) {
    this.passed = loss.passed && new Rollable(loss.passed);
    this.failed = new Rollable(loss.failed);
    this.harmlessFrom = this.passed?.ways === 1 && this.passed.totals[0] === 0 ? Level.Regular : Level.Critical + 1;
    this.worst = Math.max(0, maximum(loss.failed));
  }
}

/** What came of a shock, as flags. */
export const enum Shaken {
  No = 0,
  Failed = 1,
  Bout = 2,
  /** Nothing at all has changed. */
  Untouched = 4,
}

export const MOST_MYTHOS = 99;
const TEMPORARY_FROM = 5;
export const MOST_TEMPORARY_HOURS = 10;
const HOURS = die(MOST_TEMPORARY_HOURS);
const SANITY_CHECK: Grain = (level) => Math.min(level, Level.Regular);

/** Monsters and the fearless never lose SAN. */
export function canBeShaken({ sanityLoss, fearless }: Combatant): boolean {
  return !sanityLoss && !fearless;
}

/** A loss of SAN, with its check where it has one, and all that follows. A bout is left under way, for the scene to play. */
export function shock(who: Character, horror: Horror): number {
  const { state } = who;
  if (state[IN_BOUT] !== 0 || state[SAN] === 0) return Shaken.No;
  const level = horror.passed === undefined ? Level.Failure : who.sanity.attempt(0, SANITY_CHECK);
  return level >= horror.harmlessFrom && !isWatched(who) ? Shaken.Untouched : loseSanity(who, horror, level);
}

/** Whether anything may have been told of its check, or will be of its loss. */
function isWatched(who: Character): boolean {
  return who.on.shock !== undefined || who.witness !== undefined || who.heedsRoll(Fact.None);
}

function loseSanity(who: Character, horror: Horror, level: Level): number {
  const { state } = who;
  const { passed, worst } = horror;
  const dice = isSuccess(level) ? passed! : horror.failed;
  const full = level === Level.Fumble ? worst : Math.max(0, who.chance.roll(who.streams.sanityLoss, dice));
  const { familiarity } = horror;
  const capped = familiarity === undefined ? full : Math.max(0, Math.min(full, worst - state[familiarity]));
  let loss = capped;
  let failed = +(passed !== undefined && !isSuccess(level));
  if (who.on.shock !== undefined) ({ loss, failed } = hearShock(who, capped, horror, level));
  if (familiarity !== undefined) state[familiarity] += loss;
  state[SAN] = Math.max(0, state[SAN] - loss);
  if (who.witness !== undefined) tellOfLoss(who, loss, capped < full);
  return (failed === 0 ? Shaken.No : Shaken.Failed) | (loss > 0 ? suffer(who, loss, horror) : Shaken.No);
}

function tellOfLoss({ name, state, witness }: Character, loss: number, usedToIt: boolean): void {
  witness!({ type: "sanity loss", who: name, loss, san: state[SAN], usedToIt });
}

/** Effects hear only of a point or more. */
function hearShock(who: Character, loss: number, horror: Horror, level: Level): Pending {
  const { state, trial } = who;
  const { pending } = trial;
  const { familiarity } = horror;
  pending.loss = loss;
  pending.passed = +isSuccess(level);
  pending.failed = +(horror.passed !== undefined && !isSuccess(level));
  pending.mundane = +(!horror.mythos && familiarity === undefined);
  pending.lostBefore = familiarity === undefined ? 0 : state[familiarity];
  pending.metBefore = familiarity === undefined ? 0 : +(state[familiarity] + state[familiarity + 1]! > 0);
  if (familiarity !== undefined) state[familiarity + 1] = 1;
  if (loss > 0) who.on.shock!.fire(who.scene.nobody, pending);
  pending.loss = Math.max(0, pending.loss);
  return pending;
}

function suffer(who: Character, loss: number, horror: Horror): Shaken {
  const { state } = who;
  state[DAY_MARGIN] = Math.max(0, state[DAY_MARGIN] - loss);
  const bout = state[SAN] > 0 && goesMad(who, loss, horror.maddening);
  if (bout) {
    state[BOUTS_HAD]++;
    state[IN_BOUT] = 1;
    state[SOOTHED] = 0;
    if (horror.mythos) learnMythos(who, state[HAD_MYTHOS_BOUT] === 0 ? 5 : 1);
    if (horror.mythos) state[HAD_MYTHOS_BOUT] = 1;
  }
  if (state[SAN] === 0) who.witness?.({ type: "insanity", who: who.name, kind: "permanent" });
  return bout ? Shaken.Bout : Shaken.No;
}

function goesMad(who: Character, loss: number, maddening: boolean): boolean {
  const { state, witness } = who;
  if (state[DAY_MARGIN] === 0 && state[INDEFINITE] === 0) {
    state[INDEFINITE] = state[EVER_INDEFINITE] = 1;
    witness?.({ type: "insanity", who: who.name, kind: "indefinite" });
  } else if (who.isInsane) {
    witness?.({ type: "insanity", who: who.name, kind: "relapse" });
  } else if (maddening || (loss >= TEMPORARY_FROM && who.insight.passes())) {
    state[EVER_TEMPORARY] = 1;
    witness?.({ type: "insanity", who: who.name, kind: "temporary" });
    state[TEMPORARY_HOURS] = who.chance.roll(who.streams.madness, HOURS);
  } else return false;
  return true;
}

/** The cut to the new maximum is no part of the day's loss. */
export function learnMythos(who: Character, gain: number): void {
  const { state } = who;
  state[MYTHOS] = Math.min(MOST_MYTHOS, state[MYTHOS] + gain);
  state[SAN] = Math.min(state[SAN], maximumSanity(state[MYTHOS]));
  who.witness?.({ type: "mythos", who: who.name, gain, mythos: state[MYTHOS], san: state[SAN] });
}

/** Recovery never passes maximum SAN, and the permanently insane recover nothing. */
export function regainSanity(who: Character, points: number): void {
  const { state } = who;
  if (state[SAN] > 0 && state[SAN] < maximumSanity(state[MYTHOS]) && points > 0) who.hear(who.on.recover);
  if (state[SAN] === 0) return;
  const gain = Math.max(0, Math.min(points, maximumSanity(state[MYTHOS]) - state[SAN]));
  state[SAN] += gain;
  who.witness?.({ type: "sanity gain", who: who.name, gain, san: state[SAN], atMaximum: gain < points });
}
