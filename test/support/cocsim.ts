import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { version } from "../../package.json" with { type: "json" };
import { COMMANDS } from "../../src/cli/commands/all.js";
import { explain, runCommandLine } from "../../src/cli/commands/shared/parse.js";
import "./shared-threads.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/src/cli.js");
export const CRYPT = join(ROOT, "examples/crypt.yaml");

type Args = readonly (string | number)[];
type Where = { cwd?: string; env?: Record<string, string>; flags?: readonly string[] };
export type Ending = { status: number | null; stdout: string; stderr: string };

/** For a process that is over in a second or two, too soon to repay the collector's threads or much compiling. */
export const BRIEF = ["--single-threaded-gc", "--min-semi-space-size=16", "--interrupt-budget=600000"];

/** Starts Node inside a test, and stops it when the test ends. */
export function startNode(args: Args, { cwd = ROOT, env, flags = BRIEF }: Where = {}) {
  const child = spawn(process.execPath, [...flags, ...args.map(String)], { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const ended = new Promise<Ending>((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, ...output }));
  });
  return { child, ended };
}

/** Starts the built command as a process of its own. */
export function startCocsim(args: Args, where?: Where) {
  return startNode([CLI, ...args], where);
}

async function runHere(args: Args, cwd: string): Promise<Ending> {
  const output = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text) => Boolean((output[name] += String(text)))),
  );
  process.chdir(cwd);
  try {
    return { status: await runCommandLine(args.map(String), COMMANDS, version).catch(explain), ...output };
  } finally {
    process.chdir(ROOT);
    for (const spy of spies) spy.mockRestore();
  }
}

let last: Promise<unknown> = Promise.resolve();

/**
 * Runs a command line to its end, in the test's own process, where Vega is loaded and warm. Commands take turns, as each
 * has the working folder and the standard streams. Where the process or the bundle is the point, use `startCocsim`.
 */
export function cocsim(args: Args, where: Where = {}) {
  if (where.env) return startCocsim(args, where).ended;
  const ended = last.then(() => runHere(args, where.cwd ?? ROOT));
  last = ended.catch(() => {});
  return ended;
}

/** The JSON that a command prints. Throws unless it succeeds. */
export async function cocsimJson(args: Args, where?: Where) {
  const { status, stdout, stderr } = await cocsim([...args, "--format", "json"], where);
  if (status !== 0) throw new Error(`cocsim ${args.join(" ")} ended with status ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A folder that holds these files until the test ends. What is neither text nor bytes is written as JSON. */
export function tempFolder(files: Record<string, string | Uint8Array | object> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cocsim-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const plain = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), plain ? content : JSON.stringify(content));
  }
  return folder;
}
