import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COLOURS } from "../../../reports/charts/theme.js";
import { draftOf } from "../../../src/scenario/load/draft.js";
import { cocsim, cocsimJson, tempFolder } from "../../support/cocsim.js";

/** They tie on DEX. Bo has the INT, and Ada the skill unless `brawl` takes it from her. */
const duel = (brawl, foe = "Bo") => ({
  maxRounds: 3,
  sides: {
    party: [{ name: "Ada", hp: 2, int: 40, skills: { brawl } }],
    foes: [{ name: foe, hp: 2, int: 80, skills: { brawl: 50 } }],
  },
});
const campaign = () => tempFolder({ "all/skilled.json": duel(70), "all/clumsy.json": duel(30, "Cy") });
const INITIATIVE = ["--vary", "rules.initiative=dex-int,dex-skill"];
const FEW = ["--trials", 500];
const oneLine = ({ stdout }) => stdout.replaceAll(/\s+/g, " ");

test.each([[["all"]], [["all/*.json"]], [["all/clumsy.json", "all/skilled.json"]]])(
  "%j gives a row for each encounter, as it is compared alone, and their mean",
  async (files) => {
    const cwd = campaign();
    const { scenarios, overall } = await cocsimJson(["compare", ...files, ...INITIATIVE, ...FEW], { cwd });
    const { variants } = await cocsimJson(["compare", "all/skilled.json", ...INITIATIVE, ...FEW], { cwd });
    expect(scenarios).toMatchObject([{ file: "clumsy.json" }, { file: "skilled.json", variants }]);
    expect(overall[0]).toMatchObject({ measure: "win", verdicts: { higher: 1, "too close to call": 1 } });
    expect(overall[0].mean.value).toBeCloseTo(variants[1].difference["win.party"].value / 2, 9);
  },
);

test("the verdict is for the whole, one chart has every encounter, and the turn orders are named", async () => {
  const cwd = campaign();
  const said = oneLine(await cocsim(["compare", "all", ...INITIATIVE, "--exact", "--out", "out"], { cwd }));
  expect(said).toContain("dex-skill raises the chance that the party wins in 1 of 2 encounters");
  expect(said).toContain("dex-int Bo, Ada dex-skill Ada, Bo Ada gets ahead of Bo");
  expect(readFileSync(join(cwd, "out/encounters-1.svg"), "utf8")).toMatch(/skilled\.json.*clumsy\.json/s);
});

test("more wins and fewer deaths are both drawn as good", async () => {
  const cwd = campaign();
  await cocsim(["compare", "all", "--vary", "Ada.armor=0,9", ...FEW, "--out", "out"], { cwd });
  const colours = (chart) =>
    JSON.parse(readFileSync(join(cwd, `out/encounters-${chart}.vl.json`), "utf8")).data.values.map(
      ({ colour }) => colour,
    );
  expect([1, 2].flatMap(colours)).toEqual(Array(4).fill(COLOURS.blue));
});

test("an encounter that lacks what is varied is left out, and said to be", async () => {
  const { scenarios, leftOut } = await cocsimJson(["compare", "all", "--vary", "Bo.hp=2,3", ...FEW], {
    cwd: campaign(),
  });
  expect([scenarios, leftOut]).toMatchObject([[{ file: "skilled.json" }], [{ file: "clumsy.json" }]]);
});

test("the trials that are replayed under each variant are those that were compared", async () => {
  const asked = (...args) => cocsimJson([...args, "all/skilled.json", ...INITIATIVE], { cwd });
  const cwd = campaign();
  const { variants } = await asked("compare", "--trials", 8);
  const told = await Promise.all(Array.from({ length: 8 }, (_, at) => asked("replay", "--trial", at + 1)));
  const outcomes = (variant, metric) => told.map((one) => one.variants[variant].outcome[metric]);
  for (const at of [0, 1])
    for (const metric of ["win.party", "hpLost.Bo", "rounds"])
      expect(outcomes(at, metric).reduce((sum, one) => sum + one)).toBe(8 * variants[at].metrics[metric].value);
  const { partsAt, variants: both } = told[0];
  expect(both[0].events.slice(0, partsAt)).toEqual(both[1].events.slice(0, partsAt));
  expect(both[0].events[partsAt]).not.toEqual(both[1].events[partsAt]);
  const decided = await asked("replay", "--where", "win.party");
  expect(decided.variants[0].outcome["win.party"]).not.toBe(decided.variants[1].outcome["win.party"]);
});

test.each([
  ["Ada.skills.brawl=+10", "Ada.skills.brawl=80"],
  ["Ada.skills.dodge=-5", "Ada.skills.dodge=20"],
  ["party.hp=+2", "Ada.hp=4"],
  ["Ada.dex=+1", "Ada.dex=51"],
  ["Bo.hp=-9", "Bo.hp=1"],
])("a sign is relative: %s is %s", (signed, stated) => {
  const edited = (edit) => {
    const [path, value] = edit.split("=");
    return draftOf(duel(70)).resolve([{ path, value }]).scenario.sides;
  };
  expect(edited(signed)).toEqual(edited(stated));
});

test("a sweep passes through a count of 0, and an error about a side names the member", async () => {
  const cwd = campaign();
  const swept = await cocsim(["sweep", "all/skilled.json", "--vary", "Bo.count=0..1", "--exact"], { cwd });
  expect(oneLine(swept)).toContain("from 100% at Bo.count=0");
  const refused = await cocsim(["run", "all/skilled.json", "--set", "party.tactics.weapon=rapier"], { cwd });
  expect(refused.stderr).toContain("party.tactics.weapon, for Ada:");
});

test("copies whose order varies are named together", async () => {
  const asked = ["--vary", "rules.initiative=dex-int,rolled", "--trials", 2000];
  const said = oneLine(
    await cocsim(["compare", "examples/initiative/brawler-group.yaml", ...asked, "--format", "markdown"]),
  );
  expect(said).toContain("Brawler 1–4 each get ahead of Ruffian 1–4 (in up to");
});

test("--with says that it has taken out a rule that the file has, among several files too", async () => {
  const cwd = tempFolder({ "all/has.json": { ...duel(70), houseRules: ["fate points"] }, "all/lacks.json": duel(70) });
  const compared = (file) => cocsimJson(["compare", file, "--with", "fate points", ...FEW], { cwd });
  const first = ({ variants }) => variants[0].label;
  expect(first(await compared("all/lacks.json"))).toBe("the rules as they are");
  expect(first(await compared("all/has.json"))).toBe("the rules without it");
  expect((await compared("all")).scenarios.map(first)).toEqual(["the rules without it", "the rules without it"]);
});
