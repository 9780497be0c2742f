// All that each release offered, and all that its users stored, still works. Its links are opened in test/web/links.test.ts.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { ENGINE_VERSION } from "../../sim/version.js";
import { readSealed, sealed } from "../../src/cli/batch/sealed.js";
import { COMMANDS } from "../../src/cli/commands/all.js";
import { flagsOf, nameOf } from "../../src/cli/commands/shared/command.js";
import { ROOT, startNode, tempFolder } from "../support/cocsim.js";
import { filesIn, keysOf, QUESTIONS, surfaceOf } from "./surface.mjs";

const lib = await import("cocsim");
const FIXTURES = join(ROOT, "test/release/fixtures");
const RECORDS = readdirSync(FIXTURES).filter((name) => name.endsWith(".json.br"));

const lost = (then, now) => then.filter((one) => !now.includes(one));

/** More keys, columns and files are welcome. Columns keep their places. */
function expectWhole(then, now) {
  expect(lost(then.keys, now.keys)).toEqual([]);
  expect(lost(then.files, now.files)).toEqual([]);
  expect(now.columns.slice(0, then.columns.length)).toBe(then.columns);
}

/** Changes what a shard says of itself, and seals it again. */
function forge(file, change) {
  writeFileSync(file, sealed(change(readSealed(file))));
}

test("release 0.1.0 is on record", () => {
  expect(RECORDS).toContain("0.1.0.json.br");
});

test("a program written against the types of 0.1.0 compiles", async () => {
  const options = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --types node".split(" ");
  const tsc = startNode(["node_modules/typescript/bin/tsc", ...options, join(FIXTURES, "program.ts")]);
  expect(await tsc.ended).toEqual({ status: 0, stdout: "", stderr: "" });
});

describe.each(RECORDS)("%s", (name) => {
  const then = JSON.parse(String(brotliDecompressSync(readFileSync(join(FIXTURES, name)))));
  const stored = (start) =>
    tempFolder(Object.fromEntries(Object.entries(then.stored).filter(([path]) => start.test(path))));
  const examples = Object.keys(then.stored).filter((path) => path.startsWith("examples/"));

  test("its exports, commands and flags are all there", async () => {
    expect(lost(then.exports, Object.keys(lib))).toEqual([]);
    const typed = ([command, flags]) => flags.map((flag) => `${command} ${flag}`);
    const commands = await Promise.all(Object.values(COMMANDS).map((load) => load()));
    const today = commands.map((one) => [
      nameOf(one),
      ["--help", "--version", ...flagsOf(one).map(([flag]) => `--${flag}`)],
    ]);
    expect(then.flags.run).toContain("--trials");
    expect(lost(Object.entries(then.flags).flatMap(typed), today.flatMap(typed))).toEqual([]);
  });

  test("its scenario files and studies all open", () => {
    const folder = stored(/^examples/);
    expect(examples.map((path) => lib.loadScenario(join(folder, path))).length).toBeGreaterThan(10);
  });

  test.each(Object.keys(then.answers))("%s has the same keys, columns and files", async (question) => {
    const folder = stored(/^examples/);
    const load = (example) => lib.loadScenario(join(folder, `examples/${example}.yaml`));
    const now = await surfaceOf(await QUESTIONS[question](lib, load), join(folder, "out"));
    // What happens in one trial is up to the engine's dice, so its kinds of event are looked for in many.
    for (let trial = 1; question === "replay" && trial <= 20; trial++)
      now.keys.push(...keysOf((await lib.replay(load("crypt"), { trial })).result));
    expectWhole(then.answers[question], now);
  });

  test("a batch writes the same keys, columns and files, and compares every metric of its baseline", async () => {
    const folder = stored(/^examples|^merged\/batch/);
    const files = ["knife-wrestle", "initiative/scholar-duel.study"].map((one) => join(folder, `examples/${one}.yaml`));
    const [out, baseline] = [join(folder, "out"), join(folder, "merged/batch/results.json")];
    const { result } = await lib.batch(files, { out, baseline, trials: 400 });
    const [json, csv] = ["results.json", "results.csv"].map((file) => readFileSync(join(out, file), "utf8"));
    expectWhole(then.batch, { keys: keysOf(JSON.parse(json)), columns: csv, files: filesIn(out) });
    expect(result.baseline).toMatchObject({
      compared: then.merged.batch.scenarios.flatMap(({ metrics }) => Object.keys(metrics)).length,
      missing: [],
    });
  });

  test.each(["fight", "timeline", "chase", "story"])("the shards of a %s merge into its own figures", async (kind) => {
    const folder = stored(new RegExp(`^shards/${kind}`));
    const answer = await lib.merge(join(folder, "shards"), { out: join(folder, "out") });
    const { engineVersion, trials, metrics, distributions } = then.merged[kind];
    expect(JSON.parse(await answer.render("json"))).toMatchObject({ engineVersion, trials, metrics, distributions });
  });

  test("the shards of a batch merge into its own results", async () => {
    const folder = stored(/^shards\/batch/);
    const answer = await lib.merge(join(folder, "shards"), { out: join(folder, "out") });
    expect(JSON.parse(await answer.render("json"))).toMatchObject(then.merged.batch);
  });

  test("counts that this engine cannot read are played again, and the user is told", async () => {
    const folder = stored(/^shards\/chase/);
    for (const file of filesIn(join(folder, "shards/chase")))
      forge(join(folder, "shards/chase", file), (shard) => {
        for (const { counts } of Object.values(shard.part.tallies)) counts[0].push(0);
        return { ...shard, release: "cocsim 0.0.1, engine 0" };
      });
    const { result, warnings } = await lib.merge(join(folder, "shards"), { out: join(folder, "out") });
    expect(result).toMatchObject({ trials: 400, engineVersion: ENGINE_VERSION });
    expect(warnings).toEqual([expect.stringMatching(/made by cocsim 0\.0\.1, engine 0.*played again/)]);
  });

  test.each([
    ["fight", "cocsim 0.0.1, engine 0", /does not belong with .*: it was made by cocsim/],
    ["batch", "cocsim 0.0.1, engine 0", /does not belong with .*: it was made by cocsim/],
    ["batch", "cocsim 10.0.0, engine 1", /shard-2-of-2\.json was made by cocsim 10\.0\.0.*Merge with the newer/],
  ])("a %s with one shard of %s is refused", async (kind, release, why) => {
    const folder = stored(new RegExp(`^shards/${kind}`));
    forge(join(folder, `shards/${kind}/shard-2-of-2.json`), (shard) => ({ ...shard, release }));
    await expect(lib.merge(join(folder, "shards"), { out: join(folder, "out") })).rejects.toThrow(why);
  });
});
