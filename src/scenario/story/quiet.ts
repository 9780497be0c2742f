import { dayOf, hourOf, HOURS_A_DAY } from "../../../sim/sanity/time.js";
import type { StoryRest, StoryTimeline } from "../../../sim/scenario/story.js";
import { stated } from "../schema/stated.js";
import type { Place } from "../source/place.js";
import type { WrittenEvent } from "../timeline/event-schema.js";
import { warnOfCosts } from "../timeline/lore.js";
import { buildTimeline } from "../timeline/timeline.js";
import { restLength, type WrittenScene } from "./scene-schema.js";
import { linkIn, partyIn, type Draft, type Telling } from "./telling.js";

// The scenes in which time passes: Sanity events and rests.

function namesIn(draft: Draft, telling: Telling): string[] {
  if (linkIn(draft.written, telling.party) === "follows")
    draft.place.at("who").refuse("only a chase can be for those who fled, and only a fight for the caught.");
  return partyIn(draft, telling).map(({ name }) => name);
}

export function buildRest(draft: Draft, telling: Telling): StoryRest {
  const { written, place, time } = draft;
  const { rest = written.for, weeks = 0, days = 0, hours = 0, firstAid = false } = written;
  const counted = written.weeks ?? written.days ?? written.hours;
  if ((rest ?? counted) === undefined && !firstAid) place.refuse('this rest needs a length. Add "rest: 3 days".');
  if ([written.rest, written.for, counted].filter((length) => length !== undefined).length > 1)
    place.refuse("this rest has its length twice. Keep one.");
  return {
    kind: "rest",
    ...stated({ title: written.title ?? written.name }),
    time,
    hours: rest === undefined ? (7 * weeks + days) * HOURS_A_DAY + hours : restLength(String(rest)),
    who: namesIn(draft, telling),
    firstAid,
    ...(written.doctor && { doctor: true }),
  };
}

/** A scene's list of events; or the scene itself, where it is one event or a group that repeats. */
export function eventsOf(written: WrittenScene): { events: readonly WrittenEvent[]; isList: boolean } {
  const { title: _title, kind: _kind, who: _who, sceneRules: _sceneRules, ...event } = written;
  const isList = Object.keys(event).every((field) => field === "events" || field === "name");
  return { events: isList ? (event.events ?? []) : [event], isList };
}

/**
 * Hours to add to every event. A `day` is the story's; left out, or already past, it is the day that the story has
 * reached, and an `hour` of it that is past is the next day's.
 */
function shiftOf({ day, hour }: WrittenEvent, first: number, now: number, place: Place): number {
  const shift = day !== undefined && day >= dayOf(now) ? 0 : (dayOf(now) - dayOf(first)) * HOURS_A_DAY;
  if (hour === undefined || first + shift >= now) return shift;
  if (day !== undefined && shift === 0)
    place.refuse(`time runs backwards: the story has already reached day ${dayOf(now)}, hour ${hourOf(now)}.`);
  return shift + HOURS_A_DAY;
}

export function buildEvents(draft: Draft, telling: Telling): StoryTimeline {
  const { written, place, time } = draft;
  const { events, isList } = eventsOf(written);
  const who = namesIn(draft, telling);
  const settled = events.map((event, at) => ({ who, ...(at === 0 && { day: dayOf(time) }), ...event }));
  const spot = isList ? place.at("events") : place.holding();
  const timeline = buildTimeline(
    settled,
    telling.party.map(({ combatant }) => combatant),
    spot,
  );
  warnOfCosts(timeline.happenings, telling.party, telling.rules);
  const shift = shiftOf(events[0]!, timeline.events[0]!.time, time, spot.at(0));
  return {
    kind: "sanity",
    ...stated({ title: written.title ?? written.name }),
    time,
    happenings: timeline.happenings,
    events: timeline.events.map((event) => ({ ...event, time: Math.max(time, event.time + shift) })),
  };
}
