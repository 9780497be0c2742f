import { join } from "node:path";
import { reportFiles } from "../../../reports/format/files.js";
import type { Report } from "../../../reports/report.js";
import { writeFolder } from "./write.js";

/** Writes the page, the JSON and the charts, and returns the page's path. */
export async function saveReport(report: Report, folder: string): Promise<string> {
  writeFolder(folder, await reportFiles(report));
  return join(folder, "report.html");
}
