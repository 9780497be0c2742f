import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { inputChanges } from "../../../analysis/batch/inputs.js";
import { cocsim, ROOT, tempFolder } from "../../support/cocsim.js";
import { batchIn, duel, resultsIn, textOf } from "./support.js";

const SHEET = "Mira\nSTR 60 CON 60 SIZ 60 DEX 60\nFighting 45%, damage 1D3\nArmor: a lucky charm\n";
const crypt = (count, limit) => ({
  trials: 4000,
  sides: { party: [{ from: "sheets/mira.txt" }, { name: "Ada", count: 3 }], foes: [{ use: "ghoul", count }] },
  expect: [`anyDead.party <= ${limit}`],
});

test("the summary leads with what was edited, then what failed and the headline figures, and folds the rest", async () => {
  const cwd = tempFolder({
    "in/crypt.json": crypt(1, "90%"),
    "in/cellar.json": duel([], { name: "Mira", from: "sheets/mira.txt" }),
    "in/calm.json": duel(),
    "in/sheets/mira.txt": SHEET,
  });
  await batchIn(cwd, "in", "--out", "out");
  writeFileSync(join(cwd, "in/crypt.json"), JSON.stringify(crypt(3, "20%")));
  writeFileSync(join(cwd, "in/sheets/mira.txt"), SHEET.replace("CON 60", "CON 61"));
  const { stderr } = await batchIn(cwd, "in", "--out", "out", "--baseline", "out");
  const summary = textOf(cwd, "out/summary.md").replaceAll("\\", "");
  const [open] = summary.split("<details>");
  expect(open.match(/^#+ .*/gm)).toEqual([
    "# cocsim batch: failed",
    "## What changed",
    "## What needs a look",
    "## Scenarios",
  ]);
  expect(open).toContain("3 inputs changed and figures moved in 1 scenario.");
  expect(open).toContain("| expect | anyDead.party <= 90% | anyDead.party <= 20% | crypt.json |");
  expect(open).toContain("| Ghoul.count | 1 | 3 | crypt.json |");
  expect(open).toContain("| Mira.con | 60 | 61 | cellar.json and crypt.json |");
  expect(open).toMatch(
    /crypt\.json \| FAILED \| win\.party [^;|]+% → [^;|]+%; anyDead\.party [^;|]+% → [^;|]+%; rounds/,
  );
  expect(open).not.toMatch(/calm|hpLost/);
  expect(resultsIn(cwd, "out").baseline.changes.map(({ metric }) => metric)).toContain("win.foes");
  expect(summary).not.toContain("win.foes");
  expect(resultsIn(cwd, "out").scenarios.flatMap(({ warnings }) => warnings).length).toBeGreaterThan(2);
  expect(summary.match(/^- .*mira\.txt.*/gm)).toEqual([expect.stringContaining("see cocsim import sheets/mira.txt")]);
  expect(stderr.match(/^Warning.*Mira: .*/gm)).toEqual([expect.stringContaining("import in/sheets/mira.txt")]);
});

test("a baseline that has no inputs says so, and is not taken to have the same", async () => {
  const fixtures = join(ROOT, "test/cli/batch/fixtures");
  const { stdout } = await batchIn(fixtures, "campaign/duel.yaml", "--baseline", "run-1.json", "--out", tempFolder());
  expect(stdout).toContain("The baseline does not record its inputs");
  expect(stdout).not.toContain("no input changed");
});

test("a story's scenes keep their figures when others are put in, taken out or moved", async () => {
  const [body, cellar, pause] = [{ loss: "1/1d6" }, { title: "Cellar", foes: ["ghoul"] }, { rest: 0 }];
  const story = (...scenes) => ({ kind: "story", trials: 500, party: [{ name: "Ada" }], scenes });
  const cwd = tempFolder({ "in/a.json": story(body, cellar) });
  await batchIn(cwd, "in", "--out", "before");
  const since = async (...scenes) => {
    writeFileSync(join(cwd, "in/a.json"), JSON.stringify(story(...scenes)));
    await batchIn(cwd, "in", "--out", "out", "--baseline", "before", "--fail-on-change", "2%");
    const { outcome, inputs, changes } = resultsIn(cwd, "out").baseline;
    return { outcome, edits: inputs.map(({ path }) => path), moved: changes.map(({ metric }) => metric) };
  };
  expect(await since(pause, body, cellar)).toEqual({ outcome: "pass", edits: ["scene1"], moved: [] });
  expect(await since(pause, body, { ...cellar, foes: ["dog"] })).toMatchObject({
    edits: ["scene1", "scene3.foes"],
    moved: expect.arrayContaining(["scene3.dead.Ada"]),
  });
  expect((await since(cellar)).edits).toEqual(["former scene1"]);
  expect((await since(cellar, body)).edits).toEqual(["order of scenes"]);
});

