import { mostHp } from "../effects/assignment.js";
import { LIMITS } from "../limits.js";
import { MindScore } from "../rules/mind-score.js";
import { mindCounts, recordCounts, type MindCount } from "../sanity/timeline-score.js";
import type { Story, StoryScenario } from "../scenario/story.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { HP, HP_AT_FIRST, LUCK, MAX_HP } from "../state/slots.js";
import { HAD_MAJOR_WOUND, type Member } from "./member.js";

/** Every bout costs a point of SAN, and a fight or chase gives none back. */
const MOST_BOUTS_A_FIGHT = 99;

function checksIn({ scenes }: Story, name: string): boolean {
  const happenings = scenes.flatMap((scene) => (scene.kind === "sanity" ? scene.happenings : []));
  return happenings.some(({ type, who }) => type === "check" && who.includes(name));
}

/** What the whole story has done to one investigator's body and mind. */
export class InvestigatorScore {
  private readonly mind: MindScore;
  private readonly hpLost: Reading;
  private readonly majorWound: Reading;
  private readonly luck: Reading | undefined;
  private readonly counts: readonly MindCount[];

  constructor(
    private readonly member: Member,
    sheet: Scoresheet,
    story: StoryScenario,
    raisesHp: boolean,
  ) {
    const { name, state, spec } = member.sheet;
    const meanOf = (measure: string, most: number): Reading => {
      const reading = sheet.reading(most);
      sheet.mean(`${measure}.${name}`, reading);
      return reading;
    };
    const most = story.scenes.reduce(
      (sum, scene) => sum + (scene.kind === "sanity" ? scene.events.length : MOST_BOUTS_A_FIGHT),
      0,
    );
    const mayGainLuck = [story.houseRules, story.sceneRules, spec.powers, spec.now].some(Boolean);
    this.majorWound = sheet.reading(1);
    sheet.chance(`majorWound.${name}`, this.majorWound, (value) => value === 1);
    this.hpLost = meanOf("hpLost", raisesHp ? mostHp(state[MAX_HP]) : state[MAX_HP]);
    this.luck = story.rules.luck === "none" ? undefined : meanOf("luck", mayGainLuck ? LIMITS.rating : state[LUCK]);
    this.mind = new MindScore(member.sheet, sheet, most, member.succession?.madBefore);
    this.counts = mindCounts(member, sheet, most, checksIn(story, name));
  }

  record(): void {
    const { sheet } = this.member;
    const { state } = sheet;
    this.majorWound.record(this.member.state[HAD_MAJOR_WOUND]);
    this.hpLost.record(Math.max(0, state[HP_AT_FIRST] - state[HP]));
    this.luck?.record(Math.min(state[LUCK], this.luck.size - 1));
    this.mind.record();
    recordCounts(this.counts, sheet);
  }
}
