import type { Estimate, Metric } from "../../analysis/metrics/result.js";
import type { Chart } from "../report.js";
import { valueLabel } from "../words.js";
import type { Layer } from "./bars.js";
import { colourByPlace, framed, label, labelsByPlace, percentAxis, type Caption, type Series } from "./frame.js";
import { INK } from "./theme.js";

const HEIGHT = 220;
/** More points than this would hide the line. */
const MOST_DOTS = 40;
const AXIS_ROOM = 60;

export interface LinePoint {
  readonly at: unknown;
  readonly figure: Estimate;
  /** Its place in `series`. */
  readonly series?: number;
}

export interface Line {
  readonly points: readonly LinePoint[];
  readonly kind: Metric["kind"];
  readonly titles: { readonly x: string; readonly y: string };
  /** What the colours of the dots mean, where they differ. */
  readonly series?: readonly Series[];
  /** Drawn across as a dashed line. */
  readonly limit?: number;
}

type X = NonNullable<Extract<Layer, { mark: unknown }>["encoding"]>["x"];

/** Numbers stand where they belong on a scale, and other values side by side. */
function xOf({ points, titles }: Line, numeric: boolean, room: number): X {
  const title = label(titles.x, room - AXIS_ROOM);
  if (!numeric) {
    const labels = points.map(({ at }) => label(valueLabel(at), Math.max(40, (room - AXIS_ROOM) / points.length - 8)));
    const axis = { title, labelAngle: 0, labelOverlap: true, labelExpr: labelsByPlace(labels) };
    return { field: "x", type: "ordinal", axis };
  }
  const ticks = points.length <= 12 ? { values: points.map(({ at }) => Number(at)) } : { tickMinStep: 1 };
  const scale = { zero: false, nice: false, padding: 12 };
  return { field: "x", type: "quantitative", scale, axis: { title, format: "d", grid: false, ...ticks } };
}

/** One figure along one path, with its interval as a band. */
export function lineChart(caption: Caption, line: Line): Chart {
  const { points, kind, titles, series, limit } = line;
  const numeric = points.every(({ at }) => typeof at === "number");
  const title = label(titles.y, HEIGHT);
  const y = { type: "quantitative", axis: kind === "chance" ? percentAxis(title, HEIGHT) : { title } } as const;
  const values = points.map(({ at, figure, series: part = 0 }, place) => ({
    x: numeric ? at : place,
    part,
    ...figure,
  }));
  return framed(caption, (room) => {
    const x = xOf(line, numeric, room);
    const onLine = { x, y: { ...y, field: "value" } };
    const layer: Layer[] = [
      { mark: { type: "area", opacity: 0.25 }, encoding: { x, y: { ...y, field: "low" }, y2: { field: "high" } } },
      { mark: { type: "line", strokeWidth: 1.5 }, encoding: onLine },
    ];
    if (limit !== undefined)
      layer.push({
        data: { values: [{ limit }] },
        mark: { type: "rule", strokeDash: [5, 4], color: INK },
        encoding: { y: { ...y, field: "limit" } },
      });
    const few = points.length <= MOST_DOTS;
    if (few || series)
      layer.push({
        mark: { type: "circle", size: few ? 50 : 14, opacity: 1 },
        encoding: { ...onLine, ...(series && { color: colourByPlace("part", series, room) }) },
      });
    return { height: HEIGHT, data: { values }, layer };
  });
}
