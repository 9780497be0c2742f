import { createRequire } from "node:module";
import type * as CliProgress from "cli-progress";

/** A run that is over sooner than this shows no bar. */
const QUIET_MS = 500;

export interface Progress {
  readonly update: (done: number, total: number) => void;
  readonly end: () => void;
}

function timeLeft(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function startBar(stream: NodeJS.WriteStream): CliProgress.SingleBar {
  const { SingleBar, Presets } = createRequire(import.meta.url)("cli-progress") as typeof CliProgress;
  // With `linewrap` the terminal's own settings are left alone, so a killed run leaves nothing to restore.
  const style = { format: "{bar} {percentage}%  {left} left", barsize: 24, clearOnComplete: true, linewrap: true };
  return new SingleBar({ ...style, stream }, Presets.shades_classic);
}

/** A bar with the time left, drawn only on a terminal and only once the run has lasted. */
export function progressOn(stream: NodeJS.WriteStream): Progress {
  let first: { at: number; done: number } | undefined;
  let bar: CliProgress.SingleBar | undefined;

  function end(): void {
    bar?.stop();
    process.off("exit", end);
  }

  function update(done: number, total: number): void {
    const now = performance.now();
    first ??= { at: now, done };
    // A search cannot tell how much is left: it never knows of more than it has done.
    if (!stream.isTTY || now - first.at < QUIET_MS || done === first.done || total - done < 1) return;
    // From the pace since the threads got going: the bar's own guess follows the last few tasks, and jumps about.
    const left = timeLeft((((now - first.at) / 1000) * (total - done)) / (done - first.done));
    if (bar) return bar.update(done / total, { left });
    bar = startBar(stream);
    bar.start(1, done / total, { left });
    process.on("exit", end);
  }

  return { update, end };
}
