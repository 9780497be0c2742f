/** `count` dice, each multiplied by `weight`: -1 for dice that are subtracted, 5 in `3d6*5`. */
export interface DiceTerm {
  readonly count: number;
  readonly faces: number;
  readonly weight: number;
}

/** A sum of dice and a flat part. A plain number has no terms. */
export interface Dice {
  readonly terms: readonly DiceTerm[];
  readonly flat: number;
}

export function fixed(flat: number): Dice {
  return { terms: [], flat };
}

export function d(count: number, faces: number): Dice {
  return { terms: [{ count, faces, weight: 1 }], flat: 0 };
}

export function isRolled(dice: Dice): boolean {
  return dice.terms.length > 0;
}

export function plus(a: Dice, b: Dice): Dice {
  return { terms: [...a.terms, ...b.terms], flat: a.flat + b.flat };
}

export function times(dice: Dice, factor: number): Dice {
  if (factor === 0) return fixed(0);
  const terms = dice.terms.map(({ count, faces, weight }) => ({ count, faces, weight: weight * factor }));
  return { terms, flat: dice.flat * factor || 0 };
}

export function maximum(dice: Dice): number {
  let total = dice.flat;
  for (const { count, faces, weight } of dice.terms) total += count * Math.max(weight, weight * faces);
  return total;
}

export function minimum(dice: Dice): number {
  let total = dice.flat;
  for (const { count, faces, weight } of dice.terms) total += count * Math.min(weight, weight * faces);
  return total;
}

export function average(dice: Dice): number {
  return (minimum(dice) + maximum(dice)) / 2;
}

/** Writes dice as `parseDice` reads them. */
export function formatDice(dice: Dice): string {
  const weight = dice.terms[0]?.weight ?? 1;
  const factored = dice.flat !== 0 && dice.flat % weight === 0 && dice.terms.every((term) => term.weight === weight);
  if (weight > 1 && factored) {
    const terms = dice.terms.map((term) => ({ ...term, weight: 1 }));
    return `(${formatDice({ terms, flat: dice.flat / weight })})*${weight}`;
  }
  const parts = dice.terms.map(
    (term) =>
      `${term.weight < 0 ? "-" : "+"}${term.count}d${term.faces}${Math.abs(term.weight) === 1 ? "" : `*${Math.abs(term.weight)}`}`,
  );
  if (dice.flat !== 0 || parts.length === 0) parts.push(`${dice.flat < 0 ? "" : "+"}${dice.flat}`);
  return parts.join("").replace(/^\+/, "");
}

export interface Damage {
  /** The weapon's own part. */
  readonly dice: Dice;
  /** `thrown` is none or half, by the `thrownBonus` switch. */
  readonly bonus: "none" | "full" | "half" | "thrown";
}

/** `X/Y`: what a passed and a failed Sanity check cost. */
export interface SanityLoss {
  readonly passed: Dice;
  readonly failed: Dice;
}

/** With no `passed`, it is lost with no check. */
export type Loss = Pick<SanityLoss, "failed"> & Partial<SanityLoss>;
