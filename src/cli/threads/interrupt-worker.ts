// The thread that waits for Ctrl-C.
import { runInNewContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";

/** How long the main thread is given to end by itself. */
const GRACE_MS = 100;

function sleep(ms = Infinity): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** This is the one way in which a worker can hear a signal. */
function untilInterrupted(act: () => void): void {
  try {
    runInNewContext("act()", { act }, { breakOnSigint: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
  }
}

/** Gives the main thread time to end the process, and for as long as it needs once it has begun. */
function waitForMain(ms: number): void {
  sleep(ms);
  if (Atomics.load(workerData as Int32Array, 0)) sleep();
}

/** The inspector runs code on the main thread even in the middle of other code. It opens no port. */
function rouseMain(): void {
  parentPort?.postMessage("interrupted");
  waitForMain(GRACE_MS);
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: 'process.emit("cocsim:break-in")' });
  waitForMain(3 * GRACE_MS);
}

// A signal that no one waits for kills the process where it stands, and npx passes on a second. A third may kill.
untilInterrupted(() => {
  untilInterrupted(sleep);
  rouseMain();
});
rouseMain();
// It is held up in the system, as by a pipe that no one writes to.
process.kill(process.pid, "SIGINT");
