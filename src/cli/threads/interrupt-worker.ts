// The thread that waits for Ctrl-C.
import { runInNewContext } from "node:vm";
import { parentPort } from "node:worker_threads";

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

/** The inspector runs code on the main thread even in the middle of other code. It opens no port. */
function endProcess(): void {
  parentPort?.postMessage("interrupted");
  sleep(GRACE_MS);
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: 'process.emit("cocsim:break-in")' });
  sleep();
}

// A signal that no one waits for kills the process where it stands, and npx passes on a second. A third may kill.
untilInterrupted(() => {
  untilInterrupted(sleep);
  endProcess();
});
endProcess();
