import type { Metric } from "../../analysis/metrics/result.js";
import type { Axis } from "../../analysis/sweep/grid.js";
import type { Chart } from "../report.js";
import { valueLabel } from "../words.js";
import type { Layer } from "./bars.js";
import { framed, label, labelsByPlace, labelWidth, type Caption } from "./frame.js";

const ROW_HEIGHT = 28;
const LEAST_HEIGHT = 140;
const MOST_HEIGHT = 420;
const AXIS_ROOM = 60;
const LABEL_ROOM = 90;
/** Not the theme's ink and paper, which a dark page swaps: the cells keep their colours. */
const [ON_LIGHT, ON_DARK] = ["#000000", "#fefefe"];

export interface HeatMap {
  readonly across: Axis;
  readonly up: Axis;
  /** Column by column. */
  readonly figures: readonly (Metric | undefined)[];
  /** What the colours measure. */
  readonly title: string;
}

function cellWords({ kind, value }: Metric): string {
  if (kind === "mean") return value.toFixed(value < 10 ? 1 : 0);
  return value > 0 && value < 0.005 ? "<1" : value < 1 && value >= 0.995 ? ">99" : (100 * value).toFixed(0);
}

/** Labels every so many values, so that they never touch. */
function axisOf({ path, values }: Axis, length: number, sizeOf: (text: string) => number): object {
  const labels = values.map((value) => label(valueLabel(value), LABEL_ROOM));
  const every = Math.ceil((Math.max(...labels.map(sizeOf)) + 6) / (length / values.length));
  const shown = [...values.keys()].filter((place) => place % every === 0);
  const bare = { labelAngle: 0, domain: false, ticks: false, labelPadding: 5 };
  return { title: label(path, length), values: shown, labelExpr: labelsByPlace(labels), ...bare };
}

/** One figure over two paths. The cells hold their figures where there is room. */
export function heatMap(caption: Caption, { across, up, figures, title }: HeatMap): Chart {
  const rows = up.values.length;
  const height = Math.min(MOST_HEIGHT, Math.max(LEAST_HEIGHT, rows * ROW_HEIGHT));
  const known = figures.flatMap((figure, at) => (figure ? [{ figure, x: Math.floor(at / rows), y: at % rows }] : []));
  const least = Math.min(...known.map(({ figure }) => figure.value));
  const most = Math.max(least + 1e-9, ...known.map(({ figure }) => figure.value));
  const format = known[0]?.figure.kind === "chance" ? "~%" : "~f";
  return framed(caption, (room) => {
    const width = room - AXIS_ROOM;
    const worded = width / across.values.length >= 26 && height / rows >= 16;
    const values = known.map(({ figure, x, y }) => {
      const ink = figure.value - least > 0.55 * (most - least) ? ON_LIGHT : ON_DARK;
      return { x, y, value: figure.value, ...(worded && { words: cellWords(figure), ink }) };
    });
    const legend = { title: label(title, room), format, gradientLength: 240, gradientThickness: 10, titleLimit: 0 };
    const scale = { scheme: "viridis", domain: [least, most] as [number, number] } as const;
    const colour = { field: "value", type: "quantitative", scale, legend: { ...legend, tickCount: 4 } } as const;
    const layer: Layer[] = [{ mark: "rect", encoding: { fill: colour } }];
    if (worded)
      layer.push({
        mark: "text",
        encoding: { text: { field: "words" }, color: { field: "ink", type: "nominal", scale: null } },
      });
    const places = ({ values: all }: Axis): number[] => [...all.keys()];
    return {
      height,
      data: { values },
      encoding: {
        x: { field: "x", type: "ordinal", scale: { domain: places(across) }, axis: axisOf(across, width, labelWidth) },
        y: {
          field: "y",
          type: "ordinal",
          scale: { domain: places(up), reverse: true },
          axis: axisOf(up, height, () => 12),
        },
      },
      layer,
    };
  });
}
