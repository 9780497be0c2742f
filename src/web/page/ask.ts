import { ScenarioRefusal } from "../../scenario/source/place.js";
import { findingsOf, refusal } from "../trouble.js";
import type { AnswerOf, JobName, News, JobRequest, QuestionOf } from "../worker/messages.js";

/** A worker that has not dropped a job this long after being told to is deep in one piece of work, and is replaced. */
const PATIENCE_MS = 2_000;

const open = new Map<number, { readonly request: JobRequest; readonly hear: (news: News) => void }>();
const stopping = new Map<number, number>();
let script: string | undefined;
let worker: Worker | undefined;
let lastId = 0;

function receive({ id, ...news }: News & { readonly id: number }): void {
  const asked = open.get(id);
  if ("end" in news) {
    open.delete(id);
    clearTimeout(stopping.get(id));
    stopping.delete(id);
  }
  asked?.hear(news);
}

function dismiss(): void {
  for (const timer of stopping.values()) clearTimeout(timer);
  stopping.clear();
  worker?.terminate();
  worker = undefined;
}

/** The worker's code stands in the page as data: a page opened from disk cannot start a worker from a file. */
function startWorker(): Worker {
  script ??= URL.createObjectURL(
    new Blob([document.getElementById("worker")!.textContent], { type: "text/javascript" }),
  );
  const started = new Worker(script);
  started.onmessage = ({ data }: MessageEvent<News & { id: number }>) => receive(data);
  started.onerror = ({ message }) => {
    dismiss();
    for (const id of open.keys())
      receive({ id, end: true, errors: refusal({ code: "noWorker", message: message ?? "" }).findings });
  };
  return started;
}

function send(request: JobRequest): void {
  try {
    (worker ??= startWorker()).postMessage(request);
  } catch (error) {
    receive({ id: request.id, end: true, errors: findingsOf(error) });
  }
}

function replaceWorker(): void {
  dismiss();
  for (const { request } of open.values()) send(request);
}

/** Puts a question to the worker. Once the function that it returns is called, the work stops and `hear` hears no more. */
export function ask<Name extends JobName>(
  job: Name,
  question: QuestionOf<Name>,
  hear: (news: News<AnswerOf<Name>>) => void,
): () => void {
  const request = { id: ++lastId, job, question };
  open.set(request.id, { request, hear: hear as (news: News) => void });
  send(request);
  return () => {
    if (!open.delete(request.id)) return;
    stopping.set(request.id, window.setTimeout(replaceWorker, PATIENCE_MS));
    send({ id: request.id, stop: true });
  };
}

/** For a job with one answer. */
export function askOnce<Name extends JobName>(job: Name, question: QuestionOf<Name>): Promise<AnswerOf<Name>> {
  return new Promise((resolve, reject) =>
    ask(job, question, (news) => {
      if ("answer" in news) resolve(news.answer);
      else if ("end" in news) reject(new ScenarioRefusal(news.errors ?? []));
    }),
  );
}
