/** So many trials in a row are kept. */
export const TRIALS_KEPT = 64;

/** What one sheet rolled in the latest trials. Variants on paired dice would roll the same, and so read it here. */
export class KeptRolls {
  /** A row for each trial: its number, and then its values. */
  readonly rows: Int32Array;

  constructor(
    private readonly values: number,
    private readonly dice: { readonly trial: number },
  ) {
    this.rows = new Int32Array(TRIALS_KEPT * (values + 1)).fill(-1);
  }

  /** Where the values of the trial under way begin. */
  get row(): number {
    return (this.dice.trial % TRIALS_KEPT) * (this.values + 1) + 1;
  }

  /** True where they are yet to be rolled, which the caller must then do. */
  claim(): boolean {
    const { rows, row, dice } = this;
    const isNew = rows[row - 1] !== dice.trial;
    rows[row - 1] = dice.trial;
    return isNew;
  }
}
