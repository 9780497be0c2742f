import fc from "fast-check";
import { expect, test } from "vitest";
import { replayTrial } from "../../../analysis/replay/replay.js";
import { aliasTable, pick } from "../../../sim/dice/alias-table.js";
import { scenarioOf } from "../../support/scripted.js";

test("evenly spread words give each outcome its share, and nothing else", () => {
  const WORDS = 2 ** 14;
  const weights = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 20 });
  const property = fc.property(weights, (all) => {
    const total = all.reduce((sum, weight) => sum + weight);
    const table = aliasTable(new Map(all.map((weight, at) => [7 + at, weight / total])));
    const counts = all.map(() => 0);
    for (let step = 0; step < WORDS; step++) counts[pick(table, (step * 2 ** 18) | 0) - 7]++;
    expect(counts.reduce((sum, count) => sum + count)).toBe(WORDS);
    // Each of at most 32 columns can be a word out.
    all.forEach((weight, at) => expect(Math.abs(counts[at] - (WORDS * weight) / total)).toBeLessThanOrEqual(32));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("the dice that a replay shows for a tabulated attack are fair", () => {
  const duel = scenarioOf({
    maxRounds: 1,
    sides: { party: [{ name: "Ada", dex: 60, hp: 50 }], foes: [{ name: "Bo", hp: 50 }] },
  });
  const tens = Array.from({ length: 10 }, () => 0);
  for (let trial = 1; trial <= 500; trial++)
    for (const event of replayTrial(duel, 1, trial).events) if (event.type === "check") tens[event.tens[0]]++;
  // 2,000 rolls. The bound is one in 10,000, for 9 degrees of freedom.
  expect(tens.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(33.7);
});
