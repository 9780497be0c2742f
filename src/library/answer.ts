import type { Report } from "../../reports/report.js";
import { checkChoice } from "../api/option.js";
import { FORMATS, render, type Format } from "../api/render.js";

/** What a command would have printed or written. */
export interface Answer<Result> {
  /** What `--format json` prints. */
  readonly result: Result;
  /** The answer in a sentence or two. */
  readonly summary: string;
  /** Likely slips in the scenario. */
  readonly warnings: readonly string[];
  render(format: Format): Promise<string>;
  /** Writes what `--out` writes, and returns the path of the page. */
  save(folder: string): Promise<string>;
}

export function answerOf<Result>(report: Report, warnings: readonly string[] = []): Answer<Result> {
  return {
    result: report.result as Result,
    summary: report.answer,
    warnings,
    render: async (format) => render(report, checkChoice("format", format, FORMATS)),
    save: async (folder) => (await import("../cli/files/report.js")).saveReport(report, folder),
  };
}
