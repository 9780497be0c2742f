import { closeSync } from "node:fs";
import { Worker } from "node:worker_threads";

/**
 * Ends the process with this status on Ctrl-C, whatever the main thread is doing. Node hears a signal only between
 * tasks, so a thread of its own listens too, and breaks in. No command need therefore pause to listen; but whatever
 * must be tidied up has to be so by a handler of `exit`, from any point.
 */
export function exitOnInterrupt(status: number): void {
  const exit = (): never => process.exit(status);
  process.on("SIGINT", exit);
  process.on("cocsim:break-in", () => {
    // Or Node would say, last of all, that it is waiting for a debugger.
    process.on("exit", () => closeSync(2));
    exit();
  });
  // Where that thread cannot run, the handler above still serves.
  new Worker(new URL("interrupt-worker.js", import.meta.url), { execArgv: [] })
    .on("message", exit)
    .on("error", () => {})
    .unref();
}
