import type { Report } from "../../../../reports/report.js";
import { render, type Format } from "../../../api/render.js";
import type { Context } from "../../../api/settings.js";
import type { Draft } from "../../../scenario/load/draft.js";
import { print, tell, terminalWidth, warn } from "./terminal.js";

interface Output {
  readonly format?: Format;
  readonly out?: string;
}

/** Prints the report that `make` makes, and saves it under `--out`. A bad folder is refused before the work starts. */
export async function deliver({ format = "text", out }: Output, make: () => Report | Promise<Report>): Promise<void> {
  if (out !== undefined) (await import("../../files/write.js")).checkWritable(out, ["result.json"]);
  const report = await make();
  print(await render(report, format, terminalWidth()));
  if (out === undefined) return;
  const { saveReport } = await import("../../files/report.js");
  tell(`The report is in ${await saveReport(report, out)}`);
}

/** Does `work` on the command's one pool of workers, with its progress and warnings on standard error. */
export async function withContext<Result>(
  { workers }: { readonly workers?: number },
  command: string,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  const { withPool } = await import("../../threads/pool.js");
  const { progressOn } = await import("../../threads/progress.js");
  const progress = progressOn(process.stderr);
  try {
    return await withPool({ workers, onProgress: progress.update }, (executor) => work({ executor, command, warn }));
  } finally {
    progress.end();
  }
}

/** The whole of a command that asks one question of one scenario file. */
export async function deliverAnswer<Values extends Output & { readonly file: string; readonly workers?: number }>(
  answer: (draft: Draft, values: Values, context: Context) => Promise<Report>,
  values: Values,
  command: string,
): Promise<void> {
  const draft = (await import("../../files/scenario.js")).loadDraft(values.file);
  await deliver(values, () => withContext(values, command, (context) => answer(draft, values, context)));
}
