import type { Ruleset } from "../scenario/switches.js";
import type { Tape } from "../tape.js";

/** The SAN that one kind of creature has taken so far. */
export interface Familiarity {
  lost: number;
}

/** SAN 0 is permanent insanity. */
export class Mind {
  san = 0;
  mythos = 0;
  /** How much more lost today brings indefinite insanity. */
  dayMargin = 0;
  /** Hours of temporary insanity left. */
  temporaryHours = 0;
  indefinite = false;
  inBout = false;
  /** Psychoanalysis has lifted phobias, manias and hallucinations. */
  soothed = false;
  hadMythosBout = false;
  everTemporary = false;
  everIndefinite = false;
  bouts = 0;
  phobias = 0;
  manias = 0;
  /** Of the skill checks that a timeline calls for. */
  checksFailed = 0;
  private readonly creatures: string[] = [];
  readonly familiarities: Familiarity[] = [];
  private readonly exactFifth: boolean;

  constructor(rules: Ruleset) {
    this.exactFifth = rules.indefiniteAt === "exact-fifth";
  }

  /** Temporarily or indefinitely. */
  get isInsane(): boolean {
    return this.indefinite || this.temporaryHours > 0;
  }

  /** Ask when compiling: the answer stays current. */
  familiarityWith(creature: string): Familiarity {
    const kind = creature.toLowerCase();
    if (!this.creatures.includes(kind)) this.familiarities[this.creatures.push(kind) - 1] = { lost: 0 };
    return this.familiarities[this.creatures.indexOf(kind)]!;
  }

  reset(san: number, mythos: number): void {
    this.san = san;
    this.mythos = mythos;
    this.temporaryHours = this.bouts = this.phobias = this.manias = this.checksFailed = 0;
    this.indefinite =
      this.inBout =
      this.soothed =
      this.hadMythosBout =
      this.everTemporary =
      this.everIndefinite =
        false;
    for (let at = 0; at < this.familiarities.length; at++) this.familiarities[at]!.lost = 0;
    this.beginDay();
  }

  /** Ruling: the fifth is of SAN as the day began. */
  beginDay(): void {
    this.dayMargin = Math.max(1, this.exactFifth ? Math.ceil(this.san / 5) : Math.floor(this.san / 5));
  }

  sync(tape: Tape): void {
    this.san = tape.number(this.san);
    this.mythos = tape.number(this.mythos);
    this.dayMargin = tape.number(this.dayMargin);
    this.temporaryHours = tape.number(this.temporaryHours);
    this.indefinite = tape.flag(this.indefinite);
    this.inBout = tape.flag(this.inBout);
    this.hadMythosBout = tape.flag(this.hadMythosBout);
    this.everTemporary = tape.flag(this.everTemporary);
    this.everIndefinite = tape.flag(this.everIndefinite);
    this.soothed = tape.flag(this.soothed);
    this.bouts = tape.number(this.bouts);
    this.phobias = tape.number(this.phobias);
    this.manias = tape.number(this.manias);
    this.checksFailed = tape.number(this.checksFailed);
    for (const familiarity of this.familiarities) familiarity.lost = tape.number(familiarity.lost);
  }
}
