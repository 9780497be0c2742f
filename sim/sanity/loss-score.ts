import type { Reading, Scoresheet } from "../state/scoresheet.js";

/** The one who plays an investigator, and any who replace it. */
export interface Player {
  readonly name: string;
  readonly succession: object | undefined;
  /** Characters lost for good so far. */
  readonly lost: number;
}

export function totalLost(players: readonly Player[]): number {
  let total = 0;
  for (let at = 0; at < players.length; at++) total += players[at]!.lost;
  return total;
}

/** How many characters each player, and the table, goes through. */
export class LossScore {
  /** In the order of the players. */
  readonly each: readonly Reading[];
  readonly all: Reading;

  /** `most` is how many one who is replaced could lose. */
  constructor(
    private readonly players: readonly Player[],
    sheet: Scoresheet,
    most: number,
  ) {
    const scored = (suffix: string, size: number): Reading => {
      const reading = sheet.reading(size);
      sheet.mean(`lost${suffix}`, reading);
      sheet.distribution(`lost${suffix}`, reading);
      return reading;
    };
    this.each = players.map(({ name, succession }) => scored(`.${name}`, succession ? most : 1));
    this.all = scored(
      "",
      this.each.reduce((sum, { size }) => sum + size - 1, 0),
    );
    sheet.chance("anyLost", this.all, (lost) => lost > 0);
  }

  record(): void {
    const { players, each } = this;
    for (let at = 0; at < players.length; at++) each[at]!.record(players[at]!.lost);
    this.all.record(totalLost(players));
  }
}
