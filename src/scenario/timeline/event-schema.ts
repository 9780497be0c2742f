import * as z from "zod";
import { SANITY_LOSSES, type CatalogSight } from "../../../sim/catalog/sanity-losses.js";
import { TOMES } from "../../../sim/catalog/tomes.js";
import { parseLoss } from "../../../sim/dice/parse-dice.js";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { CARES, TRIGGERS } from "../../../sim/scenario/sanity.js";
import { didYouMean, fold, namesOf, quote } from "../../../sim/suggest.js";
import { difficulty } from "../schema/entry-schema.js";
import { fields, list, shorthand, type Optional } from "../schema/shapes.js";
import { skillName } from "../schema/skills.js";
import { choice, flag, isNone, numberOrText, roll, skill, text, whole } from "../schema/values.js";
import { clockHour, parseRate, parseSpan } from "./spans.js";

export const LAST_DAY = 100_000;

export function usualLoss(typed: string): CatalogSight | undefined {
  return SANITY_LOSSES.find(({ name }) => fold(name) === fold(typed));
}

function checkLoss(typed: string): void {
  if (usualLoss(typed)) return;
  if (/[\d/]/.test(typed)) return void parseLoss(typed);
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

export const replace = flag.describe("An investigator who is lost for good is followed by a fresh copy of the sheet");

const tome = fields({
  name: text().describe("What reports call it, and what tells it from other tomes"),
  use: choice(namesOf(TOMES), "a tome of the catalogue").describe("A catalogue tome; fields beside it win"),
  loss: roll.describe("SAN lost with no check, at the first reading and at each full study"),
  initial: whole(0, 99).describe("Cthulhu Mythos from the first reading"),
  full: whole(0, 99).describe("Cthulhu Mythos from a full study"),
  rating: whole(0, 100).describe("With this much Cthulhu Mythos, a study gives only the initial gain (no limit)"),
  language: numberOrText("a language, a percentage or none", String).describe("What the first reading rolls (none)"),
  weeks: whole(0, LAST_DAY).describe("A note of how long a full study takes; its event's day says when it ends"),
});

const spell = fields({
  name: text().describe("What reports call it"),
  use: text().describe("A spell of the caster's, or of the catalogue; fields beside it win"),
  points: whole(1, LIMITS.dice).describe("Magic points put into a catalogue spell that takes any number"),
  magicPoints: whole(0).describe("Cost in magic points; any shortfall comes off hit points"),
  sanityCost: roll.describe("SAN that the caster loses, with no check"),
});

export type WrittenTome = z.output<typeof tome>;
export type WrittenCasting = z.output<typeof spell>;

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
  loss: numberOrText("a Sanity loss such as 1/1d6", checkLoss).describe(
    "Such as 1/1d6; 1d10, with no check; or a usual loss by name",
  ),
  creature: text().describe("A kind that one gets used to; one from the catalogue brings its loss and mythos"),
  mythos: flag.describe("A bout that this loss brings teaches Cthulhu Mythos"),
  learn: roll.describe("Cthulhu Mythos gained, alone or after a loss"),
  tome: shorthand("use", tome).describe("The first reading of a tome: one of the catalogue, or its figures"),
  study: flag.describe("A full study of the tome ends"),
  cast: shorthand("use", spell).describe("The cost of a spell: the caster's own, one of the catalogue, or its figures"),
  realityCheck: flag.describe("The insane make a Sanity check for 0/1"),
  check: skill.describe("A skill check, whose failures are counted"),
  difficulty: difficulty.describe("Of the check, or of a tome's language roll (regular)"),
  psychoanalysis: numberOrText("an investigator's name, or a skill such as 60", String).describe(
    "Who treats the temporarily insane: an investigator, or an outsider's skill",
  ),
  trigger: choice(TRIGGERS, "a trigger").describe(
    "Whose object is present during a check, Psychoanalysis, or a story's fight or chase",
  ),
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

/** The names under which a sheet may have a tome's language: `language (latin)`, or plain `latin`. */
export function languagesOf({
  use,
  language = TOMES.find(({ name }) => name === use)?.language,
}: WrittenTome): string[] {
  if (typeof language !== "string" || isNone(language)) return [];
  const bare = skillName(language).replace(/^language \((.+)\)$/, "$1");
  return [`language (${bare})`, bare];
}

/** The skills that its checks and tomes name. */
export function skillsChecked(events: readonly WrittenEvent[]): string[] {
  return events.flatMap(
    ({ check, tome: read, events: group = [] }) => check ?? (read ? languagesOf(read) : skillsChecked(group)),
  );
}
