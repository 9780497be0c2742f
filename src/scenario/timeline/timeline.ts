import { grouped, LIMITS } from "../../../sim/limits.js";
import { dayOf, hourOf, HOURS_A_DAY } from "../../../sim/sanity/time.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import type { Happening, Occasion, Timeline } from "../../../sim/scenario/sanity.js";
import type { ListPlace, Place } from "../source/place.js";
import { LAST_DAY, SETTING_FIELDS, type WrittenEvent } from "./event-schema.js";
import { buildHappening, findPeople } from "./happening.js";
import { offsetsOf, TOO_MANY } from "./repeats.js";

interface Setting {
  readonly cast: readonly Combatant[];
  /** Whom an event befalls where it does not say. */
  readonly who: readonly string[];
  /** Grows as events are read. */
  readonly happenings: Happening[];
  readonly inGroup: boolean;
}

/** `place` is the list's own. Throws the faults found, if there are any. */
export function buildTimeline(
  written: readonly WrittenEvent[],
  cast: readonly Combatant[],
  place: ListPlace,
): Timeline {
  const happenings: Happening[] = [];
  const events = schedule(written, { cast, who: cast.map(({ name }) => name), happenings, inGroup: false }, place);
  place.findings.settle();
  if (events.length === 0) place.refuse("every event is repeated 0 times. A timeline needs at least one.");
  else if (dayOf(events.at(-1)!.time) > LAST_DAY)
    place.refuse(`this runs past the limit of ${grouped(LAST_DAY)} days.`);
  place.findings.settle();
  return { happenings, events };
}

/** Every time of every event of one list, merged in time order. Those of one hour keep the order written. */
function schedule(written: readonly WrittenEvent[], setting: Setting, place: ListPlace): Occasion[] {
  if (written.length === 0) place.refuse('there are no events here. Add one, such as "- loss: 1/1d6".');
  if (written.length > 1 && written[0]!.day === undefined)
    place
      .at(0)
      .refuse('the first of several events needs a day, since one day or seven changes everything. Add "day: 1".');
  const events: Occasion[] = [];
  let before: readonly Occasion[] = [];
  for (const [at, event] of written.entries()) {
    const spot = place.at(at);
    const once = firstTime(event, before, setting, spot);
    const offsets = offsetsOf(event, spot);
    if (!offsets || once.length === 0) continue;
    if (events.length + offsets.length * once.length > LIMITS.events) {
      spot.refuse(TOO_MANY);
      throw place.findings.refusal();
    }
    checkOrder(event, once, offsets, before, spot);
    const times = offsets.flatMap((offset) => once.map(({ time, happening }) => ({ time: time + offset, happening })));
    events.push(...times);
    // One that is switched off by `repeat: 0` still lends its day to the next.
    before = times.length > 0 ? inOrder(times) : once;
  }
  return inOrder(events);
}

function inOrder(events: readonly Occasion[]): Occasion[] {
  return events.toSorted((a, b) => a.time - b.time);
}

/** An event once, or a group's events once each. `before` is every time of the one written before it. */
function firstTime(event: WrittenEvent, before: readonly Occasion[], setting: Setting, place: Place): Occasion[] {
  const who = event.who ? findPeople(event.who, setting.cast, place.at("who")) : setting.who;
  const day = event.day ?? dayOf(before.at(-1)?.time ?? HOURS_A_DAY);
  if (day === 0 && setting.inGroup)
    place.at("day").refuse("in a group, days count from 1, which is the group's own day.");
  if (event.events) {
    for (const field of Object.keys(event))
      if (field !== "events" && !Object.hasOwn(SETTING_FIELDS, field))
        place.at(field).refuse("a group does not take this. Put it on one of the group's events.");
    const inner = schedule(event.events, { ...setting, who, inGroup: true }, place.at("events"));
    return inner.map(({ time, happening }) => ({ time: time + (day - 1) * HOURS_A_DAY, happening }));
  }
  const happening = buildHappening(event, who, setting.cast, place);
  const hour = event.hour ?? hourOf(before.findLast(({ time }) => dayOf(time) === day)?.time ?? 0);
  return happening ? [{ time: day * HOURS_A_DAY + hour, happening: setting.happenings.push(happening) - 1 }] : [];
}

function timeWords(time: number): string {
  return `day ${dayOf(time)}, hour ${hourOf(time)}`;
}

function checkOrder(
  event: WrittenEvent,
  once: readonly Occasion[],
  offsets: readonly number[],
  before: readonly Occasion[],
  place: Place,
): void {
  const { time } = once[0]!;
  const [first = time, last = time] = [before[0]?.time, before.at(-1)?.time];
  const earliest = event.day === undefined ? last : first;
  if (time < earliest) {
    const fix =
      dayOf(time) === dayOf(earliest)
        ? `For the next morning, write "day: ${dayOf(time) + 1}".`
        : "Write events in the order in which they begin.";
    place.refuse(
      `time runs backwards: this is at ${timeWords(time)}, and the one before at ${timeWords(earliest)}. ${fix}`,
    );
  }
  if (offsets[1] === 0 && once.at(-1)!.time > time)
    place.at("repeat").refuse('a group that takes time needs the time between its starts. Add "every: 1 week".');
  if (event.day === undefined && dayOf(last) > dayOf(first) && (offsets.at(-1) ?? 0) > 0)
    place.warn(`this starts on day ${dayOf(last)}, when the one before has ended. To run beside it, give it a day.`);
}
