import * as z from "zod";
import { SANITY_LOSSES, type CatalogSight } from "../../../sim/catalog/sanity-losses.js";
import { parseSanityLoss } from "../../../sim/dice/parse-dice.js";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { CARES, TRIGGERS } from "../../../sim/scenario/sanity.js";
import { didYouMean, fold, namesOf, quote } from "../../../sim/suggest.js";
import { difficulty } from "../schema/entry-schema.js";
import { fields, list, type Optional } from "../schema/shapes.js";
import { choice, flag, numberOrText, roll, skill, text, whole } from "../schema/values.js";
import { clockHour, parseRate, parseSpan } from "./spans.js";

export const LAST_DAY = 100_000;

export function usualLoss(typed: string): CatalogSight | undefined {
  return SANITY_LOSSES.find(({ name }) => fold(name) === fold(typed));
}

function checkLoss(typed: string): void {
  if (usualLoss(typed)) return;
  if (/[\d/]/.test(typed)) return void parseSanityLoss(typed);
  const usual = namesOf(SANITY_LOSSES);
  throw new Refusal(
    `${quote(typed)} is neither dice such as 1/1d6 nor a usual loss; a monster goes under "creature". ${didYouMean(typed, usual)}`,
  );
}

function checkRepeat(typed: string): void {
  if (!/^-?\d+$/.test(typed)) return void parseRate(typed);
  if (Number(typed) < 0) throw new Refusal("this is the times in all, so it cannot be under 0.");
}

const span = numberOrText("a stretch of time such as 3 days", parseSpan);

/** When, and to whom: a group of events takes these too. */
export const SETTING_FIELDS = {
  name: text().describe("What reports and paths call it"),
  day: whole(0, LAST_DAY).describe("In a group, 1 is the group's own day (as the event before)"),
  who: list(text(), LIMITS.combatants, "names").describe("Whom it befalls (everyone)"),
  repeat: numberOrText('a number, or a rate such as "twice a week"', checkRepeat).describe(
    "Times in all, or a rate such as: twice a week (1)",
  ),
  every: span.describe("The time between repeats, such as 3 days (none; a month for care)"),
  for: span.describe("How long it goes on repeating, such as 6 months"),
};

export const EVENT_FIELDS = {
  ...SETTING_FIELDS,
  hour: z.preprocess(clockHour, whole(0, 23)).describe("0 to 23 (as the event before on that day, else 0)"),
  onlyInsane: flag.describe("Pass over those who are sane at the time"),
  loss: numberOrText("a Sanity loss such as 1/1d6", checkLoss).describe("Such as 1/1d6, or a usual loss by name"),
  creature: text().describe("A kind that one gets used to; one from the catalogue brings its loss and mythos"),
  mythos: flag.describe("A bout that this loss brings teaches Cthulhu Mythos"),
  realityCheck: flag.describe("The insane make a Sanity check for 0/1"),
  check: skill.describe("A skill check, whose failures are counted"),
  difficulty: difficulty.describe("Of the check (regular)"),
  psychoanalysis: numberOrText("an investigator's name, or a skill such as 60", String).describe(
    "Who treats the temporarily insane: an investigator, or an outsider's skill",
  ),
  trigger: choice(TRIGGERS, "a trigger").describe("Whose object is present during a check or Psychoanalysis"),
  recover: roll.describe("SAN awarded, such as 1d6"),
  selfHelp: flag.describe("A Sanity check for +1d6, or -1"),
  keyConnection: flag.describe("A bonus die on self-help"),
  care: choice(CARES, "a kind of care").describe("The end of a month of private care, or in an institution"),
  endChapter: flag.describe("Indefinite insanity ends"),
};

/** An event, or a group of them. */
export interface WrittenEvent extends Optional<typeof EVENT_FIELDS> {
  readonly events?: readonly WrittenEvent[];
}

function eventsNested(depth: number): z.ZodType<readonly WrittenEvent[]> {
  const group = depth > 0 && { events: eventsNested(depth - 1).describe("A group of events, to repeat as one") };
  return list(fields({ ...EVENT_FIELDS, ...group }) as z.ZodType<WrittenEvent>, LIMITS.events, "events");
}

/** A timeline's events. A group may hold groups, as a campaign holds chapters that hold weeks. */
export const eventList = eventsNested(2);

/** The skills that its checks name. */
export function skillsChecked(events: readonly WrittenEvent[]): string[] {
  return events.flatMap((event) => event.check ?? skillsChecked(event.events ?? []));
}
