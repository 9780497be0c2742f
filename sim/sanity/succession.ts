import type { Sheet } from "../rules/sheet.js";
import type { Trial } from "../rules/trial.js";
import {
  BOUTS_HAD,
  CHECKS_FAILED,
  EVER_INDEFINITE,
  EVER_TEMPORARY,
  MANIAS,
  PHOBIAS,
  SAN,
  type CharacterSlot,
} from "../state/slots.js";
import { Lifetime } from "../state/state.js";

/** One player's line of characters, all from one sheet and under one name. What the metrics count runs on through it. */
export class Succession {
  /** 1 once an earlier one has gone permanently insane. */
  readonly madBefore: CharacterSlot;
  /** The earlier ones' phobias and manias, which are counted, and trouble nobody. */
  readonly past: ReadonlyMap<CharacterSlot, CharacterSlot>;
  private readonly before: CharacterSlot;
  private readonly kept: readonly CharacterSlot[];

  /** Undefined for one who is not replaced. */
  static of(sheet: Sheet, trial: Trial): Succession | undefined {
    return sheet.spec.replace ? new Succession(sheet, trial) : undefined;
  }

  private constructor(
    private readonly sheet: Sheet,
    private readonly trial: Trial,
  ) {
    const slot = (name: string): CharacterSlot => trial.slot(name, Lifetime.Story);
    this.before = slot("predecessors");
    this.madBefore = slot("a predecessor went mad");
    this.past = new Map([
      [PHOBIAS, slot("predecessors' phobias")],
      [MANIAS, slot("predecessors' manias")],
    ]);
    const counts = [EVER_TEMPORARY, EVER_INDEFINITE, BOUTS_HAD, CHECKS_FAILED];
    this.kept = [...counts, this.before, this.madBefore, ...this.past.values()];
  }

  get predecessors(): number {
    return this.sheet.state[this.before];
  }

  /** The sheet as it was written, with no `now`, and rolled afresh where it is rolled. */
  replace(): void {
    const { sheet, kept } = this;
    const { state } = sheet;
    state[this.before]++;
    state[this.madBefore] |= +(state[SAN] === 0);
    for (const [own, past] of this.past) state[past] += state[own];
    const values = kept.map((slot) => state[slot]);
    sheet.reset(Lifetime.Story);
    if (sheet.rolled.length > 0) sheet.roll();
    kept.forEach((slot, at) => (state[slot] = values[at]!));
    this.trial.witness?.({ type: "replaced", who: sheet.name, lost: this.predecessors });
  }
}
