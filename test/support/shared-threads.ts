// A new thread takes longer to load and warm up the engine than most tests play for. So the commands and functions that
// run in a test's process borrow their threads, as the page does. A process that a test starts makes its own.
import { EventEmitter } from "node:events";
import { syncBuiltinESMExports } from "node:module";
import threads, { type Worker, type WorkerOptions } from "node:worker_threads";

const ENGINE = new URL("../../dist/src/cli/threads/worker.js", import.meta.url).href;
const EVENTS = ["message", "messageerror", "error", "exit"];

const resting: Worker[] = [];

/** How many threads the pools of this process have asked for. */
export const loans = { count: 0 };

/** As much of a `Worker` as a pool uses. Its thread is ended only if it has tasks left. */
class Loan extends EventEmitter {
  private owed = 0;

  constructor(private readonly thread: Worker) {
    super();
    loans.count += 1;
    thread.ref();
    thread.on("message", () => (this.owed -= 1));
    for (const event of EVENTS) thread.on(event, (value) => this.emit(event, value));
  }

  postMessage(task: object) {
    this.owed += 1;
    this.thread.postMessage(task);
  }

  terminate() {
    const { thread } = this;
    if (this.owed > 0 || thread.threadId < 0) return thread.terminate();
    for (const event of EVENTS) thread.removeAllListeners(event);
    thread.unref();
    return resting.push(thread);
  }
}

threads.Worker = new Proxy(threads.Worker, {
  construct: (Real, [script, options]: [string | URL, WorkerOptions]) =>
    String(script) === ENGINE ? new Loan(resting.pop() ?? new Real(script, options)) : new Real(script, options),
});
syncBuiltinESMExports();
