import { bandOf } from "../sanity/bands.js";
import { SAN } from "../state/slots.js";
import { Condition, isThrough, type Member } from "./member.js";

/** One look at the party after a scene, from which all its scores are read. Each list is in the order of the party. */
export class RollCall {
  /** The worst `Condition` among each player's characters. */
  readonly fates: Int32Array;
  /** Of whoever is being played: twice the place in `SAN_BANDS`, plus 1 if sane. The lost are in the band of SAN 0. */
  readonly minds: Int32Array;
  /** Characters lost so far. */
  lost = 0;
  /** Since the call before. */
  newlyLost = 0;
  hpLost = 0;
  sanLost = 0;
  private readonly hps: Int32Array;
  private readonly sans: Int32Array;

  constructor(private readonly party: readonly Member[]) {
    const list = (): Int32Array => new Int32Array(party.length);
    [this.fates, this.minds, this.hps, this.sans] = [list(), list(), list(), list()];
  }

  /** What a `now` says was lost before the story is no part of its first scene. */
  begin(): void {
    this.take();
    for (let at = 0; at < this.party.length; at++) {
      const member = this.party[at]!;
      const { now } = member.sheet.spec;
      if (now === undefined) continue;
      this.sans[at] = now.san ?? this.sans[at]!;
      this.lost += +(now.status === "dead" && member.isInStory);
    }
  }

  take(): void {
    const { party, fates, minds, hps, sans } = this;
    let lost = 0;
    let hpLost = 0;
    let sanLost = 0;
    for (let at = 0; at < party.length; at++) {
      const member = party[at]!;
      const { condition, hpOverAll, sanOverAll } = member;
      const plays = isThrough(condition);
      fates[at] = Math.max(member.worstFate, condition);
      minds[at] = plays ? 2 * bandOf(member.sheet.state[SAN]) + +(condition === Condition.Sane) : 0;
      lost += member.lost;
      hpLost += Math.max(0, hps[at]! - hpOverAll);
      sanLost += Math.max(0, sans[at]! - sanOverAll);
      hps[at] = hpOverAll;
      sans[at] = sanOverAll;
    }
    this.newlyLost = lost - this.lost;
    this.lost = lost;
    this.hpLost = hpLost;
    this.sanLost = sanLost;
  }
}
