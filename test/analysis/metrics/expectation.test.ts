import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseExpectation } from "../../../analysis/metrics/expectation.js";
import { meets } from "../../../analysis/metrics/limit.js";
import { checkpoints, decide, judge } from "../../../analysis/sampling/decide.js";
import { wilson } from "../../../analysis/statistics/intervals.js";
import { binomialTail, normalTail } from "../../../analysis/statistics/tails.js";
import { Refusal } from "../../../sim/refusal.js";
import { draftOf } from "../../../src/scenario/load/draft.js";
import { AWKWARD_NAMES } from "../../support/awkward-names.js";
import { inline } from "../../support/inline.js";
import { TIE } from "../../support/variants.js";

const KNOWN = new Map<string, "chance" | "mean">([
  ["rounds", "mean"],
  ["win.party", "chance"],
  ["anyDead.party", "chance"],
  ...AWKWARD_NAMES.map((name) => [`dead.${name}`, "chance"] as const),
]);
const read = (text) => parseExpectation(text, KNOWN);

describe("reading", () => {
  test.each([
    ["anyDead.party <= 35%", "anyDead.party", "<=", 0.35],
    ["ANYDEAD.party≤0.35", "anyDead.party", "<=", 0.35],
    ["  dead.dr.  ali  =>  7.5 % ", "dead.Dr. Ali", ">=", 0.075],
    ["win.party>.5", "win.party", ">", 0.5],
    ["rounds < 6", "rounds", "<", 6],
  ])("%j", (text, metric, is, limit) => expect(read(text)).toMatchObject({ metric, is, limit }));

  test.each(AWKWARD_NAMES)("a name may be %j", (name) => {
    expect(read(`DEAD.${name} < 1%`).metric).toBe(`dead.${name}`);
  });

  test.each([
    ["anyDead.party <= 35", /Did you mean 35%/],
    ["anyDead.party <= 1", /Did you mean 1%/],
    ["anyDead.party <= 135%", /over 100%/],
    ["rounds < 6%", /Leave out the %/],
    ["rounds < six", /must be a number/],
    ["rounds = 6", /takes <, <=, >= or >/],
    ["rounds", /a metric, a sign and a limit/],
    ["2 < rounds < 6", /one at a time/],
    ["rounds > 2 and rounds < 6", /one at a time/],
    ["anyDaed.party < 5%", /Did you mean "anyDead.party"/],
  ])("%j is refused", (text, message) => expect(() => read(text)).toThrow(message));

  test("any text is read as a sound limit, or refused", () => {
    const piece = fc.oneof(fc.constantFrom(...KNOWN.keys()), fc.string({ unit: "binary", maxLength: 3 }));
    const sign = fc.constantFrom("<", "<=", " ≥ ", "=", "", "<>");
    const amount = fc.string({ unit: fc.constantFrom("0", "1", "5", ".", "%", " ", "-", "e"), maxLength: 5 });
    let sound = 0;
    const property = fc.property(fc.tuple(piece, sign, amount), (parts) => {
      try {
        const { metric, kind, limit } = read(parts.join(""));
        sound++;
        return KNOWN.get(metric) === kind && limit >= 0 && limit <= (kind === "chance" ? 1 : 1e15);
      } catch (error) {
        return error instanceof Refusal;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2_000 });
    expect(sound).toBeGreaterThan(10);
  });

  test("only <= and >= are met on the limit itself", () => {
    expect(["<", "<=", ">=", ">"].map((is) => meets(6, read(`rounds ${is} 6`)))).toEqual([false, true, true, false]);
  });
});

describe("deciding", () => {
  test("tails match known values", () => {
    expect(binomialTail(2, 10, 0.5)).toBeCloseTo(56 / 1024, 10);
    expect(binomialTail(1, 1_000, 0.0001)).toBeCloseTo(1 - 0.9999 ** 1_000, 8);
    expect(binomialTail(499_000, 1_000_000, 0.5)).toBeCloseTo(0.0228, 4);
    expect(normalTail(-3)).toBeCloseTo(0.00135, 5);
  });

  test("checkpoints double up to the cap", () => {
    expect(checkpoints(10_000)).toEqual([1_000, 2_000, 4_000, 8_000, 10_000]);
    expect(checkpoints(500)).toEqual([500]);
  });

  test("one rare hit does not fail a rare limit", () => {
    const seen = (hits) => {
      const metrics = { "win.party": { ...wilson(hits, 1_000), kind: "chance" } };
      return judge(read("win.party < 0.01%"), { metrics, trials: 1_000 }, undefined, 1);
    };
    expect([0, 1, 4].map((hits) => seen(hits).outcome)).toEqual(["undecided", "undecided", "fail"]);
  });

  test("clear expectations are settled at once, and a close one is played to the cap", async () => {
    const lines = ["win.party < 50%", "rounds > 3", "win.party <= 27.37%"];
    const { scenario } = draftOf(TIE).resolve();
    const { decisions, figures } = await decide(scenario, lines.map(read), { seed: 1, trials: 5_000 }, inline);
    expect(decisions.map(({ outcome, trials }) => [outcome, trials])).toEqual([
      ["pass", 1_000],
      ["fail", 1_000],
      ["undecided", 5_000],
    ]);
    expect(figures.trials).toBe(5_000);
  });
});
