import { closeSync } from "node:fs";
import { Worker } from "node:worker_threads";

/**
 * Ends the process with this status on Ctrl-C, whatever the main thread is doing. Node hears a signal only between
 * tasks, so a thread of its own listens too, and breaks in. No command need therefore pause to listen; but whatever
 * must be tidied up has to be so by a handler of `exit`, from any point.
 */
export function exitOnInterrupt(status: number): void {
  const heard = new Int32Array(new SharedArrayBuffer(4));
  const exit = (): never => {
    Atomics.store(heard, 0, 1);
    process.exit(status);
  };
  process.on("SIGINT", exit);
  process.on("cocsim:break-in", () => {
    if (Atomics.load(heard, 0)) return;
    // Or Node would say, last of all, that it is waiting for a debugger.
    process.on("exit", () => closeSync(2));
    exit();
  });
  // Where that thread cannot run, the handler above still serves.
  new Worker(new URL("interrupt-worker.js", import.meta.url), { execArgv: [], workerData: heard })
    .on("message", exit)
    .on("error", () => {})
    .unref();
}
