import { once } from "node:events";
import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sealed } from "../../../src/cli/batch/sealed.js";
import { cocsim, tempFolder } from "../../support/cocsim.js";
import { beforeReplacing, startWatched } from "../../support/watched.js";
import { batchIn, duel, resultsIn, textOf, treeOf } from "../batch/support.js";

const NIGHT = { kind: "sanity", trials: 100, investigators: [{ name: "Ada" }], events: [{ loss: "1/1d6" }] };
const reportIn = (...path) => Object.entries(treeOf(...path)).filter(([name]) => !name.startsWith(".cocsim/"));

/** Takes the list of files off a page, as release 0.1.0 wrote it. Gives the names that were on it. */
function unlist(page) {
  const [html, list] = textOf(page).split("<!-- Written with");
  writeFileSync(page, html);
  return list.match(/(?<=^\w{16} ).+/gm);
}

test("a batch removes nothing of the user's, whatever it is called", async () => {
  const mine = [".cocsim-backup/0", ".cocsim/.cocsim-backup/a", `.cocsim/${"0".repeat(32)}.json`, "reports/a/mine.svg"];
  const cwd = tempFolder({ "a.json": duel(), ...Object.fromEntries(mine.map((name) => [`out/${name}`, "mine"])) });
  await batchIn(cwd, "a.json", "--out", "out");
  writeFileSync(join(cwd, "out/reports/a/fates.svg"), "mine");
  cpSync(join(cwd, "a.json"), join(cwd, "b.json"));
  await batchIn(cwd, "b.json", "--out", "out");
  const left = Object.entries(treeOf(cwd, "out")).filter(([name, text]) => text === "mine" || /^reports.a/.test(name));
  expect(left.map(([name]) => name)).toEqual([...mine, "reports/a/fates.svg"].sort());
});

test.each([
  ["results.json", duel(["win.party > 99%"]), ["batch", "camp"]],
  ["results.csv", "name,str,con,siz,dex\nAda,50,50,50,50\n", ["batch", "camp/a.json"]],
  ["reports/a/result.json", duel(), ["batch", "camp"]],
  ["result.json", duel(), ["run", "camp/result.json"]],
])("an input called %s is never replaced", async (name, content, args) => {
  const sheet = name.endsWith(".csv") ? { from: name } : {};
  const cwd = tempFolder({ [`camp/${name}`]: content, "camp/a.json": duel([], sheet) });
  const before = reportIn(cwd, "camp");
  expect(await cocsim([...args, "--out", "camp"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`camp/${name} is an input`),
  });
  expect(reportIn(cwd, "camp")).toEqual(before);
});

test("a batch into its own folder gates a scenario called result.json, and replaces its last report", async () => {
  const cwd = tempFolder({ "result.json": duel(["win.party > 99%"]) });
  for (const files of [["."], ["."], ["result.json", "results.json"]]) {
    expect(await batchIn(cwd, ...files, "--out", ".")).toMatchObject({ status: 1 });
    expect(resultsIn(cwd).scenarios.map(({ file }) => file)).toEqual(["result.json"]);
  }
});

test("a batch replaces a report of release 0.1.0", async () => {
  const cwd = tempFolder({ "a.json": duel(), "b.json": duel() });
  await batchIn(cwd, "a.json", "--out", "out");
  writeFileSync(join(cwd, "out/.cocsim/written.json"), sealed([...unlist(join(cwd, "out/index.html")), "index.html"]));
  for (const out of ["out", "fresh"]) await batchIn(cwd, "b.json", "--out", out);
  expect(treeOf(cwd, "out")).toEqual(treeOf(cwd, "fresh"));
});

test.each(["this release", "0.1.0"])("a run leaves no chart of a report by %s, but the user's copy", async (by) => {
  const cwd = tempFolder({ "a.json": duel(), "night.json": NIGHT });
  await cocsim(["run", "a.json", "--out", "out"], { cwd });
  if (by === "0.1.0") unlist(join(cwd, "out/report.html"));
  cpSync(join(cwd, "out/fates.svg"), join(cwd, "out/kept.svg"));
  for (const out of ["out", "fresh"]) await cocsim(["run", "night.json", "--out", out], { cwd });
  expect(readdirSync(join(cwd, "out")).sort()).toEqual([...readdirSync(join(cwd, "fresh")), "kept.svg"].sort());
});

/** A folder with a report that passed, and scenarios for one that fails, with other charts and folders. */
async function turned() {
  const cwd = tempFolder({ "in/a.json": duel(["win.party > 1%"]), "in/gone.json": NIGHT });
  await batchIn(cwd, "in", "--out", "out");
  rmSync(join(cwd, "in/gone.json"));
  writeFileSync(join(cwd, "in/a.json"), JSON.stringify(duel(["win.party > 99%"])));
  writeFileSync(join(cwd, "in/new.json"), JSON.stringify(NIGHT));
  const start = (does) => startWatched(beforeReplacing("results.csv", does), ["batch", "in", "--out", "out"], cwd);
  const state = () => [reportIn(cwd, "out"), readdirSync(join(cwd, "out")), readdirSync(join(cwd, "out/reports"))];
  return { cwd, start, state };
}

test("where one file cannot be replaced, or Ctrl-C comes as they are moved in, the last report stays whole", async () => {
  const { start, state } = await turned();
  const last = state();
  expect(await start('throw Object.assign(new Error(), { code: "EBUSY" });').ended).toMatchObject({
    status: 4,
    stderr: expect.stringContaining("Cannot replace out/results.csv: it is in use. Is it open in another program?"),
  });
  expect(state()).toEqual(last);
  const { child, ended } = start('console.log("moving"); for (;;);');
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  expect(state()).toEqual(last);
});

test("what a batch that was killed as it wrote has left aside is removed by the next", async () => {
  const { cwd, start } = await turned();
  await start('process.kill(process.pid, "SIGKILL");').ended;
  expect(readdirSync(join(cwd, "out")).filter((name) => name.startsWith(".cocsim-"))).toHaveLength(1);
  for (const out of ["out", "fresh"]) await batchIn(cwd, "in", "--out", out);
  expect(treeOf(cwd, "out")).toEqual(treeOf(cwd, "fresh"));
});
