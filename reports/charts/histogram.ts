import type { Estimate } from "../../analysis/metrics/result.js";
import type { Chart } from "../report.js";
import { framed, labelsByPlace, percentAxis, type Caption } from "./frame.js";

const HEIGHT = 170;

export interface Bin {
  readonly label: string;
  readonly chance: Estimate;
}

/** Columns in the order given, each with its interval where it was sampled. */
export function histogram(caption: Caption, bins: readonly Bin[], titles: { x: string; y: string }): Chart {
  const y = { type: "quantitative", axis: percentAxis(titles.y, HEIGHT) } as const;
  const intervals = {
    mark: { type: "rule", strokeWidth: 2 },
    encoding: { y: { ...y, field: "low" }, y2: { field: "high" } },
  } as const;
  return framed(caption, () => ({
    height: HEIGHT,
    data: { values: bins.map(({ chance }, bin) => ({ bin, ...chance })) },
    encoding: {
      x: {
        field: "bin",
        type: "ordinal",
        axis: {
          title: titles.x,
          labelAngle: 0,
          labelOverlap: "parity",
          labelExpr: labelsByPlace(bins.map(({ label }) => label)),
        },
      },
    },
    layer: [
      { mark: "bar", encoding: { y: { ...y, field: "value", stack: null } } },
      ...(bins.some(({ chance }) => !chance.exact) ? [intervals] : []),
    ],
  }));
}
