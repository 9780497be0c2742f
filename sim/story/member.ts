import type { Standing } from "../events/story.js";
import { bringBack } from "../rules/exit.js";
import { isPastHelp } from "../rules/sanity.js";
import { PLENTY, type Sheet } from "../rules/sheet.js";
import type { Trial, Witness } from "../rules/trial.js";
import type { Weapon } from "../rules/weapon.js";
import type { Player } from "../sanity/loss-score.js";
import { Succession } from "../sanity/succession.js";
import { HP, HP_AT_FIRST, INDEFINITE, MAJOR_WOUND, SAN, STATUS, TEMPORARY_HOURS } from "../state/slots.js";
import { Layout, Lifetime, unbound } from "../state/state.js";
import { isDead, isDown, Status } from "../state/values.js";

/** How the last fight or chase left someone, which decides who is in the one that follows from it. */
export const enum Exit {
  Out,
  Stood,
  Fled,
  Caught,
}

/** How an investigator stands after a scene, from best to worst. `Insane` is temporarily or indefinitely: still in play. */
export const enum Condition {
  Sane,
  Insane,
  Taken,
  Mad,
  Dead,
}

export function isThrough(condition: Condition): boolean {
  return condition <= Condition.Insane;
}

export const enum MemberSlot {
  Any = -7,
}

const MEMBER = new Layout<MemberSlot>();
export const EXIT = MEMBER.slot("exit", Lifetime.Story);
/** For one who was brought out of the last fight and cannot run, the `number` of the one who has it. */
export const CARRIER = MEMBER.slot("carrier", Lifetime.Story);
/** Left alive in the hands of foes. */
const TAKEN = MEMBER.slot("taken", Lifetime.Story);
/** Has ended a scene with no SAN. */
const MAD = MEMBER.slot("mad", Lifetime.Story);
export const HAD_MAJOR_WOUND = MEMBER.slot("hadMajorWound", Lifetime.Story);
const WORST_FATE = MEMBER.slot("worstFate", Lifetime.Story);
/** What replacements have brought, which no scene has given back. */
const HP_BROUGHT = MEMBER.slot("hpBrought", Lifetime.Story);
const SAN_BROUGHT = MEMBER.slot("sanBrought", Lifetime.Story);
/** How many predecessors were taken, went mad and died. */
const FATES = MEMBER.slot("fates", Lifetime.Story, 3);

/** One being in a story. Between scenes it is up, unconscious, stabilised or dead. */
export class Member implements Player {
  state = unbound<MemberSlot>();
  readonly name: string;
  readonly succession: Succession | undefined;
  /** Its own in the story, and never 0. */
  readonly number: number;
  private readonly witness: Witness | undefined;

  constructor(
    readonly sheet: Sheet,
    readonly inParty: boolean,
    trial: Trial,
  ) {
    this.name = sheet.name;
    this.witness = trial.witness;
    this.succession = Succession.of(sheet, trial);
    trial.state.claim(MEMBER, this);
    this.number = trial.state.regions.length;
  }

  get status(): Status {
    return this.sheet.state[STATUS];
  }

  /** Alive, with some SAN, and not taken. */
  get isInStory(): boolean {
    return this.state[TAKEN] + this.state[MAD] === 0 && !isDead(this.status);
  }

  get isAwake(): boolean {
    return this.isInStory && this.status === Status.Up;
  }

  /** The worst that is true of it. */
  get condition(): Condition {
    const { state } = this.sheet;
    if (isDead(this.status)) return Condition.Dead;
    if (this.state[MAD] !== 0) return Condition.Mad;
    if (this.state[TAKEN] !== 0) return Condition.Taken;
    return state[INDEFINITE] + state[TEMPORARY_HOURS] > 0 ? Condition.Insane : Condition.Sane;
  }

  /** The worst `Condition` in which a predecessor was lost. */
  get worstFate(): Condition {
    return this.state[WORST_FATE];
  }

  get lost(): number {
    return (this.succession?.predecessors ?? 0) + +!this.isInStory;
  }

