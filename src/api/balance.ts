import { findBalance } from "../../analysis/balance/balance.js";
import type { Axis } from "../../analysis/sweep/grid.js";
import { balanceReport } from "../../reports/balance/balance.js";
import type { Report } from "../../reports/report.js";
import { Refusal } from "../../sim/refusal.js";
import type { Draft } from "../scenario/load/draft.js";
import type { Options, Values } from "./option.js";
import { SOLVE_OPTIONS } from "./options.js";
import type { Question } from "./question.js";
import { samplingOf, type Context } from "./settings.js";
import { axesOf, Variants } from "./vary.js";

const OPTIONS = {
  vary: { type: "axes", required: true, about: "The values to try, as PATH=1..12 or PATH=20..90:5" },
  target: { type: "text", required: true, about: 'What must hold, in quotes: "anyDead.party<=10%"' },
  ...SOLVE_OPTIONS,
} as const satisfies Options;

export type BalanceSettings = Values<typeof OPTIONS>;

/** "Furthest" needs numbers in order: they run up, unless the last given is less than the first. */
function inOrder({ path, values }: Axis): Axis {
  if (!values.every((value) => typeof value === "number")) return { path, values };
  const sorted = [...new Set(values)].toSorted((one, other) => one - other);
  return { path, values: values.at(-1)! < values[0]! ? sorted.toReversed() : sorted };
}

export async function answerBalance(draft: Draft, settings: BalanceSettings, context: Context): Promise<Report> {
  const [axis, ...more] = axesOf(settings, "Ghoul.count=1..12").map(inOrder);
  const { target } = settings;
  if (!axis || more.length > 0)
    throw new Refusal("A balance varies one path. Fix the others with --set, or use sweep.");
  const made = new Variants(draft, settings, context);
  const cells = made.cells([axis]);
  const result = await findBalance({ path: axis.path, cells, target }, samplingOf(draft, settings), context.executor);
  const found = cells.find(({ at }) => at[0] === result.value) ?? cells[0]!;
  return balanceReport(result, found.scenario(), made.provenance);
}

export const BALANCE: Question<typeof OPTIONS> = {
  name: "balance",
  about: "Find the furthest value that still meets a target",
  options: OPTIONS,
  examples: [
    ['balance crypt.yaml --vary Ghoul.count=1..12 --target "anyDead.party<=35%"', "How many ghouls can there be?"],
    ['balance crypt.yaml --vary party.armor=0..6 --target "win.party>=90%"', "How little armor will do?"],
  ],
  answer: answerBalance,
};
