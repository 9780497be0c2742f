import { SAN_BANDS } from "../sanity/bands.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import type { Member } from "./member.js";
import type { RollCall } from "./roll-call.js";

/** How much SAN a scene leaves to whoever is then being played. */
export class BandScore {
  private readonly readings: readonly Reading[];

  constructor(party: readonly Member[], sheet: Scoresheet, prefix: string) {
    this.readings = party.map(({ name }) => {
      const reading = sheet.reading(2 * SAN_BANDS.length - 1);
      sheet.distribution(`${prefix}mind.${name}`, reading);
      return reading;
    });
  }

  record({ minds }: RollCall): void {
    const { readings } = this;
    for (let at = 0; at < readings.length; at++) readings[at]!.record(minds[at]!);
  }
}
