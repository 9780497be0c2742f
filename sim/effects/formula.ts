import { clamp } from "../rules/check.js";
import type { Pending } from "../rules/hooks.js";
import { FOREVER } from "../scenario/effect-words.js";
import type { Operator } from "../scenario/effects.js";
import type { CharacterSlot } from "../state/slots.js";

const enum Kind {
  Number,
  Own,
  /** And a number, as in `blows += 1`. */
  OwnPlus,
  Fact,
  Damage,
  Allies,
  Foes,
  Read,
  Not,
  If,
  And,
  Or,
  Plus,
  Minus,
  Times,
  Over,
  Under,
  AtMost,
  Equal,
  Unequal,
  AtLeast,
  Above,
  Least,
  Most,
}

// prettier-ignore
const OPERATORS: Record<Operator, Kind> = {
  not: Kind.Not, if: Kind.If, and: Kind.And, or: Kind.Or, "+": Kind.Plus, "-": Kind.Minus, "*": Kind.Times, "/": Kind.Over,
  "<": Kind.Under, "<=": Kind.AtMost, "=": Kind.Equal, "!=": Kind.Unequal, ">=": Kind.AtLeast, ">": Kind.Above,
  min: Kind.Least, max: Kind.Most,
};

/** Sums and products stay whole numbers that a slot can hold. */
function held(value: number): number {
  return clamp(value, -FOREVER, FOREVER) | 0;
}

/**
 * An expression, compiled: no text is ever run as code. Its leaves are closures. The operators and the commonest words
 * are cases of one method, since V8 takes four times as long over a call that may go to any closure.
 */
export class Formula {
  private constructor(
    private readonly kind: Kind,
    private readonly number = 0,
    private readonly read: (pending: Pending) => number = undefined!,
    private readonly first: Formula = undefined!,
    private readonly second: Formula = undefined!,
    private readonly third: Formula = undefined!,
  ) {}

  static readonly DAMAGE = new Formula(Kind.Damage);
  /** These two are the owner's. */
  static readonly ALLIES = new Formula(Kind.Allies);
  static readonly FOES = new Formula(Kind.Foes);

  static constant(value: number): Formula {
    return new Formula(Kind.Number, value | 0);
  }

  static own(slot: CharacterSlot): Formula {
    return new Formula(Kind.Own, slot);
  }

  static fact(bit: number): Formula {
    return new Formula(Kind.Fact, bit);
  }

  static reading(read: (pending: Pending) => number): Formula {
    return new Formula(Kind.Read, 0, read);
  }

  /** Of more operands than the operator takes, the leftmost go first. */
  static operation(operator: Operator, operands: readonly Formula[]): Formula {
    const kind = OPERATORS[operator];
    if (kind === Kind.Not || kind === Kind.If) return new Formula(kind, 0, undefined, ...operands);
    return operands.reduce((left, right) =>
      kind === Kind.Plus && left.kind === Kind.Own && right.kind === Kind.Number
        ? new Formula(Kind.OwnPlus, left.number, undefined, left, right)
        : new Formula(kind, 0, undefined, left, right),
    );
  }

  at(p: Pending): number {
    const { kind } = this;
    if (kind > Kind.OwnPlus) return this.workOut(p);
    if (kind === Kind.Number) return this.number;
    const own = p.self.state[this.number]!;
    return kind === Kind.Own ? own : held(own + this.second.number);
  }

  private workOut(p: Pending): number {
    const { kind } = this;
    if (kind === Kind.Read) return this.read(p);
    if (kind === Kind.Fact) return +((p.facts & this.number) !== 0);
    if (kind === Kind.Damage) return p.damage;
    if (kind === Kind.Allies) return p.self.allies;
    if (kind === Kind.Foes) return p.self.foes.size;
    const a = this.first.at(p);
    if (kind === Kind.Not) return +(a === 0);
    if (kind === Kind.If) return (a !== 0 ? this.second : this.third).at(p);
    if (kind === (a === 0 ? Kind.And : Kind.Or)) return +(a !== 0);
    const b = this.second.at(p);
    switch (kind) {
      case Kind.And:
      case Kind.Or:
        return +(b !== 0);
      case Kind.Plus:
        return held(a + b);
      case Kind.Minus:
        return held(a - b);
      case Kind.Times:
        return held(a * b);
      case Kind.Over:
        return b === 0 ? 0 : Math.floor(a / b) | 0;
      case Kind.Under:
        return +(a < b);
      case Kind.AtMost:
        return +(a <= b);
      case Kind.Equal:
        return +(a === b);
      case Kind.Unequal:
        return +(a !== b);
      case Kind.AtLeast:
        return +(a >= b);
      case Kind.Above:
        return +(a > b);
      case Kind.Least:
        return Math.min(a, b);
      default:
        return Math.max(a, b);
    }
  }
}
