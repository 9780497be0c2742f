import { sweepCells } from "../../analysis/sweep/sweep.js";
import type { Report } from "../../reports/report.js";
import { sweepReport } from "../../reports/sweep/sweep.js";
import { Refusal } from "../../sim/refusal.js";
import type { Draft } from "../scenario/load/draft.js";
import type { Options, Values } from "./option.js";
import { SOLVE_OPTIONS } from "./options.js";
import type { Question } from "./question.js";
import { samplingOf, type Context } from "./settings.js";
import { axesOf, isCount, Variants } from "./vary.js";

const OPTIONS = {
  vary: {
    type: "axes",
    required: true,
    about: "The values, as PATH=1..6, PATH=20..90:10 or PATH=1,2,4; twice for a heat map",
  },
  metric: { type: "texts", about: "A metric to show, such as dead.Ada; may be repeated" },
  ...SOLVE_OPTIONS,
} as const satisfies Options;

export type SweepSettings = Values<typeof OPTIONS>;

export async function answerSweep(draft: Draft, settings: SweepSettings, context: Context): Promise<Report> {
  const axes = axesOf(settings, "Ghoul.count=1..6");
  if (axes.length > 2) throw new Refusal("A sweep varies one or two paths. Fix the others with --set.");
  const made = new Variants(draft, settings, context);
  const cells = made.cells(axes);
  const sweep = { axes, cells, metrics: settings.metric };
  const result = await sweepCells(sweep, samplingOf(draft, settings), context.executor);
  const figures = new Set(result.cells.map(({ metrics }) => JSON.stringify(metrics)));
  if (figures.size === 1)
    made.warn(`${axes.map(({ path }) => path).join(", ")}: this changes nothing in ${result.headline.join(", ")}.`);
  // A fight with nobody would make a poor description of the rest.
  const at = Math.max(
    0,
    cells.findIndex((cell) => !cell.at.some((value, axis) => value === 0 && isCount(axes[axis]!))),
  );
  return sweepReport(result, { at, scenario: cells[at]!.scenario() }, made.provenance);
}

export const SWEEP: Question<typeof OPTIONS> = {
  name: "sweep",
  about: "Show how the odds move along one or two numbers",
  options: OPTIONS,
  examples: [
    ["sweep crypt.yaml --vary Ghoul.count=1..6 --out report", "Draw a line"],
    ["sweep crypt.yaml --vary Ada.skills.dodge=20..90:10 --vary Ada.armor=0..3 --metric dead.Ada", "Map two numbers"],
  ],
  answer: answerSweep,
};
