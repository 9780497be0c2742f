import { formatDice, isRolled } from "../../sim/dice/dice.js";
import { maximumSanity } from "../../sim/rules/derived.js";
import { dayOf, hourOf, HOURS_A_DAY } from "../../sim/sanity/time.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Happening, SanityScenario, Timeline } from "../../sim/scenario/sanity.js";
import { groupsOf } from "../groups.js";
import type { Block, Section } from "../report.js";
import { happeningWords, timeWords } from "../scenes/happening-words.js";
import { counted, listed, present, SEE_ALL, whole } from "../words.js";
import { campaignRulings } from "./campaign.js";
import { positionLines } from "./position.js";

const MOST_TERMINAL_ROWS = 16;
const MOST_NAMES = 4;

export function momentWords(time: number): string {
  return timeWords({ day: dayOf(time), hour: hourOf(time) });
}

/** The times at which each written event happens. */
export function timesOf({ happenings, events }: Timeline): number[][] {
  const times = happenings.map((): number[] => []);
  for (const { time, happening } of events) times[happening]!.push(time);
  return times;
}

export function howOften(times: number): string {
  return times === 1 ? "once" : times === 2 ? "twice" : `${whole(times)} times`;
}

function repeatWords(times: readonly number[]): string {
  const count = howOften(times.length);
  if (times.length === 1) return count;
  const gaps = [...new Set(times.slice(1).map((time, at) => time - times[at]!))].sort((a, b) => a - b);
  if (gaps.at(-1) === 0) return `${count} in that hour`;
  const inDays = gaps.every((gap) => gap % HOURS_A_DAY === 0);
  const sizes = gaps.map((gap) => (inDays ? gap / HOURS_A_DAY : gap));
  const regular = times.length > 2 && gaps[0]! > 0 && sizes.at(-1)! - sizes[0]! <= 1;
  const unit = inDays ? "day" : "hour";
  const every = sizes.join() === "1" ? unit : `${sizes.join(" or ")} ${unit}s`;
  return `${count}${regular ? `, every ${every}` : ""}, to day ${dayOf(times.at(-1)!)}`;
}

function whoWords({ who, onlyInsane }: Happening, everyone: number): string {
  const few = who.length > MOST_NAMES ? [...who.slice(0, MOST_NAMES - 1), `${who.length - MOST_NAMES + 1} more`] : who;
  return `${who.length === everyone && everyone > 1 ? "everyone" : listed(few)}${onlyInsane ? ", if insane" : ""}`;
}

/** A row for each written event, in the order in which they begin. */
export function timelineBlock(timeline: Timeline, everyone: number): Block {
  const times = timesOf(timeline);
  const order = [...new Set(timeline.events.map(({ happening }) => happening))];
  const repeats = order.length < timeline.events.length;
  const some = timeline.happenings.some(({ who, onlyInsane }) => onlyInsane || who.length < everyone);
  const head = present([repeats ? "First" : "When", "Event", some && "Who", repeats && "Happens"]);
  const rows = order.map((at) =>
    present([
      momentWords(times[at]![0]!),
      happeningWords(timeline.happenings[at]!),
      some && whoWords(timeline.happenings[at]!, everyone),
      repeats && repeatWords(times[at]!),
    ]),
  );
  const table = { head, rows, wordColumns: head.length };
  const unshown = rows.length - MOST_TERMINAL_ROWS;
  if (unshown <= 2) return { table };
  const few = { ...table, rows: rows.slice(0, MOST_TERMINAL_ROWS) };
  return { table, brief: [{ table: few }, { paragraph: `${whole(unshown)} more rows: ${SEE_ALL}` }] };
}

function mindCells({ pow, int, san, mythos }: Combatant): string[] {
  const start = san === undefined && isRolled(pow) ? "POW" : Math.min(san ?? pow.flat, maximumSanity(mythos));
  return [formatDice(pow), formatDice(int), String(start), String(mythos)];
}

function rulings({ happenings, investigators, rules }: SanityScenario): string[] {
  const has = (...types: Happening["type"][]): boolean => happenings.some(({ type }) => types.includes(type));
  const spenders = groupsOf(investigators.filter(({ tactics }) => rules.luck !== "none" && tactics.luckLimit > 0));
  return present([
    "A fifth of SAN lost between one midnight and the next brings indefinite insanity. The fifth is of SAN as that day began.",
    !has("chapter ends", "care") &&
      !happenings.some((one) => one.type === "self-help" && one.keyConnection) &&
      "No chapter ends and nobody is in care, so indefinite insanity is never lifted.",
    "A bout of madness is over before the next event, and nobody withdraws from a horror.",
    has("care", "self-help") && "SAN lost to a setback in care or self-help brings no bout.",
    has("psychoanalysis") && "Psychoanalysis calms the temporarily insane until their next bout.",
    ...campaignRulings(happenings, investigators, "event"),
    ...spenders.map(({ name, members }) => `${name} spends up to ${members[0].tactics.luckLimit} Luck at a time.`),
  ]);
}

/** The timeline and those in it: the sections of any report on sanity. */
export function sanityAssumptions(scenario: SanityScenario): Section[] {
  const { investigators, events } = scenario;
  const days = dayOf(events.at(-1)!.time) - dayOf(events[0]!.time) + 1;
  const rows = groupsOf(investigators).map(({ name, members }) => [name, ...mindCells(members[0])]);
  return [
    {
      heading: `The timeline, as understood: ${counted(events.length, "event")} in ${counted(days, "day")}`,
      blocks: [timelineBlock(scenario, investigators.length)],
    },
    {
      heading: "The investigators, as understood",
      blocks: [{ table: { head: ["Investigator", "POW", "INT", "SAN", "Mythos"], rows } }],
      detail: true,
    },
    { heading: "What was assumed", blocks: [{ list: [...positionLines(investigators), ...rulings(scenario)] }] },
  ];
}
