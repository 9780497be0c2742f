import type { ComponentChildren, JSX } from "preact";
import type { Finding } from "../../../scenario/source/place.js";
import { usePage } from "../../page/context.js";
import type { Run } from "../../page/run.js";
import { Errors } from "./controls.js";
import { Problems, type Subject } from "./findings.js";

/** How far a run has come and how its figures were come by, with a way to stop it or go on. */
export function Progress({ run, method }: { readonly run: Run; readonly method?: string }): JSX.Element {
  const { say } = usePage();
  const { status, stale } = run;
  const running = status === "running";
  const halted = status === "stopped" || status === "held";
  const state = running || halted ? say(`run.${status}`) : "";
  return (
    <div class="progress">
      <p>{[state, halted && !stale && say("run.rough"), !stale && method].filter(Boolean).join(" · ")}</p>
      {(running || halted) && (
        <button onClick={running ? run.stop : run.again}>{say(running ? "run.stop" : "run.again")}</button>
      )}
      {running && <progress value={run.progress} aria-label={say("run.running")} />}
    </div>
  );
}

interface SplitProps {
  readonly run: Run;
  readonly form: ComponentChildren;
  /** The answer in a line or two. It stays in sight, and gives its place to an error. */
  readonly gist: ComponentChildren;
  /** How the figures in view were come by. */
  readonly method?: string;
  /** What a screen reader is told, once the figures have settled. */
  readonly said?: ComponentChildren;
  /** Where they are not the run's. */
  readonly errors?: readonly Finding[];
  readonly subject?: Subject;
  readonly children: ComponentChildren;
}

/** A form and its answer: side by side on a wide screen, and on a phone the gist, the form and then the rest. */
export function Split({ run, form, gist, method, said, subject, children, ...given }: SplitProps): JSX.Element {
  const { say } = usePage();
  const { status, stale } = run;
  const errors = given.errors ?? run.errors ?? [];
  const isHalted = status === "stopped" || status === "held";
  const state = { "data-status": status, "data-stale": stale };
  return (
    <div class="split">
      <div class="stack">
        <Errors.Provider value={errors}>{form}</Errors.Provider>
      </div>
      <div class="answer-side">
        <div class="gist" {...state}>
          <Problems findings={errors.slice(0, 1)} subject={subject} />
          {errors.length === 0 && (gist || <p>{say(isHalted ? `run.${status}` : "run.running")}</p>)}
          {errors.length === 0 && isHalted && !stale && <p class="small">{say("run.rough")}</p>}
        </div>
        <section class="outcome" aria-label={say("run.answer")} {...state}>
          <Progress run={run} method={method} />
          <p class="unseen" role="status">
            {status === "done" ? said : isHalted && say(`run.${status}`)}
          </p>
          <Problems findings={errors.slice(1)} subject={subject} />
          <div class="figures" inert={stale && status !== "running"}>
            {children}
          </div>
        </section>
      </div>
    </div>
  );
}

/** The answer to a further question, within the main one's. */
export function Aside({ run, method, children }: Pick<SplitProps, "run" | "method" | "children">): JSX.Element {
  return (
    <div class="aside" data-status={run.status} data-stale={run.stale}>
      <Progress run={run} method={method} />
      <Problems findings={run.errors ?? []} />
      <div class="figures" inert={run.stale}>
        {children}
      </div>
    </div>
  );
}
