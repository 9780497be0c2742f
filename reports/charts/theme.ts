import type { Config } from "vega-lite";

/** The two widths that every chart is drawn at, in pixels. */
export const WIDE = 760;
export const NARROW = 358;

/** None is much wider than Arial, whose letter widths `textWidth` knows. */
export const FONT = "Arial, Helvetica, 'Liberation Sans', 'DejaVu Sans Condensed', sans-serif";
export const TITLE_SIZE = 15;
export const LABEL_SIZE = 12;

export const PAPER = "#ffffff";
export const INK = "#1f2328";
export const MUTED = "#59636e";
export const GRID = "#dde2e7";

/** Okabe and Ito's colours, which the colour-blind can tell apart, with a grey and a wine. */
export const COLOURS = {
  blue: "#0072b2",
  orange: "#e69f00",
  green: "#009e73",
  vermilion: "#d55e00",
  sky: "#56b4e9",
  pink: "#cc79a7",
  yellow: "#f0e442",
  grey: "#9aa4ae",
  wine: "#661100",
} as const;

const SERIES = Object.values(COLOURS);

/** The colour of the side, variant or series at this place. */
export function seriesColour(place: number): string {
  return SERIES[place % SERIES.length]!;
}

/** A state that several charts show has one colour in them all. */
export const STATE_COLOURS = {
  well: COLOURS.blue,
  insane: COLOURS.orange,
  indefinite: COLOURS.vermilion,
  permanent: "#4b2991",
  taken: COLOURS.pink,
  dead: COLOURS.wine,
} as const;

/** The bands round a median. One colour thinned out would sink into a dark page. */
export const BANDS = { outer: "#b3d6eb", inner: "#6cadd5", opacity: 0.85 } as const;

/** What a colour becomes on a dark page. Any other stays as it is. */
export const DARK_COLOURS: ReadonlyMap<string, string> = new Map([
  [PAPER, "#15191e"],
  [INK, "#e6eaee"],
  [MUTED, "#a4aeb9"],
  [GRID, "#353c45"],
  [COLOURS.wine, "#ffd9cf"],
  [STATE_COLOURS.permanent, "#c3aef5"],
  [BANDS.outer, "#41769e"],
  [BANDS.inner, "#569fd3"],
]);

const labels = {
  labelColor: INK,
  labelFontSize: LABEL_SIZE,
  titleColor: MUTED,
  titleFontSize: LABEL_SIZE,
  titleFontWeight: "normal",
} as const;

export const THEME: Config = {
  font: FONT,
  background: PAPER,
  // The finding is the text alternative and a table holds the figures, so marks need no labels of their own.
  aria: false,
  view: { stroke: null },
  range: { category: SERIES },
  mark: { color: COLOURS.blue },
  text: { color: INK, fontSize: LABEL_SIZE },
  rule: { color: INK },
  title: {
    anchor: "start",
    frame: "bounds",
    offset: 10,
    color: INK,
    fontSize: TITLE_SIZE,
    lineHeight: TITLE_SIZE + 4,
    subtitleColor: MUTED,
    subtitleFontSize: LABEL_SIZE,
    subtitleLineHeight: LABEL_SIZE + 4,
    subtitlePadding: 6,
  },
  axis: { ...labels, labelColor: MUTED, gridColor: GRID, domainColor: MUTED, tickColor: GRID, labelSeparation: 6 },
  legend: { ...labels, orient: "top", offset: 8, symbolType: "square", symbolOpacity: 1, columnPadding: 12 },
};
