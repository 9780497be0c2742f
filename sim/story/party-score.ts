import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { Condition, isThrough, type Member } from "./member.js";
import type { RollCall } from "./roll-call.js";

const enum Whole {
  AllSane = 1,
  AnyDead = 2,
}
const FLAGS = 2;

/** Who is still in the story at one moment: after a scene, or at the end. Every name begins with `prefix`. One who was replaced stays lost. */
export class PartyScore {
  /** The number still in the story, above the flags of `Whole`. */
  private readonly whole: Reading;
  private readonly conditions: readonly Reading[];

  constructor(
    private readonly party: readonly Member[],
    sheet: Scoresheet,
    prefix: string,
  ) {
    this.whole = sheet.reading(((party.length + 1) << FLAGS) - 1);
    const through = (value: number): number => value >> FLAGS;
    sheet.chance(`${prefix}allThrough`, this.whole, (value) => through(value) === party.length);
    sheet.chance(`${prefix}anyThrough`, this.whole, (value) => through(value) > 0);
    sheet.chance(`${prefix}allSane`, this.whole, (value) => (value & Whole.AllSane) !== 0);
    sheet.chance(`${prefix}anyDead.party`, this.whole, (value) => (value & Whole.AnyDead) !== 0);
    sheet.mean(`${prefix}survivors`, this.whole, through);
    sheet.distribution(`${prefix}survivors`, this.whole, through);
    this.conditions = party.map(({ name }) => {
      const reading = sheet.reading(Condition.Dead);
      sheet.chance(`${prefix}through.${name}`, reading, isThrough);
      sheet.chance(`${prefix}sane.${name}`, reading, (value: Condition) => value === Condition.Sane);
      sheet.chance(`${prefix}taken.${name}`, reading, (value: Condition) => value === Condition.Taken);
      sheet.chance(`${prefix}dead.${name}`, reading, (value: Condition) => value === Condition.Dead);
      sheet.distribution(`${prefix}condition.${name}`, reading);
      return reading;
    });
  }

  /** Where nobody is replaced, the lost are those who are not still in the story. */
  countLosses(sheet: Scoresheet): void {
    const { party, whole, conditions } = this;
    party.forEach(({ name }, at) => sheet.mean(`lost.${name}`, conditions[at]!, (value) => +!isThrough(value)));
    sheet.mean("lost", whole, (value) => party.length - (value >> FLAGS));
    sheet.chance("anyLost", whole, (value) => value >> FLAGS < party.length);
  }

  record({ fates }: RollCall): void {
    const { party, conditions } = this;
    let through = 0;
    let worst = Condition.Sane;
    for (let at = 0; at < party.length; at++) {
      const condition: Condition = fates[at]!;
      conditions[at]!.record(condition);
      through += +isThrough(condition);
      if (condition > worst) worst = condition;
    }
    const flags = worst === Condition.Sane ? Whole.AllSane : worst === Condition.Dead ? Whole.AnyDead : 0;
    this.whole.record((through << FLAGS) | flags);
  }
}
