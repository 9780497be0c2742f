// The worker that the page puts its questions to. It reads, imports, sums up and draws, and hands trials to engines.
import "../no-eval.js";
import { findingsOf } from "../trouble.js";
import { JOBS } from "./jobs.js";
import type { JobName, News, JobRequest } from "./messages.js";
import { engines, type Engines } from "./pool.js";

const running = new Map<number, AbortController>();

async function work(id: number, name: JobName, question: unknown): Promise<void> {
  const tell = (news: News): void => postMessage({ id, ...news });
  const { signal } = running.set(id, new AbortController()).get(id)!;
  const job = JOBS[name] as (question: unknown, engines: Engines) => AsyncIterable<unknown>;
  const lent = engines(signal, (progress) => tell({ progress }));
  try {
    for await (const answer of job(question, lent)) tell({ answer });
    tell({ end: true });
  } catch (error) {
    tell({ end: true, errors: findingsOf(error) });
  } finally {
    running.delete(id);
  }
}

addEventListener("message", ({ data: request }: MessageEvent<JobRequest>) => {
  if ("stop" in request) running.get(request.id)?.abort();
  else void work(request.id, request.job, request.question);
});
