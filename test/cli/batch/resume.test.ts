import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startCocsim, tempFolder } from "../../support/cocsim.js";
import { batchIn, duel, textOf, treeOf } from "./support.js";

const keptIn = (cwd) => readdirSync(join(cwd, "out/.cocsim")).filter((name) => /^[\da-f]{32}\.json$/.test(name));
const reportIn = (cwd) => Object.entries(treeOf(cwd, "out")).filter(([name]) => !name.startsWith(".cocsim"));

test.each([
  ["SIGKILL", null],
  ["SIGINT", 130],
] as const)(
  "a batch ended midway by %s leaves the last report, and the next run takes up its work",
  async (signal, status) => {
    const cwd = tempFolder({ "in/old.json": duel(), "out/mine.txt": "mine", "out/reports/old/notes.txt": "mine" });
    await batchIn(cwd, "in", "--out", "out");
    const last = reportIn(cwd);

    rmSync(join(cwd, "in/old.json"));
    writeFileSync(join(cwd, "in/a.json"), JSON.stringify(duel(["win.party > 5%"])));
    writeFileSync(join(cwd, "in/b.json"), JSON.stringify(duel([], {}, { trials: 2e9 })));
    const { child, ended } = startCocsim(["batch", "in", "--out", "out", "--workers", 1], { cwd });
    await expect.poll(() => keptIn(cwd).length, { timeout: 100_000 }).toBe(2);
    child.kill(signal);
    expect((await ended).status).toBe(status);
    expect(reportIn(cwd)).toEqual(last);

    writeFileSync(join(cwd, "in/b.json"), JSON.stringify(duel()));
    expect((await batchIn(cwd, "in", "--out", "out")).stderr).toContain("Reused 1 result of 2");
    await batchIn(join(cwd, "in"), ".", "--out", "../fresh", "--workers", 1);
    expect(treeOf(cwd, "out")).toEqual({
      ...treeOf(cwd, "fresh"),
      "mine.txt": "mine",
      "reports/old/notes.txt": "mine",
    });
  },
);

test("a result is played again once its sheet or its seed has changed, or its copy is damaged", async () => {
  const cwd = tempFolder({ "a.json": duel([], { from: "ada.yaml" }), "ada.yaml": "name: Ada\nstr: 60" });
  const reuses = async (...args) => (await batchIn(cwd, ".", "--out", "out", ...args)).stderr.includes("Reused");
  await reuses();
  const first = treeOf(cwd, "out");
  const kept = join(cwd, "out/.cocsim", keptIn(cwd)[0]!);
  writeFileSync(kept, textOf(kept).replace('"trials":2000', '"trials":2001'));
  expect(await reuses()).toBe(false);
  expect(treeOf(cwd, "out")).toEqual(first);
  expect(await reuses("--png")).toBe(true);
  expect(treeOf(cwd, "out")["reports/a/outcomes.png"]).toMatch(/^\x89PNG/);
  writeFileSync(join(cwd, "ada.yaml"), "name: Ada\nstr: 90");
  expect(await reuses()).toBe(false);
  expect(existsSync(join(cwd, "out/reports/a/outcomes.png"))).toBe(false);
  expect(await reuses("--seed", 2)).toBe(false);
});
