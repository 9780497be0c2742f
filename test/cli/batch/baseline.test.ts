import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readBaseline } from "../../../analysis/batch/baseline.js";
import { batch } from "../../../src/index.js";
import { ROOT, tempFolder } from "../../support/cocsim.js";
import { batchIn, duel, resultsIn, textOf } from "./support.js";

const FIXTURES = join(ROOT, "test/cli/batch/fixtures");

// These were written by schema version 1. They are never made again: a new version adds its own.
test.each([
  ["batch-1.json", ""],
  ["run-1.json", "duel.yaml"],
])("%s opens as a baseline, and all its metrics are compared and found unmoved", async (name, file) => {
  const baseline = join(FIXTURES, name);
  const kept = readBaseline(JSON.parse(textOf(baseline))).flatMap(({ metrics }) => Object.keys(metrics));
  const options = { out: tempFolder(), baseline, failOnChange: 0, seed: 2 };
  const { result } = await batch(join(FIXTURES, "campaign", file), options);
  expect(result.baseline).toMatchObject({ compared: kept.length, outcome: "pass", changes: [], missing: [] });
});

test("a balance whose answer has moved is compared value by value", async () => {
  const study = { kind: "study", command: "balance", scenario: "a.json", exact: true, vary: "Ada.armor=0..3" };
  const cwd = tempFolder({ "a.json": duel(), "study.json": { ...study, target: "win.party >= 70%" } });
  const out = join(cwd, "out");
  await batch(join(cwd, "study.json"), { out });
  const options = { out, baseline: join(out, "results.json"), failOnChange: 0.02, set: { "Bo.armor": 1 } };
  const answer = await batch(join(cwd, "study.json"), options);
  const wins = answer.result.baseline.changes.filter(({ metric }) => metric.startsWith("win.party"));
  expect(wins.map(({ metric }) => metric)).toEqual(expect.arrayContaining(["win.party [0]", "win.party [1]"]));
  for (const { difference } of wins) expect(difference.value).toBeLessThanOrEqual(0);
  expect(await answer.render("text")).toMatch(/study\.json +FAILED \(moved\)/);
});

test("a warning that has no place in a file still names the file", async () => {
  const study = { kind: "study", command: "compare", scenario: "a.json", vary: "Ada.armor=0,0" };
  const cwd = tempFolder({ "a.json": duel(), "study.json": study });
  const { warnings } = await batch(join(cwd, "study.json"), { out: join(cwd, "out") });
  expect(warnings).toEqual([expect.stringMatching(/^study\.json: Ada\.armor: "0" changes nothing/)]);
});

test.each([
  [{ schemaVersion: 999 }, "a newer cocsim"],
  [[], "no schemaVersion"],
  [{ schemaVersion: 1, scenarios: [] }, "no metrics"],
  [{ schemaVersion: 1, metrics: { draw: { value: "0.1", low: 0, high: 1 } } }, '"draw"'],
])("%j is refused as a baseline", (result, message) => {
  expect(() => readBaseline(result)).toThrow(message);
});

test("the baseline may be the results.json that the run replaces, and a change past the limit fails", async () => {
  const cwd = tempFolder({ "a.json": duel(), "gone.json": duel([], {}, { title: "Gone" }) });
  const { result } = await batch(cwd, { out: join(cwd, "out") });
  expect(result.outcome).toBe("pass");
  writeFileSync(join(cwd, "a.json"), JSON.stringify(duel([], { armor: 3 })));
  writeFileSync(join(cwd, "new.json"), JSON.stringify(duel([], {}, { title: "New" })));
  const again = () =>
    batchIn(cwd, "a.json", "new.json", "--out", "out", "--baseline", "out/results.json", "--fail-on-change", "2%");
  expect(await again()).toMatchObject({ status: 1 });
  const { baseline } = resultsIn(cwd, "out");
  expect(baseline).toMatchObject({ added: ["new.json"], missing: ["gone.json"] });
  expect(baseline.changes).toContainEqual(expect.objectContaining({ metric: "win.party", outcome: "fail" }));
  expect(textOf(cwd, "out/junit.xml")).toContain("a.json: win.party moved from");
  expect(await again()).toMatchObject({ status: 0 });
  expect(resultsIn(cwd, "out").baseline.changes).toEqual([]);
});
