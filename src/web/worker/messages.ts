import type { Finding } from "../../scenario/source/place.js";
import type { JOBS } from "./jobs.js";

type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type QuestionOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type AnswerOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends AsyncIterable<infer Answer> ? Answer : never;

export type JobRequest = { readonly id: number } & (
  { readonly job: JobName; readonly question: unknown } | { readonly stop: true }
);

/** Every job ends with `end`, even one that was stopped. */
export type News<Answer = unknown> =
  | { readonly answer: Answer }
  | { readonly progress: number }
  | { readonly end: true; readonly errors?: readonly Finding[] };
