import type { TopLevelSpec } from "vega-lite";
import { plain, shortened, wrap } from "../lines.js";
import type { Chart } from "../report.js";
import { textWidth } from "./text-width.js";
import { LABEL_SIZE, THEME, TITLE_SIZE } from "./theme.js";

const PADDING = 4;

export interface Caption {
  /** The chart's file name. */
  readonly name: string;
  readonly finding: string;
  /** Under the title: whether the figures are exact or sampled, and how to read the marks. */
  readonly note: string;
}

/** A single or layered view with its data and the height of its plot. */
export type Body = Omit<Extract<TopLevelSpec, { layer: unknown }>, "width"> | Extract<TopLevelSpec, { mark: unknown }>;

/**
 * Gives a chart the theme, its finding as a wrapped title, and a picture exactly as wide as was asked. `body` is told
 * the room inside the padding. Users' names belong in data, by way of `label`, and never in a field's name.
 */
export function framed({ name, finding, note }: Caption, body: (room: number) => Body): Chart {
  const spec = (width: number): TopLevelSpec => {
    const room = width - 2 * PADDING;
    return {
      $schema: "https://vega.github.io/schema/vega-lite/v6.json",
      description: plain(finding),
      title: {
        text: wrap(plain(finding), room - PADDING, (text) => textWidth(text, TITLE_SIZE, true)),
        subtitle: wrap(plain(note), room - PADDING, labelWidth),
      },
      width,
      padding: PADDING,
      autosize: { type: "fit-x", contains: "padding" },
      ...body(room),
      config: THEME,
    };
  };
  return { name, finding, spec };
}

export function labelWidth(text: string): number {
  return textWidth(text, LABEL_SIZE);
}

/** Any text as a label of at most this many pixels. */
export function label(text: string, room: number): string {
  return shortened(plain(text), room, labelWidth);
}

/** An axis of fractions, labelled in percent, for a plot this many pixels long. */
export function percentAxis(title: string, length: number): { title: string; format: string; tickCount: number } {
  return { title, format: "~%", tickCount: Math.max(4, Math.round(length / 90)) };
}

/**
 * A `labelExpr` for an axis or legend whose values are places in `labels`. Data is keyed by place, since Vega keeps
 * keys in plain objects, where "constructor" is taken, and would merge two labels that were cut to the same text.
 */
export function labelsByPlace(labels: readonly string[]): string {
  // Vega's parser takes the strings "if" and "constructor" for keywords. The space stops that, and is never drawn.
  return `${JSON.stringify(labels.map((text) => `${plain(text)} `))}[datum.value]`;
}

export interface Series {
  readonly label: string;
  readonly colour: string;
}

type ColourEncoding = NonNullable<NonNullable<Extract<Body, { layer: unknown }>["encoding"]>["color"]>;

const LEGEND_SYMBOL = 30;

/** A colour encoding for a field that holds places in `series`, with a legend in as many columns as fit. */
export function colourByPlace(field: string, series: readonly Series[], room: number): ColourEncoding {
  const labels = series.map((each) => label(each.label, room - LEGEND_SYMBOL));
  const widthIn = (columns: number): number => {
    const widths = Array.from({ length: columns }, () => 0);
    labels.forEach((text, at) => (widths[at % columns] = Math.max(widths[at % columns]!, labelWidth(text))));
    return widths.reduce((sum, width) => sum + width + LEGEND_SYMBOL, 0);
  };
  let columns = Math.max(1, labels.length);
  while (columns > 1 && widthIn(columns) > room) columns--;
  return {
    field,
    type: "ordinal",
    scale: { domain: series.map((_, place) => place), range: series.map(({ colour }) => colour) },
    legend: { title: null, columns, labelLimit: 0, labelExpr: labelsByPlace(labels) },
  };
}
