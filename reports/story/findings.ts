import type { Figures } from "../../analysis/metrics/result.js";
import { isCampaign } from "../../sim/scenario/scenario.js";
import type { Story, StoryScenario } from "../../sim/scenario/story.js";
import { mean, percent } from "../figures.js";
import { metricOf } from "../lookup.js";
import type { Findings } from "../report.js";
import { present } from "../words.js";
import { campaignFindings } from "./campaign.js";
import { damageSection, damageWords } from "./damage.js";
import { coursesSection, endingsSection } from "./investigators.js";
import { mindsSection } from "./minds.js";
import { hardlyAnyGetThrough, progressSection, throughWords } from "./progress.js";

/** Left out where it would repeat the share that gets through. */
function saneWords(figures: Figures, { party }: Story): string | false {
  const sane = metricOf(figures, "allSane");
  const who = party.length === 1 ? `${party[0]!.name} gets` : "All get";
  return sane.value < metricOf(figures, "allThrough").value && `${who} through sane in ${percent(sane)}`;
}

export function storyFindings(figures: Figures, story: StoryScenario): Findings {
  if (isCampaign(story)) return campaignFindings(figures, story);
  const several = story.scenes.length > 1;
  const sentences = present([
    throughWords(figures, story),
    saneWords(figures, story),
    story.party.length > 1 &&
      hardlyAnyGetThrough(figures.metrics) &&
      `Of the ${story.party.length}, ${mean(metricOf(figures, "lost"))} are lost on average`,
    several && damageWords(figures, story),
  ]);
  return {
    answer: `${sentences.join(". ")}.`,
    sections: present([
      progressSection(figures, story),
      damageSection(figures, story),
      endingsSection(figures, story),
      mindsSection(figures, story),
      several && story.party.length > 1 && coursesSection(figures, story),
    ]),
  };
}
