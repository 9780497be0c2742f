import { expect, test } from "vitest";
import { boundedMeanTail } from "../../../analysis/statistics/tails.js";
import { cocsim, cocsimJson, tempFolder } from "../../support/cocsim.js";
import { countVerdicts, RARE } from "./verdicts.mjs";

test.each(["batch", "balance"])("%s seldom errs on a rare chance or a rare average", async (command) => {
  const counts = await countVerdicts(command, 40, 16_000);
  // Of these 320, at most 0.32 are due. To trust an average that has not yet varied gives about 30.
  expect(counts.reduce((sum, { wrong }) => sum + wrong, 0)).toBeLessThan(3);
});

test("a rare average that misses its limit is not passed for having yet to vary", async () => {
  const cwd = tempFolder({ "a.json": { ...RARE, expect: ["bouts.Ada <= 0.0005"] } });
  const aim = ["--vary", "Ada.int=10,11", "--target", "bouts.Ada<=0.0005", "--seed", 4, "--trials", 1e5];
  const { value, points } = await cocsimJson(["balance", "a.json", ...aim], { cwd });
  expect([value, ...points.map(({ outcome }) => outcome)]).toEqual([null, "fail", "fail"]);
  const gate = ["batch", "a.json", "--out", "out", "--seed", 4, "--trials", 1000];
  expect(await cocsim([...gate, "--max-trials", 1000], { cwd })).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/no\s+trial\s+has\s+varied/i),
  });
  expect(await cocsim([...gate, "--max-trials", 2e5], { cwd })).toMatchObject({ status: 1 });
});

test("trials that all gave 0 say no more than that they could have missed the largest value", () => {
  const tail = (trials, most) => boundedMeanTail({ mean: 0, variance: 0, trials }, 0.01, { least: 0, most });
  for (const most of [1, 12, 1_000]) {
    for (const trials of [10, 1_000, 100_000])
      expect(tail(trials, most)).toBeGreaterThanOrEqual((1 - 0.01 / most) ** trials);
    expect(tail(1_200 * most, most)).toBeLessThan(0.001);
  }
});
