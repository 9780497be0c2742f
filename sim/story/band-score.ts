import { bandOf, SAN_BANDS } from "../sanity/bands.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { SAN } from "../state/slots.js";
import { Condition, isThrough, type Member } from "./member.js";

/** How much SAN a scene leaves to whoever is then being played. */
export class BandScore {
  /** Twice the place in `SAN_BANDS`, plus 1 if sane. The lost are in the band of SAN 0. */
  private readonly minds: readonly Reading[];

  constructor(
    private readonly party: readonly Member[],
    sheet: Scoresheet,
    prefix: string,
  ) {
    this.minds = party.map(({ name }) => {
      const reading = sheet.reading(2 * SAN_BANDS.length - 1);
      sheet.distribution(`${prefix}mind.${name}`, reading);
      return reading;
    });
  }

  record(): void {
    const { party, minds } = this;
    for (let at = 0; at < party.length; at++) {
      const { condition, sheet } = party[at]!;
      minds[at]!.record(isThrough(condition) ? 2 * bandOf(sheet.state[SAN]) + +(condition === Condition.Sane) : 0);
    }
  }
}
