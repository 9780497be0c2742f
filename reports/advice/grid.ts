import type { Layer } from "../charts/bars.js";
import { colourByPlace, framed, label, type Caption, type Series } from "../charts/frame.js";
import { PAPER } from "../charts/theme.js";
import type { Chart } from "../report.js";

export interface GridCell {
  readonly x: number;
  readonly y: number;
  readonly series: Series;
  readonly text: string;
  /** What stands in its place in a narrow cell. */
  readonly mark?: string;
  /** From 0 to 1: how strongly it is coloured. */
  readonly strength: number;
}

const ROW_HEIGHT = 30;
const TALLEST = 330;
export const AXIS_WIDTH = 44;
/** Cells smaller than this have their colour alone. */
const ROOM_FOR_TEXT = 10;
const ROOM_FOR_FIGURES = 21;
const SMALL_TEXT = 10;

/** Which choice to make, over two whole numbers. With `restart`, that column is a gap, and those after it count from 1 again. */
export function gridChart(
  caption: Caption,
  all: readonly Series[],
  cells: readonly GridCell[],
  across: string,
  up: string,
  restart?: number,
): Chart {
  const series = all.filter((one) => cells.some((cell) => cell.series === one));
  const [columns, rows] = [new Set(cells.map(({ x }) => x)).size, new Set(cells.map(({ y }) => y)).size];
  const height = Math.min(TALLEST, rows * ROW_HEIGHT);
  const marked = cells.some(({ mark }) => mark !== undefined);
  const halves = restart !== undefined && {
    scale: { domain: Array.from({ length: columns + 1 }, (_, at) => at + 1) },
    labels: { labelExpr: `datum.value === ${restart} ? '' : datum.value % ${restart}` },
  };
  return framed(caption, (room) => {
    const width = (room - AXIS_WIDTH) / (columns + Number(restart !== undefined));
    const roomy = Math.min(width, height / rows) >= ROOM_FOR_TEXT;
    const values = cells.map(({ mark, ...cell }) => ({
      ...cell,
      text: width < ROOM_FOR_FIGURES ? (mark ?? cell.text) : cell.text,
      series: series.indexOf(cell.series),
    }));
    const words: Layer = {
      mark: { type: "text", ...(marked && { fontSize: SMALL_TEXT }) },
      encoding: { text: { field: "text" } },
    };
    const axis = { labelAngle: 0, labelOverlap: true, ticks: false, domain: false, labelPadding: 5 };
    const tiles: Layer = {
      mark: { type: "rect", stroke: PAPER, strokeWidth: roomy ? 1 : 0 },
      encoding: {
        color: colourByPlace("series", series, room - AXIS_WIDTH),
        fillOpacity: {
          field: "strength",
          type: "quantitative",
          scale: { domain: [0, 1], range: [0.2, 0.75] },
          legend: null,
        },
      },
    };
    return {
      height,
      data: { values },
      encoding: {
        x: {
          field: "x",
          type: "ordinal",
          ...(halves && { scale: halves.scale }),
          axis: { ...axis, ...(halves && halves.labels), title: label(across, room - AXIS_WIDTH) },
        },
        y: { field: "y", type: "ordinal", sort: "descending", axis: { ...axis, title: up, labelSeparation: 0 } },
      },
      layer: roomy ? [tiles, words] : [tiles],
    };
  });
}
