import { describe, expect, test } from "vitest";
import { trendOf } from "../../../analysis/balance/trend.js";
import { wilson } from "../../../analysis/statistics/intervals.js";
import { shortPercent } from "../../../reports/figures.js";
import { answerBalance } from "../../../src/api/balance.js";
import { answerRun } from "../../../src/api/run.js";
import { answerSweep } from "../../../src/api/sweep.js";
import { ask, TIE } from "../../support/variants.js";

const runWith = async (set, settings = {}) => (await ask(answerRun, TIE, { set, ...settings })).result;

describe("sweep", () => {
  test("each cell is the run that --set gives, and the last path changes fastest", async () => {
    const vary = { "Ada.skills.brawl": "20..65:20", "Bo.armor": [2, 0] };
    const { result, sections } = await ask(answerSweep, TIE, { vary, trials: 200 });
    expect(result.cells.map(({ at }) => at.join())).toEqual(["20,2", "20,0", "40,2", "40,0", "60,2", "60,0"]);
    const { metrics } = await runWith({ "Ada.skills.brawl": 60, "Bo.armor": 2 }, { trials: 200 });
    expect(result.cells[4].metrics["win.party"]).toEqual(metrics["win.party"]);
    const { head, rows } = sections[0].blocks[1].table;
    expect([head[3], rows[0][0]]).toEqual(["60", "2"]);
    expect(rows[0][3]).toBe(shortPercent(metrics["win.party"]));
  });

  test("a path that moves nothing is warned of", async () => {
    const { warnings } = await ask(answerSweep, TIE, { vary: { "Ada.pow": "1..3" }, trials: 50 });
    expect(warnings).toEqual([expect.stringContaining("Ada.pow: this changes nothing")]);
  });

  test.each([
    [{ "Ada.dex": "1..101", "Bo.dex": "1..100" }, /10,100 cells are past the limit of 10,000/],
    [{ "Ada.dex": "1,2", "Bo.dex": "1,2", "Bo.con": "1,2" }, /one or two paths/],
    [{ "Ada.hp": "2..0" }, /Ada.hp/],
  ])("%j is refused", async (vary, message) => {
    await expect(ask(answerSweep, TIE, { vary })).rejects.toThrow(message);
  });
});

describe("balance", () => {
  const balance = (vary, target, settings: object = { exact: true }) =>
    ask(answerBalance, TIE, { vary, target, ...settings });
  const winWith = async (set) => (await runWith(set, { exact: true })).metrics["win.party"].value;

  test.each(["0..4", "4..0", "3,0,1,4,2"])("over %s it finds the most that will do", async (values) => {
    const { result } = await balance({ "Bo.armor": values }, "win.party >= 20%");
    expect(await winWith({ "Bo.armor": result.value })).toBe(result.metrics["win.party"].value);
    expect(result.metrics["win.party"].value).toBeGreaterThanOrEqual(0.2);
    expect(await winWith({ "Bo.armor": result.value + 1 })).toBeLessThan(0.2);
    expect(result.monotonic).toBe(true);
  });

  test("it finds the least that will do, and spends its trials at the boundary", async () => {
    const { result } = await balance({ "Ada.skills.brawl": "10..90:10" }, "win.party >= 33%", { trials: 16_000 });
    expect(await winWith({ "Ada.skills.brawl": result.value })).toBeGreaterThan(0.33);
    expect(await winWith({ "Ada.skills.brawl": result.value - 10 })).toBeLessThan(0.33);
    const trialsAt = (value) => result.points.find((point) => point.value === value).trials;
    expect([trialsAt(10), trialsAt(90)]).toEqual([1_000, 1_000]);
    expect(trialsAt(result.value - 10)).toBeGreaterThan(1_000);
  });

  test("it says where nothing meets the target, and where everything does", async () => {
    const none = await balance({ "Ada.armor": "0..1" }, "win.party > 99%");
    expect(none.result).toMatchObject({ value: null, metrics: {} });
    expect(none.answer).toMatch(/^No value of Ada.armor meets win.party > 99%: the nearest is .* at 1/);
    const all = await balance({ "Ada.armor": "0..1" }, "win.party > 1%");
    expect(all.answer).toMatch(/^Every value meets win.party > 1%, as far as Ada.armor=0/);
  });

  test("it says where the metric turns back", async () => {
    const { result, answer } = await balance({ "Bo.weapons[0].damage": "1d2,3d6,1d3,4d6" }, "win.party >= 40%");
    expect(result).toMatchObject({ value: "1d3", monotonic: false });
    expect(answer).toMatch(/not monotonic.*on the way, at 3d6/);
  });

  test("it says where the boundary is too close to call", async () => {
    const { result, answer } = await balance({ "Ada.skills.brawl": "90,45,10" }, "win.party >= 27.37%", {
      trials: 2_000,
    });
    expect(result).toMatchObject({ value: 90, tooClose: [45] });
    expect(answer).toMatch(/too close to call at 45/);
  });

  test("a limit of 0% is for the solver alone", async () => {
    const vary = { "Ada.armor": "0,1" };
    await expect(balance(vary, "killed.Ada <= 0%", {})).rejects.toThrow(/--exact/);
    expect((await balance(vary, "killed.Ada <= 0%")).result.value).toBe(1);
  });

  test("noise is no trend", () => {
    const trend = (...hits) => trendOf(hits.map((count) => wilson(count, 1_000)));
    expect([trend(500, 540, 470), trend(100, 90, 400), trend(100, 400, 100)]).toEqual(["flat", "rises", "turns"]);
  });
});
