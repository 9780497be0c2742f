import { Status } from "../character/body.js";
import { Stream } from "../dice/chance.js";
import type { Stage } from "../game.js";
import { rank } from "../dice/levels.js";
import type { Tape } from "../tape.js";
import type { Fighter } from "./fighter.js";

const QUICK = 50;
/** Above any rating, so that a key sorts by one number and then by the next. */
const THEN = 1 << 14;

/** A place in the order. One who knows an instant spell has a second, earlier one, used only to cast it. */
export class Slot {
  key = 0;

  constructor(
    readonly fighter: Fighter,
    readonly early: boolean,
  ) {}
}

/** The best of Brawl and the melee weapons carried, or the gun's skill for one who is readied. */
export function combatSkill({ who, spec, favourite }: Fighter): number {
  let best = who.unarmed.skill.value;
  if (spec.readied && favourite?.ranged?.firearm) return favourite.skill.value;
  for (const arm of who.arms) {
    if (spec.readied && arm.ranged?.firearm) return arm.skill.value;
    if (!arm.ranged) best = Math.max(best, arm.skill.value);
  }
  return best;
}

function keyOf({ fighter, early }: Slot, { rules, chance }: Stage, before: Slot | undefined): number {
  const { sheet, spec, who } = fighter;
  const quick = early || spec.readied ? QUICK : 0;
  const dex = sheet.dex.value;
  switch (rules.initiative) {
    case "dex-int":
      return (dex + quick) * THEN + sheet.int.value;
    case "dex-skill":
      return (dex + quick) * THEN + combatSkill(fighter);
    case "skill":
      return (combatSkill(fighter) + quick) * THEN + dex;
    case "rolled": {
      if (early) return before!.key + QUICK * THEN;
      // One whom a story has kept from this fight.
      if (fighter.body.status === Status.Fled) return dex;
      const level = chance.check(who.streams.for("initiative"), sheet.dex.levels, Number(spec.readied) - who.handicap);
      return (rank(level) * THEN + dex) * THEN + combatSkill(fighter);
    }
  }
}

function castsInstantly({ spec }: Fighter): boolean {
  return spec.tactics.plan.some(
    ({ action }) =>
      action.do === "cast" && spec.spells.some(({ name, rounds }) => name === action.spell && rounds === 0),
  );
}

/** Who acts when. It is settled once a fight, and once for all fights where no die has a say in it. */
export class TurnOrder {
  readonly slots: Slot[];
  private readonly asListed: readonly Slot[];
  /** The order before any lot is drawn, where that is the same in every trial. */
  private readonly ranked: readonly Slot[] | undefined;
  private readonly lots = new Stream("", "initiative");
  readonly varies: boolean;
  /** Whether a lot was drawn in the latest trial. */
  tied = false;

  constructor(
    fighters: readonly Fighter[],
    private readonly stage: Stage,
  ) {
    this.asListed = fighters.flatMap((one) => [
      new Slot(one, false),
      ...(castsInstantly(one) ? [new Slot(one, true)] : []),
    ]);
    this.slots = [...this.asListed];
    const rolled = stage.rules.initiative === "rolled" || fighters.some(({ sheet }) => sheet.rolled.length > 0);
    if (!rolled) this.rank();
    this.ranked = rolled ? undefined : [...this.slots];
    this.varies = rolled || new Set(this.slots.map(({ key }) => key)).size < this.slots.length;
  }

  settle(): void {
    const { slots, ranked } = this;
    if (ranked) for (let at = 0; at < slots.length; at++) slots[at] = ranked[at]!;
    else this.rank();
    this.drawLots();
  }

  /** Whether dice decide more than the ties. */
  get isRolled(): boolean {
    return this.ranked === undefined;
  }

  sync(tape: Tape): void {
    if (this.varies)
      for (let at = 0; at < this.slots.length; at++) this.slots[at] = tape.oneOf(this.asListed, this.slots[at])!;
  }

  /** An insertion sort, which allocates nothing. */
  private rank(): void {
    const { slots, asListed } = this;
    for (let next = 0; next < slots.length; next++) {
      const slot = asListed[next]!;
      slot.key = keyOf(slot, this.stage, slot.early ? asListed[next - 1] : undefined);
      let at = next;
      for (; at > 0 && slots[at - 1]!.key < slot.key; at--) slots[at] = slots[at - 1]!;
      slots[at] = slot;
    }
  }

  /** Ruling: a tie that remains is settled by lot, never by place in the file. */
  private drawLots(): void {
    const { slots } = this;
    this.tied = false;
    for (let first = 0, at = 1; at < slots.length; at++) {
      const slot = slots[at]!;
      if (slot.key !== slots[first]!.key) first = at;
      if (first === at) continue;
      const other = first + this.stage.chance.lot(this.lots, at - first + 1);
      slots[at] = slots[other]!;
      slots[other] = slot;
      this.tied = true;
    }
  }
}
