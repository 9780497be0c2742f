import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { startWatched } from "../../support/watched.js";
import { CLI, cocsim, ROOT, startCocsim, startNode, tempFolder } from "../../support/cocsim.js";

const DUEL = join(ROOT, "test/cli/batch/fixtures/campaign/duel.yaml");
const ENDLESS = ["run", DUEL, "--trials", "2e9", "--workers", 2];

const onFirstReply = (does) =>
  `process.on("worker", (worker) => worker.once("message", (reply) => reply.output && !globalThis.did && (globalThis.did = true) && ${does}));`;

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

test.each([
  ["once", 1],
  ["twice, as npx does", 2],
])("Ctrl-C, sent %s, ends a command that never pauses to listen", async (_, times) => {
  const stuck = `process.stdout.write = () => { console.error("stuck"); for (;;); };`;
  // By the time that a thread has played these, the one that listens has started.
  const { child, ended } = startWatched(stuck, ["run", DUEL, "--trials", 1e5, "--workers", 1], tempFolder());
  await once(child.stderr, "data");
  for (let sent = 0; sent < times; sent++) {
    child.kill("SIGINT");
    await setTimeout(20);
  }
  expect(await ended).toEqual({ status: 130, stdout: "", stderr: "stuck\n" });
});

test("Ctrl-C ends a sweep that is still making its cells", async () => {
  const sides = { party: [{ use: "investigator", count: 40 }], foes: [{ use: "ghoul", count: 20 }] };
  // The first cell warns of the club, and the other 9,999 are then made with no pause.
  sides.party.push({ name: "Ada", str: 90, weapons: [{ name: "club", skill: "brawl", damage: "1d6" }] });
  const args = ["sweep", "a.json", "--vary", "party.hp=1..100", "--vary", "foes.hp=1..100"];
  const { child, ended } = startCocsim(args, { cwd: tempFolder({ "a.json": { sides } }) });
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 130, stdout: "" });
});

test("a replay of a trial too long to tell is cut short in a small heap, and keeps its outcome", async () => {
  const side = (name) => [{ name, count: 10, attacks: 100, armor: 100 }];
  const cwd = tempFolder({ "a.json": { maxRounds: 400, sides: { party: side("A"), foes: side("B") } } });
  const { status, stdout } = await startNode(["--max-old-space-size=200", CLI, "replay", "a.json"], { cwd }).ended;
  expect(status).toBe(0);
  expect(stdout.slice(0, 300)).toMatch(/draw.*Only its first [\d,]+ events are told/is);
});

test("a long timeline's shard holds only the counts that occur, and more variants than fit are refused", async () => {
  const events = [{ day: 1, loss: "0/1", repeat: 2_000, every: "1 day" }];
  const cwd = tempFolder({ "a.json": { kind: "sanity", investigators: [{ name: "I", count: 100 }], events } });
  await cocsim(["run", "a.json", "--trials", 2, "--shard", "1/2", "--out", "."], { cwd });
  // With its zeros it would be over 1,500,000.
  expect(readFileSync(join(cwd, "shard-1-of-2.json")).length).toBeLessThan(100_000);
  expect(await cocsim(["compare", "a.json", "--vary", "I.pow=1..40"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^40 variants are past the limit of \d+ for a scenario this large/),
  });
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
  const { child, ended } = startCocsim(["replay", "horde.json", "--trial", 7, "--format", "json"], { cwd });
  child.stdout.once("data", () => {
    child.stdout.pause();
    void setTimeout(200).then(() => child.stdout.resume());
  });
  const { stdout } = await ended;
  expect(stdout.length).toBeGreaterThan(2 * 65_536);
  expect(JSON.parse(stdout).trial).toBe(7);
});
