// Runs the built command as a user would, and times it from outside.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "simple-statistics";

export const ROOT = join(import.meta.dirname, "../..");
export const CLI = join(ROOT, "dist/src/cli.js");
export const scratch = mkdtempSync(join(tmpdir(), "cocsim-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function saved(name, scenario) {
  const file = join(scratch, `${name}.json`);
  writeFileSync(file, JSON.stringify(scenario));
  return file;
}

export function secondsOf(...args) {
  const start = performance.now();
  execFileSync(process.execPath, args.map(String), { maxBuffer: 1 << 28, stdio: "pipe" });
  return (performance.now() - start) / 1000;
}

const run = (file, trials, workers) => [CLI, "run", file, "--trials", trials, "--workers", workers, "--format", "json"];

/** Trials a second. Start-up is taken out by subtracting a run a fifth as long. */
export function rateOf(file, trials, workers, ...flags) {
  const [short, long] = [trials / 5, trials].map((count) => secondsOf(...run(file, count, workers), ...flags));
  return (0.8 * trials) / (long - short);
}

/** The `process.resourceUsage()` of a run on two workers. */
export function usageOf(file, trials) {
  const report =
    "data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))";
  const { status, stderr } = spawnSync(process.execPath, ["--import", report, ...run(file, trials, 2).map(String)], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stderr.trim().split("\n").at(-1));
}

export function peakMegabytesOf(file, trials) {
  return usageOf(file, trials).maxRSS / 1024;
}

/** Figures that belong together are measured together, several times over, and each is the median of its kind. */
export function medians(times, measure) {
  const runs = Array.from({ length: times }, measure);
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((one) => one[key]))]));
}
