import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Finding } from "../../scenario/source/place.js";
import type { AnswerOf, JobName, QuestionOf } from "../worker/messages.js";
import { ask } from "./ask.js";
import { usePage } from "./context.js";

/** Long enough to let a two-digit number be typed. */
const PAUSE_MS = 120;
/** How long a scenario from a link may run before the user has asked for it. */
const UNASKED_MS = 5_000;

interface State<Answer> {
  /** `held` is a run from a link that stopped of itself. */
  readonly status: "idle" | "running" | "done" | "stopped" | "held" | "failed";
  readonly progress: number;
  readonly answer?: Answer;
  /** The answer is to an earlier question. It stays in view, dimmed, so that the page does not jump. */
  readonly stale: boolean;
  /** The question that the state is of, as JSON. */
  readonly key?: string;
  readonly errors?: readonly Finding[];
}

export interface Run<Answer = unknown> extends State<Answer> {
  readonly stop: () => void;
  readonly again: () => void;
}

/** Asks whenever the question changes, and drops the work on the one before. With no question, it rests. */
export function useRun<Name extends JobName>(
  job: Name,
  question: QuestionOf<Name> | undefined,
  pause = PAUSE_MS,
): Run<AnswerOf<Name>> {
  const [state, setState] = useState<State<AnswerOf<Name>>>({ status: "idle", progress: 0, stale: false });
  const update = (change: Partial<typeof state>): void => setState((before) => ({ ...before, ...change }));
  const { linked } = usePage();
  const key = JSON.stringify(question);
  const drop = useRef(() => {});

  function halt(status: "stopped" | "held"): void {
    drop.current();
    update({ status });
  }

  function start(delay: number, unasked: boolean): void {
    drop.current();
    update({ key, status: question === undefined ? "idle" : "running", progress: 0, stale: true, errors: undefined });
    if (question === undefined) return;
    let cancel: (() => void) | undefined;
    const limit = unasked ? setTimeout(() => halt("held"), UNASKED_MS) : undefined;
    const wait = setTimeout(() => {
      cancel = ask(job, question, (news) => {
        if ("answer" in news) return update({ answer: news.answer, stale: false });
        if ("progress" in news) return update({ progress: news.progress });
        clearTimeout(limit);
        update({ status: news.errors ? "failed" : "done", errors: news.errors });
      });
    }, delay);
    drop.current = () => {
      clearTimeout(wait);
      clearTimeout(limit);
      cancel?.();
    };
  }

  useLayoutEffect(() => {
    start(state.status === "idle" ? 0 : pause, linked);
    return () => drop.current();
  }, [key]);

  return {
    ...state,
    stale: state.stale || state.key !== key,
    stop: () => halt("stopped"),
    again: () => start(0, false),
  };
}
