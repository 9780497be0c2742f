import { readFileSync } from "node:fs";
import { compile } from "vega-lite";
import { expect, test } from "vitest";
import { runScenario } from "../../analysis/run/run.js";
import { runSpiral } from "../../analysis/run/spiral.js";
import { runReport } from "../../reports/run/run.js";
import { readDraft } from "../../src/scenario/load/draft.js";
import { AMNESIA, FAIL, losing, play, timeline } from "../sim/sanity/support.js";
import { AWKWARD_NAMES } from "../support/awkward-names.js";
import { cocsim } from "../support/cocsim.js";
import { inline } from "../support/inline.js";
import { scenarioOf } from "../support/scripted.js";

const SAMPLING = { seed: 1, trials: 200 };

async function reportOn(scenario, sampling = {}) {
  const result = await runSpiral(scenario, { ...SAMPLING, ...sampling }, inline);
  const report = runReport(result, scenario, { command: "", warnings: [] });
  return { ...report, result, blocks: report.sections.flatMap(({ blocks }) => blocks) };
}

test("the spiral gives the state after each event, and blames the one that breaks them", async () => {
  const events = [losing(1), { name: "The well", loss: "0/12", day: 2 }, { endChapter: true, day: 3 }];
  const { result, answer } = await reportOn(scenarioOf(timeline(events, { pow: 61 })), { exact: true });
  const { standings, causes } = result.spiral.party;
  expect(standings.map(({ sane }) => sane)).toEqual([1, 1, 0.6, 1]);
  expect(standings[0].san.median).toBe(61);
  expect(standings[2].san).toEqual({ mean: 55.2, p5: 48, p25: 48, median: 60, p75: 60, p95: 60 });
  expect(causes).toEqual([{ happening: 1, temporary: 0, indefinite: 0.4, permanent: 0 }]);
  expect(answer).toContain('starts with "The well (0/12)", day 2');
});

test("charting the spiral changes no metric", async () => {
  const scenario = scenarioOf(timeline([{ loss: "1/1d10", repeat: 5 }]));
  expect((await reportOn(scenario)).result.metrics).toEqual((await runScenario(scenario, SAMPLING, inline)).metrics);
});

test("each POW is run with SAN to match, though the file states SAN", async () => {
  const { variants } = (await reportOn(scenarioOf(timeline([losing(1)], { san: 20 })))).result.spiral;
  expect(variants.pow.map(({ metrics }) => metrics["san.Ada"].value)).toEqual([29, 39, 49, 59, 69, 79, 89]);
  expect(variants.int[0].metrics["san.Ada"].value).toBe(19);
});

test("the longest timeline has a small result, which ends with its last event", async () => {
  const { result } = await reportOn(scenarioOf(timeline([{ loss: "0/1", repeat: 10_000 }])), { trials: 2 });
  expect(JSON.stringify(result).length).toBeLessThan(100_000);
  expect(result.spiral.party.standings.at(-1).event).toBe(10_000);
});

test.each(["bad-night", "campaign"])("the example %s reads cleanly and has every chart", async (name) => {
  const { scenario, warnings } = readDraft(readFileSync(`examples/${name}.yaml`, "utf8"), { file: name }).resolve();
  const charts = (await reportOn(scenario)).blocks.flatMap(({ chart }) => chart ?? []);
  expect(warnings).toEqual([]);
  expect(charts.map((chart) => chart.name).join(" ")).toBe("san-1 san-2 san-3 states bands causes by-pow by-int");
  for (const chart of charts) expect(compile(chart.spec(358)).spec.marks).not.toHaveLength(0);
});

test("any name keeps its own row, and a timeline in which nothing is lost still has a report", async () => {
  const investigators = AWKWARD_NAMES.map((name) => ({ name }));
  const { blocks } = await reportOn(scenarioOf(timeline([{ recover: 1 }], {}, { investigators })));
  expect(blocks[0].table.rows.map(([name]) => name)).toEqual(AWKWARD_NAMES);
});

test("a replay tells what befalls whom, and what comes of it", () => {
  const { told } = play([{ creature: "ghoul" }, { endChapter: true }], [FAIL, 6, AMNESIA], { pow: 30 });
  expect(told).toEqual(
    expect.arrayContaining([
      "Ada: Ghoul (0/1d6, Mythos).",
      "Ada has a bout of madness (amnesia), which corrupts a backstory entry.",
      "Ada is no longer insane.",
      "Ada has SAN 24 and Cthulhu Mythos 5, after 1 bout of madness.",
    ]),
  );
});

test("any number of workers gives the same bytes", async () => {
  const run = (workers) =>
    cocsim(["run", "examples/bad-night.yaml", "--trials", "40000", "--format", "json", "--workers", workers]);
  const [one, three] = [await run("1"), await run("3")];
  expect(JSON.parse(one.stdout).spiral.investigators).toHaveLength(3);
  expect(three.stdout).toBe(one.stdout);
}, 60_000);

test("a table says in a word what no trial brought, and keeps 0% for what is exact", async () => {
  const scenario = scenarioOf(timeline([losing(1)]));
  const [sampled, exact] = [await reportOn(scenario), await reportOn(scenario, { exact: true })];
  expect([sampled, exact].map(({ blocks }) => blocks[0].table.rows[0][1])).toEqual(["never", "0%"]);
  expect(sampled.blocks[1].paragraph).toContain('"Never" and "always" speak of those trials');
});

test("failed skill checks have a table of their own, for those who make any", async () => {
  const investigators = [{ name: "Ada", skills: { listen: 40 } }, { name: "Bo" }];
  const scenario = scenarioOf(timeline([{ check: "listen", who: "Ada" }], {}, { investigators }));
  expect((await reportOn(scenario, { exact: true })).blocks[2].table.rows).toEqual([["Ada", "0.6"]]);
});
