import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { cocsimJson, tempFolder } from "../../support/cocsim.js";
import { batchIn, duel, resultsIn, textOf } from "./support.js";

const LIKELY = "win.party >= 10%";
const UNLIKELY = "win.party >= 90%";

test("status 0: every kind meets its expectations, with the report that run gives", async () => {
  const cwd = tempFolder({
    "in/duel.json": duel([LIKELY, "rounds < 50"]),
    "in/act/duel.json": duel(),
    "in/act-duel.yaml":
      "kind: study\ncommand: compare\nscenario: duel.json\nvary: { Ada.armor: [0, 1] }\nexpect: [win.party >= 10%]",
    "in/shock.yaml":
      "kind: sanity\ntrials: 500\ninvestigators: [{ name: Ada }]\nevents: [{ loss: 0/1 }]\nexpect: [permanent.Ada <= 0%]",
    "in/chase.yaml":
      "kind: chase\ntrack: { length: 10 }\ntrials: 500\nquarry: [{ name: Ada }]\npursuers: [{ name: Bo }]\nexpect: [rounds < 50]",
  });
  expect(await batchIn(cwd, "in", "--out", "out")).toMatchObject({ status: 0 });
  const { scenarios } = resultsIn(cwd, "out");
  expect(scenarios.map(({ kind }) => kind)).toEqual(["study", "combat", "chase", "combat", "sanity"]);
  expect(scenarios[0].expectations.map(({ variant }) => variant)).toEqual(["Ada.armor=0", "Ada.armor=1"]);
  expect(scenarios[4].expectations[0]).toMatchObject({ outcome: "pass", figure: { value: 0, exact: true } });
  const links = new Set(textOf(cwd, "out/index.html").match(/(?<=<a href=")[^"]+/g));
  expect([...links].filter((link) => existsSync(join(cwd, "out", link)))).toHaveLength(5);
  expect(JSON.parse(textOf(cwd, "out/reports/duel/result.json"))).toEqual({
    ...(await cocsimJson(["run", "in/duel.json"], { cwd })),
    styles: undefined,
  });
});

test("status 1: a failure gives the figure, the limit and a replay that shows it", async () => {
  const cwd = tempFolder({
    "it's here/a.json": duel([UNLIKELY, "dead.Ada <= 1%", "rounds < 1.5", "hpLost.Ada >= 9.9"]),
  });
  const { status, stdout } = await batchIn(
    cwd,
    "it's here",
    "--out",
    "out",
    "--seed",
    7,
    "--set",
    "Bo.skills.brawl=45",
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(/win\.party is [\d.]+% ± [\d.]+, and must be at least 90%/);
  const [lost, died, long, mild] = await Promise.all(
    stdout.match(/(?<=cocsim )replay .*/g)!.map(async (command) => {
      // A real shell parts the words.
      const words = execFileSync("sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8" })
        .trim()
        .split("\n");
      return (await cocsimJson(words, { cwd })).outcome;
    }),
  );
  expect([lost["win.party"], died["dead.Ada"]]).toEqual([0, 1]);
  expect(long.rounds).toBeGreaterThan(1.5);
  expect(mild["hpLost.Ada"]).toBeLessThan(9.9);
});

test("status 2: bad files are reported, strays are skipped aloud, and the rest still run", async () => {
  const cwd = tempFolder({
    "good.json": duel([UNLIKELY], { from: "ada.yaml" }),
    "ada.yaml": "name: Ada\nstr: 60",
    "spare.json": { Investigator: { Characteristics: { STR: "50" } } },
    "package.json": { name: "campaign", version: "1.0.0" },
    "rules.yaml": "- { name: brutal, on: deal damage, do: damage += 1 }",
    "misspelt.json": duel(["wni.party >= 10%"]),
    "never.json": duel(["draw <= 0%"], { str: "3d6*5", con: "3d6*5", count: 6, name: "Cop" }),
    "syntax.yaml": "sides: [",
    "typo.yaml": "sidse: {}",
    "empty.yaml": "",
  });
  const { status, stderr } = await batchIn(cwd, ".", "gone.yaml", "--out", "out");
  expect(status).toBe(2);
  expect(stderr.match(/(?<=Skipped )[^:]+/g)).toEqual(["ada.yaml", "package.json", "rules.yaml", "spare.json"]);
  expect(stderr).toContain('Did you mean "win.party"?');
  expect(stderr).toContain("Trials cannot hold draw to a limit of 0%");
  const outcomes = resultsIn(cwd, "out").scenarios.map(({ file, outcome }) => [file, outcome]);
  expect(outcomes.filter(([, outcome]) => outcome !== "refused")).toEqual([["good.json", "fail"]]);
  expect(outcomes).toHaveLength(7);
  expect(textOf(cwd, "out/results.json")).not.toContain(cwd);
});

