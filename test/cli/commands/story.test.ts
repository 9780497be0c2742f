import { join } from "node:path";
import { expect, test } from "vitest";
import { runScenario } from "../../../analysis/run/run.js";
import { pair } from "../../../analysis/sampling/pair.js";
import { changesTo } from "../../../analysis/sensitivity/changes.js";
import { metricName } from "../../../reports/metric-names.js";
import { runReport } from "../../../reports/run/run.js";
import { editorOf } from "../../../src/api/settings.js";
import { draftOf } from "../../../src/scenario/load/draft.js";
import { cocsim, cocsimJson, ROOT } from "../../support/cocsim.js";
import { inline } from "../../support/inline.js";
import { scenarioOf } from "../../support/scripted.js";
import { ada, bo, story, thug } from "../../support/stories.js";
import { expectSameOnThreads } from "../../support/threads.js";

const MILL = join(ROOT, "examples/mill-at-harrow-fen.yaml");

async function reportOn(data) {
  const scenario = scenarioOf(data);
  const result = await runScenario(scenario, { seed: 1, trials: 500 }, inline);
  return runReport(result, scenario, { command: "", warnings: [] });
}

test("the same bytes come from any number of workers, with no warning", () => expectSameOnThreads(MILL, 15_500));

test("balance finds how many foes a story can bear", async () => {
  const found = await cocsimJson([
    "balance",
    MILL,
    "--vary",
    "Ghoul.count=1..4",
    "--target",
    "anyThrough>=60%",
    "--trials",
    500,
  ]);
  expect(found.value).toBe(2);
});

test("a replay has a heading for each scene", async () => {
  const { stdout } = await cocsim(["replay", MILL, "--where", "scene3.played"]);
  expect(stdout).toMatch(
    /Scene 1: The miller's body[^]*Scene 3: Across the fen[^]*Scene 6: What the sons kept[^]*At the end/,
  );
});

test("the report leads with the share that gets through, and names the scene that does the damage", async () => {
  const scenes = [{ foes: [thug(1)] }, { title: "The pit", foes: [thug(20)] }, { rest: 1 }];
  const { answer, result } = await reportOn(story([ada(), bo()], scenes));
  expect(answer).toMatch(/^The whole party gets through in .*Scene 2 \(The pit\) does the damage/);
  expect(
    Object.keys(result.metrics).filter((name) =>
      metricName(name).replace("Characters lost", "").includes(name.split(".").slice(-2).join(".")),
    ),
  ).toEqual([]);
});

test("where nobody is lost, the report names the scenes that cost most", async () => {
  const { answer } = await reportOn(story([ada()], [{ loss: "1/1" }, { loss: "3/3" }]));
  expect(answer).toContain("scene 2 (Sanity events) costs the most SAN, 3.0 on average");
});

const rowsUnder = ({ sections }, heading) =>
  sections.find((one) => one.heading === heading).blocks.flatMap(({ table }) => table?.rows ?? []);

test("what a scene costs is given both of all stories and of those that play it", async () => {
  // Half are killed in the first scene, and the second takes all the SAN of the rest.
  const gunman = thug(20, { weapons: [{ name: "gun", skill: 50, damage: "20", range: 50 }] });
  const report = await reportOn(story([ada()], [{ foes: [gunman], maxRounds: 1, distance: 40 }, { loss: "60/60" }]));
  const [, played, ...costs] = rowsUnder(report, "What each scene costs")[1];
  expect(Number.parseFloat(played)).toBeLessThan(100);
  expect(costs).toEqual([played, "always", "", "", "50.0"]);
});

test("the report counts heads, and says how many get through sane", async () => {
  const report = await reportOn(story([ada(), bo(), ada({ name: "Cy" })], [{ loss: "60/60", who: "Bo" }]));
  expect(rowsUnder(report, "Who gets through").slice(3)).toEqual([
    ["All 3", "never"],
    ["2 of 3", "always"],
    ["1 of 3", "never"],
    ["Nobody", "never"],
  ]);
  expect(report.answer).not.toContain("sane");
  expect((await reportOn(story([ada()], [{ loss: "10/10" }]))).answer).toContain("Ada gets through sane in under");
});

test("the assumptions name every scene in which a tactic holds, and none that a story overrules", async () => {
  const fight = { foes: [thug(1)], tactics: { fleeAtHp: 0 } };
  const { sections } = await reportOn(story([ada()], [fight, fight, { track: { length: 9 }, who: "everyone" }]));
  const lines = sections.flatMap(({ blocks }) => blocks.flatMap(({ list }) => list ?? []));
  expect(lines).toContain("Scenes 1 and 2. Ada: make no defence; attack a random foe.");
  expect(lines.join()).not.toContain("neither escaped nor been caught");
});

test("in paired runs, a foe of a later scene does not roll an earlier one's dice again", async () => {
  const fight = (who) => ({
    who,
    foes: [thug(20, { weapons: [{ name: "gun", skill: 50, damage: "20", range: 50 }] })],
    maxRounds: 1,
    distance: 40,
  });
  const scenario = scenarioOf(story([ada(), bo()], [fight("Ada"), fight("Bo")]));
  const other = { ...scenario, rules: { ...scenario.rules, aftermath: "tended" } };
  const [{ metrics }] = await pair([scenario, other], { seed: 1, trials: 1000 }, inline);
  expect(metrics.allThrough.value).toBeCloseTo(0.25, 1);
});

test("a change to the party reaches every scene, and leaves each scene's own tactics", () => {
  const scenes = [{ foes: [thug(1)], tactics: { target: "weakest" } }, { track: { length: 9 } }];
  const edit = editorOf(draftOf(story([ada()], scenes)), {});
  const { scenario } = changesTo(edit([]), edit).find(({ label }) => label.includes("flee at half"));
  expect(scenario.scenes[0].sides[0].members[0].tactics).toMatchObject({ target: "weakest", fleeAtHp: 6 });
  expect(scenario.scenes[1].fight.sides[0].members[0].tactics.fleeAtHp).toBeUndefined();
});
