import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { baseName, exampleAt, EXAMPLES } from "../../examples.js";
import { askOnce } from "../../page/ask.js";
import { useItem, usePage } from "../../page/context.js";
import { digestOf } from "../../page/merge.js";
import { useRun } from "../../page/run.js";
import { withoutFlags } from "../../words/flags.js";
import type { Words } from "../../words/words.js";
import type { ReportAnswer } from "../../worker/report.js";
import { useAttempt } from "../parts/attempt.js";
import { Check, Picker, type Option } from "../parts/controls.js";
import { Problems } from "../parts/findings.js";
import { List } from "../parts/list.js";
import { Split } from "../parts/outcome.js";
import { download, dropping, FileButton, Share } from "../parts/transfer.js";
import { Code, type Mark } from "./code.js";

/** Half-typed text is seldom a scenario, so the editor waits a little longer than a form. */
const PAUSE_MS = 350;
/** The command's words for these send the reader to other commands. */
const REWORDED = ["noScenario", "isCharacter", "bug", "noWorker"];

function exampleGroups(words: Words): [string, Option[]][] {
  const groups = new Map<string, Option[]>();
  for (const { file, data } of EXAMPLES) {
    const kind = words.maybe(`kind.${data?.kind ?? "combat"}`) ?? "";
    if (data) groups.set(kind, [...(groups.get(kind) ?? []), [file, words.name(data.title ?? file)]]);
  }
  return [...groups];
}

/** A message that starts with a place in this file, as `file:line:column`, is marked there. Any other has line 0. */
function markOf(severity: Mark["severity"], said: string, file: string): Mark {
  const [, line = 0, column = 0, message = said] =
    (said.startsWith(file) && /^:(\d+):(\d+) +(.*)/s.exec(said.slice(file.length))) || [];
  return { severity, line: Number(line), column: Number(column), message: withoutFlags(message) || message };
}

function Marks({ marks, go }: { readonly marks: readonly Mark[]; readonly go: (mark: Mark) => void }): JSX.Element {
  const { say } = usePage();
  return (
    <div role="status" class="marks-list">
      {marks.map((mark) => (
        <p class={mark.severity === "error" ? "error" : "notes"}>
          {mark.line > 0 && (
            <button class="quiet" onClick={() => go({ ...mark })}>
              {say("editor.line", { line: mark.line })}
            </button>
          )}
          <span lang="en">{mark.message}</span>
        </p>
      ))}
    </div>
  );
}

function Report({ answer, isCurrent }: { readonly answer: ReportAnswer; readonly isCurrent: boolean }): JSX.Element {
  const { say } = usePage();
  const { files } = answer;
  return (
    <>
      {files && isCurrent && (
        <div class="row">
          <button onClick={() => download("report.html", files.html)}>{say("editor.saveReport")}</button>
          <button onClick={() => download("result.json", files.json)}>{say("editor.saveJson")}</button>
        </div>
      )}
      <article class="panel report" lang="en">
        <h2 class="title">{answer.title}</h2>
        <p class="answer">{answer.answer}</p>
        <div dangerouslySetInnerHTML={{ __html: answer.html }} />
      </article>
    </>
  );
}

export function EditorView(): JSX.Element {
  const { work, words, say } = usePage();
  const [editor, set, item] = useItem("editor");
  const name = baseName(editor.file);
  const isBlank = editor.text.trim() === "";
  const run = useRun("report", isBlank ? undefined : editor, PAUSE_MS);
  const isCutShort = (run.status === "stopped" || run.status === "held") && !run.stale;
  const charted = useRun("charted", isCutShort ? { editor, trials: run.answer?.trials } : undefined, 0);
  const answer = (!charted.stale && charted.answer) || run.answer;
  const [errors, attempt] = useAttempt();
  const [wraps, setWraps] = useState(true);
  const [goal, setGoal] = useState<Mark>();

  const reworded = run.errors?.filter(({ fault }) => REWORDED.includes(fault?.code ?? "")) ?? [];
  const marks = [
    ...(run.errors ?? []).filter((each) => !reworded.includes(each)).map(({ text }) => markOf("error", text, name)),
    ...(run.stale ? [] : (answer?.warnings ?? [])).map((text) => markOf("warning", text, name)),
  ];
  const openFile = ([file]: File[]): void =>
    file && attempt(async () => work.add("editor", await askOnce("scenarioText", file)));

  /** Back into the encounter that it was written out from, if that has not changed since; else into a new one. */
  async function toForm(): Promise<void> {
    const fight = await askOnce("encounterIn", editor);
    const { origin, linked } = item;
    const source = work
      .list("encounter")
      .find(({ id, value }) => id === origin?.id && digestOf(value) === origin.digest);
    work.view = "encounter";
    if (source) work.update(source, () => fight);
    work.add("encounter", fight, { linked });
    location.hash = "encounter";
  }

  const form = (
    <>
      <List view="editor">
        <Picker
          label={say("example")}
          action={say("open")}
          options={[]}
          groups={exampleGroups(words)}
          use={(file) => work.add("editor", { file, text: exampleAt(file)!.text })}
        />
        <div class="row">
          <FileButton label={say("openFile")} use={openFile} />
        </div>
      </List>
      <div class="panel form" {...dropping(openFile)}>
        <Code
          key={item.id}
          label={say("editor.text")}
          text={editor.text}
          set={(text) => set({ text })}
          marks={run.stale && run.status === "running" ? undefined : marks.filter(({ line }) => line > 0)}
          goal={goal}
          wraps={wraps}
        />
        <Marks marks={marks} go={setGoal} />
        <Problems findings={errors.slice(0, 1)} />
        <div class="row">
          <Check label={say("editor.exact")} checked={editor.exact} set={(exact) => set({ exact })} />
          <Check label={say("editor.wrap")} checked={wraps} set={setWraps} />
        </div>
        <Share shared={{ view: "editor", editor }}>
          <button
            onClick={() => download(/\.(ya?ml|json)$/i.test(name) ? name : `${name || "scenario"}.yaml`, editor.text)}
          >
            {say("download")}
          </button>
          {answer?.isFight && <button onClick={() => attempt(toForm)}>{say("editor.toForm")}</button>}
        </Share>
      </div>
    </>
  );
  const hint = isBlank ? say("editor.awaitsText") : run.errors && say("editor.hasErrors", { count: run.errors.length });
  return (
    <Split
      run={run}
      errors={reworded}
      form={form}
      gist={hint ? <p>{hint}</p> : answer && <p lang="en">{answer.answer}</p>}
      method={say(answer?.files ? (answer.trials ? "editor.partial" : "editor.full") : "editor.early", {
        trials: answer?.trials,
      })}
      said={<span lang="en">{answer?.answer}</span>}
    >
      {answer && !isBlank && <Report answer={answer} isCurrent={!run.stale} />}
    </Split>
  );
}
