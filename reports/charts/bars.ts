import type { Estimate } from "../../analysis/metrics/result.js";
import { percent } from "../figures.js";
import { plain, wrap } from "../lines.js";
import type { Chart } from "../report.js";
import {
  colourByPlace,
  framed,
  label,
  labelWidth,
  percentAxis,
  type Body,
  type Caption,
  type Series,
} from "./frame.js";
import { COLOURS, PAPER } from "./theme.js";

const ROW_HEIGHT = 38;
export const THICKNESS = 14;
/** Each row's words stand over its bar, so that a long name has the whole width even on a phone. */
export const BAR_OFFSET = 8;
const WORDS_OFFSET = -8;
const MARGIN = 8;
const LINE_HEIGHT = 14;
const MOST_LINES = 3;

export type Layer = Extract<Body, { layer: unknown }>["layer"][number];

const WHOLE_RANGE = { domain: [0, 1], format: "~%" } as const;

/** Rows of bars, from 0 to 100% unless told. Each datum has its `row` and the `words` over it; `layers` draw the bars. */
export function rowsBody(
  rows: number,
  values: readonly { readonly words: string }[],
  layers: Layer[],
  axisTitle: string,
  room: number,
  { domain, format }: { readonly domain: readonly [number, number]; readonly format: string } = WHOLE_RANGE,
): Body {
  const more = Math.max(0, ...values.map((datum) => datum.words.split("\n").length - 1));
  // Wrapped words grow upwards, away from their bar.
  const wrapped = {
    lineBreak: "\n",
    lineHeight: LINE_HEIGHT,
    dy: { expr: `${WORDS_OFFSET} - ${LINE_HEIGHT} * (length(split(datum.words, "\\n")) - 1)` },
  };
  const words: Layer = {
    mark: { type: "text", align: "left", x: 0, dy: WORDS_OFFSET, ...(more > 0 && wrapped) },
    encoding: { text: { field: "words" } },
  };
  const axis = { ...percentAxis(axisTitle, room), format, grid: false };
  const scaled = layers.map((layer) => ({
    ...layer,
    encoding: { ...layer.encoding, x: { ...layer.encoding?.x, type: "quantitative", scale: { domain }, axis } },
  }));
  return {
    height: rows * (ROW_HEIGHT + more * LINE_HEIGHT),
    data: { values },
    encoding: { y: { field: "row", type: "ordinal", axis: null, scale: { paddingInner: 0, paddingOuter: 0 } } },
    layer: [...(scaled as Layer[]), words],
  };
}

/** Wrapped where they are long, and cut only where that would take too many lines. */
export function rowWords(name: string, figure: string, room: number): string {
  const ending = `: ${plain(figure)}`;
  const width = room - MARGIN;
  const linesOf = (text: string): string[] => wrap(text + ending, width, labelWidth);
  const lines = linesOf(plain(name));
  return (lines.length <= MOST_LINES ? lines : linesOf(label(name, 2 * width - labelWidth(ending)))).join("\n");
}

export interface Bar {
  readonly label: string;
  readonly chance: Estimate;
  readonly colour?: string;
}

/** One bar for each chance, with its figure, and its interval where it was sampled. */
export function barChart(caption: Caption, bars: readonly Bar[], axisTitle: string): Chart {
  return framed(caption, (room) => {
    const values = bars.map(({ label: name, chance, colour = COLOURS.blue }, row) => ({
      row,
      words: rowWords(name, percent(chance), room),
      ...chance,
      colour,
    }));
    const layers: Layer[] = [
      {
        mark: { type: "bar", size: THICKNESS, yOffset: BAR_OFFSET },
        encoding: { x: { field: "value", stack: null }, color: { field: "colour", type: "nominal", scale: null } },
      },
    ];
    if (bars.some(({ chance }) => !chance.exact))
      layers.push({
        mark: { type: "rule", strokeWidth: 2, yOffset: BAR_OFFSET },
        encoding: { x: { field: "low" }, x2: { field: "high" } },
      });
    return rowsBody(bars.length, values, layers, axisTitle, room);
  });
}

export interface Stack {
  readonly label: string;
  /** Follows the label, and is never cut short. */
  readonly figure: string;
  /** One for each series. */
  readonly shares: readonly number[];
}

/** A bar for each stack, split among the series, on a scale up to `most`. A series that is empty throughout is left out. */
export function stackedChart(
  caption: Caption,
  series: readonly Series[],
  stacks: readonly Stack[],
  axisTitle: string,
  most = 1,
): Chart {
  const used = [...series.keys()].filter((place) => stacks.some(({ shares }) => (shares[place] ?? 0) > 0));
  const legend = used.map((place) => series[place]!);
  return framed(caption, (room) => {
    const values = stacks.flatMap(({ label: name, figure, shares }, row) => {
      let end = 0;
      return used.map((place, part) => ({
        row,
        words: part === 0 ? rowWords(name, figure, room) : "",
        part,
        start: end,
        end: (end += shares[place] ?? 0),
      }));
    });
    const color = { ...colourByPlace("part", legend, room), ...(series.length === 1 && { legend: null }) };
    const parts: Layer = {
      mark: { type: "bar", size: THICKNESS, yOffset: BAR_OFFSET, stroke: PAPER, strokeWidth: 0.5 },
      encoding: { x: { field: "start" }, x2: { field: "end" }, color },
    };
    return rowsBody(stacks.length, values, [parts], axisTitle, room, { ...WHOLE_RANGE, domain: [0, most] });
  });
}

/** The same for stacks that are parts of a whole, on a scale that the longest nearly fills. */
export function partsChart(
  caption: Caption,
  series: readonly Series[],
  stacks: readonly Stack[],
  axisTitle: string,
): Chart {
  const longest = Math.max(...stacks.map(({ shares }) => shares.reduce((sum, share) => sum + share, 0)));
  return stackedChart(caption, series, stacks, axisTitle, Math.min(1, 1.1 * longest));
}
