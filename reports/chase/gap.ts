import type { Figures } from "../../analysis/metrics/result.js";
import { gapsOf, type Gap } from "../../analysis/statistics/gaps.js";
import type { Chase } from "../../sim/scenario/chase.js";
import { chanceCell } from "../cells.js";
import { framed, type Caption } from "../charts/frame.js";
import { BANDS, INK } from "../charts/theme.js";
import { mean, methodNote } from "../figures.js";
import { metricOf } from "../lookup.js";
import type { Chart, Section, Table } from "../report.js";
import { counted } from "../words.js";

const HEIGHT = 190;
const MOST_ROWS = 16;
const MOST_TERMINAL_ROWS = 8;

/** Whole numbers from 0 to `most`, about `count` of them. */
function ticks(most: number, count: number): number[] {
  const step = [1, 2, 5, 10, 20, 50, 100].find((each) => most <= each * count) ?? 200;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, at) => at * step);
}

function gapChart(caption: Caption, gaps: readonly Gap[]): Chart {
  const last = gaps.at(-1)!.round;
  const widest = Math.max(...gaps.map(({ high }) => high)) + 1;
  const y = {
    type: "quantitative",
    scale: { domainMin: 0, domainMax: widest, nice: false },
    axis: { title: "Gap, in segments", values: ticks(widest, 6), format: "d" },
  } as const;
  return framed(caption, (room) => ({
    height: HEIGHT,
    data: { values: gaps.map(({ round, low, median, high }) => ({ round, low, median, high })) },
    encoding: {
      x: {
        field: "round",
        type: "quantitative",
        scale: { domain: [0, last], nice: false },
        axis: { title: "End of round (0 is the start)", values: ticks(last, room / 40), format: "d", grid: false },
      },
    },
    layer: [
      {
        mark: { type: "area", color: BANDS.outer, opacity: BANDS.opacity },
        encoding: { y: { ...y, field: "low" }, y2: { field: "high" } },
      },
      { mark: { type: "line", color: INK, point: { color: INK } }, encoding: { y: { ...y, field: "median" } } },
    ],
  }));
}

/** Speaks of the last round that half of the chases which began outlast: later ones are of a picked few. */
function gapWords(gaps: readonly Gap[]): string {
  const start = gaps[0]!;
  const later = gaps.slice(1).findLast(({ goesOn }) => 2 * goesOn.value >= start.goesOn.value) ?? gaps[1]!;
  const from = counted(start.median, "segment");
  if (later.median === start.median) return `The typical gap is still ${from} after round ${later.round}`;
  const since = gaps.findLastIndex(({ round, median }) => round < later.round && median !== later.median) + 1;
  return `The typical gap ${later.median > start.median ? "opens" : "closes"} from ${from} to ${later.median} by round ${since}`;
}

function gapTable(gaps: readonly Gap[], mostRows: number): Table {
  const every = Math.ceil(gaps.length / mostRows);
  const rows = gaps
    .filter(({ round }) => round % every === 0)
    .map(({ round, goesOn, low, median, high }) => [
      round === 0 ? "The start" : `Round ${round}`,
      round === 0 && goesOn.value > 1 - 1e-9 ? "" : chanceCell(goesOn),
      String(median),
      low === high ? String(low) : `${low}–${high}`,
    ]);
  return { head: ["After", "Chase goes on", "Typical gap", "Middle 80%"], rows };
}

export function gapSection(figures: Figures, { lead }: Chase): Section {
  const gaps = gapsOf(figures, lead);
  const heading = `The gap, round by round (${figures.method})`;
  const rounds = mean(metricOf(figures, "rounds"));
  const average = `A chase lasts ${rounds} ${rounds === "1" ? "round" : "rounds"} on average.`;
  if (gaps.length === 1) return { heading, blocks: [{ paragraph: `Next to no chase outlasts round 1. ${average}` }] };
  const note = `${methodNote(figures, "chase")}. Among the chases that go on, the line is the median and the band the middle 80%.`;
  return {
    heading,
    blocks: [
      { chart: gapChart({ name: "gap", finding: gapWords(gaps), note }, gaps) },
      { table: gapTable(gaps, MOST_ROWS), brief: [{ table: gapTable(gaps, MOST_TERMINAL_ROWS) }] },
      { paragraph: `The gap is in segments, from the foremost pursuer to the hindmost quarry. ${average}` },
    ],
  };
}
