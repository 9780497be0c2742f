import { sweepCells } from "../../analysis/sweep/sweep.js";
import type { Report } from "../../reports/report.js";
import { sweepReport } from "../../reports/sweep/sweep.js";
import { Refusal } from "../../sim/refusal.js";
import type { Draft } from "../scenario/load/draft.js";
import type { CompareSettings } from "./compare.js";
import { samplingOf, type Context } from "./settings.js";
import { axesOf, Variants } from "./vary.js";

export async function answerSweep(draft: Draft, settings: CompareSettings, context: Context): Promise<Report> {
  const axes = axesOf(settings, "Ghoul.count=1..6");
  if (axes.length > 2) throw new Refusal("A sweep varies one or two paths. Fix the others with --set.");
  const made = new Variants(draft, settings, context);
  const cells = made.cells(axes);
  const sweep = { axes, cells, metrics: settings.metric };
  const result = await sweepCells(sweep, samplingOf(draft, settings), context.executor);
  const figures = new Set(result.cells.map(({ metrics }) => JSON.stringify(metrics)));
  if (figures.size === 1)
    made.warn(`${axes.map(({ path }) => path).join(", ")}: this changes nothing in ${result.headline.join(", ")}.`);
  return sweepReport(result, cells[0]!.scenario(), made.provenance);
}