test.each([
  [["in/*.yaml"], "in/*.yaml matches no"],
  [["empty"], "empty holds no"],
  [["in"], "There is no scenario in in"],
  [["in", "--fail-on-change", "2%"], "needs a --baseline"],
  [["in", "--shard", "5/4"], "--shard must be"],
])("status 2: %j is refused, and nothing is written", async (args, message) => {
  const cwd = tempFolder({ "in/package.json": { name: "campaign" }, "empty/notes.txt": "" });
  expect(await batchIn(cwd, ...args, "--out", "out")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(cwd, "out"))).toBe(false);
});

test("status 3: a limit on the truth is undecided at the cap, and a failure outranks it", async () => {
  const cwd = tempFolder({ "a.json": duel() });
  const truth = (await cocsimJson(["run", "a.json", "--exact"], { cwd })).metrics["win.party"].value;
  const close = tempFolder({ "a.json": duel([`win.party >= ${truth}`, LIKELY]), "b.json": duel([UNLIKELY]) });
  expect(await batchIn(close, "a.json", "--out", "out")).toMatchObject({ status: 3 });
  expect(resultsIn(close, "out").scenarios[0].expectations).toMatchObject([
    { outcome: "undecided", trials: 32_000 },
    { outcome: "pass", trials: 2_000 },
  ]);
  expect(await batchIn(close, "*.json", "--out", "out")).toMatchObject({ status: 1 });
});

test("status 4: a report that cannot be written", async () => {
  const cwd = tempFolder({ "a.json": duel([LIKELY]), "out/index.html/mine.txt": "mine" });
  expect(await batchIn(cwd, "a.json", "--out", "out")).toMatchObject({
    status: 4,
    stderr: expect.stringContaining("is a folder"),
  });
  expect(existsSync(join(cwd, "out/results.json"))).toBe(false);
});

test("junit.xml is XML whatever the names hold", async () => {
  const [title, name] = ['<Склеп> & "co" ]]>', "Ада <&>"];
  const cwd = tempFolder({
    "склеп & co.json": duel([`dead.${name} <= 1%`, LIKELY], { name }, { title }),
    "bad.yaml": 'title: "\\e"\nsides: <&>',
  });
  await batchIn(cwd, ".", "--out", "out");
  const tags: Record<string, string>[] = [];
  const parser = new SaxesParser();
  parser.on("opentag", (tag) => tags.push({ tag: tag.name, ...tag.attributes }));
  parser.write(textOf(cwd, "out/junit.xml")).close();
  expect(tags).toMatchObject([
    { tag: "testsuites", tests: "3", failures: "1", errors: "1" },
    { tag: "testsuite", name: "bad.yaml" },
    { tag: "testcase" },
    { tag: "error", type: "refused" },
    { tag: "testsuite", name: title, tests: "2" },
    { tag: "testcase", classname: "склеп & co.json", name: `dead.${name} <= 1%` },
    { tag: "failure", message: expect.stringContaining(`dead.${name} is `) },
    { tag: "testcase" },
    { tag: "system-out" },
  ]);
  expect(textOf(cwd, "out/index.html")).not.toContain("<&>");
});

test("an average held to 0 is solved or refused, as a chance is", async () => {
  const cwd = tempFolder({ "a.json": duel(["hpLost.Ada <= 0"], { armor: 20, con: "3d6*5" }) });
  const { status, stdout, stderr } = await batchIn(cwd, ".", "--out", "out");
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/hold hpLost.Ada to a limit of 0\. .* Give 0.01 instead/),
  ]);
  expect(stdout).toMatch(/^1 file could not be run\.$/m);
});
