import type { Figures } from "../../analysis/metrics/result.js";
import { dayOf } from "../../sim/sanity/time.js";
import type { SanityScenario } from "../../sim/scenario/sanity.js";
import { timesOf } from "../assumptions/sanity.js";
import { firstLossSection, firstLossWords, type Course } from "../campaign/first-loss.js";
import { turnoverSection, turnoverWords } from "../campaign/turnover.js";
import type { Section } from "../report.js";
import { happeningWords } from "../scenes/happening-words.js";
import { present } from "../words.js";
import { whenWords } from "./causes.js";

function courseOf(scenario: SanityScenario): Course {
  const { events, happenings } = scenario;
  const times = timesOf(scenario);
  const firsts = new Map(events.map(({ happening }, place) => [happening, place] as const).toReversed());
  const what = (place: number): string => happeningWords(happenings[events[place]!.happening]!);
  return {
    unit: "event",
    when: (place) => `by day ${dayOf(events[place]!.time)}`,
    causeAt: (place) => firsts.get(events[place]!.happening)!,
    label: (place) => `${what(place)}, ${whenWords(times[events[place]!.happening]!).toLowerCase()}`,
    where: (place) => `to "${what(place)}"`,
  };
}

/** What leads the report of a timeline with replacements. */
export function campaignLead(figures: Figures, scenario: SanityScenario): { sentences: string[]; sections: Section[] } {
  const course = courseOf(scenario);
  return {
    sentences: present([turnoverWords(figures, scenario.investigators), firstLossWords(figures, course)]),
    sections: present([turnoverSection(figures, scenario.investigators), firstLossSection(figures, course)]),
  };
}
