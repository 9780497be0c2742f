import type { Standing } from "../../analysis/run/course.js";
import { HOURS_A_DAY } from "../../sim/sanity/time.js";
import { STATES_OF_MIND } from "../../sim/sanity/timeline-score.js";
import type { Layer } from "../charts/bars.js";
import { colourByPlace, framed, percentAxis, type Caption, type Series } from "../charts/frame.js";
import { BANDS, INK, STATE_COLOURS } from "../charts/theme.js";
import type { Chart } from "../report.js";

const HEIGHT = 200;
/** A legend starts where the plot does, this far in. */
export const Y_AXIS = 55;
/** Over fewer days than this, events would crowd into a few hours of an axis of time. */
const DAYS_FOR_A_CALENDAR = 7;

export const STATE_SERIES: Record<(typeof STATES_OF_MIND)[number], Series> = {
  sane: { label: "Sane", colour: STATE_COLOURS.well },
  temporary: { label: "Temporary insanity", colour: STATE_COLOURS.insane },
  indefinite: { label: "Indefinite insanity", colour: STATE_COLOURS.indefinite },
  permanent: { label: "Permanent insanity", colour: STATE_COLOURS.permanent },
  gone: { label: "Dead or taken", colour: STATE_COLOURS.dead },
};

const WHOLE_TICKS = { format: ",d", tickMinStep: 1, grid: false } as const;

function eventAxis(events: number, room: number): object {
  const tickCount = Math.min(events, Math.round(room / 50));
  return { title: "Events so far", ...WHOLE_TICKS, tickCount };
}

/** SAN as the median within two bands: by day, or by event where the days are few. */
export function fanChart(caption: Caption, standings: readonly Standing[], most: number): Chart {
  const [first, last] = [standings[0]!, standings.at(-1)!];
  const byDay = last.day - first.day >= DAYS_FOR_A_CALENDAR;
  const placed = standings.map(({ event, day, hour, san }, order) => ({
    order,
    at: !byDay ? event : order === 0 ? day : day + hour / HOURS_A_DAY,
    ...san,
  }));
  // The last step needs some width to be seen.
  const end = byDay ? last.day + 1 + (last.day - first.day) / 50 : last.event;
  const values = byDay ? [...placed, { ...placed.at(-1)!, order: placed.length, at: end }] : placed;
  const interpolate = byDay ? "step-after" : "linear";
  const y = { type: "quantitative" as const, scale: { domain: [0, most] }, axis: { title: "SAN", tickCount: 5 } };
  const band = (low: string, high: string, color: string): Layer => ({
    mark: { type: "area", interpolate, color, opacity: BANDS.opacity },
    encoding: { y: { ...y, field: low }, y2: { field: high } },
  });
  return framed(caption, (room) => ({
    height: HEIGHT,
    data: { values },
    encoding: {
      x: {
        field: "at",
        type: "quantitative",
        scale: { domain: [placed[0]!.at, end], nice: false },
        axis: byDay ? { title: "Day", ...WHOLE_TICKS, tickCount: Math.round(room / 70) } : eventAxis(last.event, room),
      },
    },
    layer: [
      band("p5", "p95", BANDS.outer),
      band("p25", "p75", BANDS.inner),
      { mark: { type: "line", interpolate, color: INK, strokeWidth: 2 }, encoding: { y: { ...y, field: "median" } } },
    ],
  }));
}

/** A column for each event, split among the states of mind, with the worst at the foot. */
export function statesChart(caption: Caption, standings: readonly Standing[]): Chart {
  const states = STATES_OF_MIND.filter((state) => standings.some((standing) => standing[state] > 0)).toReversed();
  const values = standings.slice(1).flatMap((standing, at) => {
    let top = 0;
    const [from, to] = [standings[at]!.event + 0.5, standing.event + 0.5];
    return states.map((state, part) => ({ from, to, part, foot: top, top: (top += standing[state]) }));
  });
  const events = standings.at(-1)!.event;
  const series = states.map((state) => STATE_SERIES[state]);
  return framed(caption, (room) => {
    const color = colourByPlace("part", series, room - Y_AXIS);
    return {
      height: HEIGHT,
      data: { values },
      // An outline of its own colour hides the seams between columns.
      mark: { type: "rect", strokeWidth: 0.5, clip: true },
      encoding: {
        x: {
          field: "from",
          type: "quantitative",
          scale: { domain: [0.5, events + 0.5], nice: false, zero: false },
          axis: eventAxis(events, room),
        },
        x2: { field: "to" },
        y: {
          field: "foot",
          type: "quantitative",
          scale: { domain: [0, 1] },
          axis: percentAxis("Share of investigators", HEIGHT),
        },
        y2: { field: "top" },
        fill: color,
        stroke: color,
      },
      transform: [{ filter: "datum.top > datum.foot" }],
    };
  });
}
