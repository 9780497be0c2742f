import { SAN_BANDS } from "../../sim/sanity/bands.js";
import { dayOf, hourOf } from "../../sim/sanity/time.js";
import { COURSE, INSANITIES, STATES_OF_MIND, type Insanity } from "../../sim/sanity/timeline-score.js";
import type { SanityScenario } from "../../sim/scenario/sanity.js";
import type { Figures } from "../metrics/result.js";
import { mixture, quantileOf } from "../statistics/distribution.js";

/** These bound a tally, and the JSON, however long the timeline and large the party. */
const MOST_CHECKPOINTS = 120;
const LEAST_CHECKPOINTS = 6;
const CHECKPOINTS_IN_ALL = 600;
const MOST_CAUSES = 20;

export const SAN_QUANTILES = { p5: 0.05, p25: 0.25, median: 0.5, p75: 0.75, p95: 0.95 } as const;

/** How things stand after one event. The states of mind, and `gone` for the dead and the taken, are shares that add up to 1. */
export interface Standing extends Readonly<Record<(typeof STATES_OF_MIND)[number], number>> {
  /** How many events have happened: 0 at the start. */
  readonly event: number;
  readonly day: number;
  readonly hour: number;
  /** The share that is neither permanently insane nor gone. */
  readonly playable: number;
  /** The shares in each of `SAN_BANDS`, which add up to 1. */
  readonly bands: readonly number[];
  readonly san: Readonly<Record<"mean" | keyof typeof SAN_QUANTILES, number>>;
}

/** The shares for whom one written event, at any of its times, is the first to bring each kind of insanity. */
export interface Cause extends Readonly<Record<Insanity, number>> {
  /** Its place among the written events, from 0, groups aside. */
  readonly happening: number;
}

export interface Course {
  readonly standings: readonly Standing[];
  /** The worst first. */
  readonly causes: readonly Cause[];
}

/** The start and every event; of a long timeline, events spread evenly up to its last. */
export function checkpointsOf({ events, investigators }: SanityScenario): number[] {
  const room = Math.max(LEAST_CHECKPOINTS, Math.floor(CHECKPOINTS_IN_ALL / investigators.length));
  const count = Math.min(events.length, MOST_CHECKPOINTS, room);
  return Array.from({ length: count + 1 }, (_, at) => Math.round((at * events.length) / count));
}

/** Sums of shares stray in the last digits. */
const tidy = (value: number): number => Number(value.toPrecision(10));

function sharesBy<Key extends string>(
  keys: readonly Key[],
  share: (key: Key, at: number) => number | undefined,
): Record<Key, number> {
  return Object.fromEntries(keys.map((key, at) => [key, tidy(share(key, at) ?? 0)])) as Record<Key, number>;
}

/** The course of one picked at random from those named, from a run with checkpoints. */
export function courseOf(names: readonly string[], scenario: SanityScenario, { distributions }: Figures): Course {
  const shares = (label: (name: string) => string): number[] =>
    mixture(names.map((name) => distributions[label(name)]!));
  const standings = scenario.checkpoints!.map((event, at): Standing => {
    const { time } = scenario.events[Math.max(0, event - 1)]!;
    const sans = shares((name) => COURSE.san(at, name));
    const states = shares((name) => COURSE.state(at, name));
    const minds = sharesBy(STATES_OF_MIND, (_, state) => states[state]);
    const quantiles = Object.keys(SAN_QUANTILES) as (keyof typeof SAN_QUANTILES)[];
    const san = {
      mean: tidy(sans.reduce((sum, share, value) => sum + share * value, 0)),
      ...sharesBy(quantiles, (name) => quantileOf(sans, SAN_QUANTILES[name])),
    };
    const playable = tidy(minds.sane + minds.temporary + minds.indefinite);
    return {
      event,
      day: dayOf(time),
      hour: hourOf(time),
      ...minds,
      playable: minds.permanent + minds.gone === 0 ? 1 : playable,
      san,
      bands: SAN_BANDS.map((least, band) =>
        tidy(sans.slice(least, SAN_BANDS[band + 1]).reduce((sum, share) => sum + share, 0)),
      ),
    };
  });
  const blamed = INSANITIES.map((kind) => shares((name) => COURSE.cause(kind, name)));
  const causes = scenario.happenings
    .map((_, happening): Cause => ({ happening, ...sharesBy(INSANITIES, (_kind, at) => blamed[at]![happening]) }))
    .filter((cause) => INSANITIES.some((kind) => cause[kind] > 0))
    .sort((a, b) => b.indefinite + b.permanent - a.indefinite - a.permanent || b.temporary - a.temporary);
  return { standings, causes: causes.slice(0, MOST_CAUSES) };
}
