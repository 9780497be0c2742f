import { join } from "node:path";
import { expect, test } from "vitest";
import { reportFiles } from "../../../reports/format/files.js";
import { toJson } from "../../../reports/format/json.js";
import { answerBalance } from "../../../src/api/balance.js";
import { answerCompare } from "../../../src/api/compare.js";
import { answerRun } from "../../../src/api/run.js";
import { answerSweep } from "../../../src/api/sweep.js";
import { loadDraft } from "../../../src/cli/files/scenario.js";
import { cocsim, tempFolder } from "../../support/cocsim.js";
import { inline } from "../../support/inline.js";
import { ask, TIE } from "../../support/variants.js";

const { balance, compare, parseScenario, sweep } = await import("cocsim");

const STUDY = { kind: "study", command: "compare", scenario: "duel.json", vary: { rules: ["house", "rulebook"] } };

async function runStudy(study, settings = {}, files = {}) {
  const folder = tempFolder({ "duel.json": TIE, "study.json": { ...STUDY, trials: 200, ...study }, ...files });
  const context = { executor: inline, command: "", warn() {} };
  return JSON.parse(toJson(await answerRun(loadDraft(join(folder, "study.json")), settings, context)));
}

test.each([
  ["compare", compare, ["--metric", "rounds"], { metric: "rounds" }],
  ["sweep", sweep, [], {}],
  ["balance", balance, ["--target", "win.party>30%"], { target: "win.party>30%" }],
])("%s gives the same bytes as a command, a study and a function, on any workers", async (name, call, flags, own) => {
  const options = { vary: { "Ada.armor": "0..2" }, trials: 60_000, seed: 3, ...own };
  const cwd = tempFolder({ "duel.json": TIE, "study.json": { ...STUDY, command: name, ...options } });
  const typed = [name, "duel.json", "--vary", "Ada.armor=0..2", "--trials", 60_000, "--seed", 3, ...flags];
  const [direct, saved, called] = await Promise.all([
    cocsim([...typed, "--workers", 1, "--format", "json"], { cwd }),
    cocsim(["run", "study.json", "--workers", 3, "--format", "json"], { cwd }),
    call(parseScenario(TIE), { ...options, workers: 2 }),
  ]);
  expect(direct.status).toBe(0);
  expect(saved.stdout).toBe(direct.stdout);
  expect(await called.render("json")).toBe(direct.stdout);
});

test("a study saves advise too", async () => {
  const result = await runStudy({ command: "advise", vary: undefined, for: "Bo", set: { "Ada.hp": 2, "Bo.hp": 2 } });
  expect(Object.keys(result.policies)).toEqual(expect.arrayContaining(["dodge", "fight-back", "optimal"]));
});

test("a study lies over its scenario, and flags over the study", async () => {
  const study = { title: "Armor", rules: "pulp", seed: 7, vary: "Ada.armor=0,1" };
  expect(await runStudy(study)).toMatchObject({ title: "Armor", seed: 7, trials: 200, rules: { luck: "pulp" } });
  const flags = { seed: 8, trials: 50, rules: "house" };
  expect(await runStudy({ ...study, exact: true }, flags)).toMatchObject({
    seed: 8,
    trials: 50,
    rules: { luck: "none" },
  });
});

test("a studied scenario finds its sheets beside itself", async () => {
  const files = {
    "in/duel.json": { sides: { party: [{ from: "ada.txt" }], foes: TIE.sides.foes } },
    "in/ada.txt": "Ada\nSTR 50 CON 60 SIZ 60 DEX 55 INT 80 POW 50 HP 12\nBrawl 45% (22/9), damage 1D3\n",
  };
  expect((await runStudy({ scenario: "in/duel.json" }, {}, files)).variants[0].metrics).toHaveProperty(["dead.Ada"]);
});

test.each([
  [{ command: "compair" }, /Did you mean "compare"/],
  [{ target: "rounds < 2" }, /target: compare has no such option/],
  [{ command: "balance" }, /say what to aim at/],
  [{ vary: undefined }, /say what to vary/],
  [{ vary: ["house"] }, /paths and values/],
  [{ precision: 0.1, trials: undefined }, /percentage with its sign/],
  [{ scenario: "gone.json" }, /study.json:\d+:\d+ +scenario: /],
  [{ scenario: "study.json" }, /cannot be the scenario of a study/],
])("a study with %j is refused", async (study, message) => {
  await expect(runStudy(study)).rejects.toThrow(message);
});

test("a sweep's table stays a grid on a phone", async () => {
  const report = await ask(answerSweep, TIE, { vary: { "Ada.dex": "1..9", "Ada.armor": "0,1" }, trials: 20 });
  const page = (await reportFiles(report)).get("report.html");
  expect(page.match(/<table[^>]*>(?=\s*<thead><tr><th[^>]*>Ada.armor)/g)).toEqual(
    Array(3).fill('<table class="grid">'),
  );
});

test("names stay text in every chart and page", async () => {
  const name = "<b>constructor";
  const scenario = { sides: { [name]: [{ ...TIE.sides.party[0], name: "__proto__" }], foes: TIE.sides.foes } };
  const armor = { "__proto__.armor": "0,1" };
  const reports = [
    await ask(answerCompare, scenario, { vary: { rules: "house,rulebook" }, metric: [`win.${name}`], trials: 20 }),
    await ask(answerSweep, scenario, { vary: { ...armor, title: "<b>,if" }, metric: [`win.${name}`], trials: 20 }),
    await ask(answerBalance, scenario, { vary: { title: "<b>,constructor" }, target: `win.${name}<90%`, trials: 20 }),
  ];
  for (const report of reports) {
    const page = (await reportFiles(report)).get("report.html");
    expect(page).toContain("<svg");
    expect(page).not.toMatch(/<b>|NaN|undefined/);
  }
});
