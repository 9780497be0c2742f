import { expect, test } from "vitest";
import { wilson } from "../../analysis/statistics/intervals.js";
import { binsOf } from "../../reports/charts/bins.js";
import { percent, shortPercent } from "../../reports/figures.js";
import { reportFiles } from "../../reports/format/files.js";
import { toMarkdown } from "../../reports/format/markdown.js";
import { toText } from "../../reports/format/text.js";
import { cells } from "../../reports/lines.js";
import { metricName } from "../../reports/metric-names.js";
import { CROWD, CRYPT, DUEL, fightReport } from "../support/fight-report.js";

test("the answer gives each side's wins and the investigators' risk, wherever they stand in the file", async () => {
  const { answer, result } = await fightReport({ sides: { foes: CRYPT.sides.foes, party: CRYPT.sides.party } });
  const [party, foes, death] = ["win.party", "win.foes", "anyDead.party"].map((name) => percent(result.metrics[name]!));
  expect(answer).toContain(`The party wins ${party} of fights and the foes ${foes}`);
  expect(answer).toMatch(/\. The party suffers a death in /);
  expect(answer).toContain(death);
});

test("those killed outright are shown apart from all who die", async () => {
  const report = await fightReport(DUEL);
  const [dead, killed] = ["dead.Ada", "killed.Ada"].map((name) => shortPercent(report.result.metrics[name]!));
  expect(toMarkdown(report)).toContain("| Combatant | Dies | Killed outright |");
  expect(toMarkdown(report)).toContain(`| Ada | ${dead} | ${killed} |`);
});

test("what never happened is under a bound", async () => {
  const report = await fightReport({ sides: { party: [{ name: "Ada" }], foes: [{ use: "shoggoth" }] } });
  expect(report.answer).toMatch(/^The party wins under 0\.8% of fights/);
  expect(toText(report)).not.toMatch(/[ (](0|100)(\.0+)?%/);
});

test("only a fight with a Sanity loss has a table of insanity", async () => {
  expect(toText(await fightReport(CRYPT))).toMatch(/Insanity.*\n.*Temporary.*\n {2}Veteran/);
  expect(toText(await fightReport(DUEL))).not.toContain("Insanity");
});

test("every metric has a wording, and a CSV row that says how it was found", async () => {
  const { result, rows } = await fightReport(CRYPT);
  const names = Object.keys(result.metrics);
  expect(names.filter((name) => metricName(name) === name)).toEqual([]);
  expect(rows.slice(1).map((row) => [row[0], row[4]])).toEqual(names.map((name) => [name, "sampled"]));
});

test("two hundred combatants fit a terminal's width, and do not get a line each", async () => {
  const lines = toText(await fightReport(CROWD, 20), { width: 80 }).split("\n");
  expect(lines.filter((line) => cells(line) > 80)).toEqual([]);
  expect(lines.length).toBeLessThan(150);
});

test("a large side does not crowd the others out of the terminal", async () => {
  const party = Array.from("ABCDEFGHIJKLMNOPQRST", (letter) => ({ name: `Agent ${letter}` }));
  const text = toText(await fightReport({ sides: { party, foes: [{ use: "ghoul", count: 9 }] } }, 20));
  expect(text).toMatch(/\n {2}Ghoul 1–9 .*\n {2}9 more rows/);
});

test("the same fight gives the same files, with its four charts", async () => {
  const files = await reportFiles(await fightReport(DUEL));
  const charts = ["outcomes", "fates", "deaths", "rounds"].flatMap((name) => [`${name}.vl.json`, `${name}.svg`]);
  expect([...files.keys()]).toEqual(["report.html", "result.json", ...charts]);
  expect(await reportFiles(await fightReport(DUEL))).toEqual(files);
});

test("a long tail shares the last bin, and no trial is lost", () => {
  const counts = [0, 400, 300, 200, 99, 0, 0, 0, 1];
  const sampled = { method: "sampled", trials: 1000 } as const;
  const shares = counts.map((count) => count / 1000);
  const bins = (most: number) => binsOf(shares, 1, most, sampled);
  expect(bins(10).map(({ label }) => label)).toEqual(["1", "2", "3", "4+"]);
  expect(bins(2)).toEqual([
    { label: "1–2", chance: wilson(700, 1000) },
    { label: "3+", chance: wilson(300, 1000) },
  ]);
});
