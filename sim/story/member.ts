import type { Standing } from "../events/story.js";
import { bringBack } from "../rules/exit.js";
import { canBeShaken } from "../rules/sanity.js";
import { PLENTY, type Sheet } from "../rules/sheet.js";
import type { Trial, Witness } from "../rules/trial.js";
import type { Weapon } from "../rules/weapon.js";
import { HP, INDEFINITE, MAJOR_WOUND, SAN, STATUS, TEMPORARY_HOURS } from "../state/slots.js";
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
/** Left alive in the hands of foes. */
const TAKEN = MEMBER.slot("taken", Lifetime.Story);
/** Has ended a scene with no SAN. */
const MAD = MEMBER.slot("mad", Lifetime.Story);
export const HAD_MAJOR_WOUND = MEMBER.slot("hadMajorWound", Lifetime.Story);
/** Hours of healing since the last point or weekly check. */
export const MENDING = MEMBER.slot("mending", Lifetime.Story);
/** Whether those hours count towards a weekly check. */
export const MENDING_MAJOR_WOUND = MEMBER.slot("mendingMajorWound", Lifetime.Story);

/** One being in a story. Between scenes it is up, unconscious, stabilised or dead. */
export class Member {
  state = unbound<MemberSlot>();
  readonly name: string;
  private readonly witness: Witness | undefined;

  constructor(
    readonly sheet: Sheet,
    readonly inParty: boolean,
    trial: Trial,
  ) {
    this.name = sheet.name;
    this.witness = trial.witness;
    trial.state.claim(MEMBER, this);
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

  /** Ruling: the permanently insane leave the story, and can do nothing for the rest. */
  leaveIfMad(): void {
    const { state, spec } = this.sheet;
    if (state[SAN] > 0 || !canBeShaken(spec)) return;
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
    const [wasDown, isFree] = [isDown(this.status), this.state[TAKEN] === 0];
    const mayWake = this.inParty && this.state[EXIT] !== Exit.Caught;
    const isUp = state[HP] > 0 && isFree && (!wasDown || mayWake);
    if (isUp || this.status !== Status.Stable || state[HP] > 0) state[STATUS] = isUp ? Status.Up : Status.Unconscious;
    if (this.inParty && isFree && isUp === wasDown)
      this.witness?.({ type: isUp ? "comes round" : "collapses", who: this.name });
  }
}
