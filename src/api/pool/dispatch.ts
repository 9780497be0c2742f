import type { Executor } from "../../../analysis/sampling/executor.js";
import { perform, type Task, type TaskOutput } from "../../../analysis/sampling/tasks.js";
import { Thread, type Assignment, type Spawn } from "./thread.js";

/** Less effort than this is done before a thread could start. */
const WORTH_THREADS = 500_000;
/** A thread is sent tasks until it holds this much, so that it never waits for the main thread between two. */
const FULL_BACKLOG = 1_000_000;

export interface Oversight {
  readonly signal?: AbortSignal;
  /** Told of the effort done, and of all that is known of so far, after each task. */
  readonly onProgress?: (done: number, total: number) => void;
}

interface DispatchOptions extends Oversight {
  /** The most threads to start. */
  readonly width: number;
  readonly spawn: Spawn;
}

export class Pool implements Executor {
  readonly width: number;
  private readonly threads: Thread[] = [];
  private readonly waiting: Assignment[] = [];
  private readonly effort = { expected: 0, ordered: 0, done: 0 };
  private stopped?: { readonly reason: unknown; readonly ended: Promise<unknown> };

  constructor(private readonly options: DispatchOptions) {
    this.width = options.width;
  }

  expect(effort: number): void {
    this.effort.expected += effort;
  }

  async run<T extends Task>(task: T, effort: number): Promise<TaskOutput<T>> {
    if (this.stopped) throw this.stopped.reason;
    this.effort.ordered += effort;
    if (this.total < WORTH_THREADS) {
      this.effort.done += effort;
      return perform(task);
    }
    return new Promise<TaskOutput<T>>((resolve, reject) => {
      this.waiting.push({ task, effort, resolve, reject });
      this.dispatch();
    });
  }

  /** For a task that is costly for a thread to learn, such as a chart: only the first few threads are ever sent one. */
  runAmong(threads: number, task: object, effort: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.stopped) return reject(this.stopped.reason);
      this.effort.ordered += effort;
      this.freestThread(Math.min(threads, this.width)).send({ task, effort, resolve, reject });
    });
  }

  /** Ends the threads. Every task not yet done, and every later one, fails with the first reason given. */
  stop(reason: unknown): Promise<unknown> {
    this.stopped ??= { reason, ended: Promise.all(this.threads.map((thread) => thread.stop(reason))) };
    for (const assignment of this.waiting.splice(0)) assignment.reject(reason);
    return this.stopped.ended;
  }

  private get total(): number {
    return Math.max(this.effort.expected, this.effort.ordered);
  }

  private dispatch(): void {
    try {
      for (let assignment = this.waiting[0]; assignment; assignment = this.waiting[0]) {
        const thread = this.freestThread();
        if (thread.backlog >= FULL_BACKLOG) return;
        thread.send(assignment);
        this.waiting.shift();
      }
    } catch (error) {
      void this.stop(error);
    }
  }

  private freestThread(among = this.width): Thread {
    const threads = this.threads.slice(0, among);
    const idle = threads.find((thread) => thread.idle);
    if (idle) return idle;
    if (threads.length < among) return this.startThread();
    return threads.reduce((freest, thread) => (thread.backlog < freest.backlog ? thread : freest));
  }

  private startThread(): Thread {
    const thread = new Thread(this.options.spawn, {
      died: (failure) => void this.stop(failure),
      replied: ({ effort }) => {
        this.dispatch();
        this.effort.done += effort;
        this.options.onProgress?.(this.effort.done, this.total);
      },
    });
    this.threads.push(thread);
    return thread;
  }
}

/** Lends `work` a pool that starts threads once they will pay, and ends them however the work ends. */
export async function withThreads<Result>(
  options: DispatchOptions,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const { signal } = options;
  signal?.throwIfAborted();
  const pool = new Pool(options);
  const abort = (): void => void pool.stop(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    return await work(pool);
  } finally {
    signal?.removeEventListener("abort", abort);
    await pool.stop(new Error("The work that this task belongs to is over."));
  }
}
