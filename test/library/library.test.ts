import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { cocsim, cocsimJson, CRYPT, ROOT, startNode, tempFolder } from "../support/cocsim.js";
import { countingThreads } from "../support/threads.js";

// The built library, by the name that its users import, since worker threads run only built code.
const { list, loadScenario, odds, parseScenario, Refusal, replay, run, runStudy, schema } = await import("cocsim");

const DUEL = join(ROOT, "test/cli/batch/fixtures/campaign/duel.yaml");
const crypt = loadScenario(CRYPT);

test("run gives the command's result, on worker threads too", async () => {
  const { result: answer, threads } = await countingThreads(() =>
    run(loadScenario(DUEL), { trials: 60_000, seed: 5, rules: "rulebook", set: { "Bo.count": 2 }, workers: 2 }),
  );
  const flags = ["--trials", 60_000, "--seed", 5, "--rules", "rulebook", "--set", "Bo.count=2", "--workers", 1];
  const { stdout } = await cocsim(["run", DUEL, ...flags, "--format", "json"]);
  expect(threads).toBe(2);
  expect(await answer.render("json")).toBe(stdout);
  expect(answer.result.metrics["win.party"].value).toBeCloseTo(JSON.parse(stdout).metrics["win.party"].value, 6);
});

test.each([
  [["replay", CRYPT, "--trial", 3], () => replay(crypt, { trial: 3 })],
  [["odds", 50, "--bonus", 1, "--against", 40], () => odds(50, { bonus: 1, against: 40 })],
  [["list", "foes"], () => list("foes")],
])("%j is offered by the library", async (args, ask) => {
  expect(JSON.parse(await (await ask()).render("json"))).toEqual(await cocsimJson(args));
});

// A name in this list may never be taken out.
test("the library exports these names and no others", async () => {
  expect(
    Object.keys(await import("cocsim"))
      .toSorted()
      .join(" "),
  ).toBe(
    "Refusal advise balance batch compare importCharacters list loadScenario maneuvers merge odds parseScenario " +
      "plan quickDuel replay run runStudy schema sweep threats why",
  );
});

test("a study goes to runStudy, and run keeps to its type", async () => {
  const study = loadScenario(join(ROOT, "examples/initiative/scholar-duel.study.yaml"));
  expect((await runStudy(study, { trials: 50 })).result.variants[0].label).toBe("dex-int");
  await expect(run(study)).rejects.toThrow("Give it to runStudy");
  await expect(runStudy(crypt)).rejects.toThrow("Give it to run.");
});

test("schema is the command's", async () => {
  expect(schema()).toEqual(JSON.parse((await cocsim(["schema"])).stdout));
});

test("a file, its text and its data are the same scenario", async () => {
  const text = readFileSync(CRYPT, "utf8");
  const scenarios = [crypt, parseScenario(text), parseScenario(parse(text))];
  const [first, ...others] = await Promise.all(scenarios.map(async (one) => (await run(one, { trials: 50 })).result));
  expect(others).toEqual([first, first]);
});

test("an answer saves its report", async () => {
  const page = await (await run(crypt, { trials: 50 })).save(tempFolder());
  expect(readFileSync(page, "utf8")).toContain("Ghouls in the crypt");
});

test.each([
  [() => run(crypt, { trails: 5 }), 'Did you mean "trials"?'],
  [() => run(crypt, { trials: 0 }), "trials must be a whole number"],
  [() => run(crypt, { seed: NaN }), "seed must be a whole number"],
  [() => run(crypt, { trials: 5, precision: 0.01 }), "either trials or precision"],
  [() => run(crypt, { precision: 1 }), "precision must be a fraction"],
  [() => run("crypt.yaml"), "loadScenario"],
  [() => replay(crypt, { trial: 1, where: "draw" }), "not both"],
  [() => odds(50.5), "skill must be a whole number"],
  [() => list("foe"), 'Did you mean "foes"?'],
  [() => parseScenario("sides: 3"), "sides"],
])("bad input is a refusal (%#)", async (ask, message) => {
  const error = await (async () => ask())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toContain(message);
});

test("a signal stops a long run", async () => {
  await expect(run(crypt, { trials: 2e9, signal: AbortSignal.timeout(50) })).rejects.toThrow("timeout");
});

test("a script that runs trials prints nothing of ours, and ends by itself", async () => {
  const script = `import { loadScenario, run } from "cocsim";
    process.on("worker", () => console.log("thread"));
    console.log((await run(loadScenario(${JSON.stringify(DUEL)}), { trials: 100_000, workers: 1 })).result.trials);`;
  expect(await startNode(["--input-type=module", "-e", script]).ended).toEqual({
    status: 0,
    stdout: "thread\n100000\n",
    stderr: "",
  });
});
