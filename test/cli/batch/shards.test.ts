import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cocsim, ROOT, tempFolder } from "../../support/cocsim.js";
import { batchIn, duel, textOf, treeOf } from "./support.js";

const BASELINE = join(ROOT, "test/cli/batch/fixtures/run-1.json");

test("the shards of a batch merge into the whole, byte for byte", async () => {
  const cwd = tempFolder({
    "in/a.json": duel(["win.party > 90%"], { armor: 3 }),
    "in/b.json": duel([], {}, { title: "New" }),
    "in/c.yaml": "sides: 3",
  });
  const options = ["--png", "--baseline", BASELINE, "--fail-on-change", "2%"];
  const whole = await batchIn(cwd, "in", "--out", "whole", ...options);
  const shards = await Promise.all(
    [1, 2].map((at) => batchIn(cwd, "in", "--shard", `${at}/2`, "--out", `parts/${at}`, ...options)),
  );
  expect(shards.map(({ status }) => status)).toEqual([2, 0]);
  rmSync(join(cwd, "in"), { recursive: true });
  expect(await cocsim(["merge", "parts/2", "parts/1", "--out", "merged"], { cwd })).toMatchObject({
    status: whole.status,
  });
  expect(Object.keys(treeOf(cwd, "whole"))).toEqual(expect.arrayContaining(["changes.svg", "changes.png"]));
  expect(treeOf(cwd, "merged")).toEqual(treeOf(cwd, "whole"));
});

test.each([
  ["a fight", duel([], { from: "ada.yaml" })],
  ["a timeline", { kind: "sanity", investigators: [{ from: "ada.yaml" }], events: [{ loss: "1/1d10", repeat: 3 }] }],
])("the shards of a run of %s merge into the whole, byte for byte", async (_, scenario) => {
  const cwd = tempFolder({ "a.json": scenario, "ada.yaml": "name: Ada\nstr: 60" });
  const run = (...args) => cocsim(["run", "a.json", "--trials", 3001, "--seed", 5, ...args], { cwd });
  const [whole] = await Promise.all([
    run("--out", "whole"),
    ...[1, 2].map((at) => run("--shard", `${at}/2`, "--out", "parts")),
  ]);
  const played = [1, 2].map((at) => JSON.parse(textOf(cwd, `parts/shard-${at}-of-2.json`)).content.part.tallies);
  expect(played.map((tallies) => Object.values<{ trials: number }>(tallies)[0]!.trials)).toEqual([1500, 1501]);
  for (const file of ["a.json", "ada.yaml"]) rmSync(join(cwd, file));
  expect(await cocsim(["merge", "parts", "--out", "merged"], { cwd })).toMatchObject({
    status: 0,
    stdout: whole.stdout,
  });
  expect(treeOf(cwd, "merged")).toEqual(treeOf(cwd, "whole"));
});

test("a missing, repeated, foreign or damaged shard is refused by name", async () => {
  const cwd = tempFolder({ "a.json": duel(), "b.json": duel([], { str: 90 }) });
  const shard = (out, share, file = "a.json", ...more) =>
    cocsim(["run", file, "--shard", share, "--out", out, ...more], { cwd });
  await Promise.all([
    shard("one", "1/3"),
    shard("two", "2/3"),
    shard("edited", "3/3", "b.json"),
    shard("seeded", "3/3", "a.json", "--seed", 2),
  ]);
  cpSync(join(cwd, "two"), join(cwd, "again"), { recursive: true });
  const merged = await cocsim(["merge", "edited", "one", "two", "again", "seeded", "--out", "out"], { cwd });
  expect(merged.status).toBe(2);
  expect(merged.stderr.trim().split("\n")).toEqual([
    "edited/shard-3-of-3.json does not belong with one/shard-1-of-3.json: its scenarios or their sheets differ.",
    "seeded/shard-3-of-3.json does not belong with one/shard-1-of-3.json: it was run with other options.",
    "Shard 2/3 is repeated: two/shard-2-of-3.json and again/shard-2-of-3.json.",
    "Shard 3/3 is missing.",
  ]);
  writeFileSync(join(cwd, "one/shard-1-of-3.json"), "{");
  expect((await cocsim(["merge", "one", "--out", "out"], { cwd })).stderr).toContain(
    "one/shard-1-of-3.json is damaged",
  );
  expect(await shard("out", "1/2", "a.json", "--precision", "1%")).toMatchObject({ status: 2 });
});
