import { grouped, LIMITS } from "../../../sim/limits.js";
import { HOURS_A_DAY } from "../../../sim/sanity/time.js";
import type { Place } from "../source/place.js";
import type { WrittenEvent } from "./event-schema.js";
import { parseRate, parseSpan, type Rate } from "./spans.js";

export const TOO_MANY = `this takes the timeline past the limit of ${grouped(LIMITS.events)} events.`;

const MONTHLY = parseRate("once a month");

function rateOf({ repeat, every, care }: WrittenEvent): Rate | undefined {
  if (typeof repeat === "string") return parseRate(repeat);
  if (every !== undefined) return { times: 1, hours: parseSpan(String(every)) };
  return care && MONTHLY;
}

/** A rate of one a day or less keeps to the same hour: twice a week is three days, then four. */
function offsetOf({ times, hours }: Rate, repeat: number): number {
  const grain = times > 1 && hours / times >= HOURS_A_DAY ? HOURS_A_DAY : 1;
  return grain * Math.floor((repeat * hours) / (times * grain));
}

/** The hours from an event's first time to each of its times; or undefined, with the fault recorded. */
export function offsetsOf(written: WrittenEvent, place: Place): number[] | undefined {
  const { repeat, every } = written;
  const rate = rateOf(written);
  const span = written.for === undefined ? undefined : parseSpan(String(written.for));
  if (typeof repeat === "string" && every !== undefined)
    return place.at("every").refuse("repeat gives a rate already. Keep one.");
  if (typeof repeat === "number" && span)
    return place.at("for").refuse("repeat gives the times in all already. Keep one.");
  if (span && !rate)
    return place.at("for").refuse('this needs to know how often. Add "every: 1 week", or "repeat: twice a week".');
  if (!span && typeof repeat === "string")
    return place.at("repeat").refuse('a rate needs an end. Add "for: 6 months".');
  if (!span && repeat === undefined && every !== undefined)
    return place.at("every").refuse('this needs an end. Add "repeat: 4", or "for: 6 months".');
  const times = span && rate ? Math.ceil((span * rate.times) / rate.hours) : Number(repeat ?? 1);
  if (times > LIMITS.events) return place.at(span ? "for" : "repeat").refuse(TOO_MANY);
  return Array.from({ length: times }, (_, at) => (rate ? offsetOf(rate, at) : 0));
}