  /** These fall only by what befalls its player's characters, and do not rise with a replacement. */
  get hpOverAll(): number {
    return this.sheet.state[HP] - this.sheet.state[HP_AT_FIRST] - this.state[HP_BROUGHT];
  }

  get sanOverAll(): number {
    return this.sheet.state[SAN] - this.state[SAN_BROUGHT];
  }

  /** How many of its player's characters have ended so. */
  lostAs(fate: Condition): number {
    return this.state[FATES + fate - Condition.Taken]! + +(this.condition === fate);
  }

  /** True where it was lost for good, and a fresh copy of the sheet has taken its place. */
  replaceIfLost(): boolean {
    const { succession, state } = this;
    if (succession === undefined || this.isInStory) return false;
    const { condition, hpOverAll, sanOverAll } = this;
    state[WORST_FATE] = Math.max(state[WORST_FATE], condition);
    state[FATES + condition - Condition.Taken]!++;
    state[HAD_MAJOR_WOUND] |= this.sheet.state[MAJOR_WOUND];
    state[EXIT] = state[CARRIER] = state[TAKEN] = state[MAD] = 0;
    succession.replace();
    state[HP_BROUGHT] += this.hpOverAll - hpOverAll;
    state[SAN_BROUGHT] = this.sheet.state[SAN] - sanOverAll;
    return true;
  }

  get standing(): Standing {
    const { state } = this.sheet;
    const insanity = this.state[MAD]
      ? "permanent"
      : state[INDEFINITE]
        ? "indefinite"
        : state[TEMPORARY_HOURS]
          ? "temporary"
          : "none";
    const [majorWound, taken] = [state[MAJOR_WOUND] !== 0, this.state[TAKEN] !== 0];
    return { who: this.name, hp: state[HP], majorWound, san: state[SAN], insanity, dead: isDead(this.status), taken };
  }

  /** The same before its first scene has laid its `now`. */
  get stated(): Standing {
    const { standing } = this;
    const { hp = standing.hp, san = standing.san, majorWound, indefinite, temporary } = this.sheet.spec.now ?? {};
    const insanity = indefinite ? "indefinite" : temporary ? "temporary" : standing.insanity;
    return { ...standing, hp, san, insanity, majorWound: majorWound ?? standing.majorWound };
  }

  /** Ruling: the permanently insane leave the story, and can do nothing for the rest. */
  leaveIfMad(): void {
    const { state } = this.sheet;
    if (!isPastHelp(this.sheet)) return;
    this.state[MAD] = 1;
    if (this.status === Status.Up) state[STATUS] = Status.Unconscious;
  }

  /** Ruling: one who is left in the hands of foes is out of the story, unless the scene spares the beaten. */
  leaveBehind(spared: boolean): void {
    if (!this.inParty || !this.isInStory) return;
    this.state[TAKEN] = +!spared;
    this.witness?.({ type: "left behind", who: this.name, spared });
  }

  /** Ends all that lasts only as long as a scene. Ruling: there is always time to reload. */
  endScene(weapons: readonly Weapon[], tookPart: boolean): void {
    const { sheet } = this;
    bringBack(sheet);
    sheet.reset(Lifetime.Scene);
    this.state[HAD_MAJOR_WOUND] |= sheet.state[MAJOR_WOUND];
    if (!tookPart || isDead(this.status)) return;
    for (let at = 0; at < weapons.length; at++) weapons[at]!.load(PLENTY);
    this.settleConsciousness();
  }

  /** Ruling: investigators with a hit point come round, though not in time for the fight of the caught. */
  private settleConsciousness(): void {
    const { state } = this.sheet;
    const wasDown = isDown(this.status);
    const isFree = this.state[TAKEN] === 0;
    const mayWake = this.inParty && this.state[EXIT] !== Exit.Caught;
    const isUp = state[HP] > 0 && isFree && (!wasDown || mayWake);
    if (isUp || this.status !== Status.Stable || state[HP] > 0) state[STATUS] = isUp ? Status.Up : Status.Unconscious;
    if (this.inParty && isFree && isUp === wasDown)
      this.witness?.({ type: isUp ? "comes round" : "collapses", who: this.name });
  }
}
