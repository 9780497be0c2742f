import { LossScore } from "../sanity/loss-score.js";
import type { Story } from "../scenario/story.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { Condition, type Member } from "./member.js";
import type { RollCall } from "./roll-call.js";

/** What a character can be lost to, in the order of `Condition`. */
export const DOOMS = ["capture", "madness", "death"] as const;

/** How many characters a story with replacements takes, when the first, and to what. */
export class CampaignScore {
  private readonly losses: LossScore;
  /** In the order of `DOOMS`. */
  private readonly dooms: readonly Reading[];
  /** The place of the scene, times the dooms, plus the worst doom of those lost in it. */
  private readonly firstLost: Reading;

  constructor(
    private readonly party: readonly Member[],
    sheet: Scoresheet,
    { scenes }: Story,
  ) {
    const most = scenes.reduce((sum, scene) => sum + 1 + (scene.kind === "sanity" ? scene.events.length : 0), 0);
    this.losses = new LossScore(party, sheet, most);
    this.dooms = DOOMS.map((doom) => {
      const reading = sheet.reading(this.losses.all.size - 1);
      sheet.mean(`lostTo.${doom}`, reading);
      return reading;
    });
    this.firstLost = sheet.reading(scenes.length * DOOMS.length - 1);
    sheet.distribution("firstLost", this.firstLost, (both) => Math.floor(both / DOOMS.length));
    sheet.distribution("firstLostTo", this.firstLost, (both) => both % DOOMS.length);
  }

  recordScene(place: number, { lost, newlyLost, fates }: RollCall): void {
    const isFirst = lost > 0 && (lost === newlyLost || place === 0);
    if (isFirst) this.firstLost.record(place * DOOMS.length + Math.max(...fates) - Condition.Taken);
  }

  record(): void {
    const { party, dooms } = this;
    this.losses.record();
    for (let doom = 0; doom < dooms.length; doom++) {
      let lost = 0;
      for (let at = 0; at < party.length; at++) lost += party[at]!.lostAs(Condition.Taken + doom);
      dooms[doom]!.record(lost);
    }
  }
}
