import type { Figures } from "../../analysis/metrics/result.js";
import { shareInterval } from "../../analysis/statistics/intervals.js";
import type { Story } from "../../sim/scenario/story.js";
import { DOOMS } from "../../sim/story/campaign-score.js";
import { firstLossSection, firstLossWords, type Course } from "../campaign/first-loss.js";
import { turnoverSection, turnoverWords } from "../campaign/turnover.js";
import { shortMean, shortPercent } from "../figures.js";
import { distributionOf, metricOf } from "../lookup.js";
import type { Findings } from "../report.js";
import { outcomeSection } from "../sanity/outcomes.js";
import { sceneLabel, sceneWords } from "../scenes/story-words.js";
import { listed, present } from "../words.js";
import { damageSection } from "./damage.js";
import { mindsSection } from "./minds.js";

function courseOf({ scenes }: Story): Course {
  return {
    unit: "scene",
    when: (place) => `by scene ${place + 1}`,
    causeAt: (place) => place,
    label: (place) => sceneLabel(scenes[place]!, place),
    where: (place) => `in ${sceneWords(scenes[place]!, place)}`,
  };
}

/** "2.1 to death, 0.42 to madness and 0.10 to capture". */
function doomWords(figures: Figures): string | undefined {
  const dooms = DOOMS.map((doom) => ({ doom, lost: metricOf(figures, `lostTo.${doom}`) }))
    .filter(({ lost }) => lost.value > 0)
    .sort((a, b) => b.lost.value - a.lost.value);
  if (dooms.length < 2) return dooms[0] && `all to ${dooms[0].doom}`;
  return listed(dooms.map(({ doom, lost }) => `${shortMean(lost)} to ${doom}`));
}

function firstDoomWords(figures: Figures): string {
  const shares = distributionOf(figures, "firstLostTo");
  const dooms = DOOMS.flatMap((doom, at) =>
    shares[at] ? `${doom} in ${shortPercent(shareInterval(shares[at], figures))}` : [],
  );
  return `The first is lost to ${listed(dooms.toReversed())} of campaigns. Where several go in one scene, the worst fate counts.`;
}

/** Of a story with replacements, in which getting through is no longer the question. */
export function campaignFindings(figures: Figures, story: Story): Findings {
  const course = courseOf(story);
  const turnover = present([turnoverWords(figures, story.party), doomWords(figures)]).join(": ");
  const sentences = present([turnover, firstLossWords(figures, course)]);
  return {
    answer: `${sentences.join(". ")}.`,
    sections: present([
      turnoverSection(figures, story.party),
      firstLossSection(figures, course, firstDoomWords(figures)),
      damageSection(figures, story),
      mindsSection(figures, story),
      { ...outcomeSection(figures, story.party), heading: "What it does to their minds" },
    ]),
  };
}
