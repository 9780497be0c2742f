import { toSvg, type Draw } from "../../../reports/format/svg.js";
import type { Pool } from "../../api/pool/dispatch.js";
import type { ChartTask } from "./worker.js";

/** Loading and warming up Vega costs a thread about as much as drawing this many reports. */
const REPORTS_A_THREAD = 25;
const EFFORT_OF_A_CHART = 200_000;

/** A way to draw the charts of this many reports: on as many of the pool's threads as will pay, or else on this one. */
export function drawingOn(pool: Pool, reports: number): Draw {
  // Half of the threads at most, so that the rest never load Vega.
  const threads = Math.floor(Math.min(pool.width / 2, reports / REPORTS_A_THREAD));
  if (threads === 0) return toSvg;
  return async (spec) => {
    const drawn = await pool.runAmong(threads, { name: "chart", spec } satisfies ChartTask, EFFORT_OF_A_CHART);
    if (typeof drawn === "string") return drawn;
    throw drawn;
  };
}
