import type { Character } from "../rules/character.js";
import { MOST_TEMPORARY_HOURS } from "../rules/sanity.js";
import { lossOf, type Happening, type Timeline } from "../scenario/sanity.js";
import {
  BOUTS_HAD,
  CHECKS_FAILED,
  DAY_MARGIN,
  INDEFINITE,
  MANIAS,
  PHOBIAS,
  SAN,
  SOOTHED,
  TEMPORARY_HOURS,
  type CharacterSlot,
} from "../state/slots.js";
import { dayOf } from "./time.js";

/** What the events after one event can still ask of one mind. The solver forgets the rest. */
export interface Outlook {
  /** Whether more SAN can be lost today. */
  readonly lossToday: boolean;
  /** Whether indefinite insanity can end today. */
  readonly releaseToday: boolean;
  /** A bit for each of the coming hours in which anything happens, from the present one. */
  readonly busyHours: number;
  /** The kinds of creature that will be met again, and the tomes that will be opened. */
  readonly awaited: ReadonlySet<CharacterSlot>;
  /** Whether the object of a phobia or mania will be present. */
  readonly triggers: boolean;
}

const NOTHING: Outlook = { lossToday: false, releaseToday: false, busyHours: 1, awaited: new Set(), triggers: false };

/** The outlook after each event. */
export function outlooksOf({ happenings, events }: Timeline, who: Character): Outlook[] {
  const outlooks = [NOTHING];
  for (let at = events.length - 1; at > 0; at--) {
    const { time, happening } = events[at]!;
    const { time: earlier } = events[at - 1]!;
    const then = including(happenings[happening]!, who, outlooks.at(-1)!);
    const sameDay = dayOf(time) === dayOf(earlier);
    const gap = Math.min(time - earlier, MOST_TEMPORARY_HOURS);
    outlooks.push({
      ...then,
      lossToday: sameDay && then.lossToday,
      releaseToday: sameDay && then.releaseToday,
      busyHours: 1 | ((then.busyHours << gap) % (1 << MOST_TEMPORARY_HOURS)),
    });
  }
  return outlooks.reverse();
}

/** Where a mind keeps what it has had to do with this event's creature or tome. */
export function memoryOf(happening: Happening, { trial }: Character): CharacterSlot | undefined {
  if (happening.type === "tome") return trial.tomes.get(happening.tome.name.toLowerCase());
  return happening.type === "shock" && happening.creature !== undefined
    ? trial.familiarity(happening.creature)
    : undefined;
}

function including(happening: Happening, who: Character, later: Outlook): Outlook {
  const { type } = happening;
  if (type === "psychoanalysis")
    return happening.by === who.name && happening.trigger ? { ...later, triggers: true } : later;
  if (!happening.who.includes(who.name)) return later;
  if (type === "check") return happening.trigger ? { ...later, triggers: true } : later;
  if (type === "care" || type === "chapter ends" || type === "self-help") return { ...later, releaseToday: true };
  if (!lossOf(happening) && type !== "reality check") return later;
  const met = memoryOf(happening, who);
  const awaited = met !== undefined && !later.awaited.has(met) ? new Set([...later.awaited, met]) : later.awaited;
  return { ...later, lossToday: true, awaited };
}

/** Wipes what makes no difference from here on, so that minds with the same future become one state. */
export function forget({ state, trial, scene }: Character, outlook: Outlook): void {
  const ahead = state[SAN] === 0 ? NOTHING : outlook;
  state[PHOBIAS] = ahead.triggers ? Math.min(1, state[PHOBIAS]) : 0;
  state[MANIAS] = ahead.triggers ? Math.min(1, state[MANIAS]) : 0;
  state[BOUTS_HAD] = state[CHECKS_FAILED] = 0;
  // An effect may bring a shock, or ask about the mind, at any time.
  if (scene.uses.choices) return;
  if (state[SAN] === 0) state[INDEFINITE] = state[SOOTHED] = state[TEMPORARY_HOURS] = 0;
  if (!ahead.lossToday || (state[INDEFINITE] !== 0 && !ahead.releaseToday)) state[DAY_MARGIN] = 0;
  // The fewest hours that cover the same events.
  state[TEMPORARY_HOURS] =
    32 - Math.clz32(ahead.busyHours % (1 << Math.min(state[TEMPORARY_HOURS], MOST_TEMPORARY_HOURS)));
  for (const slot of trial.familiarities.values()) if (!ahead.awaited.has(slot)) state[slot] = 0;
  for (const slot of trial.tomes.values()) if (!ahead.awaited.has(slot)) state[slot] = 0;
}

/** The investigators, in sets that have no bearing on each other. Psychoanalysis joins two, and an effect may join all. */
export function circlesOf(
  { happenings }: Timeline,
  characters: readonly Character[],
  joinsAll: boolean,
): Character[][] {
  if (joinsAll) return [[...characters]];
  let circles = characters.map((who) => [who]);
  for (const happening of happenings) {
    if (happening.type !== "psychoanalysis" || typeof happening.by !== "string") continue;
    const names = [happening.by, ...happening.who];
    const joined = circles.filter((circle) => circle.some(({ name }) => names.includes(name)));
    circles = [...circles.filter((circle) => !joined.includes(circle)), joined.flat()];
  }
  return circles;
}
