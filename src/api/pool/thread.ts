import { Refusal } from "../../../sim/refusal.js";
import { Failure } from "../failure.js";
import type { Reply } from "./messages.js";

/** A task, and the promise that waits for it. */
export interface Assignment {
  readonly task: object;
  readonly effort: number;
  resolve(output: unknown): void;
  reject(reason: unknown): void;
}

export interface ThreadEvents {
  replied(assignment: Assignment): void;
  died(failure: Failure): void;
}

/** Starts a worker, of Node or of a browser, that answers each task with a `Reply`. */
export type Spawn = (
  replied: (reply: Reply) => void,
  died: (why: string, cause?: unknown) => void,
) => { postMessage(task: object): void; terminate(): unknown };

/** One worker thread, and the assignments that it has yet to answer. */
export class Thread {
  /** The effort of those assignments. */
  backlog = 0;
  private readonly assignments: Assignment[] = [];
  private readonly worker: ReturnType<Spawn>;

  constructor(spawn: Spawn, events: ThreadEvents) {
    const died = (why: string, cause?: unknown): void =>
      events.died(new Failure(`A worker thread died (${why}), so the run was stopped with no result.`, { cause }));
    this.worker = spawn((reply) => this.receive(reply, events), died);
  }

  get idle(): boolean {
    return this.assignments.length === 0;
  }

  send(assignment: Assignment): void {
    this.worker.postMessage(assignment.task);
    this.assignments.push(assignment);
    this.backlog += assignment.effort;
  }

  async stop(reason: unknown): Promise<void> {
    for (const assignment of this.assignments.splice(0)) assignment.reject(reason);
    await this.worker.terminate();
  }

  private receive(reply: Reply, events: ThreadEvents): void {
    const assignment = this.assignments.shift();
    if (!assignment) return;
    this.backlog = this.idle ? 0 : this.backlog - assignment.effort;
    if ("refusal" in reply) assignment.reject(new Refusal(reply.refusal));
    else assignment.resolve(reply.output);
    events.replied(assignment);
  }
}
