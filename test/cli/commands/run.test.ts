import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cocsim, cocsimJson, CRYPT, tempFolder } from "../../support/cocsim.js";
import { countingThreads } from "../../support/threads.js";

const DUEL = {
  sides: {
    party: [{ name: "Ada", skills: { brawl: 60, dodge: 40 }, weapons: ["small knife"] }],
    foes: [{ name: "Thug", skills: { brawl: 40 } }],
  },
};

test.each([
  ["--trials", "100001"],
  ["--precision", "0.3%"],
])("with %s %s the JSON is the same, byte for byte, on 1, 2 and 7 workers", async (...sampling) => {
  const cwd = tempFolder({ "duel.json": DUEL });
  const on = (workers) =>
    countingThreads(() => cocsim(["run", "duel.json", ...sampling, "--workers", workers, "--format", "json"], { cwd }));
  const [one, two, seven] = [await on(1), await on(2), await on(7)];
  expect(JSON.parse(one.result.stdout).trials).toBeGreaterThan(20_000);
  expect(seven.threads).toBeGreaterThan(2);
  expect([two.result, seven.result]).toEqual([one.result, one.result]);
});

test("a flag wins over the file's seed and trials, and 0 is a seed like any other", async () => {
  const cwd = tempFolder({ "duel.json": { ...DUEL, seed: 9, trials: 500 } });
  const own = await cocsimJson(["run", "duel.json"], { cwd });
  const flagged = await cocsimJson(["run", "duel.json", "--seed", 0, "--trials", 300], { cwd });
  expect([own, flagged]).toMatchObject([
    { seed: 9, trials: 500 },
    { seed: 0, trials: 300 },
  ]);
});

test("--precision is not held to the file's trials", async () => {
  const cwd = tempFolder({ "duel.json": { ...DUEL, trials: 10 } });
  const { low, high } = (await cocsimJson(["run", "duel.json", "--precision", "1%"], { cwd })).metrics["win.party"];
  expect((high - low) / 2).toBeLessThanOrEqual(0.01);
});

test("--set wins over --rules, whichever comes first", async () => {
  const flags = ["--set", "rules.initiative=rolled", "--rules", "rulebook", "--set", "Ghoul.count=3"];
  const { rules, metrics } = await cocsimJson(["run", CRYPT, "--trials", 10, ...flags]);
  expect(rules).toMatchObject({ initiative: "rolled", thrownBonus: "half" });
  expect(Object.keys(metrics)).toContain("dead.Ghoul 3");
});

test("--out writes the page, the charts and the JSON that is printed, and says where", async () => {
  const cwd = tempFolder();
  const { stdout, stderr } = await cocsim(["run", CRYPT, "--trials", 50, "--format", "json", "--out", "a/b"], { cwd });
  const read = (name) => readFileSync(join(cwd, "a/b", name), "utf8");
  expect(stderr).toContain(join("a/b/report.html"));
  expect(read("result.json")).toBe(stdout);
  expect(read("report.html")).toContain("cocsim run crypt.yaml --trials 50<");
  const endings = new Set(readdirSync(join(cwd, "a/b")).map((name) => name.replace(/^[^.]*/, "")));
  expect(endings).toEqual(new Set([".html", ".json", ".vl.json", ".svg"]));
});

test("a folder that cannot be written is refused before the run", async () => {
  const cwd = tempFolder({ taken: "" });
  const { status, stdout, stderr } = await cocsim(["run", CRYPT, "--trials", "2e9", "--out", "taken"], { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain("Cannot write to the folder taken");
});

test("a bad scenario gets status 2, its file and line, and no stack or folder", async () => {
  const cwd = tempFolder({ "bad.yaml": "sides:\n  a:\n    - use: ghoul\n      tactcs: {}\n  b:\n    - use: dog\n" });
  const { status, stdout, stderr } = await cocsim(["run", "bad.yaml", "--out", "report"], { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^bad\.yaml:4:.*"tactics"\?\n$/);
  expect(readdirSync(cwd)).toEqual(["bad.yaml"]);
});

test("warnings go to standard error, and leave the JSON whole", async () => {
  const ada = { name: "Ada", str: 90, siz: 90, weapons: [{ name: "cane", skill: "brawl", damage: "1d6" }] };
  const cwd = tempFolder({ "slip.json": { sides: { ...DUEL.sides, party: [ada] } } });
  const { stdout, stderr } = await cocsim(["run", "slip.json", "--trials", 10, "--format", "json"], { cwd });
  expect(stderr).toMatch(/^Warning: .*db/);
  expect(JSON.parse(stdout).trials).toBe(10);
});

test("replay --where tells the trial that --trial tells", async () => {
  const found = await cocsimJson(["replay", CRYPT, "--where", "dead.Ada"]);
  expect(await cocsimJson(["replay", CRYPT, "--trial", found.trial])).toEqual(found);
  const { metrics } = await cocsimJson(["run", CRYPT, "--trials", found.trial]);
  expect(metrics["dead.Ada"].value).toBeCloseTo(1 / found.trial, 6);
});