test("the lead says when a scenario was not compared", async () => {
  const cwd = tempFolder({ "old/a.json": duel(), "old/b.json": duel([], {}, { title: "One" }) });
  await batchIn(cwd, "old", "--out", "out");
  const later = tempFolder({ "new/a.json": duel(), "new/c.json": duel([], { hp: 3 }, { title: "Two" }) });
  await batchIn(later, "new", "--out", "out", "--baseline", join(cwd, "out"));
  expect(textOf(later, "out/summary.md")).toContain(
    "1 scenario came and 1 scenario went, with nothing to compare; in the rest, no input changed",
  );
});

test("of a list, the items that went and came are the change; or else its order", () => {
  const changed = (before, after) => inputChanges({ a: { list: before } }, { a: { list: after } });
  expect(changed(["x", "y", "y"], ["y", "z", "x"])).toEqual([{ path: "a.list", before: ["y"], after: ["z"] }]);
  expect(changed(["x", "y"], ["y", "x"])).toEqual([{ path: "a.list", before: ["x", "y"], after: ["y", "x"] }]);
  expect(inputChanges({}, { constructor: "1" })).toEqual([{ path: "constructor", after: "1" }]);
});

test("the CSV for Excel has a byte order mark and the same cells, and the one for scripts has none", async () => {
  const cwd = tempFolder({ "a.json": duel([], { name: "Щукина" }, { title: "=Склеп" }) });
  await batchIn(cwd, "a.json", "--out", "out");
  const [plain, excel] = ["results.csv", "results-excel.csv"].map((name) => readFileSync(join(cwd, "out", name)));
  expect([plain.subarray(0, 4).toString(), excel.subarray(0, 3).toString("hex")]).toEqual(["file", "efbbbf"]);
  expect(excel.subarray(3).toString()).toBe(plain.toString().replaceAll("\n", "\r\n"));
  const args = ["compare", "a.json", "--vary", "Bo.armor=0,3", "--format"];
  const [csv, european] = await Promise.all(["csv", "excel-semicolon"].map((one) => cocsim([...args, one], { cwd })));
  const rows = (text, delimiter) => Papa.parse(text, { delimiter, skipEmptyLines: true }).data;
  const withCommas = (cell) => (Number.isNaN(Number(cell)) ? cell : cell.replace(".", ","));
  expect(european.stdout).toMatch(/^\ufeff.*Щукина.*;"?-0,\d/s);
  expect(rows(european.stdout, ";")).toEqual(rows(csv.stdout, ",").map((row) => row.map(withCommas)));
});

test("what many scenarios say of one sheet comes once, and its untested immunity is no warning", async () => {
  const fight = { trials: 200, sides: { party: [{ from: "mira.txt" }], foes: ["cultist"] } };
  const cwd = tempFolder({
    ...Object.fromEntries(["a", "b", "c"].map((name) => [`in/${name}.json`, fight])),
    "in/mira.txt":
      "Mira\nSTR 60 CON 60 SIZ 60 DEX 60 INT 60 POW 60\nClub 45%, 1D8\nKnife 45%, 1D4\nAxe 45%, 1D6\nArmor: immune to fire",
  });
  const { stderr } = await batchIn(cwd, "in", "--out", "out");
  expect(stderr.match(/^Warning.*/gm)).toEqual([
    expect.stringMatching(/Knife will never.*same in 2 more scenarios\. And 1 more there/),
  ]);
});
