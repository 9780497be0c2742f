import type { Executor } from "../../../analysis/sampling/executor.js";
import { pathWord, shellWord } from "../../../reports/format/shell.js";
import type { Block, Report } from "../../../reports/report.js";
import { answerRun, answerRunAsAsked } from "../../api/run.js";
import { samplingOf } from "../../api/settings.js";
import { baseName } from "../examples.js";
import type { Written } from "../saved.js";
import { withoutFlags } from "../words/flags.js";
import { firstTrialsOf, growing, type Engines } from "./pool.js";
import { draftFrom } from "./source.js";

export interface ReportAnswer extends Pick<Report, "title" | "answer"> {
  readonly isFight: boolean;
  /** Each starts with its place, as the command says it. */
  readonly warnings: readonly string[];
  /** Where these are early figures: from how many trials. */
  readonly trials?: number;
  /** The sections, as the report's own renderer escapes them. */
  readonly html: string;
  /** What `--out` writes as report.html and result.json. Only an answer with charts has them. */
  readonly files?: { readonly html: string; readonly json: string };
}

interface Made extends Pick<ReportAnswer, "isFight" | "warnings" | "trials"> {
  readonly editor: Written;
  readonly report: Report;
}

/** The last figures that were given, in case their run is stopped and they are all there will be. */
let latest: Made | undefined;

/** With no `trials`, as the scenario asks. */
async function make(editor: Written, trials: number | undefined, executor: Executor): Promise<Made> {
  const draft = draftFrom({ editor });
  const { exact, file } = editor;
  const flags = exact ? " --exact" : trials ? ` --trials ${trials}` : "";
  const command = `cocsim run ${shellWord(pathWord(baseName(file)))}${flags}`;
  const warnings: string[] = [];
  // Early figures do not wait for the odds under other styles.
  const report = await (trials ? answerRun : answerRunAsAsked)(
    draft,
    { exact, trials },
    { executor, command, warn: (text) => warnings.push(text) },
  );
  const isFight = !draft.study && (report.result as { kind?: string }).kind === "combat";
  return (latest = { editor, report, warnings, trials, isFight });
}

function reworded(block: Block): Block | [] {
  if (!("paragraph" in block)) return block;
  const paragraph = withoutFlags(block.paragraph);
  return paragraph ? { paragraph } : [];
}

async function shown(
  { report: made, isFight, warnings, trials }: Made,
  lent: Engines,
  charts: boolean,
): Promise<ReportAnswer> {
  const { drawingOnce, expressionInterpreter, sectionsHtml, toHtml, toJson, toSvg } = await import("./drawing.js");
  // One at a time, so that a stop need not wait for them all.
  let drawn = Promise.resolve("");
  const draw = drawingOnce((spec) => (drawn = drawn.then(() => lent(() => toSvg(spec, expressionInterpreter)))));
  // The command that gives the same figures is for the report that is downloaded.
  const isShown = (block: Block): boolean =>
    "chart" in block ? charts : !("code" in block && block.code.startsWith("cocsim "));
  const sections = made.sections.map((section) => ({
    ...section,
    blocks: section.blocks.filter(isShown).flatMap(reworded),
  }));
  const files = charts ? { html: await toHtml(made, draw), json: toJson(made) } : undefined;
  return {
    isFight,
    warnings,
    trials,
    title: made.title,
    answer: made.answer,
    html: await sectionsHtml(sections, draw),
    files,
  };
}

/** Charts take longer to draw than early figures last, so only the final report has them. */
export async function* report(editor: Written, lent: Engines): AsyncGenerator<ReportAnswer> {
  const draft = draftFrom({ editor });
  const all = samplingOf(draft, {}).trials;
  const play = (trials: number, executor: Executor): Promise<Made> =>
    make(editor, trials === all ? undefined : trials, executor);
  const stages =
    editor.exact || draft.study?.exact || draft.study?.precision
      ? [await lent((executor) => make(editor, undefined, executor))]
      : growing(all, lent, play, draft.study ? undefined : firstTrialsOf(draft.resolve().scenario));
  let last: Made | undefined;
  for await (last of stages) yield await shown(last, lent, false);
  yield await shown(last!, lent, true);
}

/** The report of a run that was stopped at this many trials. */
export async function* charted(
  { editor, trials }: Pick<Made, "editor" | "trials">,
  lent: Engines,
): AsyncGenerator<ReportAnswer> {
  const isAtHand = latest && JSON.stringify([latest.editor, latest.trials]) === JSON.stringify([editor, trials]);
  yield await shown(isAtHand ? latest! : await lent((executor) => make(editor, trials, executor)), lent, true);
}
