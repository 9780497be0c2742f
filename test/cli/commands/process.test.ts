import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CLI, CRYPT, startCocsim, startNode, tempFolder } from "../../support/cocsim.js";

const ENDLESS = ["run", CRYPT, "--trials", "2e9", "--workers", 2];

/** Starts the command with some code run before it. */
function startWatched(source, args, cwd) {
  const preload = pathToFileURL(join(tempFolder({ "watch.mjs": source }), "watch.mjs"));
  return startNode(["--import", preload, CLI, ...args], { cwd });
}

const onFirstReply = (does) => `process.once("worker", (worker) => worker.once("message", () => ${does}));`;

test("a worker that dies ends the run with status 4, a reason and no result", async () => {
  const cwd = tempFolder();
  const { ended } = startWatched(onFirstReply("worker.terminate()"), [...ENDLESS, "--out", "report"], cwd);
  expect(await ended).toEqual({ status: 4, stdout: "", stderr: expect.stringMatching(/^A worker thread died.*\n$/) });
  expect(readdirSync(cwd)).toEqual([]);
});

test("Ctrl-C ends a long run with status 130, and leaves the last report as it was", async () => {
  const cwd = tempFolder({ "report.html": "last" });
  const { child, ended } = startWatched(onFirstReply("console.error('playing')"), [...ENDLESS, "--out", "."], cwd);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await ended).toEqual({ status: 130, stdout: "", stderr: "playing\n" });
  expect(readdirSync(cwd)).toEqual(["report.html"]);
  expect(readFileSync(join(cwd, "report.html"), "utf8")).toBe("last");
});

test("Ctrl-C in the middle of writing leaves a whole report", async () => {
  const interruptWrites = `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const write = fs.writeFileSync;
    fs.writeFileSync = (...args) => (write(...args), process.kill(process.pid, "SIGINT"));
    syncBuiltinESMExports();`;
  const [calm, interrupted] = [tempFolder(), tempFolder()];
  const args = ["run", CRYPT, "--trials", 100, "--out", "."];
  await Promise.all([startCocsim(args, { cwd: calm }).ended, startWatched(interruptWrites, args, interrupted).ended]);
  const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  expect(readdirSync(calm)).toContain("report.html");
  expect(contents(interrupted)).toEqual(contents(calm));
});

test("a reader that leaves early causes no error, and the report is still written", async () => {
  const cwd = tempFolder();
  const { child, ended } = startCocsim(["odds", 50, "--out", "."], { cwd });
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "The report is in report.html\n" });
  expect(readdirSync(cwd)).toContain("report.html");
});

test("large output to a slow pipe arrives whole", async () => {
  const horde = { sides: { dogs: [{ use: "dog", count: 100 }], wolves: [{ use: "wolf", count: 100 }] } };
  const cwd = tempFolder({ "horde.json": horde });
  const { child, ended } = startCocsim(["run", "horde.json", "--trials", 7, "--format", "json"], { cwd });
  child.stdout.once("data", () => {
    child.stdout.pause();
    setTimeout(() => child.stdout.resume(), 200);
  });
  const { stdout } = await ended;
  expect(stdout.length).toBeGreaterThan(2 * 65_536);
  expect(JSON.parse(stdout).trials).toBe(7);
});
