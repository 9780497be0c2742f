import type { Report } from "../../reports/report.js";

export const FORMATS = ["text", "json", "csv", "markdown", "excel", "excel-semicolon"] as const;
export type Format = (typeof FORMATS)[number];

/** Loads only the renderer that is asked for. `width` is in columns, and bears on text alone. */
export async function render(report: Report, format: Format, width = 100): Promise<string> {
  switch (format) {
    case "text":
      return (await import("../../reports/format/text.js")).toText(report, { width });
    case "json":
      return (await import("../../reports/format/json.js")).toJson(report);
    case "csv":
      return (await import("../../reports/format/csv.js")).toCsv(report);
    case "excel":
    case "excel-semicolon":
      return (await import("../../reports/format/csv.js")).toExcel(report, format === "excel" ? "," : ";");
    case "markdown":
      return (await import("../../reports/format/markdown.js")).toMarkdown(report);
  }
}
