import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exactly, wilson } from "../../analysis/statistics/intervals.js";
import { difference, mean, oneIn, percent, shortPercent } from "../../reports/figures.js";
import { metricName } from "../../reports/metric-names.js";

const around = (value: number, reach: number) => ({ value, low: value - reach, high: value + reach, exact: false });

describe("a sampled chance", () => {
  test.each([
    [611_200, 1e6, "61.1% ± 0.1"],
    [61_123_400, 1e8, "61.12% ± 0.01"],
    [6_112, 1e4, "61.1% ± 1.0"],
    [61, 100, "61% ± 10"],
    [300, 1e6, "0.030% ± 0.004"],
    [1, 1e6, "0.0001% (0.00002 to 0.0006)"],
    [0, 1e6, "under 0.0004%"],
    [1e6, 1e6, "over 99.9996%"],
    [0, 100, "under 3.7%"],
  ])("%i of %i is %s", (hits, trials, words) => expect(percent(wilson(hits, trials))).toBe(words));

  test("is never worded as 0% or 100%, nor with a margin of 0", () => {
    const samples = fc
      .integer({ min: 1, max: 2e9 })
      .chain((trials) => fc.tuple(fc.nat(Math.min(trials, 3000)), fc.constant(trials), fc.boolean()));
    fc.assert(
      fc.property(samples, ([few, trials, flipped]) => {
        const chance = wilson(flipped ? trials - few : few, trials);
        for (const words of [percent(chance), shortPercent(chance)])
          expect(words).not.toMatch(/(^|[ (])(0|100)(\.0+)?(%|$|\)| )|NaN|e[-+]/);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test.each([
  [0.5, "50%"],
  [0.3284, "32.84%"],
  [0, "0%"],
  [1 - 1e-16, "100%"],
  [1.234e-7, "0.000012%"],
  [1 - 1.2e-7, "99.999988%"],
  [1e-40, "under 0.00000001%"],
])("an exact chance of %d is %s", (value, words) => expect(percent(exactly(value))).toBe(words));

test("a mean has the digits that its interval supports", () => {
  expect(mean(around(3.41234, 0.004))).toBe("3.412 ± 0.004");
  expect(mean(around(3.41234, 0.3))).toBe("3.4 ± 0.3");
  expect(mean(exactly(3.41234))).toBe("3.41");
});

test("a difference is signed, and one between chances is in points", () => {
  expect(difference(around(-0.027, 0.001), "chance")).toBe("-2.7 ± 0.1 points");
  expect(difference(around(0.31, 0.02), "mean")).toBe("+0.31 ± 0.02");
  expect(difference(around(-0.0001, 0.003), "chance")).toBe("0.0 ± 0.3 points");
  expect(difference(exactly(0), "chance")).toBe("0 points");
  expect(difference(exactly(2e-7), "chance")).toBe("+0.00002 points");
});

test.each([
  [0.253, "1 fight in 4"],
  [0.61, "3 fights in 5"],
  [0.0123, "1 fight in 81"],
  [0.00004, "1 fight in 25,000"],
  [0.95, "19 fights in 20"],
  [0.99, "all but 1 fight in 100"],
])("%d is about %s", (value, words) => expect(oneIn(exactly(value))).toBe(words));

test.each([
  ["win.party", "The party wins"],
  ["win.foes", "The foes win"],
  ["win.deep ones", "The deep ones win"],
  ["win.James", 'Side "James" wins'],
  ["win.boss", 'Side "boss" wins'],
  ["allDown.Investigators", "The Investigators are all down"],
  ["dead.Dr. Ali", "Dr. Ali dies"],
  ["constructor.Ada", "constructor.Ada"],
])("%s is worded: %s", (metric, words) => expect(metricName(metric)).toBe(words));
