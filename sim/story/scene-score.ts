import { mostHp } from "../effects/assignment.js";
import { MOST_SAN } from "../rules/mind-score.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { MAX_HP } from "../state/slots.js";
import { ChaseEpisode } from "./chase-episode.js";
import type { Episode } from "./episode.js";
import { FightEpisode } from "./fight-episode.js";
import type { Member } from "./member.js";
import { PartyScore } from "./party-score.js";
import { TimelineEpisode } from "./quiet-episodes.js";
import type { RollCall } from "./roll-call.js";

/** A scene's hit points and SAN are counted up to so many whole characters for each player. */
const MOST_LIVES_SPENT = 100;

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

  constructor(
    party: readonly Member[],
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
      episode.scene.kind !== "quiet" ||
      (episode instanceof TimelineEpisode && episode.casts) ||
      episode.scene.effects.any ||
      party.some(({ sheet: { spec } }) => spec.now);
    const hps = party.map(({ sheet: { state } }) => (raisesHp ? mostHp(state[MAX_HP]) : state[MAX_HP]));
    // Between the events of a timeline, one who is replaced may be lost again and again.
    const isReplaced = episode instanceof TimelineEpisode && party.some(({ succession }) => succession);
    const lives = isReplaced ? episode.scene.events.length + 1 : 1;
    const spent = Math.min(lives, MOST_LIVES_SPENT);
    this.lost = sheet.reading(party.length * lives);
    this.hpLost = sheet.reading(hurts ? spent * hps.reduce((sum, hp) => sum + hp, 0) : 0);
    this.sanLost = sheet.reading(spent * party.length * MOST_SAN);
    sheet.chance(`${prefix}anyLost`, this.lost, (value) => value > 0);
    sheet.mean(`${prefix}lost`, this.lost);
    sheet.mean(`${prefix}hpLost`, this.hpLost);
    sheet.mean(`${prefix}sanLost`, this.sanLost);
    this.after = new PartyScore(party, sheet, prefix);
  }

  record(call: RollCall): void {
    const { episode } = this;
    this.hpLost.record(Math.min(call.hpLost, this.hpLost.size - 1));
    this.sanLost.record(Math.min(call.sanLost, this.sanLost.size - 1));
    this.lost.record(call.newlyLost);
    this.after.record(call);
    const how =
      episode instanceof FightEpisode
        ? (episode.scene.winner?.place ?? -1) + 1
        : episode instanceof ChaseEpisode
          ? +episode.anyCaught
          : 0;
    this.course.record(episode.played ? 1 + how : 0);
  }
}
