import type { TrialEvent } from "../../sim/events/trial.js";
import { CHARACTER_LINES } from "./character.js";
import { CHASE_LINES } from "./chase.js";
import { COMBAT_LINES } from "./combat.js";
import type { Line, Phrasebook } from "./phrasebook.js";
import { ROLL_LINES } from "./rolls.js";
import { SANITY_LINES } from "./sanity.js";
import { STORY_LINES } from "./story.js";
import { TIMELINE_LINES } from "./timeline.js";

/** A round, or another stretch of a trial, in words. */
export interface Passage {
  readonly heading: string;
  readonly lines: readonly { readonly text: string; readonly detail: boolean }[];
}

export const ENGLISH: Phrasebook<TrialEvent> = {
  ...ROLL_LINES,
  ...CHARACTER_LINES,
  ...SANITY_LINES,
  ...TIMELINE_LINES,
  ...COMBAT_LINES,
  ...CHASE_LINES,
  ...STORY_LINES,
};

/** The verdict on a throw that could be dodged has said whether it hits, and an entry with two effects is named once. */
function repeats(event: TrialEvent, before: TrialEvent | undefined): boolean {
  if (event.type === "hits") return !event.stray && before?.type === "verdict";
  return event.type === "effect" && before?.type === "effect" && before.name === event.name && before.who === event.who;
}

export function narrate(events: readonly TrialEvent[], phrasebook: Phrasebook<TrialEvent> = ENGLISH): Passage[] {
  const passages: { heading: string; lines: Passage["lines"][number][] }[] = [{ heading: "", lines: [] }];
  let part = "";
  for (const [at, event] of events.entries()) {
    if (repeats(event, events[at - 1])) continue;
    const told = (phrasebook[event.type] as (event: TrialEvent) => Line | Line[])(event);
    for (const line of [told].flat()) {
      if ("part" in line) passages.push({ heading: (part = line.part), lines: [] });
      else if ("heading" in line)
        passages.push({ heading: part ? `${part} / ${line.heading}` : line.heading, lines: [] });
      else
        passages
          .at(-1)!
          .lines.push("deed" in line ? { text: line.deed, detail: false } : { text: line.detail, detail: true });
    }
  }
  return passages.filter(({ lines }) => lines.length > 0);
}
