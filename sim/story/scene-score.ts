import { mostHp } from "../effects/assignment.js";
import { MOST_SAN } from "../rules/mind-score.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { HP, MAX_HP, SAN } from "../state/slots.js";
import { ChaseEpisode } from "./chase-episode.js";
import type { Episode } from "./episode.js";
import { FightEpisode } from "./fight-episode.js";
import type { Member } from "./member.js";
import { PartyScore } from "./party-score.js";

/** How the names of a scene's metrics begin. Scenes count from 1. */
export function scenePrefix(place: number): string {
  return `scene${place + 1}.`;
}

/** What one scene did, and how it left the party. Every chance is of all stories, whether they come to it or not. */
export class SceneScore {
  private readonly after: PartyScore;
  /** 0 where it was not played; else 1, or more for how it went. */
  private readonly course: Reading;
  private readonly lost: Reading;
  private readonly hpLost: Reading;
  private readonly sanLost: Reading;
  private readonly hpBefore: Int32Array;
  private readonly sanBefore: Int32Array;
  private throughBefore = 0;

  constructor(
    private readonly party: readonly Member[],
    private readonly episode: Episode,
    sheet: Scoresheet,
    prefix: string,
    raisesHp: boolean,
  ) {
    const sides = episode instanceof FightEpisode ? episode.spec.sides : [];
    this.course = sheet.reading(2 + sides.length);
    sheet.chance(`${prefix}played`, this.course, (value) => value > 0);
    sides.forEach(({ name }, place) =>
      sheet.chance(`${prefix}win.${name}`, this.course, (value) => value === place + 2),
    );
    if (episode instanceof ChaseEpisode) {
      sheet.chance(`${prefix}allEscape`, this.course, (value) => value === 1);
      sheet.chance(`${prefix}anyCaught`, this.course, (value) => value === 2);
    }
    const hurts =
      episode.scene.kind !== "quiet" || episode.scene.effects.any || party.some(({ sheet: { spec } }) => spec.now);
    const hps = party.map(({ sheet: { state } }) => (raisesHp ? mostHp(state[MAX_HP]) : state[MAX_HP]));
    this.lost = sheet.reading(party.length);
    this.hpLost = sheet.reading(hurts ? hps.reduce((sum, hp) => sum + hp, 0) : 0);
    this.sanLost = sheet.reading(party.length * MOST_SAN);
    sheet.chance(`${prefix}anyLost`, this.lost, (value) => value > 0);
    sheet.mean(`${prefix}lost`, this.lost);
    sheet.mean(`${prefix}hpLost`, this.hpLost);
    sheet.mean(`${prefix}sanLost`, this.sanLost);
    this.after = new PartyScore(party, sheet, prefix);
    this.hpBefore = new Int32Array(party.length);
    this.sanBefore = new Int32Array(party.length);
  }

  /** As the scene begins. */
  note(): void {
    const { party } = this;
    this.throughBefore = 0;
    for (let at = 0; at < party.length; at++) {
      const { sheet, isInStory } = party[at]!;
      this.hpBefore[at] = sheet.state[HP];
      this.sanBefore[at] = sheet.state[SAN];
      this.throughBefore += +isInStory;
    }
  }

  record(): void {
    const { party, episode } = this;
    let hpLost = 0;
    let sanLost = 0;
    for (let at = 0; at < party.length; at++) {
      const { state } = party[at]!.sheet;
      hpLost += Math.max(0, this.hpBefore[at]! - state[HP]);
      sanLost += Math.max(0, this.sanBefore[at]! - state[SAN]);
    }
    this.hpLost.record(hpLost);
    this.sanLost.record(sanLost);
    this.lost.record(this.throughBefore - this.after.record());
    const how =
      episode instanceof FightEpisode
        ? (episode.scene.winner?.place ?? -1) + 1
        : episode instanceof ChaseEpisode
          ? +episode.anyCaught
          : 0;
    this.course.record(episode.played ? 1 + how : 0);
  }
}
