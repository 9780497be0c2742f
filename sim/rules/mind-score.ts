import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { BOUTS_HAD, EVER_INDEFINITE, EVER_TEMPORARY, MYTHOS, SAN, type CharacterSlot } from "../state/slots.js";
import type { Sheet } from "./sheet.js";

const enum Insanity {
  Temporary = 1,
  Indefinite = 2,
  Permanent = 4,
}

export const MOST_SAN = 99;
/** Every bout costs a point of SAN, and a fight or chase gives next to none back. */
export const MOST_BOUTS = 99;

/** The sanity metrics of one character. */
export class MindScore {
  private readonly insanity: Reading;
  readonly san: Reading;
  private readonly mythos: Reading;
  readonly bouts: Reading;

  constructor(
    private readonly who: Sheet,
    private readonly sheet: Scoresheet,
    mostBouts: number,
    /** For one who is replaced: where it is kept that an earlier character went permanently insane. */
    private readonly madBefore?: CharacterSlot,
  ) {
    const { name } = who;
    const isReplaced = madBefore !== undefined;
    this.insanity = sheet.reading(Insanity.Temporary | Insanity.Indefinite | (isReplaced ? Insanity.Permanent : 0));
    this.san = sheet.reading(MOST_SAN);
    this.mythos = sheet.reading(Math.max(MOST_SAN, who.spec.mythos));
    this.bouts = sheet.reading(mostBouts);
    sheet.chance(`temporary.${name}`, this.insanity, (flags) => (flags & Insanity.Temporary) !== 0);
    sheet.chance(`indefinite.${name}`, this.insanity, (flags) => (flags & Insanity.Indefinite) !== 0);
    if (isReplaced) sheet.chance(`permanent.${name}`, this.insanity, (flags) => (flags & Insanity.Permanent) !== 0);
    else sheet.chance(`permanent.${name}`, this.san, (san) => san === 0);
    sheet.mean(`san.${name}`, this.san);
    sheet.mean(`mythos.${name}`, this.mythos);
    sheet.mean(`bouts.${name}`, this.bouts);
  }

  record(): void {
    const { state } = this.who;
    const { sheet, insanity, san, mythos, bouts, madBefore } = this;
    const lasting = madBefore === undefined ? 0 : state[madBefore] | +(state[SAN] === 0);
    const passing = Insanity.Temporary * state[EVER_TEMPORARY] + Insanity.Indefinite * state[EVER_INDEFINITE];
    sheet.record(insanity.place, passing + Insanity.Permanent * lasting);
    sheet.record(san.place, state[SAN]);
    sheet.record(mythos.place, state[MYTHOS]);
    sheet.record(bouts.place, Math.min(state[BOUTS_HAD], bouts.size - 1));
  }
}
