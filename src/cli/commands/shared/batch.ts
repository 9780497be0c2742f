// What `batch` and `merge` have in common.
import type { BatchResult } from "../../../../analysis/batch/result.js";
import { render, type Format } from "../../../api/render.js";
import type { Written } from "../../batch/batch.js";
import { EXIT } from "./command.js";
import { print, tell, terminalWidth, warn } from "./terminal.js";

const STATUS = {
  pass: EXIT.done,
  fail: EXIT.unmet,
  refused: EXIT.badInput,
  undecided: EXIT.undecided,
  error: EXIT.failed,
};

/** Prints the report and says where it was written. Returns the exit status. */
export async function conclude(
  { report, path, named }: Written<object>,
  format: Format = "text",
  what = "report",
): Promise<number> {
  const { scenarios = [], outcome = "pass" } = report.result as Partial<BatchResult>;
  (await import("../../../../reports/batch/warnings.js")).shortWarnings(scenarios, named).forEach(warn);
  print(await render(report, format, terminalWidth()));
  // A terminal has just shown these in the text.
  if (format !== "text" || !process.stdout.isTTY)
    for (const { file, problem } of scenarios)
      if (problem) tell(problem.includes(file) ? problem : `${file}: ${problem}`);
  tell(`The ${what} is in ${path}`);
  return STATUS[outcome];
}
