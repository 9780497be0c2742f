import type { Executor } from "../../../analysis/sampling/executor.js";
import { pathWord, shellWord } from "../../../reports/format/shell.js";
import type { Report, Section } from "../../../reports/report.js";
import { answerRun } from "../../api/run.js";
import { samplingOf, type Settings } from "../../api/settings.js";
import type { Written } from "../saved.js";
import { growing, type Engines } from "./pool.js";
import { baseName, draftFrom } from "./source.js";

export interface ReportAnswer extends Pick<Report, "title" | "answer"> {
  /** The sections, as the report's own renderer escapes them. */
  readonly html: string;
  /** What `--out` writes as report.html and result.json. Only the last answer has them. */
  readonly files?: { readonly html: string; readonly json: string };
}

function withoutCharts(section: Section): Section {
  return { ...section, blocks: section.blocks.filter((block) => !("chart" in block)) };
}

/** Charts take longer to draw than early figures last, so only the final report has them. */
export async function* report(editor: Written, lent: Engines): AsyncGenerator<ReportAnswer> {
  const draft = draftFrom({ editor });
  const all = samplingOf(draft, {}).trials;
  const run = (settings: Settings, flags: string, executor: Executor): Promise<Report> =>
    answerRun(draft, settings, {
      executor,
      command: `cocsim run ${shellWord(pathWord(baseName(editor.file)))}${flags}`,
      warn() {},
    });
  const { exact } = editor;
  const reports =
    exact || draft.study?.exact || draft.study?.precision
      ? [await lent((executor) => run({ exact }, exact ? " --exact" : "", executor))]
      : growing(all, lent, (trials, executor) =>
          trials === all ? run({}, "", executor) : run({ trials }, ` --trials ${trials}`, executor),
        );
  const { drawingOnce, expressionInterpreter, sectionsHtml, toHtml, toJson, toSvg } = await import("./drawing.js");
  // One at a time, so that a stop need not wait for them all.
  let drawn = Promise.resolve("");
  const draw = drawingOnce((spec) => (drawn = drawn.then(() => lent(() => toSvg(spec, expressionInterpreter)))));
  let last: Report | undefined;
  for await (last of reports)
    yield { title: last.title, answer: last.answer, html: await sectionsHtml(last.sections.map(withoutCharts), draw) };
  const { title, answer, sections } = last!;
  const files = { html: await toHtml(last!, draw), json: toJson(last!) };
  yield { title, answer, html: await sectionsHtml(sections, draw), files };
}
